// Planes, and the matrices that are built from them.
#pragma once

#include <optional>

#include "geometry/math.hpp"

namespace lab {

// (normal, d): dot(plane, vec4(point, 1)) is the point's height above the plane.
using Plane = vec4;

Plane plane_through(vec3 point, vec3 normal);
// The plane z = 0 of a placed flat shape, positive in front of it.
Plane plane_of(const mat4& placement);
float height_above(const Plane& plane, vec3 point);

// Flattens the world onto `plane`, away from `light`: a position with w = 1, or with w = 0 the direction
// towards the light. Keep the result's w: it is negative above the light, where clipping then removes the
// false shadow.
mat4 shadow_matrix(const Plane& plane, vec4 light);

// Takes each point to its image in a mirror that lies in `plane`. It reverses the winding of triangles.
mat4 reflection_matrix(const Plane& plane);

// `projection` with its near plane moved onto `plane`, which keeps what is above it. Positions on screen do
// not change, but depths do. Nothing if the eye is not clearly below the plane, for depth would then
// collapse.
std::optional<mat4> oblique_projection(const mat4& projection, const mat4& camera, const Plane& plane);

}  // namespace lab
