// Comparing names across bindings, where stencilFunc, StencilFunc and stencil_func are one name.
#pragma once

#include <optional>
#include <string_view>

namespace lab::dialects {

// Words separated by single spaces, which keeps the tables short.
using List = std::string_view;

template <typename Test>
bool any_in(List list, Test test) {
    while (!list.empty()) {
        const std::size_t space = list.find(' ');
        if (test(list.substr(0, space))) return true;
        list.remove_prefix(space == list.npos ? list.size() : space + 1);
    }
    return false;
}

constexpr std::string_view first_of(List list) {
    return list.substr(0, list.find(' '));
}

constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool listed(std::string_view text, List list);  // spelt exactly so

// These ignore letter case, '_' and '-'.
std::optional<std::string_view> after(std::string_view prefix, std::string_view text);
bool same_name(std::string_view a, std::string_view b);
bool named_in(std::string_view text, List list);
bool mentions(std::string_view text, std::string_view word);

// Whether `text` begins with `word` as a word of its own: drawFloor and draw_floor, but not drawer.
bool begins_with_word(std::string_view text, std::string_view word);

}  // namespace lab::dialects
