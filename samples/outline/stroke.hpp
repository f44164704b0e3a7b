// The exact outline's geometry.
#pragma once

#include "geometry/edges.hpp"
#include "geometry/view.hpp"

namespace lab {

// Triangles that cover all within `radius` pixels of the silhouette's edges: a band along each edge, and a
// round wedge at each bend. They are in normalised device coordinates, at the depth of their edge.
MeshData stroke_silhouette(const EdgeGraph& graph, const mat4& model, const View& view, ivec2 picture_size,
                           float radius);

}  // namespace lab
