// Procedural shapes. Each spans -1..1; flat ones lie in z = 0 and face +z, round ones stand along y.
#pragma once

#include "geometry/mesh.hpp"

namespace lab::shapes {

MeshData quad();
MeshData disc(int sides = 64);
MeshData ring(float inner_radius, int sides = 64);
MeshData star(int points, float inner_radius);
// One triangle that covers -1..1, so a full-screen pass has no seam.
MeshData cover();

MeshData cube();
MeshData rounded_cube(float corner_radius);
MeshData sphere(int sides = 40);
MeshData cylinder(int sides = 32, float top_radius = 1);
MeshData cone(int sides = 32);
// These two lie flat in z = 0, like the ring.
MeshData torus(float tube_radius = 0.3f, int sides = 48);
MeshData knot(int sections = 128);

}  // namespace lab::shapes
