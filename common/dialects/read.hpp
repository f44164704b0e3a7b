// Reading pasted code in any dialect.
#pragma once

#include <vector>

#include "dialects/settings.hpp"

namespace lab::dialects {

inline constexpr std::size_t most_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t most_bracket_levels = 64;
inline constexpr std::size_t most_steps = 100'000;

// Lines and columns count from 1, columns in characters. Line 0 means the text as a whole.
struct Message {
    std::string text;
    int line = 0;
    int column = 0;
};

// "line 3, column 7: ..."
std::string to_string(const Message& message);

// What a state machine remembers from one piece of code to the next. It starts as GL does.
struct Machine {
    State state{.depth = {.test = false}, .cull = Cull::None};
    std::array<float, 4> clear_color{};
    float clear_depth = 1;
    int clear_stencil = 0;
    Settings dormant{};  // what a State forgets, such as the scissor box while its test is off
};

struct ReadOptions {
    std::optional<Dialect> dialect{};  // recognised from the text if not given

    // Read the code to run it: nothing is assumed enabled, it needs no stencil code, and every value must be
    // known. Meshes count as wound the way that the API expects, and Unity's unseen passes are left out.
    bool literal = false;

    // Where gl, webgl and d3d9 code continues from, in place of the API's defaults.
    std::optional<Machine> start{};
};

struct Reading {
    std::optional<Dialect> dialect{};  // empty only if it could not be recognised
    std::vector<Step> steps{};         // in order; at least one is a draw, unless there is an error
    Machine end{};                     // for dialects of state objects, the last of them
    bool sets_test = false;            // the code sets a stencil comparison or operation somewhere
    std::vector<Message> notes{};
    std::optional<Message> error{};
};

Reading read(std::string_view code, const ReadOptions& options = {});

}  // namespace lab::dialects
