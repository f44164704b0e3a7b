// The values that need no definition: numbers, the languages' own constants, and the API's words.
#pragma once

#include "dialects/reader/evaluate.hpp"

namespace lab::dialects {

std::optional<Value> number_literal(std::string_view text);

// true, UINT32_MAX, byte.MaxValue
std::optional<Value> language_constant(std::string_view owner, std::string_view name);

// `bare` allows a word without its prefix, as after `StencilOp.` or in a string.
std::optional<Value> api_word(const Api& api, Kind kind, std::string_view name, bool bare);

// Converts to a type such as GLuint or uint8_t. Returns false if `type` is no number type.
bool cast(std::string_view type, Value& value);

// "Did you mean GL_EQUAL?", or the words to choose from.
std::string suggest_word(const Api& api, Kind kind, std::string_view name);

}  // namespace lab::dialects
