#include "inspect/possibilities.hpp"

#include "stencil/rule.hpp"

namespace lab {

ValueSet values_passing(const StencilFace& face) {
    ValueSet values;
    for (int value = 0; value < 256; ++value) values[value] = passes_test(face, value);
    return values;
}

void Possibilities::follow(const Clear& clear) {
    if (!clear.stencil) return;
    const ValueSet before = values;
    if (!clear.scissor) values.reset();
    for (int value = 0; value < 256; ++value) {
        if (before[value]) values[write_bits(value, *clear.stencil, clear.stencil_write_mask)] = true;
    }
    if (!clear.scissor && clear.stencil_write_mask == 0xFF) cleared = values;
}

// Whoever counts hidden faces means it, even while nothing is there to hide them.
bool Possibilities::can_be_hidden(const State& state, Side side) const {
    const DepthState& depth = state.depth;
    const bool passes_on_cleared = depth.compare == Compare::Less || depth.compare == Compare::LessEqual;
    const bool counts = state.stencil.face(side).depth_fail > Op::Replace;
    return depth.test && depth.compare != Compare::Always && (holds_depth_ || !passes_on_cleared || counts);
}

void Possibilities::follow(const Pass& pass, const Evidence& evidence) {
    const State& state = pass.state;
    values |= evidence.written;
    for (const Side side : {Side::Front, Side::Back}) {
        const bool drawn = evidence.has_fragments() ? evidence.shows(side) : state.cull != Cull::Both;
        if (!drawn || !may_write(state.stencil)) continue;
        for (const bool depth_passes : {true, !can_be_hidden(state, side)}) {
            const auto next = [&](int value) {
                return run_fragment(state.stencil, side, value, depth_passes).after;
            };
            for (int start = 0; start < 256; ++start) {
                for (int value = start; values[value] && !values[next(value)]; value = next(value))
                    values[next(value)] = true;
            }
        }
    }
    holds_depth_ = holds_depth_ || writes_depth(state);
}

bool Possibilities::can_change(const State& state, Side side) const {
    for (const bool depth_passes : {true, !can_be_hidden(state, side)}) {
        for (int value = 0; value < 256; ++value) {
            if (values[value] && run_fragment(state.stencil, side, value, depth_passes).after != value)
                return true;
        }
    }
    return false;
}

std::optional<Idle> Possibilities::why_idle(const Pass& pass, const Evidence& evidence, Side side) const {
    for (const Side one : {Side::Front, Side::Back}) {
        if (evidence.shows(one) && can_change(pass.state, one)) return {};
    }
    const StencilState& stencil = pass.state.stencil;
    const StencilFace& face = stencil.face(side);
    const bool turned_away = (values_passing(face) & values).none();
    if (turned_away && reads(face)) {
        // Otherwise it is a mask inside another, and waits for that one.
        const bool awaits_itself = face.compare == Compare::Equal && face.pass == Op::Replace &&
                                   (face.write_mask & ~face.read_mask) == 0 && face.write_mask != 0;
        return awaits_itself ? std::optional(Idle::OwnTest) : std::nullopt;
    }
    if (evidence.drawn == 0 && !turned_away) return {};

    if (!has_operation(face)) {
        if (has_operation(stencil.face(opposite(side))))
            return evidence.shows(opposite(side)) ? std::nullopt : std::optional(Idle::OtherFace);
        return face.ref != 0 && face.compare == Compare::Always ? std::optional(Idle::NoOperation)
                                                                : std::nullopt;
    }
    if (face.write_mask == 0) return Idle::WriteMaskZero;
    const Op firing = turned_away ? face.fail : face.pass;
    if (firing == Op::Keep) return Idle::WrongSlot;
    return firing == Op::Replace && face.ref == 0 ? Idle::RefZero : Idle::NoEffect;
}

}  // namespace lab
