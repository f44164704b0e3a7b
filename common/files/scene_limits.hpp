// What is refused before a scene's text is parsed at all.
#pragma once

#include "text/text.hpp"

namespace lab {

Problem check_scene_text(std::string_view text);

}  // namespace lab
