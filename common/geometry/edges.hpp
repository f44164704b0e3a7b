// A mesh's edges, and which of them form its silhouette.
#pragma once

#include "geometry/mesh.hpp"

namespace lab {

// Fills `points` with the distinct positions, and gives each vertex's place among them.
std::vector<std::uint32_t> weld(const MeshData& mesh, std::vector<vec3>& points);

struct Edge {
    std::uint32_t from, to;
    // The third corners of two triangles that share the edge; the same corner twice on an open border.
    std::uint32_t left, right;
};

// Vertices that were split for their normals or colours are welded again here, by position.
struct EdgeGraph {
    std::vector<vec3> points;
    std::vector<Edge> edges;
    bool closed = true;  // every edge is run along as often one way as the other

    explicit EdgeGraph(const MeshData& mesh);

    // The edges whose triangles all lie to one side, as seen from `eye` in the mesh's own space.
    // Winding plays no part, so open and inside-out meshes work too.
    std::vector<Edge> silhouette(vec3 eye) const;
};

}  // namespace lab
