// The stencil state of each pass. stencil/stencil.hpp has the fields and the recipes.
#pragma once

#include "stencil/stencil.hpp"

namespace lab {

inline constexpr StencilState left_beam = stencil::write(1);
inline constexpr StencilState right_beam = stencil::write(1);
inline constexpr StencilState glow = stencil::equal(1);
inline constexpr StencilState treasure = stencil::equal(1);

}  // namespace lab
