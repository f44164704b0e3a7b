// A finding's fix as code in the dialect that its pass was written in.
#pragma once

#include "files/scene.hpp"
#include "inspect/findings.hpp"

namespace lab {

// The finding's own words, and then the code, on lines of its own that are indented by four spaces.
std::string fix_in_own_dialect(const Scene& scene, const Frame& frame, const Finding& finding);

}  // namespace lab
