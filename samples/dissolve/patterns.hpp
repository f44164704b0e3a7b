// The shapes through which the new scene shows.
#pragma once

#include "geometry/mesh.hpp"

namespace lab {

enum class Pattern { Honeycomb, Blocks, Blinds, Star };

// Covers none of the picture, from -1 to 1, at progress 0 and all of it at 1, and only grows in between.
MeshData pattern_at(Pattern pattern, float progress, float aspect);

}  // namespace lab
