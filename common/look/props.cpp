#include "look/props.hpp"

#include "geometry/shapes.hpp"
#include "look/palette.hpp"

namespace lab::props {
namespace {

MeshData trunk() {
    return MeshData().add(faceted(shapes::cylinder(5)), placed({0, 0.15f, 0}, {0.05f, 0.15f, 0.05f}),
                          palette::bark);
}

mat4 onto_ground(const Light& light) {
    constexpr float lift = 0.004f;
    const mat4 flatten = shadow_matrix(plane_through(lift * y_axis, y_axis), light.position);
    return flatten / flatten[3][3];
}

Color in_shade(const Color& ground, const Light& light) {
    return {vec3(ground) * glm::sqrt(glm::mix(light.sky, light.color, 0.1f) * 1.2f), 1};
}

}  // namespace

MeshData box(vec3 low_corner, vec3 high_corner) {
    return MeshData().add(shapes::cube(),
                          placed((low_corner + high_corner) / 2.f, (high_corner - low_corner) / 2.f));
}

MeshData pine(const Color& needles) {
    MeshData tree = trunk();
    for (const float tier : {0.f, 1.f, 2.f}) {
        const float radius = 0.3f - 0.065f * tier;
        tree.add(faceted(shapes::cone(7)),
                 placed({0, 0.4f + 0.21f * tier, 0}, {radius, 0.22f, radius}, 25 * tier), needles);
    }
    return tree;
}

MeshData round_tree(const Color& leaves) {
    return trunk().add(faceted(shapes::sphere(8)), placed({0, 0.6f, 0}, {0.34f, 0.38f, 0.34f}), leaves);
}

MeshData rock() {
    return MeshData().add(faceted(shapes::cylinder(5, 0.55f)), placed({0, 0.3f, 0}, {0.6f, 0.3f, 0.48f}));
}

MeshData lying(const MeshData& flat) {
    return MeshData().add(flat, mat4(mat3(x_axis, -z_axis, y_axis)));
}

MeshData dais(const Color& top, const Color& side, float thickness) {
    MeshData mesh =
        MeshData().add(shapes::cylinder(72), placed({0, -thickness / 2, 0}, {1, thickness / 2, 1}));
    for (Vertex& vertex : mesh.vertices) vertex.color = pack(vertex.normal.y > 0.5f ? top : side);
    return mesh;
}

MeshData sky(const Color& top, const Color& middle, const Color& bottom, float horizon) {
    MeshData mesh{.indices = {0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4}};
    for (const auto& [y, color] : {std::pair{-1.f, bottom}, {horizon, middle}, {1.f, top}}) {
        for (const float x : {-1.f, 1.f})
            mesh.vertices.push_back({.position = {x, y, 0}, .color = pack(color)});
    }
    return mesh;
}

MeshData ground_shadow(const MeshData& caster, const Color& ground, const Light& light) {
    const mat4 flatten = onto_ground(light);
    const Color color = in_shade(ground, light);
    MeshData shadow;
    for (std::size_t i = 0; i < caster.triangle_count(); ++i) {
        std::vector<vec3> corners;
        for (const vec3& corner : caster.triangle(i)) corners.push_back(transform_point(flatten, corner));
        // The faces that are turned to the light land face up, and cover the whole shadow.
        if (glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y > 1e-6f)
            shadow.add_fan(corners, color);
    }
    return shadow;
}

Draw ground_shadow(const Draw& caster, const Color& ground, const Light& light) {
    return {caster.mesh, onto_ground(light) * caster.model, in_shade(ground, light), programs::solid};
}

float noise(int seed) {
    auto bits = static_cast<std::uint32_t>(seed + 1) * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA77u;
    bits = (bits ^ bits >> 13) * 0xC2B2AE3Du;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

}  // namespace lab::props
