// The native panel's timeline, and the controls for one pass's state.
#pragma once

#include "app/native/controls.hpp"

namespace lab {

// Both take a copy of the figure's passes, since a change replaces its frame.
void show_timeline(Controls& controls, const Frame& frame);
void show_pass_editor(Controls& controls, const Frame& frame, std::size_t index);

}  // namespace lab
