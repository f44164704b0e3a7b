#include "dialects/reader/tokens.hpp"

#include <algorithm>

#include "dialects/reader/conditionals.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

bool is_continuation_byte(char c) {
    return (static_cast<unsigned char>(c) & 0xC0) == 0x80;
}

std::string_view closer_of(const Token& opener) {
    return opener.text == "(" ? ")" : opener.text == "[" ? "]" : opener.text == "{" ? "}" : "";
}

}  // namespace

Tokens::Tokens(std::string_view text) : text_(text) {
    constexpr std::size_t most_doubts = 10;
    Scanner scanner(text);
    Conditionals conditionals;
    std::vector<std::uint32_t> open;
    while (!error && (end_ = scanner.next()).kind != TokenKind::End) {
        if (end_.kind == TokenKind::Condition) {
            conditionals.follow(end_);
            continue;
        }
        if (end_.kind == TokenKind::Name && notes.size() < most_doubts && mentions(end_.text, "stencil")) {
            if (const auto doubt = conditionals.take_doubt()) {
                notes.push_back({"The code does not settle this #if, so its first branch is read.",
                                 static_cast<int>(doubt->line), column_at(doubt->offset)});
            }
        }
        if (!conditionals.live()) continue;
        add(end_, open);
        if (end_.kind == TokenKind::EndDefine) {
            const Range body = inside(tokens_.back().partner);
            conditionals.define((*this)[body.begin].text,
                                body.size() == 2 ? (*this)[body.begin + 1].text : "");
        }
    }
    end_ = {.offset = end_.offset, .line = end_.line};
    while (!open.empty()) close_innermost({.offset = end_.offset, .line = end_.line, .missing = true}, open);
}

void Tokens::close_innermost(Token closer, std::vector<std::uint32_t>& open) {
    Token& opener = tokens_[open.back()];
    closer.text = closer_of(opener);
    closer.kind = opener.kind == TokenKind::Define ? TokenKind::EndDefine : TokenKind::Symbol;
    closer.partner = open.back();
    opener.partner = static_cast<std::uint32_t>(tokens_.size());
    tokens_.push_back(closer);
    open.pop_back();
}

// A fragment may start or stop in the middle of a block, so brackets are mended, not refused.
void Tokens::add(Token token, std::vector<std::uint32_t>& open) {
    const bool symbol = token.kind == TokenKind::Symbol;
    if (token.kind == TokenKind::Define || (symbol && !closer_of(token).empty())) {
        open.push_back(static_cast<std::uint32_t>(tokens_.size()));
    } else if (token.kind == TokenKind::EndDefine || (symbol && listed(token.text, ") ] }"))) {
        for (std::size_t level = open.size(); level-- > 0;) {
            const Token& opener = tokens_[open[level]];
            if (closer_of(opener) == token.text) {
                while (open.size() > level + 1) {
                    close_innermost({.offset = token.offset, .line = token.line, .missing = true}, open);
                }
                close_innermost(token, open);
                return;
            }
            if (opener.kind == TokenKind::Define) break;
        }
        token.text = ";";
    }
    tokens_.push_back(token);
    if (open.size() > most_bracket_levels) {
        error =
            message(tokens_.size() - 1, "Brackets are nested more than 64 levels deep, which is the limit.");
    }
}

std::vector<Range> Tokens::items(Range list) const {
    std::vector<Range> result;
    std::size_t begin = list.begin;
    for (std::size_t i = begin; i < list.end; i = skip(i)) {
        if (!is(i, ",")) continue;
        result.push_back({begin, i});
        begin = i + 1;
    }
    if (begin < list.end) result.push_back({begin, list.end});
    return result;
}

std::vector<Range> Tokens::arguments(std::size_t open) const {
    std::vector<Range> result = items(inside(open));
    for (Range& item : result) {
        if (is_name(item.begin) && is_any(item.begin + 1, ": =")) item.begin += 2;
    }
    return result;
}

Range Tokens::expression(std::size_t begin, std::size_t limit) const {
    constexpr int longest = 256;  // keeps the search from being repeated over a long line
    const auto is_operand = [&](std::size_t i) {
        return is_name(i) || is_string(i) || (*this)[i].kind == TokenKind::Number;
    };
    int choices = 0;
    std::size_t i = begin;
    for (int count = 0; i < limit && count < longest; i = skip(i), ++count) {
        if (is_any(i, ", ; = />") || (*this)[i].kind == TokenKind::Define) break;
        if (!opens(i) && is_any(i, ") ] }")) break;
        choices += is(i, "?") - is(i, ":");
        if (choices < 0) break;
        if (i == begin || !(*this)[i].starts_line) continue;
        const bool complete = is_operand(i - 1) || is_any(i - 1, ") ] } !");
        const bool designator = is(i, ".") && !is(i + 2, "(");
        if (complete && (is_operand(i) || is_any(i, "[ @") || designator)) break;
    }
    return {begin, std::min(i, limit)};
}

std::string Tokens::quote(Range range) const {
    constexpr std::size_t longest = 60;
    std::string text;
    for (std::size_t i = range.begin; i < range.end && text.size() <= longest; ++i) {
        const Token& previous = (*this)[i - 1];
        const std::size_t previous_end = previous.offset + previous.text.size() + (is_string(i - 1) ? 2 : 0);
        if (i > range.begin && (*this)[i].offset > previous_end) text += ' ';
        const std::string_view mark = is_string(i) ? "'" : "";
        text += concat({mark, (*this)[i].text.substr(0, longest + 4), mark});
    }
    if (text.size() > longest) {
        std::size_t cut = longest;
        while (cut > 0 && is_continuation_byte(text[cut])) --cut;
        text = text.substr(0, cut) + "...";
    }
    return concat({"`", text, "`"});
}

int Tokens::column_at(std::size_t offset) const {
    std::string_view line = text_.substr(0, offset);
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);
    return static_cast<int>(line.size() - std::count_if(line.begin(), line.end(), is_continuation_byte)) + 1;
}

Message Tokens::message(std::size_t i, std::string text) const {
    return {std::move(text), static_cast<int>((*this)[i].line), column(i)};
}

}  // namespace lab::dialects
