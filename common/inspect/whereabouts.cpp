#include "inspect/whereabouts.hpp"

#include "stencil/rule.hpp"

namespace lab {
namespace {

using Boxes = std::array<Rect, 256>;

void follow(const Clear& clear, const Rect& area, bool ever, Boxes& boxes) {
    if (!clear.stencil) return;
    const Boxes before = boxes;
    if (!clear.scissor && !ever) boxes = {};
    for (int value = 0; value < 256; ++value) {
        Rect& box = boxes[write_bits(value, *clear.stencil, clear.stencil_write_mask)];
        box = enclosing(box, intersection(before[value], clear.scissor.value_or(area)));
    }
}

// A pass may hit a pixel many times, so a value that spreads is followed again.
void follow(const State& state, const Rect& reach, Boxes& boxes) {
    std::vector<std::uint8_t> pending;
    for (int value = 0; value < 256; ++value) {
        if (!boxes[value].empty()) pending.push_back(value);
    }
    while (!pending.empty()) {
        const std::uint8_t value = pending.back();
        pending.pop_back();
        const Rect touched = intersection(boxes[value], reach);
        if (touched.empty()) continue;
        for (const Side side : {Side::Front, Side::Back}) {
            for (const bool depth_passes : {true, false}) {
                if (state.culls(side)) continue;
                const std::uint8_t after = run_fragment(state.stencil, side, value, depth_passes).after;
                const Rect grown = enclosing(boxes[after], touched);
                if (std::exchange(boxes[after], grown) != grown) pending.push_back(after);
            }
        }
    }
}

}  // namespace

Rect reach(const Pass& pass, const Moment& moment) {
    Rect box;
    for (const Draw& draw : pass.draws) {
        const bool known = draw.program.keeps_shape();
        box = enclosing(box,
                        known ? pass.view.pixels_under(draw.mesh, draw.model, moment.size) : moment.area());
    }
    return intersection(box, pass.state.scissor.value_or(box));
}

Whereabouts::Whereabouts(const Shot& shot, bool ever) {
    const Frame& frame = shot.frame;
    const int owner = shot.stencil_owner();
    of_value[0] = frame.area();
    if (!frame.has_stencil(owner)) return;

    const auto follow_pass = [&](const Pass& pass) {
        if (pass.skip || frame.depth_owner(pass.target) != owner) return;
        for (const Clear& clear : pass.clears) follow(clear, frame.area(), ever, of_value);
        if (may_write(pass.state.stencil)) follow(pass.state, reach(pass, frame), of_value);
    };
    for (const EarlierFrame& earlier : frame.earlier_frames) {
        for (int time = 0; time < earlier.times; ++time) {
            const Boxes before = of_value;
            std::for_each(earlier.passes.begin(), earlier.passes.end(), follow_pass);
            if (of_value == before) break;
        }
    }
    std::for_each_n(frame.passes.begin(), shot.count, follow_pass);
}

std::array<Rect, 8> Whereabouts::of_bits() const {
    std::array<Rect, 8> boxes{};
    for (int value = 1; value < 256; ++value) {
        for (int bit = 0; bit < 8; ++bit) {
            if (value >> bit & 1) boxes[bit] = enclosing(boxes[bit], of_value[value]);
        }
    }
    return boxes;
}

}  // namespace lab
