#include "courtyard.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr float ball_radius = 0.33f;
constexpr Color gate_colors[] = {palette::blue, palette::orange};
constexpr Color paving = palette::sand;

MeshData make_frame(const Color& color) {
    constexpr float inner = Gate::half_width, outer = inner + 0.24f, top = Gate::height;
    MeshData frame;
    frame.add(props::box({-outer, 0, -0.3f}, {-inner, top, 0.12f}), identity, color);
    frame.add(props::box({inner, 0, -0.3f}, {outer, top, 0.12f}), identity, color);
    frame.add(props::box({-outer, top, -0.3f}, {outer, top + 0.24f, 0.12f}), identity, color);
    // The back, which also closes the opening where the recursion ends.
    return frame.add(props::box({-inner, 0, -0.28f}, {inner, top, -0.06f}), identity,
                     glm::mix(color, palette::night, 0.6f));
}

MeshData make_threshold(const Color& color) {
    MeshData stripes;
    for (int i = 0; i < 3; ++i) {
        const vec3 half_size{Gate::half_width - 0.22f * i, 1, 0.09f};
        stripes.add(props::lying(shapes::quad()), placed({0, 0.012f, 0.45f + 0.36f * i}, half_size), color);
    }
    return stripes;
}

MeshData make_ball() {
    const MeshData sphere = shapes::sphere(24);
    MeshData ball;
    for (std::size_t i = 0; i < sphere.indices.size(); i += 3) {
        float turns = 0;
        for (int corner = 0; corner < 3; ++corner)
            turns += sphere.vertices[sphere.indices[i + corner]].uv.x / 3;
        // Each stripe has its own copy of the vertices, for a crisp edge.
        const auto stripe = static_cast<std::uint32_t>(turns * 6) % 2;
        for (int corner = 0; corner < 3; ++corner) {
            ball.indices.push_back(sphere.indices[i + corner] +
                                   stripe * static_cast<std::uint32_t>(sphere.vertices.size()));
        }
    }
    for (const Color& color : {palette::coral, palette::paper})
        ball.add({sphere.vertices}, rotation(90, z_axis), color);
    return ball;
}

MeshData make_column(float height) {
    MeshData column = props::box({-0.36f, 0, -0.36f}, {0.36f, 0.2f, 0.36f});
    column.add(faceted(shapes::cylinder(10, 0.85f)), placed({0, height / 2, 0}, {0.26f, height / 2, 0.26f}));
    return column.add(props::box({-0.33f, height, -0.33f}, {0.33f, height + 0.14f, 0.33f}));
}

MeshData make_ground() {
    MeshData ground;
    for (int line = -6; line <= 6; ++line) {
        for (const float yaw : {8.f, 98.f}) {
            const mat4 place = rotation(yaw, y_axis) * placed({2.f * line, 0.008f, 0}, {0.018f, 1, 12});
            ground.add(props::lying(shapes::quad()), place, glm::mix(paving, palette::clay, 0.55f));
        }
    }
    return ground.add(props::lying(shapes::disc(24)), scaling(62), paving);
}

// Hills, and a band of haze that fades into the sky.
MeshData make_horizon() {
    constexpr int sides = 28;
    const auto around = [](float side, float radius, float y) {
        const vec2 at = radius * on_circle(side / sides);
        return vec3(at.x, y, at.y);
    };
    MeshData horizon;
    for (int i = 0; i < sides; ++i) {
        const float side = static_cast<float>(i), radius = i % 2 ? 55 : 58;
        const vec3 peak = around(side, radius, 3 + 6 * props::noise(i));
        const Color color = glm::mix(palette::violet, palette::sky, i % 2 ? 0.35f : 0.6f);
        horizon.add_fan({around(side - 1.2f, radius, 0), around(side + 0.2f, radius, 0), peak}, color);
        horizon.add_fan({around(side + 0.2f, radius, 0), around(side + 1.2f, radius, 0), peak},
                        glm::mix(color, palette::paper, 0.25f));
    }
    for (int i = 0; i < sides; ++i) {
        const float side = static_cast<float>(i);
        horizon.add_fan(
            {around(side, 60, 0), around(side + 1, 60, 0), around(side + 1, 60, 20), around(side, 60, 20)},
            rgb(0xffe7cf));
        for (Vertex& top : std::span(horizon.vertices).last(2)) top.color = pack(Courtyard::sky_color);
    }
    return horizon;
}

}  // namespace

