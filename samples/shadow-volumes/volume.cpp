#include "volume.hpp"

#include "geometry/half_edges.hpp"

namespace lab {

MeshData make_volume(const MeshData& caster) {
    const HalfEdges edges(caster);
    const auto corners = static_cast<std::uint32_t>(edges.corners.size());
    // An open mesh gets a second skin that faces the other way, and the two are sewn up along the border.
    const std::uint32_t skins = edges.is_closed() ? 1 : 2;

    MeshData volume;
    volume.vertices.reserve(corners * skins);
    volume.indices.reserve(4 * corners * skins);
    const auto add_triangle = [&](bool reversed, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const std::uint32_t index : {a, reversed ? c : b, reversed ? b : c})
            volume.indices.push_back(index);
    };
    // Fills the gap that opens when the edge from a to b parts from its neighbour's, from c to d.
    const auto add_quad = [&](bool reversed, std::uint32_t a, std::uint32_t b, std::uint32_t c,
                              std::uint32_t d) {
        add_triangle(reversed, b, a, d);
        add_triangle(reversed, b, d, c);
    };

    for (std::uint32_t skin = 0; skin < skins; ++skin) {
        for (std::uint32_t i = 0; i < corners; i += 3) {
            const vec3 a = edges.points[edges.corners[i]];
            const vec3 b = edges.points[edges.corners[i + 1]];
            const vec3 c = edges.points[edges.corners[i + 2]];
            const vec3 normal = glm::cross(b - a, c - a) * (skin == 0 ? 1.0f : -1.0f);
            for (const vec3& corner : {a, b, c})
                volume.vertices.push_back({corner, normal, {-glm::dot(normal, a), 0}});
            const std::uint32_t first = skin * corners + i;
            add_triangle(skin == 1, first, first + 1, first + 2);
        }
    }
    for (std::uint32_t half = 0; half < corners; ++half) {
        const std::uint32_t end = HalfEdges::next(half), other = edges.opposite[half];
        if (other == HalfEdges::none) {
            add_quad(false, half, end, corners + end, corners + half);
        } else if (half < other) {
            for (std::uint32_t base = 0; base < skins * corners; base += corners)
                add_quad(base > 0, base + half, base + end, base + other, base + HalfEdges::next(other));
        }
    }
    return volume;
}

MeshData without_caps(const MeshData& volume) {
    // The caps come first, with one index for each vertex.
    return {volume.vertices, {volume.indices.begin() + volume.vertices.size(), volume.indices.end()}};
}

}  // namespace lab
