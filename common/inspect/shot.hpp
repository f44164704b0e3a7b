// What the inspector looks at: a frame up to some pass, and the buffers that it is drawn in.
#pragma once

#include "render/renderer.hpp"

namespace lab {

struct Shot {
    Renderer& renderer;
    Surface& surface;
    const Frame& frame;
    std::size_t count;  // how many of the frame's passes are drawn

    const Pass& last_pass() const { return frame.passes[count - 1]; }

    // The target whose stencil is shown and explained: that of the last pass so far that used one.
    int stencil_owner() const {
        for (std::size_t i = count; i-- > 0;) {
            const Pass& pass = frame.passes[i];
            if (!pass.skip && pass.state.stencil.enabled) return frame.depth_owner(pass.target);
        }
        return frame.depth_owner(last_pass().target);
    }
};

// The state with which a replay counts or marks every fragment of a pass, and changes no buffer but colour.
inline State untested(State state, BlendState blend) {
    state.stencil = stencil::off;
    state.depth = depth::off;
    state.color_write = true;
    state.blend = blend;
    return state;
}

// The same, for the fragments that pass the stencil test.
inline State stencil_tested(const State& real, BlendState blend) {
    State state = untested(real, blend);
    state.stencil = real.stencil;
    state.stencil.front.write_mask = state.stencil.back.write_mask = 0;
    return state;
}

// The same, for those that pass both tests. This one writes depth and stencil as the real pass does.
inline State fully_tested(State real, BlendState blend) {
    real.color_write = true;
    real.blend = blend;
    return real;
}

// The colour that adds `amount` to one 8-bit channel under additive blending.
inline Color tally(int channel, int amount) {
    Color color(0);
    color[channel] = static_cast<float>(amount) / 255;
    return color;
}

}  // namespace lab
