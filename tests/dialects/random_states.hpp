// Seeded random states that a given dialect can express.
#pragma once

#include <random>

#include "dialects/api.hpp"

namespace lab::dialects {

class RandomStates {
public:
    explicit RandomStates(Dialect dialect) : api_(api(dialect)) {}

    State next() {
        State state{.stencil = {below(6) > 0, face(), face()}};
        StencilState& stencil = state.stencil;
        if (api_.sides == Sides::Same || below(2)) stencil.back = stencil.front;
        if (api_.sides != Sides::Independent) {
            stencil.back.ref = stencil.front.ref;
            stencil.back.read_mask = stencil.front.read_mask;
            stencil.back.write_mask = stencil.front.write_mask;
        }
        if (!stencil.enabled) stencil = stencil::off;
        state.depth = below(4) ? DepthState{true, pick<Compare>(8), below(2) > 0} : depth::off;
        state.color_write = below(2) || api_.dialect == Dialect::ThreeJs
                                ? ColorMask(below(2))
                                : ColorMask(below(2), below(2), below(2), below(2));
        state.cull = pick<Cull>(api_.spell(Kind::Cull, static_cast<int>(Cull::Both)).empty() ? 3 : 4);
        if (api_.can_set(Field::FrontFace)) state.front_face = pick<Winding>(2);
        if (below(2)) state.blend = {true, pick<Factor>(11), pick<Factor>(10), pick<Equation>(5)};
        if (api_.can_set(Field::ScissorX) && below(4) == 0)
            state.scissor = Rect{below(4), below(4), below(12), below(12)};
        return state;
    }

    int below(int limit) { return static_cast<int>(engine_() % limit); }

private:
    // The first value comes up more often, since defaults are where lines get left out.
    template <typename Enum>
    Enum pick(int count) {
        return static_cast<Enum>(below(3) ? below(count) : 0);
    }

    StencilFace face() {
        const auto mask = [&] { return static_cast<std::uint8_t>(below(2) ? 0xFF : below(256)); };
        return {below(4) ? pick<Compare>(8) : Compare::Always,
                below(3) ? below(256) : 0,
                mask(),
                mask(),
                pick<Op>(8),
                pick<Op>(8),
                pick<Op>(8)};
    }

    const Api& api_;
    std::mt19937 engine_{1};
};

// The same for all states that draw alike because what tells them apart is switched off.
inline State canonical(State state) {
    if (!state.stencil.enabled) state.stencil = stencil::off;
    if (!state.depth.test || (state.depth.compare == Compare::Always && !state.depth.write))
        state.depth = depth::off;
    if (!state.blend.enabled || state.blend == BlendState{}) state.blend = blend::off;
    return state;
}

}  // namespace lab::dialects