Courtyard::Courtyard() : ball_(make_ball()), ball_shadow_(props::lying(shapes::disc(20))) {
    for (int i = 0; i < 2; ++i) {
        frames_[i] = make_frame(gate_colors[i]);
        thresholds_[i] = make_threshold(gate_colors[i]);
    }
    const auto add = [&](const MeshData& prop, const mat4& place, const Color& tint = white) {
        const MeshData solid = MeshData().add(prop, place, tint);
        fixed_.push_back({solid, identity, white, programs::matte});
        fixed_.push_back({props::ground_shadow(solid, paving), identity, white, programs::flat});
    };
    const MeshData gem = faceted(shapes::sphere(6));
    add(make_column(1.1f).add(gem, placed({0, 1.58f, 0}, vec3(0.33f)), palette::gold),
        placed({-2.5f, 0, -1.2f}), palette::paper);
    add(make_column(1.1f).add(gem, placed({0, 1.58f, 0}, vec3(0.33f)), palette::teal),
        placed({2.1f, 0, -2.7f}), palette::paper);
    // These two stand right behind the portals, between a moved eye and its exit.
    add(make_column(3.9f), placed({1.7f, 0, 4.6f}), palette::paper);
    add(make_column(3.9f), placed({-2.9f, 0, -4.9f}), palette::paper);
    for (int i = 0; i < 12; ++i) {
        const vec2 at = (7.5f + 3 * props::noise(i)) * on_circle(i / 12.f + 0.02f);
        const Color leaves = i % 3 == 0 ? palette::coral : i % 3 == 1 ? palette::pine : palette::moss;
        add(i % 3 == 1 ? props::pine(leaves) : props::round_tree(leaves),
            placed({at.x, 0, at.y}, vec3(3.2f + 1.5f * props::noise(i + 20))));
    }
    fixed_.push_back({make_ground(), identity, white, programs::matte});
    fixed_.push_back({make_horizon(), identity, white, programs::flat});
}

std::vector<Draw> Courtyard::scenery(const Gates& gates) const {
    std::vector<Draw> draws;
    for (int i = 0; i < 2; ++i) {
        const Draw frame{frames_[i], gates[i].entry, white, programs::matte};
        draws.insert(draws.end(), {frame,
                                   {thresholds_[i], frame.model, white, programs::matte},
                                   props::ground_shadow(frame, paving)});
    }
    draws.insert(draws.end(), fixed_.begin(), fixed_.end());
    return draws;
}

std::vector<BallPart> Courtyard::ball(const Gates& gates, float time) const {
    const auto& [blue, orange] = gates;
    // It rolls from the orange portal to the blue one, where it is where it started.
    const float lap = glm::fract(0.975f + time / 9);
    const mat4 end = blue.entry * translation({-0.45f, 0, 0});
    const mat4 start = blue.to_exit() * end;
    const auto yaw_of = [](const mat4& place) { return glm::degrees(std::atan2(place[2].x, place[2].z)); };
    const mat4 place =
        placed(glm::mix(start[3], end[3], lap), vec3(ball_radius), glm::mix(yaw_of(start), yaw_of(end), lap));

    const auto part = [&](std::string_view key, const mat4& at, const Gate& cut_by) {
        const Draw shadow{ball_shadow_, at * translation({-0.3f, 0, -0.3f})};
        // A little is kept behind the opening, so that no crack shows between the two parts.
        return BallPart{
            key,
            {ball_, at * translation(y_axis) * rotation(-1080 * lap, x_axis) * rotation(25, y_axis)},
            props::ground_shadow(shadow, paving),
            plane_of(cut_by.entry) + Plane(0, 0, 0, 0.04f)};
    };
    const Gate& nearer = lap > 0.5f ? blue : orange;
    const Gate& other = lap > 0.5f ? orange : blue;
    std::vector<BallPart> parts{part("ball", place, nearer)};
    if (height_above(plane_of(nearer.entry), place[3]) < 1.5f * ball_radius) {
        parts.push_back(part("ball-beyond", nearer.to_exit() * place, other));
    }
    return parts;
}

}  // namespace lab
