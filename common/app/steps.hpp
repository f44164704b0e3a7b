// A frame as the converter takes it.
#pragma once

#include "dialects/dialect.hpp"
#include "render/frame.hpp"

namespace lab {

// The clears and draws of the pass or group with this key, or of the whole frame if the key is empty.
std::vector<dialects::Step> steps_of(const Frame& frame, std::string_view key);

}  // namespace lab
