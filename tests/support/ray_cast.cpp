#include "support/ray_cast.hpp"

#include <algorithm>

namespace lab::test {

Line Line::through_pixel(const View& view, int x, int y, ivec2 size) {
    const glm::dmat4 to_world = glm::inverse(glm::dmat4(view.camera));
    const glm::dvec4 heading{((x + 0.5) / size.x * 2 - 1) / view.projection[0][0],
                             ((y + 0.5) / size.y * 2 - 1) / view.projection[1][1], -1, 0};
    return {to_world[3], glm::normalize(dvec3(to_world * heading))};
}

void RayScene::add(const Draw& draw) {
    constexpr std::size_t cluster_size = 56;
    const MeshData& mesh = draw.mesh.data();
    for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
        if (i % cluster_size == 0) clusters_.push_back({&draw, dvec3(1e30), dvec3(-1e30), {}});
        Cluster& cluster = clusters_.back();
        dvec3 corners[3];
        for (int k = 0; k < 3; ++k) {
            corners[k] = glm::dmat4(draw.model) * glm::dvec4(mesh.triangle(i)[k], 1);
            cluster.low = glm::min(cluster.low, corners[k] - 1e-6);
            cluster.high = glm::max(cluster.high, corners[k] + 1e-6);
        }
        const PackedColor& bytes = mesh.vertices[mesh.indices[3 * i]].color;
        const Color tint = Color(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.0f;
        const Color color = draw.program == programs::solid ? draw.color : draw.color * tint;
        cluster.facets.push_back({corners[0], corners[1] - corners[0], corners[2] - corners[0], color});
    }
}

void RayScene::add(std::span<const Draw> draws) {
    for (const Draw& draw : draws) add(draw);
}

std::vector<Hit> RayScene::all_hits(const Line& line, double from, double to) const {
    std::vector<Hit> hits;
    const dvec3 per_unit = 1.0 / line.direction;
    for (const Cluster& cluster : clusters_) {
        const dvec3 a = (cluster.low - line.origin) * per_unit, b = (cluster.high - line.origin) * per_unit;
        const dvec3 enters = glm::min(a, b), leaves = glm::max(a, b);
        if (std::max({enters.x, enters.y, enters.z, from}) > std::min({leaves.x, leaves.y, leaves.z, to}))
            continue;
        for (const Facet& facet : cluster.facets) {
            const dvec3 normal = glm::cross(facet.side_1, facet.side_2);
            const double facing = -glm::dot(line.direction, normal);
            const dvec3 offset = line.origin - facet.corner;
            const dvec3 across = glm::cross(offset, line.direction);
            const double u = glm::dot(facet.side_2, across) / facing,
                         v = -glm::dot(facet.side_1, across) / facing;
            const double distance = glm::dot(offset, normal) / facing;
            if (u >= 0 && v >= 0 && u + v <= 1 && distance > from && distance < to) {
                hits.push_back({distance, cluster.draw, glm::normalize(normal), facet.color});
            }
        }
    }
    std::stable_sort(hits.begin(), hits.end(),
                     [](const Hit& a, const Hit& b) { return a.distance < b.distance; });
    return hits;
}

std::optional<Hit> RayScene::first_hit(const Line& line, double from, double to) const {
    const std::vector<Hit> hits = all_hits(line, from, to);
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

}  // namespace lab::test
