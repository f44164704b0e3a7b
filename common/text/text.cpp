#include "text/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>

namespace lab {
namespace {

std::string folded(std::string_view text) {
    std::string result = lowercase(trim(text));
    std::replace(result.begin(), result.end(), '-', '_');
    return result;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::optional<double> parse_number(std::string_view text) {
    const std::string digits = lowercase(trim(text));
    const bool binary = digits.starts_with("0b");
    const char* start = digits.c_str() + (binary ? 2 : 0);
    char* end = nullptr;
    const double value = binary ? static_cast<double>(std::strtol(start, &end, 2)) : std::strtod(start, &end);
    if (end == start || end != digits.c_str() + digits.size() || !std::isfinite(value)) return {};
    return value;
}

}  // namespace

std::string concat(std::initializer_list<std::string_view> parts) {
    return join({parts.begin(), parts.size()}, "");
}

std::string join(Words words, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) result += separator;
        result += words[i];
    }
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator, std::size_t most) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; pieces.size() + 1 < most && (at = text.find(separator)) != text.npos;) {
        pieces.push_back(trim(text.substr(0, at)));
        text.remove_prefix(at + 1);
    }
    pieces.push_back(trim(text));
    return pieces;
}

std::string format_number(double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.9g", value + 0.0);  // adding 0 turns -0 into 0
    return text;
}

std::optional<std::string_view> nearest(std::string_view text, Words words) {
    constexpr std::size_t longest_word = 400;
    const std::string typed = folded(text.substr(0, longest_word));
    std::optional<std::string_view> best;
    std::size_t best_distance = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string_view word : words) {
        const std::size_t distance = edit_distance(typed, folded(word));
        if (distance < best_distance && distance < std::max(typed.size(), word.size())) {
            best = word;
            best_distance = distance;
        }
    }
    return best;
}

Problem read_word(std::string_view what, std::string_view text, Words words, int& value) {
    const std::string typed = folded(text);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (folded(words[i]) != typed) continue;
        value = static_cast<int>(i);
        return {};
    }
    const auto guess = nearest(text, words);
    return concat({what, ": \"", text, "\" is not one of ", join(words), ".",
                   guess ? concat({" Did you mean \"", *guess, "\"?"}) : ""});
}

Problem read_switch(std::string_view what, std::string_view text, bool& value) {
    constexpr std::string_view words[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    int index = 0;
    if (read_word(what, text, words, index)) return concat({what, ": \"", text, "\" is neither on nor off."});
    value = index % 2 == 1;
    return {};
}

Problem read_number(std::string_view what, std::string_view text, double min, double max, double& value) {
    const std::string range = concat({format_number(min), " to ", format_number(max)});
    const std::optional<double> number = parse_number(text);
    if (!number) return concat({what, ": \"", text, "\" is not a number. It takes ", range, "."});
    if (*number < min || *number > max) {
        return concat({what, ": ", trim(text), " is outside ", range, ". The nearest value is ",
                       format_number(std::clamp(*number, min, max)), "."});
    }
    value = *number;
    return {};
}

Problem read_integer(std::string_view what, std::string_view text, int min, int max, int& value) {
    double number = 0;
    if (Problem problem = read_number(what, text, min, max, number)) return problem;
    if (number != std::round(number)) {
        return concat({what, ": ", trim(text), " is not a whole number. The nearest value is ",
                       format_number(std::round(number)), "."});
    }
    value = static_cast<int>(number);
    return {};
}

}  // namespace lab
