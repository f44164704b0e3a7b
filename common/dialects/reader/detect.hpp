// Recognising the dialect from the names in a text.
#pragma once

#include "dialects/reader/tokens.hpp"

namespace lab::dialects {

std::optional<Dialect> detect(const Tokens& tokens);

}  // namespace lab::dialects
