#include "files/scene_limits.hpp"

#include <algorithm>

#include "dialects/read.hpp"

namespace lab {
namespace {

// Whether `text` starts with a dotted key that has too many parts. toml++ limits how deeply brackets nest,
// but not this, and would run out of stack.
bool starts_with_deep_key(std::string_view text) {
    constexpr std::size_t most_parts = 16;
    constexpr std::string_view space = " \t";
    std::size_t at = 0;
    for (std::size_t part = 0; part < most_parts; ++part, ++at) {
        const std::size_t start = at = text.find_first_not_of(space, at);
        if (at == text.npos) return false;
        if (const char quote = text[at]; quote == '"' || quote == '\'') {
            for (++at; at < text.size() && text[at] != quote; ++at) at += quote == '"' && text[at] == '\\';
            ++at;
        } else {
            at = text.find_first_of(" \t\n.,=[]{}", at);
        }
        if (at == start) return false;
        at = text.find_first_not_of(space, at);
        if (at == text.npos || text[at] != '.') return false;
    }
    return true;
}

}  // namespace

Problem check_scene_text(std::string_view text) {
    if (text.size() > dialects::most_bytes) return "The scene is longer than 4 MB, which is the limit.";
    if (text.find('\0') != text.npos) return "This is not UTF-8 text. If it is UTF-16, save it as UTF-8.";
    for (std::size_t at = 0; at < text.size();
         at = std::min(text.find_first_of("\n[{,", at), text.size()) + 1) {
        if (!starts_with_deep_key(text.substr(at))) continue;
        const int line = 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n'));
        return to_string(dialects::Message{"This key has more than 16 parts, which is the limit.", line, 1});
    }
    return {};
}

}  // namespace lab
