// The objects to outline, chosen for what they break: corners, a long thin shape, a hole, and self-overlap.
#pragma once

#include "geometry/edges.hpp"
#include "render/frame.hpp"

namespace lab {

struct Subject {
    int index;
    std::string_view name;
    Draw draw;
    const EdgeGraph* edges;
};

class StillLife {
public:
    StillLife();

    std::vector<Subject> group(float time) const;
    Subject alone(int index, float time) const;
    // The floor and the shadows on it, in painting order.
    std::vector<Draw> floor(const std::vector<Subject>& subjects) const;
    const Draw& column() const { return column_; }
    // The subject that the ray meets first, unless the column is in the way.
    std::optional<int> pick(const Ray& ray, float time) const;

private:
    struct Shape {
        std::string_view name;
        Color color;
        Mesh mesh;
        EdgeGraph edges{mesh.data()};
    };
    Subject subject(int index, const mat4& model) const;

    std::vector<Shape> shapes_;
    Draw floor_, column_;
};

}  // namespace lab
