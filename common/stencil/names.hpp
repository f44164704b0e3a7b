// The words for each value in options, links and JSON, in the order of its enum.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "stencil/rule.hpp"
#include "stencil/state.hpp"

namespace lab {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

inline constexpr Names<8> compare_names{"never",   "less",      "equal",         "less_equal",
                                        "greater", "not_equal", "greater_equal", "always"};
inline constexpr Names<8> op_names{
    "keep",   "zero",           "replace",       "increment_clamp", "decrement_clamp",
    "invert", "increment_wrap", "decrement_wrap"};
inline constexpr Names<2> side_names{"front", "back"};
inline constexpr Names<3> outcome_names{"stencil_failed", "depth_failed", "passed"};
inline constexpr Names<4> cull_names{"none", "back", "front", "both"};
inline constexpr Names<2> winding_names{"ccw", "cw"};

constexpr std::string_view name(Compare value) {
    return compare_names[static_cast<std::size_t>(value)];
}
constexpr std::string_view name(Op value) {
    return op_names[static_cast<std::size_t>(value)];
}
constexpr std::string_view name(Side value) {
    return side_names[static_cast<std::size_t>(value)];
}
constexpr std::string_view name(Outcome value) {
    return outcome_names[static_cast<std::size_t>(value)];
}
constexpr std::string_view name(Cull value) {
    return cull_names[static_cast<std::size_t>(value)];
}
constexpr std::string_view name(Winding value) {
    return winding_names[static_cast<std::size_t>(value)];
}

inline constexpr Names<5> blend_names{"off", "alpha", "premultiplied", "add", "multiply"};
inline constexpr std::array named_blends{blend::off, blend::alpha, blend::premultiplied, blend::add,
                                         blend::multiply};

constexpr std::string_view name(const BlendState& value) {
    if (!value.enabled) return blend_names[0];
    for (std::size_t i = 0; i < named_blends.size(); ++i) {
        if (named_blends[i] == value) return blend_names[i];
    }
    return "custom";
}

}  // namespace lab
