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
    Cull cull = Cull::Back;
};

class StillLife {
public:
    StillLife();

    std::vector<Subject> group(float time) const;
    Subject alone(int index, float time) const;
    // The floor and the shadows on it, in painting order.
    std::vector<Draw> floor(const std::vector<Subject>& subjects) const;
    // The reader's own model stands alone, in place of the group.
    void set_model(const Mesh& model);
    bool has_model() const { return model_.has_value(); }
    Subject model(float time) const;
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
    std::optional<Shape> model_;
    Draw floor_, column_;
};

}  // namespace lab
