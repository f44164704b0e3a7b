// Where each stencil value can possibly be, worked out from the frame alone. Reading the stencil costs a
// draw for each bit or value, so it pays to leave out those that cannot occur, and to scissor the rest.
#pragma once

#include <array>

#include "inspect/shot.hpp"

namespace lab {

// A box that holds every pixel which the pass's draws can touch.
Rect reach(const Pass& pass, const Moment& moment);

struct Whereabouts {
    std::array<Rect, 256> of_value{};  // empty for a value that cannot occur

    // After the shot's last pass or, if `ever`, at any time up to then.
    explicit Whereabouts(const Shot& shot, bool ever = false);

    std::array<Rect, 8> of_bits() const;
};

}  // namespace lab
