// A terrace with a mirror in its wall and a pool in its floor.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Mirror {
    std::string_view name;
    Draw glass;  // flat in z = 0 and facing +z. Its colour is the tint, and its alpha how strong that is.

    Plane plane() const { return plane_of(glass.model); }
};

class Terrace {
public:
    static constexpr Color sky_color = rgb(0x9fd3f2);
    static constexpr Light sun{.position = {-0.6f, 0.72f, 0.34f, 0}};

    Terrace();

    const std::array<Mirror, 2>& mirrors() const { return mirrors_; }
    const Draw& floor() const { return floor_; }  // at y = 0, with a hole for the pool
    const Draw& foundation() const { return foundation_; }
    // These cast shadows.
    std::vector<Draw> objects(float time) const;
    // Where the subject goes.
    static mat4 pedestal(float time);

private:
    std::array<Mirror, 2> mirrors_;
    Draw floor_, foundation_;
    std::vector<Draw> fixed_;
    Mesh hoop_, ball_;
};

}  // namespace lab
