// A picture of the frame after each of its passes, for slides.
#pragma once

#include "app/stage.hpp"

namespace lab {

// Writes 00-clear.png, 01-mask.png and so on, as far as the figure's own step, which it leaves as it was.
// Another view than the colours is part of the name: 01-mask.stencil.png.
Problem write_step_pictures(const std::string& folder, Figure& figure, Stage& stage);

}  // namespace lab
