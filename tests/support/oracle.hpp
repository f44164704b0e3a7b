// Holds a picture against an answer that is worked out on the CPU, one point at a time.
#pragma once

#include <functional>

#include "support/ray_cast.hpp"

namespace lab::test {

using glm::dvec2;

// From the near plane through a point of the picture, which runs from -1 to 1. Any projection will do.
inline Line line_through(const View& view, dvec2 point) {
    const glm::dmat4 to_world = glm::inverse(glm::dmat4(view.projection) * glm::dmat4(view.camera));
    const glm::dvec4 near = to_world * glm::dvec4(point, -1, 1),
                     further = to_world * glm::dvec4(point, 0.9, 1);
    return {dvec3(near) / near.w, glm::normalize(dvec3(further) / further.w - dvec3(near) / near.w)};
}

struct Sampling {
    int stride = 3;
    // In pixels. A GPU rounds its vertices, so a pixel this close to an edge may fall on either side.
    double slack = 0.1;
};

// How many of the sampled pixels hold something that `agrees` accepts at no point within the slack.
inline int count_disagreements(ivec2 size, const Sampling& sampling,
                               const std::function<bool(int x, int y, dvec2 point)>& agrees) {
    constexpr dvec2 nudges[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int count = 0;
    for (int y = 0; y < size.y; y += sampling.stride) {
        for (int x = y / sampling.stride % sampling.stride; x < size.x; x += sampling.stride) {
            count += std::none_of(std::begin(nudges), std::end(nudges), [&](dvec2 nudge) {
                return agrees(x, y, (dvec2(x, y) + 0.5 + sampling.slack * nudge) / dvec2(size) * 2.0 - 1.0);
            });
        }
    }
    return count;
}

}  // namespace lab::test
