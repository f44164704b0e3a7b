// Whether a pass can be seen, or seen through.
#pragma once

#include "inspect/shot.hpp"

namespace lab {

bool is_invisible(const Pass& pass);
// Whether drawing it twice would show. Light that is added up is meant to pile up, and does not count.
bool is_translucent(const Pass& pass);

// Layers at different depths, such as the two sides of a glass, are each meant to blend. `suspects` are the
// pixels that the pass drew more than once.
bool blends_twice_at_one_depth(Renderer& renderer, const Pass& pass, ivec2 size,
                               std::span<const ivec2> suspects);

}  // namespace lab
