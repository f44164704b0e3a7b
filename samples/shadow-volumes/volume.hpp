// The mesh that shadow-volumes/extrude.vert stretches into a shadow volume, for a lamp anywhere.
#pragma once

#include "geometry/mesh.hpp"

namespace lab {

// Each triangle gets vertices of its own, which hold its plane in (normal, uv.x), and each edge becomes a
// quad with no area. The result is closed whatever the caster: open, non-manifold or badly wound.
MeshData make_volume(const MeshData& caster);

// Only the quads.
MeshData without_caps(const MeshData& volume);

}  // namespace lab
