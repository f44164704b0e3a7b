// The inspector's answers as JSON, for the command line and the page alike.
#pragma once

#include "app/stage.hpp"

namespace lab::report {

// `indent` is negative for one line.
std::string describe(Figure& figure, std::string_view name, Api api, int indent = -1);
std::string history(const History& history, int indent = -1);
std::string findings(const std::vector<Finding>& findings, int indent = -1);
// What the colours of the figure's view mean.
std::string legend(Stage& stage);
std::string magnified(Stage& stage, ivec2 pixel);
// The figure's settings, and its address as pairs of name and value.
std::string status(const Figure& figure);

// What a pass does, in a sentence or two.
std::string in_words(const Pass& pass);

}  // namespace lab::report
