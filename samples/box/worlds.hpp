// The six worlds, and what is outside the box.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct World {
    std::string_view name;
    mat4 face;  // places a quad on the box; the world's meshes are in this space too, behind z = 0
    Mesh sky;
    Light light{};
    Mesh land{}, glow{};
    Draw centerpiece{};  // turns slowly

    std::vector<Draw> at(float time) const;
};

class Scenery {
public:
    Scenery();

    static mat4 sway(float time);
    const std::vector<World>& worlds() const { return worlds_; }
    std::vector<Draw> outside(float time) const;

private:
    std::vector<World> worlds_;
    Mesh edges_, moon_;
};

}  // namespace lab
