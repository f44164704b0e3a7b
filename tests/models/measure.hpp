// What a mesh amounts to, whichever way its triangles and vertices are ordered.
#pragma once

#include <gmock/gmock.h>

#include "files/model_file.hpp"

namespace lab::test {

struct Measured {
    MeshData mesh;
    double area = 0;    // with no sign, so that overlapping triangles show
    double volume = 0;  // positive if it is right side out
    glm::dvec3 facing{};
    Bounds bounds;

    explicit Measured(const ModelFile& file) {
        EXPECT_EQ(read_model(file, mesh), Problem{});
        bounds = Mesh(mesh).bounds();
        for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
            const auto [a, b, c] = mesh.triangle(i);
            const glm::dvec3 own = glm::cross(b - a, c - a) / 2.0f;
            area += glm::length(own);
            facing += own;
            volume += glm::dot(own, glm::dvec3(a)) / 3;
        }
    }
};

inline void expect_refused(const ModelFile& file, const std::string& cause) {
    MeshData current = MeshData().add_fan({x_axis, y_axis, z_axis});
    EXPECT_THAT(read_model(file, current).value_or("It was accepted."), testing::HasSubstr(cause));
    EXPECT_EQ(current.triangle(0), (std::array{x_axis, y_axis, z_axis})) << "the current model must stay";
}

inline void expect_cube(const ModelFile& file) {
    const Measured cube(file);
    EXPECT_EQ(cube.mesh.triangle_count(), 12u);
    EXPECT_NEAR(cube.area, 24, 1e-4);
    EXPECT_NEAR(cube.volume, 8, 1e-4);
    EXPECT_LT(glm::distance(cube.bounds.min, vec3(-1)) + glm::distance(cube.bounds.max, vec3(1)), 1e-5);
    EXPECT_EQ(cube.mesh.vertices.size(), 24u) << "each face has its own normal";
    for (const Vertex& vertex : cube.mesh.vertices)
        EXPECT_NEAR(glm::dot(vertex.normal, vertex.position), 1, 1e-4);
}

inline const std::string cube_vertices =
    "v 2 3 4\nv 5 3 4\nv 5 6 4\nv 2 6 4\nv 2 3 7\nv 5 3 7\nv 5 6 7\nv 2 6 7\n";
inline const std::string cube_faces = "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

}  // namespace lab::test
