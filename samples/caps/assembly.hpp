// A gearbox to cut open, and the handles of the planes that cut them.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Part {
    std::string_view name;
    Draw draw;
    Mesh patches{};  // over its holes, if it has any: counted, but never seen
};

// A plane at right angles to an axis. It keeps what is on its negative side.
struct Cut {
    int axis;
    float offset;

    std::string_view name() const { return std::string_view("xyz").substr(axis, 1); }
    vec3 normal() const { return identity[axis]; }  // towards what is cut away
    Plane plane() const { return {-normal(), offset}; }
    // Takes the square from -1 to 1 onto the plane, as far as `cuts` leave anything of it. No part
    // goes beyond the default reach.
    mat4 face(std::span<const Cut> cuts, vec3 reach = vec3(2.4f)) const;
    vec3 handle(std::span<const Cut> cuts) const;
};

class Assembly {
public:
    Assembly();

    // Where two overlap, the later one owns the space.
    std::vector<Part> parts(float time) const;
    void set_model(const Mesh& model);
    bool has_model() const { return parts_.size() == 1; }

    std::vector<Draw> handles(std::span<const Cut> cuts) const;

private:
    std::vector<Part> parts_;
    Mesh handle_, bar_;
};

}  // namespace lab
