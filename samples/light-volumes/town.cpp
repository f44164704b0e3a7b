#include "town.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

// Houses stand in rings round the square, with a street outside each ring.
constexpr float ring_radius(int ring) {
    return 4.6f + 3.4f * ring;
}

MeshData make_house(int seed) {
    constexpr Color walls[] = {palette::paper, palette::sand, rgb(0xffd9c9), rgb(0xdfe9f5)};
    const float height = 1.5f + 1.1f * props::noise(seed), ridge = height + 0.75f;
    const Color wall = walls[seed % 4], roof = seed % 3 == 0 ? palette::clay : palette::coral;
    MeshData house = MeshData().add(props::box({-0.9f, 0, -0.8f}, {0.9f, height, 0.8f}), identity, wall);
    MeshData half;
    half.add_fan({{-0.9f, height, 0.8f}, {0.9f, height, 0.8f}, {0, ridge, 0.8f}}, wall);
    half.add_fan({{1, height - 0.08f, 0.9f},
                  {1, height - 0.08f, -0.9f},
                  {0, ridge + 0.04f, -0.9f},
                  {0, ridge + 0.04f, 0.9f}},
                 roof);
    half.add(shapes::quad(), placed({-0.38f, 0.42f, 0.81f}, {0.22f, 0.42f, 1}), palette::bark);
    for (const vec2 at : {vec2(0.38f, 0.65f), vec2(0.38f, height - 0.25f), vec2(-0.38f, height - 0.25f)})
        half.add(shapes::quad(), placed({at, 0.81f}, {0.16f, 0.19f, 1}), palette::dusk);
    return house.add(half).add(half, rotation(180, y_axis));
}

MeshData make_houses() {
    MeshData houses = MeshData().add(props::round_tree(palette::moss), scaling(2));
    houses.add(faceted(shapes::cylinder(8)), placed({0, 0.1f, 0}, {0.7f, 0.1f, 0.7f}), palette::paper);
    for (int ring = 0; ring < 3; ++ring) {
        const int count = 12 + 8 * ring;
        for (int i = 0; i < count; ++i) {
            // The side towards +z is left open, for a view of the square.
            const float yaw = 360.f * (i + 0.5f) / count;
            if (yaw < 80 || yaw > 280) continue;
            houses.add(make_house(40 * ring + i),
                       rotation(yaw, y_axis) * translation(ring_radius(ring) * z_axis));
        }
    }
    return houses;
}

MeshData make_ground() {
    MeshData ground = MeshData().add(props::lying(shapes::disc(48)), scaling(15), palette::sand);
    for (const float radius : {1.6f, 2.6f, 3.6f}) {
        ground.add(props::lying(shapes::ring(1 - 0.07f / radius, 48)), placed(0.005f * y_axis, vec3(radius)),
                   palette::clay);
    }
    return ground;
}

}  // namespace

Town::Town() : meshes_{make_houses(), make_ground()} {}

std::vector<Lantern> Town::lanterns(int count, float time) {
    constexpr Color colors[] = {rgb(0xffa43d), rgb(0x2fd6d0), rgb(0xff5c7a), rgb(0xffd05c), rgb(0x7d7bff)};
    constexpr int in_the_square = 7;
    std::vector<Lantern> lanterns;
    for (int i = 0; i < count; ++i) {
        const bool in_square = i < in_the_square;
        // Steps of the golden ratio spread them evenly, however many there are.
        const float start = in_square ? static_cast<float>(i) / in_the_square : 0.618f * i;
        const float turns = in_square ? start + time / 60
                                      : 0.5f + 0.5f * glm::fract(start) + 0.02f * std::sin(0.3f * time + i);
        const vec2 at = (in_square ? 2.6f : ring_radius(i % 3) + 1.7f) * on_circle(turns);
        const float height = 0.75f + 0.5f * props::noise(i) + 0.15f * std::sin(0.8f * time + 2.f * i);
        lanterns.push_back({{at.x, height, at.y}, colors[i % 5]});
    }
    return lanterns;
}

}  // namespace lab
