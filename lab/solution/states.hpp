// One answer to the lab's C++ task: the stencil counts the beams on each pixel.
#pragma once

#include "stencil/stencil.hpp"

namespace lab {

inline constexpr StencilState left_beam = stencil::both_faces({.pass = Op::IncrementClamp});
inline constexpr StencilState right_beam = left_beam;
inline constexpr StencilState glow = stencil::equal(1);
inline constexpr StencilState treasure = stencil::equal(2);

}  // namespace lab
