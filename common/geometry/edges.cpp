#include "geometry/edges.hpp"

#include <cstring>

namespace lab {
namespace {

constexpr std::uint32_t none = ~0u;

std::uint32_t hash(vec3 point) {
    point += 0.0f;  // -0 and 0 are the same place
    std::uint32_t bits[3];
    std::memcpy(bits, &point, sizeof bits);
    std::uint64_t mixed = 0;
    for (const std::uint32_t word : bits) mixed = (mixed ^ mixed >> 29 ^ word) * 0x9E3779B97F4A7C15u;
    return static_cast<std::uint32_t>(mixed >> 32);
}

}  // namespace

std::vector<std::uint32_t> weld(const MeshData& mesh, std::vector<vec3>& points) {
    std::vector<std::uint32_t> table(2 * mesh.vertices.size() + 1, none);
    std::vector<std::uint32_t> point_of;
    point_of.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        std::size_t slot = hash(vertex.position) % table.size();
        while (table[slot] != none && points[table[slot]] != vertex.position)
            slot = (slot + 1) % table.size();
        if (table[slot] == none) {
            table[slot] = static_cast<std::uint32_t>(points.size());
            points.push_back(vertex.position);
        }
        point_of.push_back(table[slot]);
    }
    return point_of;
}

EdgeGraph::EdgeGraph(const MeshData& mesh) {
    const std::vector<std::uint32_t> point_of = weld(mesh, points);

    // Each edge is chained under the end that fewer triangles share, so even a huge fan makes no long chain.
    std::vector<std::uint32_t> uses(points.size());
    for (const std::uint32_t index : mesh.indices) ++uses[point_of[index]];
    std::vector<std::uint32_t> first(points.size(), none);
    std::vector<std::uint32_t> next;
    std::vector<int> balance;
    next.reserve(mesh.indices.size() / 2 + mesh.indices.size() / 32);  // a closed mesh has half as many edges
    edges.reserve(next.capacity());
    const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t third) {
        const bool backwards = uses[a] != uses[b] ? uses[a] > uses[b] : a < b;
        if (backwards) std::swap(a, b);
        for (std::uint32_t at = first[a]; at != none; at = next[at]) {
            if (edges[at].to != b) continue;
            edges[at].right = third;
            balance[at] += backwards ? -1 : 1;
            return;
        }
        next.push_back(first[a]);
        balance.push_back(backwards ? -1 : 1);
        first[a] = static_cast<std::uint32_t>(edges.size());
        edges.push_back({a, b, third, third});
    };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::uint32_t a = point_of[mesh.indices[i]];
        const std::uint32_t b = point_of[mesh.indices[i + 1]];
        const std::uint32_t c = point_of[mesh.indices[i + 2]];
        if (a == b || b == c || c == a) continue;
        add(a, b, c);
        add(b, c, a);
        add(c, a, b);
    }
    for (const int one : balance) closed = closed && one == 0;
}

std::vector<Edge> EdgeGraph::silhouette(vec3 eye) const {
    std::vector<Edge> found;
    for (const Edge& edge : edges) {
        const vec3 from = points[edge.from];
        const vec3 sideways = glm::cross(points[edge.to] - from, eye - from);
        if (glm::dot(sideways, points[edge.left] - from) * glm::dot(sideways, points[edge.right] - from) >=
            0) {
            found.push_back(edge);
        }
    }
    return found;
}

}  // namespace lab
