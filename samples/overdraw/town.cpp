#include "town.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

constexpr float radius = 3.5f;
constexpr float tallest = 4.2f;

// A tower from y = 0 to 1 under a pyramid or cone, as one convex solid.
MeshData tower(int sides, float roof) {
    MeshData mesh;
    const auto corner = [&](int i, float y) {
        const vec2 around = on_circle((i % sides + 0.5f) / sides);
        return vec3(around.x, y, -around.y);
    };
    for (int i = 0; i < sides; ++i) {
        mesh.add_fan({corner(i, 0), corner(i + 1, 0), corner(i + 1, 1 - roof), corner(i, 1 - roof)});
        mesh.add_fan({corner(i, 1 - roof), corner(i + 1, 1 - roof), y_axis});
    }
    return mesh;
}

}  // namespace

Town::Town()
    : ground_{props::dais(white, white, 0.3f), scaling({radius, 1, radius}), palette::moss, programs::matte},
      extent_(props::box({-radius, -0.3f, -radius}, {radius, tallest, radius})) {
    const Mesh kinds[] = {tower(4, 0), tower(4, 0.16f), tower(8, 0), tower(4, 0), tower(8, 0.22f)};
    constexpr Color colors[] = {palette::paper, palette::coral, palette::sand, palette::gold, palette::sky};
    for (int i = 0; i < 81; ++i) {
        const int row = i / 9, column = i % 9;
        const vec2 lot = 0.76f * vec2(column - 4, row - 4);
        const float inwards = 1 - glm::length(lot) / 3.1f;
        if (inwards < 0) continue;
        const float height =
            i == 40 ? tallest : 0.5f + (0.5f + 3.4f * inwards) * (0.3f + 0.7f * props::noise(i));
        const int kind = i == 40 ? 4 : static_cast<int>(5 * props::noise(i + 100));
        const float width = kind == 2 || kind == 4 ? 0.34f : 0.42f;
        buildings_.push_back({kinds[kind], placed({lot.x, 0, lot.y}, {width, height, width}),
                              colors[static_cast<int>(5 * props::noise(i + 200))], programs::matte});
    }
}

std::vector<Draw> Town::buildings(float time) const {
    const mat4 turn = rotation(5 * time, y_axis);
    std::vector<Draw> draws = buildings_;
    for (Draw& draw : draws) draw.model = turn * draw.model;
    return draws;
}

}  // namespace lab
