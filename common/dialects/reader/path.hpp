// A dotted name such as `desc.front.failOp`, `states["mask"]` or `vk::StencilOpState::default()`.
#pragma once

#include "dialects/reader/tokens.hpp"

namespace lab::dialects {

struct Path {
    std::vector<std::size_t> names;  // the token of each part; a leading `this` is left out
    Range range;
    bool leading_dot = false;

    std::size_t last() const { return names.back(); }
};

// Has no names if no path starts at `begin`.
Path read_path(const Tokens& tokens, std::size_t begin, std::size_t limit);

// The first `count` parts with their subscripts, which is how a variable is known.
std::string variable_name(const Tokens& tokens, const Path& path, std::size_t count);

// The variable in an argument such as `&state`, `state.Get()` or `IID_PPV_ARGS(&state)`.
std::string variable_in(const Tokens& tokens, Range argument);

}  // namespace lab::dialects
