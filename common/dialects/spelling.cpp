#include "dialects/spelling.hpp"

namespace lab::dialects {
namespace {

char folded(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_separator(char c) {
    return c == '_' || c == '-';
}

}  // namespace

bool listed(std::string_view text, List list) {
    return any_in(list, [&](std::string_view word) { return word == text; });
}

std::optional<std::string_view> after(std::string_view prefix, std::string_view text) {
    for (const char letter : prefix) {
        if (is_separator(letter)) continue;
        while (!text.empty() && is_separator(text[0])) text.remove_prefix(1);
        if (text.empty() || folded(text[0]) != folded(letter)) return {};
        text.remove_prefix(1);
    }
    return text;
}

bool same_name(std::string_view a, std::string_view b) {
    const auto rest = after(a, b);
    return rest && rest->find_first_not_of('_') == rest->npos;
}

bool named_in(std::string_view text, List list) {
    return any_in(list, [&](std::string_view word) { return same_name(word, text); });
}

bool mentions(std::string_view text, std::string_view word) {
    for (; text.size() >= word.size(); text.remove_prefix(1)) {
        if (folded(text[0]) == folded(word[0]) && after(word, text)) return true;
    }
    return false;
}

bool begins_with_word(std::string_view text, std::string_view word) {
    const auto rest = after(word, text);
    return rest && (rest->empty() || !is_lower(rest->front()));
}

}  // namespace lab::dialects
