// The live tokens of a text, with every bracket paired, and ways to walk them.
#pragma once

#include <vector>

#include "dialects/read.hpp"
#include "dialects/reader/scanner.hpp"
#include "dialects/spelling.hpp"

namespace lab::dialects {

// Token indices, `end` being one past the last.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin >= end; }
    std::size_t size() const { return empty() ? 0 : end - begin; }
    bool contains(std::size_t index) const { return index >= begin && index < end; }
};

class Tokens {
public:
    explicit Tokens(std::string_view text);

    std::optional<Message> error;
    std::vector<Message> notes;

    // Any index is safe: outside the text lies an End token.
    const Token& operator[](std::size_t i) const { return i < tokens_.size() ? tokens_[i] : end_; }
    std::size_t size() const { return tokens_.size(); }

    bool is(std::size_t i, std::string_view text) const { return (*this)[i].text == text && !is_string(i); }
    bool is_any(std::size_t i, List list) const { return !is_string(i) && listed((*this)[i].text, list); }
    bool is_name(std::size_t i) const { return (*this)[i].kind == TokenKind::Name; }
    bool is_string(std::size_t i) const { return (*this)[i].kind == TokenKind::String; }
    bool is_dot(std::size_t i) const { return is(i, ".") || is(i, "::") || is(i, "->"); }
    bool opens(std::size_t i) const { return (*this)[i].partner > i; }

    // The next index, past the whole group if `i` opens one.
    std::size_t skip(std::size_t i) const { return (opens(i) ? (*this)[i].partner : i) + 1; }
    Range inside(std::size_t open) const { return {open + 1, (*this)[open].partner}; }

    // The name before the dot before `i`, as `gl` in gl.enable.
    std::string_view owner(std::size_t i) const { return is_dot(i - 1) ? (*this)[i - 2].text : ""; }

    std::vector<Range> items(Range list) const;                    // split at commas
    std::vector<Range> arguments(std::size_t open) const;          // the same, without labels such as `ref:`
    Range expression(std::size_t begin, std::size_t limit) const;  // with or without a semicolon after it

    std::string quote(Range range) const;  // as written, shortened, for a message
    int column(std::size_t i) const { return column_at((*this)[i].offset); }
    Message message(std::size_t i, std::string text) const;

private:
    int column_at(std::size_t offset) const;
    void add(Token token, std::vector<std::uint32_t>& open);
    void close_innermost(Token closer, std::vector<std::uint32_t>& open);

    std::string_view text_;
    std::vector<Token> tokens_;
    Token end_;
};

}  // namespace lab::dialects
