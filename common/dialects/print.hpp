// Printing states as code in any dialect.
#pragma once

#include <span>
#include <vector>

#include "dialects/dialect.hpp"
#include "text/text.hpp"

namespace lab::dialects {

struct Printed {
    std::string code{};                   // whole lines
    std::vector<std::string> warnings{};  // what the target needs besides
    Problem error{};                      // what it cannot express; there is no code then
};

// One state, ready to paste.
Printed print(const State& state, Dialect dialect);

// Draws and clears in order, each under its name. The state machines set only what changes from one step to
// the next. Clears are printed for gl and webgl, and are a warning elsewhere.
Printed print(std::span<const Step> steps, Dialect dialect);

// Only the lines that turn one state into the other.
Printed print_change(const State& from, const State& to, Dialect dialect);

// Tags { "Queue" = "Transparent+1" }
std::string print_queue(int queue);

}  // namespace lab::dialects
