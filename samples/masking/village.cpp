#include "village.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr vec3 mill{1.55f, 0, -1.0f};
constexpr float island_radius = 4.3f;

struct Parts {
    MeshData solid, windows;

    void add_window(const mat4& wall, vec2 at, vec2 half_size) {
        windows.add(shapes::quad(), wall * placed({at, 0.008f}, {half_size, 1}));
    }

    void add_house(vec3 position, float yaw, float height, const Color& roof) {
        const mat4 place = placed(position, vec3(1), yaw);
        const float top = height + 0.42f;
        solid.add(props::box({-0.5f, 0, -0.38f}, {0.5f, height, 0.38f}), place, palette::paper);
        solid.add(props::box({0.2f, height, -0.2f}, {0.33f, top + 0.1f, -0.07f}), place, palette::clay);
        solid.add(props::box({-0.36f, 0, 0.38f}, {-0.14f, 0.4f, 0.4f}), place, palette::bark);
        for (const float turn : {0.f, 180.f}) {
            const mat4 side = place * rotation(turn, y_axis);
            const float eave = height - 0.07f;
            solid.add(MeshData().add_fan(
                          {{-0.58f, eave, 0.46f}, {0.58f, eave, 0.46f}, {0.58f, top, 0}, {-0.58f, top, 0}}),
                      side, roof);
            solid.add(MeshData().add_fan({{0.5f, height, 0.38f}, {0.5f, height, -0.38f}, {0.5f, top, 0}}),
                      side, palette::paper);
            for (int storey = 0; 0.42f * storey + 0.5f < height; ++storey) {
                const float y = 0.32f + 0.42f * storey;
                add_window(side * translation({0, 0, 0.38f}), {0.2f, y}, {0.13f, 0.1f});
                if (storey > 0) add_window(side * translation({0, 0, 0.38f}), {-0.25f, y}, {0.1f, 0.1f});
                add_window(side * placed({0.5f, 0, 0}, vec3(1), 90), {0, y}, {0.12f, 0.1f});
            }
        }
    }

    void add_mill() {
        solid.add(faceted(shapes::cylinder(8, 0.62f)),
                  placed(mill + vec3(0, 0.9f, 0), {0.58f, 0.9f, 0.58f}, 22.5f), palette::paper);
        solid.add(faceted(shapes::cone(8)), placed(mill + vec3(0, 2.08f, 0), {0.48f, 0.28f, 0.48f}, 22.5f),
                  palette::coral);
        for (const float y : {0.35f, 0.95f}) {
            const mat4 wall =
                translation(mill) * rotation(45, y_axis) * translation({0, y, 0.538f - 0.113f * y});
            add_window(wall * rotation(-6.5f, x_axis), {0, 0}, {0.085f, 0.14f});
        }
    }
};

MeshData make_sails() {
    MeshData sails;
    for (const float angle : {0.f, 90.f, 180.f, 270.f}) {
        sails.add(props::box({-0.02f, 0, -0.02f}, {0.02f, 1.05f, 0.02f}), rotation(angle, z_axis),
                  palette::bark);
        sails.add(props::box({0.02f, 0.25f, -0.008f}, {0.27f, 1.03f, 0.008f}), rotation(angle, z_axis),
                  palette::sand);
    }
    return sails;
}

MeshData make_island() {
    MeshData island;
    const MeshData disc = props::lying(shapes::disc(40));
    island.add(disc, placed({1.45f, 0.012f, 2.35f}, {0.95f, 1, 0.62f}, 20), palette::blue);
    island.add(disc, placed({1.45f, 0.008f, 2.35f}, {1.08f, 1, 0.74f}, 20), palette::sand);
    for (int stone = 0; stone < 8; ++stone) {
        const float z = 0.4f + 0.44f * stone;
        island.add(props::lying(shapes::disc(7)),
                   placed({0.25f * std::sin(1.6f * z) - 0.2f * z, 0.008f, z}, vec3(0.17f), 40.f * stone),
                   palette::sand);
    }
    return island.add(props::dais(palette::moss, palette::clay, 0.4f),
                      scaling({island_radius, 1, island_radius}));
}

