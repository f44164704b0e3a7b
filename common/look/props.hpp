// Scenery that several samples use. Each prop stands on y = 0, and is about one unit tall.
#pragma once

#include "render/frame.hpp"

namespace lab::props {

MeshData box(vec3 low_corner, vec3 high_corner);
MeshData pine(const Color& needles);
MeshData round_tree(const Color& leaves);
MeshData rock();
// A round platform whose top is the unit disc at y = 0.
MeshData dais(const Color& top, const Color& side, float thickness);
// A flat shape, turned to face up.
MeshData lying(const MeshData& flat);

// From -1 to 1 both ways, with `middle` at height `horizon`: for programs::backdrop.
MeshData sky(const Color& top, const Color& middle, const Color& bottom, float horizon = 0);

// What `caster` throws on plain level ground at y = 0, in the colour that the ground has in shade. It is
// opaque, so overlaps do not show; it is up to the scene to keep it from overhanging the ground's edge.
MeshData ground_shadow(const MeshData& caster, const Color& ground, const Light& light = {});
Draw ground_shadow(const Draw& caster, const Color& ground, const Light& light = {});

// The same value for the same seed on every platform, from 0 to 1.
float noise(int seed);

}  // namespace lab::props
