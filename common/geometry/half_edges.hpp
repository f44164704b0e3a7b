// Which triangle lies across each edge, for the techniques that count faces and so need a closed surface.
#pragma once

#include "geometry/mesh.hpp"

namespace lab {

// Half-edge i runs from corner i of the index list to the next corner of the same triangle.
struct HalfEdges {
    static constexpr std::uint32_t none = ~0u;

    std::vector<vec3> points;            // welded by position
    std::vector<std::uint32_t> corners;  // three points for each triangle that has three different ones
    // The half-edge that runs the other way. There is none on a border, between neighbours that are wound
    // differently, and for the odd one out where several triangles share an edge.
    std::vector<std::uint32_t> opposite;

    explicit HalfEdges(const MeshData& mesh);

    static std::uint32_t next(std::uint32_t half) { return half % 3 == 2 ? half - 2 : half + 1; }
    bool is_closed() const;
};

// Triangles that close each of the mesh's holes with a fan about the hole's middle.
MeshData hole_patches(const MeshData& mesh);

}  // namespace lab
