#include "exhibits.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

Color over(const Color& below, const Color& above, float signed_distance, float softness) {
    return glm::mix(above, below, glm::smoothstep(-softness, softness, signed_distance));
}

Color tile_color(vec2 uv) {
    const vec2 cell = glm::fract(uv * 3.f) - 0.5f;
    const bool odd = static_cast<int>(uv.x * 3) % 2 != static_cast<int>(uv.y * 3) % 2;
    return over(odd ? palette::coral : palette::paper, odd ? palette::gold : palette::teal,
                glm::length(cell) - 0.27f, 0.015f);
}

MeshData platform() {
    return MeshData().add(props::dais(palette::sand, palette::clay, 0.3f),
                          placed({0, -0.8f, 0}, {3.8f, 1, 3.8f}));
}

MeshData make_window_frame() {
    MeshData mesh;
    for (const float side : {-1.f, 1.f}) {
        mesh.add(props::box({1.5f * side - 0.07f, -0.8f, 1.43f}, {1.5f * side + 0.07f, 2.27f, 1.57f}),
                 identity, palette::paper);
        mesh.add(
            props::box({-1.43f, 1 + 1.2f * side - 0.07f, 1.43f}, {1.43f, 1 + 1.2f * side + 0.07f, 1.57f}),
            identity, palette::paper);
    }
    return mesh.add(platform());
}

MeshData make_wall() {
    MeshData wall;
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 8; ++column) {
            const float left = -3 + 0.8f * column - 0.4f * (row % 2), bottom = -0.8f + 0.38f * row;
            const Color color = glm::mix(palette::coral, palette::clay, props::noise(8 * row + column));
            wall.add(props::box({std::max(left, -3.f) + 0.02f, bottom + 0.02f, 1.3f},
                                {std::min(left + 0.8f, 3.f) - 0.02f, bottom + 0.36f, 1.6f}),
                     identity, color);
        }
    }
    return wall.add(props::box({-2.96f, -0.8f, 1.33f}, {2.96f, 2.57f, 1.57f}), identity, palette::paper);
}

MeshData make_garden() {
    MeshData garden;
    for (int i = 0; i < 6; ++i) {
        const vec2 at = 2.7f * on_circle(0.56f + 0.076f * i);
        garden.add(props::pine(i % 2 ? palette::pine : palette::moss),
                   placed({at.x, -0.8f, at.y}, vec3(2 + 0.5f * props::noise(i))));
    }
    return garden.add(platform());
}

}  // namespace

Texture butterfly_texture() {
    return {{128, 128}, [](vec2 uv) {
                const vec2 at{std::abs(2 * uv.x - 1), 2 * uv.y - 1};
                const auto circle = [&](vec2 center, float radius) {
                    return glm::distance(at, center) - radius;
                };
                const float body = glm::distance(at, {0, glm::clamp(at.y, -0.45f, 0.4f)}) - 0.09f;
                const float wings = std::min(circle({0.47f, 0.3f}, 0.45f), circle({0.36f, -0.38f}, 0.35f));
                const float distance = std::max(std::min(body, wings), -circle({0.6f, 0.42f}, 0.12f));
                return with_alpha(white, 0.5f - 5 * distance);
            }};
}

Texture sunset_texture() {
    return {{384, 256}, [](vec2 uv) {
                Color color = glm::mix(palette::gold, palette::coral, glm::smoothstep(0.45f, 0.8f, uv.y));
                color = glm::mix(color, palette::violet, glm::smoothstep(0.7f, 1.0f, uv.y));
                color = over(color, palette::paper,
                             glm::length((uv - vec2(0.58f, 0.6f)) * vec2(1.5f, 1)) - 0.1f, 0.004f);
                float ridge = 0.5f;
                for (const Color& hill : {palette::violet, palette::blue, palette::teal, palette::moss}) {
                    const float wave = std::abs(glm::fract(uv.x * 10 * ridge + 7 * ridge) - 0.5f);
                    color = over(color, hill, uv.y - ridge - 0.16f * wave + 0.04f, 0.004f);
                    ridge -= 0.095f;
                }
                return color;
            }};
}

Exhibits::Exhibits()
    : window_frame{make_window_frame(), identity, white, programs::matte},
      glass{shapes::quad(), placed({0, 1, 1.5f}, {1.5f, 1.2f, 1}), with_alpha(black, 0.5f), programs::solid},
      wall{make_wall(), identity, white, programs::matte},
      garden{make_garden(), identity, white, programs::matte},
      cube_(shapes::cube()),
      sphere_(shapes::sphere(64)),
      knot_(shapes::knot()),
      tiles_({192, 192}, tile_color) {}

Draw Exhibits::cube(float time) const {
    const mat4 model = translation({0.5f * std::cos(0.5f * time), 0.75f, -0.4f}) *
                       rotation(50 + 20 * time, y_axis) * rotation(25, x_axis);
    return {cube_, model, white, programs::textured, {{"u_texture", tiles_}}};
}

Draw Exhibits::sphere(float time) const {
    return {sphere_, placed({0.3f + 1.3f * std::sin(0.5f * time), 0.95f, 1.45f}, vec3(1.25f)), white,
            programs::solid};
}

Draw Exhibits::treasure(float time) const {
    return {knot_, placed({-0.3f, 0.3f, -0.4f}, vec3(0.95f), 20 * time), palette::gold};
}

Draw Exhibits::model(float time) const {
    return {knot_, placed({0, 0.75f, 0}, vec3(2.75f), 18 + 20 * time) * rotation(-15, x_axis), white,
            programs::solid};
}

}  // namespace lab
