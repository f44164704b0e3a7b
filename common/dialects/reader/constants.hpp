// Which of the text's definitions a name refers to, and whether its value can be trusted.
#pragma once

#include "dialects/reader/paste.hpp"

namespace lab::dialects {

struct Meaning {
    const Definition* definition = nullptr;  // null if the text does not define the name
    bool varies = false;                     // it has other values at other times
};

// `owner` is the name before the dot, if any.
Meaning look_up(Paste& paste, std::string_view owner, std::size_t token);

// The text's function of that name, if there is exactly one.
const Function* find_function(const Paste& paste, std::string_view name);

}  // namespace lab::dialects
