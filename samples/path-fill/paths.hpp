// Curved paths, and the ones that this sample fills. All lie within about -1 to 1.
#pragma once

#include "geometry/mesh.hpp"

namespace lab {

// A cubic Bézier curve: it leaves [0] towards [1], and arrives at [3] from [2].
using Curve = std::array<vec2, 4>;
// A closed loop: each curve ends where the next begins.
using Contour = std::vector<Curve>;
using Path = std::vector<Contour>;
// A contour as straight pieces. The last point is the first again.
using Polygon = std::vector<vec2>;

// No piece strays further than `tolerance` from its curve.
std::vector<Polygon> flatten(const Path& path, float tolerance);

// A loop through `points`, and a ring whose inner contour runs against its outer one, or with it.
Path ornament(const std::vector<vec2>& points, float time, bool hole_reversed);
Path heart();

// The path as a line, with arrows that show which way it runs.
MeshData trace(const Path& path, float tolerance);

}  // namespace lab
