#include "geometry/half_edges.hpp"

#include <algorithm>
#include <numeric>

#include "geometry/edges.hpp"

namespace lab {

HalfEdges::HalfEdges(const MeshData& mesh) {
    const std::vector<std::uint32_t> point_of = weld(mesh, points);
    corners.reserve(mesh.indices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::uint32_t a = point_of[mesh.indices[i]];
        const std::uint32_t b = point_of[mesh.indices[i + 1]];
        const std::uint32_t c = point_of[mesh.indices[i + 2]];
        if (a == b || b == c || c == a) continue;
        for (const std::uint32_t corner : {a, b, c}) corners.push_back(corner);
    }

    // Each half-edge waits in a chain under its later point until its opposite comes and takes it out.
    opposite = std::vector<std::uint32_t>(corners.size(), none);
    std::vector<std::uint32_t> first(points.size(), none);
    std::vector<std::uint32_t> behind(corners.size(), none);
    for (std::uint32_t half = 0; half < corners.size(); ++half) {
        const std::uint32_t from = corners[half], to = corners[next(half)];
        std::uint32_t& head = first[std::max(from, to)];
        std::uint32_t* link = &head;
        while (*link != none && (corners[*link] != to || corners[next(*link)] != from)) link = &behind[*link];
        if (*link == none) {
            behind[half] = head;
            head = half;
        } else {
            opposite[half] = *link;
            opposite[*link] = half;
            *link = behind[*link];
        }
    }
}

bool HalfEdges::is_closed() const {
    return std::find(opposite.begin(), opposite.end(), none) == opposite.end();
}

MeshData hole_patches(const MeshData& mesh) {
    const HalfEdges edges(mesh);
    // Border points that an edge joins belong to one hole, which is known by one of them.
    std::vector<std::uint32_t> joined_to(edges.points.size());
    std::iota(joined_to.begin(), joined_to.end(), 0);
    const auto hole_of = [&](std::uint32_t half) {
        std::uint32_t point = edges.corners[half];
        while (joined_to[point] != point) point = joined_to[point] = joined_to[joined_to[point]];
        return point;
    };
    std::vector<std::uint32_t> border;
    for (std::uint32_t half = 0; half < edges.corners.size(); ++half) {
        if (edges.opposite[half] != HalfEdges::none) continue;
        border.push_back(half);
        const std::uint32_t other = hole_of(HalfEdges::next(half));
        joined_to[hole_of(half)] = other;
    }

    const auto start_of = [&](std::uint32_t half) { return edges.points[edges.corners[half]]; };
    std::vector<vec4> sums(edges.points.size(), vec4(0));
    for (const std::uint32_t half : border) sums[hole_of(half)] += vec4(start_of(half), 1);
    MeshData patches;
    for (const std::uint32_t half : border) {
        const vec4 sum = sums[hole_of(half)];
        patches.add_fan({start_of(HalfEdges::next(half)), start_of(half), vec3(sum) / sum.w});
    }
    return patches;
}

}  // namespace lab
