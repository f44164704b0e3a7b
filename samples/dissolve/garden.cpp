#include "garden.hpp"

#include <cmath>

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "look/props.hpp"

namespace lab {
namespace {

struct Colors {
    Color ground, cliff, pond, needles, leaves[2], flakes;
};

MeshData land(const Colors& colors, const Light& light) {
    MeshData standing;
    standing.add(faceted(shapes::cylinder(8, 0.8f)), placed({0, 0.2f, 0}, {0.62f, 0.2f, 0.62f}),
                 palette::paper);
    for (int i = 0; i < 20; ++i) {
        const vec2 around = on_circle(i / 20.f + 0.02f);
        const vec2 foot = around * (3.1f + 0.7f * props::noise(i));
        // Low at the front, so that the sculpture shows.
        const float height = (around.y > 0.45f ? 0.75f : 1.7f) + 0.6f * props::noise(i + 30) * (1 - around.y);
        const mat4 place = placed({foot.x, 0, foot.y}, vec3(height), 50.f * i);
        if (around.y > 0.45f && i % 2) {
            standing.add(props::rock(), place * scaling(0.55f), palette::slate);
        } else {
            standing.add(i % 3 == 0 ? props::pine(colors.needles) : props::round_tree(colors.leaves[i % 2]),
                         place);
        }
    }
    // A shadow stops at the island's rim.
    MeshData shadows = props::ground_shadow(standing, colors.ground, light);
    constexpr float radius = 4.7f;
    for (Vertex& vertex : shadows.vertices)
        vertex.position *= std::min(1.f, 0.99f * radius / glm::length(vertex.position));
    for (Vertex& vertex : shadows.vertices) vertex.normal = light.position;
    return standing.add(shadows)
        .add(props::dais(colors.ground, colors.cliff, 0.5f), scaling({radius, 1, radius}))
        .add(props::lying(shapes::disc(40)), placed({0, 0.012f, 0}, vec3(1.9f)), palette::paper)
        .add(props::lying(shapes::disc(40)), placed({0, 0.024f, 0}, vec3(1.7f)), colors.pond);
}

MeshData flakes(const Color& color, int seed) {
    MeshData mesh;
    const MeshData flake = faceted(shapes::sphere(4));
    for (int i = seed; i < seed + 70; ++i) {
        const vec2 around = on_circle(props::noise(i)) * (2.2f + 3 * props::noise(i + 100));
        mesh.add(flake, placed({around.x, 0.6f + 3.6f * props::noise(i + 200), around.y}, vec3(0.04f)),
                 color);
    }
    return mesh;
}

Season season(std::string_view name, const Colors& colors, const Light& light, const MeshData& sky) {
    return {name, light, land(colors, light), sky, flakes(colors.flakes, static_cast<int>(name[0]))};
}

MeshData swollen(MeshData mesh, float by) {
    for (Vertex& vertex : mesh.vertices) vertex.position += by * vertex.normal;
    return mesh;
}

}  // namespace

Garden::Garden()
    : autumn_(season("autumn",
                     {rgb(0xe3b45a),
                      palette::bark,
                      palette::teal,
                      palette::pine,
                      {palette::coral, palette::orange},
                      palette::coral},
                     {}, props::sky(rgb(0xf7906a), rgb(0xffdda6), rgb(0xffdda6), -0.2f))),
      winter_(
          season("winter",
                 {rgb(0xeef4ff), palette::slate, palette::sky, rgb(0x6fb5b8), {white, rgb(0xcfe0ff)}, white},
                 {.color = {0.45f, 0.5f, 0.6f}, .sky = {0.36f, 0.44f, 0.7f}},
                 props::sky(palette::night, rgb(0x44529a), rgb(0x44529a), -0.2f))),
      sculpture_(shapes::knot(96)),
      halo_(swollen(sculpture_.data(), 0.05f)) {}

std::vector<Draw> Garden::scenery(const Season& season, float time) {
    return {{season.land, identity, white, programs::matte},
            {season.flakes, rotation(6 * time, y_axis), white, programs::flat}};
}

Draw Garden::sculpture(float time) const {
    const vec3 center{0, 1.85f + 0.06f * std::sin(time), 0};
    return {sculpture_, placed(center, vec3(1.3f), 8 + 14 * time) * rotation(90, z_axis), palette::violet};
}

Draw Garden::halo(float time) const {
    return {halo_, sculpture(time).model, white, programs::solid};
}

}  // namespace lab
