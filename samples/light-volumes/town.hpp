// A town at night, whose houses hide most of its lanterns from any one place.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Lantern {
    vec3 position;
    Color color;
};

class Town {
public:
    static constexpr int most_lanterns = 128;
    static constexpr Light moon{.position = {-0.5f, 0.7f, 0.5f, 0},
                                .color = {0.035f, 0.05f, 0.11f},
                                .sky = {0.035f, 0.04f, 0.11f},
                                .ground = {0.015f, 0.015f, 0.04f}};

    Town();

    // The houses, and then the ground.
    const std::array<Mesh, 2>& meshes() const { return meshes_; }
    // They drift along the streets. The first are nearest to the square.
    static std::vector<Lantern> lanterns(int count, float time);

private:
    std::array<Mesh, 2> meshes_;
};

}  // namespace lab
