// What stencil-convert prints besides code.
#pragma once

#include "dialects/read.hpp"

namespace lab::dialects {

std::string reading_in_words(const Reading& reading);
std::string reading_as_json(const Reading& reading);

// Every name, number, field and default in the APIs' tables.
std::string reference_as_json();

}  // namespace lab::dialects
