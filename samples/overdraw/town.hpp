// A town whose buildings hide one another, and nothing else remarkable.
#pragma once

#include "render/frame.hpp"

namespace lab {

class Town {
public:
    Town();

    // In no useful order. Each one is convex, so it covers a pixel once at most with its front faces.
    std::vector<Draw> buildings(float time) const;
    const Draw& ground() const { return ground_; }
    // Holds the ground and the buildings, however they have turned.
    const Mesh& extent() const { return extent_; }

private:
    std::vector<Draw> buildings_;
    Draw ground_;
    Mesh extent_;
};

}  // namespace lab
