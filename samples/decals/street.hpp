// A road to the horizon, a wall and a sign, and the paint on each of them.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Painted {
    std::string_view name;
    Draw face;
    // The lowest first. They lie exactly in the face's plane, and take no notice of its edges.
    std::vector<Draw> decals;
    vec3 normal;
};

struct StreetScene {
    std::vector<Draw> solids;
    Painted ground, road, wall, sign;  // the road lies in the ground's plane
    Draw van_shadow{};                 // translucent, and on the road
};

class Street {
public:
    Street();

    StreetScene at(float time) const;
    const Mesh& sky() const { return sky_; }

private:
    StreetScene still_;
    Mesh sky_, van_, van_shadow_, rays_;
};

}  // namespace lab
