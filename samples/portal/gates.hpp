// Where the two portals stand, and how each leads to the other.
#pragma once

#include <array>
#include <string_view>

#include "geometry/math.hpp"

namespace lab {

// A portal's own space has its origin on the ground in the middle of the opening, and +z out of its front.
struct Gate {
    static constexpr float half_width = 1.05f, height = 2.9f;

    std::string_view name;
    mat4 entry, exit;  // its own placement, and the other portal's

    // Places a quad that spans -1..1.
    mat4 opening() const { return entry * placed({0, height / 2, 0}, {half_width, height / 2, 1}); }

    // Carries what goes in at the entry out of the exit: into the entry's space, about turn, out of the
    // exit's.
    mat4 to_exit() const { return exit * scaling({-1, 1, -1}) * glm::inverse(entry); }
};

using Gates = std::array<Gate, 2>;

// They do not face each other squarely, so the corridor runs at a slant; `turn` in degrees bends it too.
inline Gates make_gates(float turn) {
    const mat4 blue = placed({-0.6f, 0, -2.6f}, vec3(1), 8);
    const mat4 orange = placed({1.1f, 0, 2.6f}, vec3(1), 188 + turn);
    return {{{"blue", blue, orange}, {"orange", orange, blue}}};
}

}  // namespace lab
