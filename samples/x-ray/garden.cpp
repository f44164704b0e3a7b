#include "garden.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr Color lawn = palette::moss;
constexpr float path_radius = 2.1f;

// It faces +z.
MeshData make_trunk() {
    MeshData trunk;
    trunk.add(shapes::rounded_cube(0.35f), placed({0, 0.92f, 0}, {0.29f, 0.33f, 0.22f}));
    trunk.add(shapes::rounded_cube(0.4f), placed({0, 1.55f, 0}, {0.34f, 0.26f, 0.28f}));
    trunk.add(props::box({-0.24f, 1.45f, 0.2f}, {0.24f, 1.66f, 0.3f}), identity, palette::dusk);
    trunk.add(props::box({-0.2f, 0.75f, -0.42f}, {0.2f, 1.15f, -0.2f}), identity, palette::clay);
    trunk.add(props::box({-0.02f, 1.8f, -0.02f}, {0.02f, 2.02f, 0.02f}), identity, palette::slate);
    return trunk.add(shapes::sphere(10), placed({0, 2.05f, 0}, vec3(0.075f)));
}

// It hangs from the origin.
MeshData make_limb() {
    MeshData limb =
        MeshData().add(shapes::cylinder(8), placed({0, -0.27f, 0}, {0.07f, 0.27f, 0.07f}), palette::sand);
    return limb.add(shapes::sphere(10), placed({0, -0.55f, 0.02f}, {0.12f, 0.1f, 0.15f}));
}

// Courses of bricks, with some missing towards one end.
MeshData make_wall(int length, int courses) {
    MeshData wall;
    for (int course = 0; course < courses; ++course) {
        for (int i = 0; i < length - std::max(0, course - 2); ++i) {
            const vec3 low{0.6f * i + 0.3f * (course % 2), 0.34f * course, -0.16f};
            wall.add(props::box(low, low + vec3(0.6f, 0.34f, 0.32f)), identity,
                     glm::mix(palette::clay, palette::bark, 0.1f + 0.6f * props::noise(7 * course + i)));
        }
    }
    return wall;
}

}  // namespace

Garden::Garden() : trunk_(make_trunk()), limb_(make_limb()), blob_(props::lying(shapes::disc(20))) {
    ground_.push_back({props::dais(lawn, palette::bark, 0.3f), scaling({5, 1, 5}), white, programs::matte});
    const auto add = [&](const MeshData& prop, const mat4& place, const Color& tint = white) {
        const MeshData solid = MeshData().add(prop, place, tint);
        scenery_.push_back({solid, identity, white, programs::matte});
        ground_.push_back({props::ground_shadow(solid, lawn), identity, white, programs::flat});
    };
    add(make_wall(4, 5), placed({-2.7f, 0, 2.35f}, vec3(1), -14));
    add(make_wall(3, 4), placed({3.2f, 0, 0.6f}, vec3(1), 105));
    add(props::round_tree(palette::pine), placed({0.35f, 0, -0.2f}, vec3(3)));
    add(props::pine(palette::pine), placed({-2.3f, 0, -2.1f}, vec3(2.4f)));
    add(props::pine(palette::pine), placed({2, 0, 2.75f}, {2.4f, 2.2f, 2.4f}));
    add(props::round_tree(palette::coral), placed({2.4f, 0, -2.5f}, vec3(2.2f)));
    add(props::rock(), placed({0.6f, 0, 3.2f}, vec3(0.45f)), palette::slate);
}

std::vector<Draw> Garden::body(const mat4& place, const Color& color, float stride) const {
    if (model_) return {{*model_, place * translation(1.02f * y_axis), color}};
    std::vector<Draw> parts{{trunk_, place, color, programs::matte}};
    for (const float side : {-1.f, 1.f}) {
        const mat4 hip = translation({0.15f * side, 0.66f, 0}),
                   shoulder = translation({0.33f * side, 1.18f, 0});
        parts.push_back({limb_, place * hip * rotation(28 * side * stride, x_axis), color, programs::matte});
        parts.push_back(
            {limb_, place * shoulder * rotation(22 * side, z_axis) * rotation(-40 * side * stride, x_axis),
             color, programs::matte});
    }
    return parts;
}

std::vector<Character> Garden::characters(float time) const {
    const auto walker = [&](float start, const Color& color, const Color& glow) {
        const float turns = start - time / 26;
        const vec2 at = path_radius * on_circle(turns);
        return Character{body(placed({at.x, 0, at.y}, vec3(1), 180 - 360 * turns), color, std::cos(4 * time)),
                         glow};
    };
    return {walker(0.36f, palette::paper, rgb(0x4de8ff)), walker(0.085f, palette::gold, rgb(0xff6fb5))};
}

std::vector<Draw> Garden::ground(const std::vector<Character>& characters) const {
    std::vector<Draw> draws = ground_;
    for (const Character& character : characters) {
        const vec4 at = character.body.front().model[3];
        draws.push_back(props::ground_shadow({blob_, placed({at.x, 0, at.z}, vec3(0.45f))}, lawn));
    }
    return draws;
}

}  // namespace lab
