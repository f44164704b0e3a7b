// Which triangles lie over a pixel, from the positions that their vertex shaders really gave them.
#pragma once

#include "inspect/shot.hpp"

namespace lab {

struct Candidate {
    Triangle triangle;
    // Where the pixel's centre is inside a triangle that is not culled, its depth there, from -1 to 1.
    std::optional<double> depth;
};

// Takes `pass`'s part off the front of `positions`, which come from Renderer::clip_positions.
std::span<const vec4> take_positions(const Pass& pass, std::span<const vec4>& positions);

// In drawing order. It errs on the side of too many: only the GPU can say what it covers near an edge.
std::vector<Candidate> candidates_at(ivec2 pixel, ivec2 picture_size, const Pass& pass,
                                     std::span<const vec4> positions);

}  // namespace lab
