// Reading what people type, and telling them what was wrong with it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

// Empty on success, otherwise a message for the user. The WebAssembly build has no exceptions.
using Problem = std::optional<std::string>;
using Words = std::span<const std::string_view>;

std::string concat(std::initializer_list<std::string_view> parts);
std::string join(Words words, std::string_view separator = ", ");
std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);

// The trimmed pieces between separators; at most `most` of them, the last holding the rest.
std::vector<std::string_view> split(std::string_view text, char separator, std::size_t most = -1);

// The shortest text that reads back as the same number, to nine digits.
std::string format_number(double value);

// The word that `text` is most likely a misspelling of, if any is close.
std::optional<std::string_view> nearest(std::string_view text, Words words);

// Each `read_` leaves `value` alone unless it succeeds. `what` names the place in the message.

// Ignores letter case, and takes '-' for '_'.
Problem read_word(std::string_view what, std::string_view text, Words words, int& value);
Problem read_switch(std::string_view what, std::string_view text, bool& value);
Problem read_number(std::string_view what, std::string_view text, double min, double max, double& value);
// Decimal, 0x or 0b.
Problem read_integer(std::string_view what, std::string_view text, int min, int max, int& value);

template <typename Enum>
Problem read_enum(std::string_view what, std::string_view text, Words words, Enum& value) {
    int index = static_cast<int>(value);
    Problem problem = read_word(what, text, words, index);
    value = static_cast<Enum>(index);
    return problem;
}

}  // namespace lab
