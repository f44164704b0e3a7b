// One garden in two seasons, and the sculpture that stands in both.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Season {
    std::string_view name;
    Light light;
    Mesh land, sky;
    Mesh flakes;  // leaves or snow
};

class Garden {
public:
    Garden();

    const Season& autumn() const { return autumn_; }
    const Season& winter() const { return winter_; }
    static std::vector<Draw> scenery(const Season& season, float time);

    Draw sculpture(float time) const;
    // The sculpture, swollen along its normals.
    Draw halo(float time) const;

private:
    Season autumn_, winter_;
    Mesh sculpture_, halo_;
};

}  // namespace lab
