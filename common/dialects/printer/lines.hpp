// Filling in the lines of code that an API's table holds.
#pragma once

#include "dialects/api.hpp"

namespace lab::dialects {

using Lines = std::vector<std::string>;

struct LineOptions {
    Parts parts = part::all;
    std::string number{};  // tells this state's variables from the others'

    // A line whose values differ from this state's counts as changed, so that leftovers are undone.
    const State* before = nullptr;

    bool only_change = false;  // print just what differs from `before`, without the setup around it
};

// `state` must be one that the API can express.
Lines code_lines(const Api& api, const State& state, const LineOptions& options);
Lines lab_lines(const State& state, const LineOptions& options);

// The GL calls of a clear. `in_force` holds the lines that have been printed and still apply, and is updated.
Lines clear_lines(const Clear& clear, Lines& in_force);

// glStencilFunc(GL_EQUAL, ...) as gl.stencilFunc(gl.EQUAL, ...).
std::string as_webgl(std::string line);

// Whether any stencil field matters: the test is on, or it is off but has values worth keeping.
bool uses_stencil(const Api& api, const State& state);

}  // namespace lab::dialects
