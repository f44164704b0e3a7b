#include "geometry/mesh.hpp"

namespace lab {
namespace {

vec3 unit_or_zero(vec3 direction) {
    const float length = glm::length(direction);
    return length > 0 ? direction / length : direction;
}

}  // namespace

PackedColor pack(const Color& color) {
    PackedColor bytes{};
    for (int i = 0; i < 4; ++i)
        bytes[i] = static_cast<std::uint8_t>(glm::round(glm::clamp(color[i], 0.f, 1.f) * 255));
    return bytes;
}

MeshData& MeshData::add(const MeshData& part, const mat4& transform, const Color& tint) {
    const auto base = static_cast<std::uint32_t>(vertices.size());
    const mat3 for_normals = glm::transpose(glm::inverse(mat3(transform)));
    for (const Vertex& vertex : part.vertices) {
        const Color color =
            Color(vertex.color[0], vertex.color[1], vertex.color[2], vertex.color[3]) / 255.0f;
        vertices.push_back({transform_point(transform, vertex.position),
                            unit_or_zero(for_normals * vertex.normal), vertex.uv, pack(color * tint)});
    }
    const bool mirrored = glm::determinant(mat3(transform)) < 0;
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
        const std::size_t corner = i % 3;
        indices.push_back(base + part.indices[mirrored ? i - corner + (2 - corner) : i]);
    }
    return *this;
}

MeshData& MeshData::add_fan(const std::vector<vec3>& corners, const Color& color) {
    const auto base = static_cast<std::uint32_t>(vertices.size());
    const vec3 normal = unit_or_zero(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const vec3& corner : corners)
        vertices.push_back({corner, normal, vec2(corner) / 2.f + .5f, pack(color)});
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        for (const std::uint32_t corner : {0u, i - 1, i}) indices.push_back(base + corner);
    }
    return *this;
}

std::array<vec3, 3> MeshData::triangle(std::size_t index) const {
    const std::uint32_t* corners = &indices[3 * index];
    return {vertices[corners[0]].position, vertices[corners[1]].position, vertices[corners[2]].position};
}

MeshData faceted(const MeshData& smooth) {
    MeshData result;
    for (std::size_t i = 0; i < smooth.indices.size(); ++i) {
        const auto [a, b, c] = smooth.triangle(i / 3);
        result.vertices.push_back(smooth.vertices[smooth.indices[i]]);
        result.vertices.back().normal = unit_or_zero(glm::cross(b - a, c - a));
        result.indices.push_back(static_cast<std::uint32_t>(i));
    }
    return result;
}

std::array<vec4, 8> Bounds::corners(const mat4& transform) const {
    std::array<vec4, 8> result{};
    for (int i = 0; i < 8; ++i) {
        result[i] = transform * vec4(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z, 1);
    }
    return result;
}

Mesh::Mesh(MeshData data) {
    Bounds bounds;
    if (!data.vertices.empty()) bounds.min = bounds.max = data.vertices[0].position;
    for (const Vertex& vertex : data.vertices) {
        bounds.min = glm::min(bounds.min, vertex.position);
        bounds.max = glm::max(bounds.max, vertex.position);
    }
    shared_ = std::make_shared<const Shared>(Shared{std::move(data), bounds});
}

}  // namespace lab
