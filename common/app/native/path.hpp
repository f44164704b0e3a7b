// File names are UTF-8 on every system, as SDL gives them. Windows would take a plain string for its own code
// page.
#pragma once

#include <filesystem>
#include <string_view>

namespace lab {

inline std::filesystem::path path_of(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

}  // namespace lab
