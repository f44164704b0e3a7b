// Reading the stencil buffer. ES 3.0 can read only colour, so each bit is tested and added into a colour.
#pragma once

#include "inspect/whereabouts.hpp"

namespace lab {

using StencilImage = Grid<std::uint8_t>;
using BitBoxes = std::array<Rect, 8>;

// Sets the scratch buffer to zero inside `box`.
void clear_scratch(Renderer& renderer, int owner, const Rect& box);
// Adds the stencil values inside `box` to the scratch buffer's red channel.
void add_stencil_to_scratch(Renderer& renderer, int owner, const BitBoxes& bits, const Rect& box);

// For these the shot must have been drawn already, without multisampling.
StencilImage read_stencil(const Shot& shot, const Rect& box);
// How many pixels hold each value.
std::array<int, 256> count_values(const Shot& shot);

}  // namespace lab
