// Three solids, each as the convex shapes that it is made from, and the plinths that they float over.
#pragma once

#include "render/frame.hpp"

namespace lab {

enum class Operation { Difference, Intersection, Union };

struct Shape {
    std::string_view name;
    Draw draw;
    Mesh from_inside{};  // the same triangles, with the normals reversed
};

struct Solid {
    std::string_view name;
    Operation operation;
    vec3 center;
    std::vector<Shape> shapes{};   // joined in a union, and otherwise intersected
    std::vector<Shape> cutters{};  // then taken away
};

class Workshop {
public:
    Workshop();

    // `size` is that of the cube which the solid starts from.
    Solid solid(Operation operation, vec3 foot, float size, int cutters, float time) const;
    Draw plinth(vec3 foot, float size) const;

private:
    Shape cube_, sphere_, cylinder_;
    Mesh plinth_;
};

}  // namespace lab
