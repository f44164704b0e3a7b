// A camera, and questions about what it sees.
#pragma once

#include <optional>

#include "geometry/mesh.hpp"
#include "geometry/planes.hpp"
#include "stencil/state.hpp"

namespace lab {

struct Ray {
    vec3 origin, direction;

    vec3 at(float distance) const { return origin + distance * direction; }
    std::optional<float> distance_to(const Plane& plane) const;
    std::optional<float> distance_to(const Mesh& mesh, const mat4& model) const;
};

// The default draws positions as they are: x and y from -1 to 1 fill the picture.
struct View {
    mat4 camera = identity;  // world to eye
    mat4 projection = identity;

    mat4 to_clip() const { return projection * camera; }
    vec3 eye() const;
    // `point` runs from -1 to 1 across the picture, y up.
    Ray ray_through(vec2 point) const;
    // The same view with `box` filling the picture, to cull against a scissor box.
    View cropped(const Rect& box, ivec2 picture_size) const;
    // False only if the mesh is surely out of view.
    bool may_see(const Mesh& mesh, const mat4& model) const;
    // The pixels that the mesh's bounding box may touch, however near it comes.
    Rect pixels_under(const Mesh& mesh, const mat4& model, ivec2 picture_size) const;

    bool operator==(const View&) const = default;
};

}  // namespace lab
