// Flat artwork, in z = 0 and facing +z, and the views that lay it out in the picture.
#pragma once

#include "render/frame.hpp"

namespace lab::drawing {

MeshData rounded_box(vec2 half_size, float radius);
// Its triangles overlap, so it is for opaque colours.
MeshData line(const std::vector<vec2>& points, float width);
// Capitals, digits, + and -: one unit tall, and centred. Anything else is a space.
MeshData text(std::string_view words);

// Scales, then turns counter-clockwise, then moves.
mat4 at(vec2 position, float size = 1, float degrees = 0);

// Left and right, or top and bottom if the area is taller than it is wide.
std::array<Rect, 2> halves(const Rect& area);
// What filled the picture fills only `box`.
View shrunk(const View& view, const Rect& box, ivec2 picture_size);
// Shows from -half_size to half_size in the middle of `box`, as large as fits.
View sheet(vec2 half_size, const Rect& box, ivec2 picture_size);

}  // namespace lab::drawing
