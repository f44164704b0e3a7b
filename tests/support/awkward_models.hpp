// Meshes that a reader may bring, and that culling would spoil.
#pragma once

#include <algorithm>

#include "geometry/shapes.hpp"

namespace lab::test {

// An open shell, and a torus that is inside out and has a fin: three faces meet along that one's edge.
inline std::vector<Mesh> awkward_models() {
    MeshData shell = shapes::sphere(16);
    shell.indices.resize(shell.triangle_count() / 2 * 3);
    MeshData torus = shapes::torus(0.3f, 24);
    std::reverse(torus.indices.begin(), torus.indices.end());
    torus.add_fan({torus.triangle(0)[0], torus.triangle(0)[1], {0.9f, 1, 0.6f}, {1, -0.5f, 0.9f}});
    return {MeshData().add(shell, rotation(90, x_axis)), torus};
}

}  // namespace lab::test
