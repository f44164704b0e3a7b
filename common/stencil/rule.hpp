// What the GPU does to one stencil value for one fragment (OpenGL ES 3.0, sections 4.1.4 and 4.2.2).
#pragma once

#include <algorithm>
#include <cstdint>

#include "stencil/stencil.hpp"

namespace lab {

enum class Outcome : std::uint8_t { StencilFailed, DepthFailed, Passed };

struct Verdict {
    Outcome outcome;
    Op op;  // the operation that the outcome chose
    std::uint8_t after;

    constexpr bool operator==(const Verdict&) const = default;
};

// The reference is clamped, not masked: 256 acts as 255.
constexpr std::uint8_t effective_ref(const StencilFace& face) {
    return static_cast<std::uint8_t>(std::clamp(face.ref, 0, 255));
}

constexpr bool holds(Compare compare, int left, int right) {
    switch (compare) {
        case Compare::Never: return false;
        case Compare::Less: return left < right;
        case Compare::Equal: return left == right;
        case Compare::LessEqual: return left <= right;
        case Compare::Greater: return left > right;
        case Compare::NotEqual: return left != right;
        case Compare::GreaterEqual: return left >= right;
        case Compare::Always: return true;
    }
    return true;
}

// The comparison that says the same with its operands exchanged.
constexpr Compare swapped(Compare compare) {
    switch (compare) {
        case Compare::Less: return Compare::Greater;
        case Compare::LessEqual: return Compare::GreaterEqual;
        case Compare::Greater: return Compare::Less;
        case Compare::GreaterEqual: return Compare::LessEqual;
        default: return compare;
    }
}

constexpr bool passes_test(const StencilFace& face, std::uint8_t stored) {
    return holds(face.compare, effective_ref(face) & face.read_mask, stored & face.read_mask);
}

constexpr std::uint8_t operate(Op op, std::uint8_t stored, std::uint8_t ref) {
    switch (op) {
        case Op::Keep: return stored;
        case Op::Zero: return 0;
        case Op::Replace: return ref;
        case Op::IncrementClamp: return static_cast<std::uint8_t>(std::min(stored + 1, 255));
        case Op::DecrementClamp: return static_cast<std::uint8_t>(std::max(stored - 1, 0));
        case Op::Invert: return static_cast<std::uint8_t>(~stored);
        case Op::IncrementWrap: return static_cast<std::uint8_t>(stored + 1);
        case Op::DecrementWrap: return static_cast<std::uint8_t>(stored - 1);
    }
    return stored;
}

// A 0 in the mask protects the stored bit; it does not write a 0.
constexpr std::uint8_t write_bits(std::uint8_t stored, std::uint8_t value, std::uint8_t write_mask) {
    return static_cast<std::uint8_t>((stored & ~write_mask) | (value & write_mask));
}

constexpr Op op_for(const StencilFace& face, Outcome outcome) {
    if (outcome == Outcome::StencilFailed) return face.fail;
    return outcome == Outcome::DepthFailed ? face.depth_fail : face.pass;
}

// With the depth test off, or no depth buffer, `depth_passes` is true.
constexpr Verdict run_fragment(const StencilState& state, Side side, std::uint8_t stored, bool depth_passes) {
    const Outcome after_depth = depth_passes ? Outcome::Passed : Outcome::DepthFailed;
    if (!state.enabled) return {after_depth, Op::Keep, stored};

    const StencilFace& face = state.face(side);
    const Outcome outcome = passes_test(face, stored) ? after_depth : Outcome::StencilFailed;
    const Op op = op_for(face, outcome);
    return {outcome, op, write_bits(stored, operate(op, stored, effective_ref(face)), face.write_mask)};
}

// Whether the verdict can depend on the stored value.
constexpr bool reads(const StencilFace& face) {
    return face.compare != Compare::Always && face.compare != Compare::Never;
}

constexpr bool has_operation(const StencilFace& face) {
    return face.fail != Op::Keep || face.depth_fail != Op::Keep || face.pass != Op::Keep;
}

// Whether the state names any comparison or operation, be it enabled or not.
constexpr bool is_configured(const StencilState& state) {
    return state.front.compare != Compare::Always || state.back.compare != Compare::Always ||
           has_operation(state.front) || has_operation(state.back);
}

constexpr bool may_write(const StencilState& state) {
    return state.enabled && ((has_operation(state.front) && state.front.write_mask != 0) ||
                             (has_operation(state.back) && state.back.write_mask != 0));
}

}  // namespace lab
