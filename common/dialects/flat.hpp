// Steps as flat text, to carry them from one WebAssembly module to another of the same build.
#pragma once

#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "dialects/dialect.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace detail {

struct FlatStep {
    State state;
    std::optional<Clear> clear;
};
static_assert(std::is_trivially_copyable_v<FlatStep>);

}  // namespace detail

// A line for each step: its bytes, as two letters each, and then its name.
inline std::string flatten(std::span<const Step> steps) {
    std::string text;
    for (const Step& step : steps) {
        const detail::FlatStep flat{step.state, step.clear};
        for (const std::byte byte : std::as_bytes(std::span(&flat, 1))) {
            for (const int shift : {4, 0})
                text += static_cast<char>('a' + (static_cast<int>(byte) >> shift & 15));
        }
        for (const char letter : step.name) text += letter == '\n' ? ' ' : letter;
        text += '\n';
    }
    return text;
}

inline std::vector<Step> unflatten(std::string_view text) {
    std::vector<Step> steps;
    for (const std::string_view line : split(text, '\n')) {
        unsigned char bytes[sizeof(detail::FlatStep)];
        if (line.size() < 2 * sizeof bytes) continue;
        for (std::size_t i = 0; i < sizeof bytes; ++i)
            bytes[i] = (line[2 * i] - 'a') * 16 + line[2 * i + 1] - 'a';
        detail::FlatStep flat;
        std::memcpy(&flat, bytes, sizeof bytes);
        steps.push_back({std::string(line.substr(2 * sizeof bytes)), flat.state, flat.clear});
    }
    return steps;
}

}  // namespace lab::dialects
