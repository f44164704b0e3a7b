// Restating a state in the terms that an API has, or saying why it cannot be done.
#pragma once

#include "dialects/api.hpp"
#include "dialects/print.hpp"

namespace lab::dialects {

// Returns a state that draws the same. Adds to the warnings, or sets the error, of `printed`.
State fit(const Api& api, State state, Parts parts, Printed& printed);

// Adds a warning unless it is empty or already there.
void warn(Printed& printed, std::string_view warning);

}  // namespace lab::dialects
