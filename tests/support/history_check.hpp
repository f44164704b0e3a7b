// What must hold for any pixel's history.
#pragma once

#include "support/studio.hpp"

namespace lab::test {

// It chains up, obeys the helper's rule at every event, and ends at the value that is read back.
void expect_sound_history(Photo& photo, const StencilImage& values, ivec2 pixel);

}  // namespace lab::test