// Far away and all around, so that there are some in any direction.
mat4 in_the_sky(float yaw, float height) {
    return rotation(yaw, y_axis) * translation({0, height, -32});
}

MeshData make_clouds() {
    MeshData clouds;
    for (int i = 0; i < 14; ++i) {
        const mat4 place = in_the_sky(26.f * i + 15, -7.5f + 7 * props::noise(i + 3));
        for (const vec3 puff : {vec3(-1.2f, 0, 0.8f), vec3(0, 0, 1.35f), vec3(1.35f, 0, 0.95f)}) {
            std::vector<vec3> half_disc;
            for (int step = 0; step <= 16; ++step)
                half_disc.emplace_back(vec2(puff) + puff.z * on_circle(step / 32.f), 0);
            clouds.add(MeshData().add_fan(half_disc), place, rgb(0xeef8fd));
        }
    }
    return clouds;
}

MeshData make_stars() {
    MeshData stars = MeshData().add(shapes::disc(32), in_the_sky(-3, -3.2f) * scaling(1.3f), palette::paper);
    for (int i = 0; i < 420; ++i) {
        const mat4 place = in_the_sky(360 * props::noise(3 * i), -22 + 30 * props::noise(3 * i + 1));
        stars.add(shapes::disc(4),
                  place * translation(-z_axis) * scaling(0.07f + 0.1f * props::noise(3 * i + 2)),
                  palette::paper);
    }
    return stars;
}

}  // namespace

Village::Village()
    : island_(make_island()), sails_(make_sails()), clouds_(make_clouds()), stars_(make_stars()) {
    Parts parts;
    parts.add_mill();
    parts.add_house({-1.75f, 0, 0.7f}, 35, 0.62f, palette::coral);
    parts.add_house({-0.5f, 0, -0.9f}, 10, 1.05f, palette::violet);
    parts.add_house({1.25f, 0, 0.75f}, -12, 0.62f, palette::teal);
    parts.add_house({2.85f, 0, 0.1f}, -25, 1.05f, palette::orange);
    // x, z and height
    for (const vec3 tree : {vec3(-2.5f, -0.9f, 1.7f), vec3(-1.6f, -1.7f, 1.9f), vec3(-3.1f, 0.5f, 1.2f),
                            vec3(0.5f, -2.4f, 1.7f), vec3(2.7f, -1.9f, 1.3f)}) {
        parts.solid.add(props::pine(palette::pine), placed({tree.x, 0, tree.y}, vec3(tree.z)));
    }
    for (const vec3 tree : {vec3(-2.3f, 2.2f, 1.0f), vec3(3.1f, 1.7f, 0.85f), vec3(-1.5f, 3.0f, 0.65f)}) {
        parts.solid.add(props::round_tree(tree.x < -2 ? palette::gold : palette::pine),
                        placed({tree.x, 0, tree.y}, vec3(tree.z)));
    }
    for (const Hour hour : {Hour::Day, Hour::Night}) {
        shadows_[static_cast<int>(hour)] = props::ground_shadow(parts.solid, palette::moss, light(hour));
    }
    buildings_ = std::move(parts.solid);
    windows_ = std::move(parts.windows);
}

Color Village::sky_color(Hour hour) {
    return hour == Hour::Day ? palette::sky : palette::night;
}

Light Village::light(Hour hour) {
    if (hour == Hour::Day) return {};
    return {.color = {0.07f, 0.09f, 0.24f}, .sky = {0.035f, 0.05f, 0.2f}, .ground = {0.03f, 0.025f, 0.08f}};
}

std::vector<Draw> Village::at(Hour hour, float time) const {
    const bool day = hour == Hour::Day;
    const mat4 hub = translation(mill) * rotation(20, y_axis) * translation({0, 1.72f, 0.56f});
    return {{windows_, identity, day ? palette::slate : palette::gold, programs::solid},
            {sails_, hub * rotation(20 - 18 * time, z_axis), white, programs::matte},
            {buildings_, identity, white, programs::matte},
            {shadows_[static_cast<int>(hour)], identity, white, programs::flat},
            {island_, identity, white, programs::matte},
            {day ? clouds_ : stars_, rotation(day ? -0.4f * time : 0, y_axis), white, programs::flat}};
}

}  // namespace lab
