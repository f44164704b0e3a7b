// Everything that happened to one pixel's stencil value.
#pragma once

#include "inspect/shot.hpp"
#include "stencil/rule.hpp"

namespace lab {

// A clear or a fragment. The outcome, side and values are all measured on the GPU.
struct Event {
    const Pass* pass = nullptr;
    const Clear* clear = nullptr;  // null for a fragment
    Outcome outcome = Outcome::Passed;
    Side side = Side::Front;
    std::uint8_t before = 0, after = 0;
    bool has_stencil = true;  // whether the target has a stencil buffer at all

    std::string_view result() const;
    // "ref 1 & 0xFF == stored 0 & 0xFF is false: stencil failed, Keep, 0 → 0"
    std::string text() const;
};

// It points into the shot's frame.
struct History {
    std::vector<Event> events;
    std::uint8_t stencil = 0;  // at the end
};

// Replays the frame one triangle at a time under a one-pixel scissor. `pixel` counts from the bottom left.
// The surface holds no picture afterwards.
History explain(const Shot& shot, ivec2 pixel);

}  // namespace lab
