#include "dialects/reader/scanner.hpp"

#include <algorithm>

#include "dialects/spelling.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_name_character(char c) {
    return is_lower(c) || is_upper(c) || is_digit(c) || c == '_' || c == '$';
}

std::string_view leading_name(std::string_view text) {
    return text.substr(0, std::find_if_not(text.begin(), text.end(), is_name_character) - text.begin());
}

struct Pair {
    std::string_view first, second;
};

// What blogs, word processors and East Asian keyboards put in place of ASCII.
constexpr Pair look_alikes[] = {{"\u2013", "-"}, {"\u2212", "-"}, {"\uFF08", "("}, {"\uFF09", ")"},
                                {"\uFF0C", ","}, {"\uFF1B", ";"}, {"\uFF1A", ":"}, {"\uFF1D", "="}};
constexpr List spaces = "\u00A0 \uFEFF \u200B \u2002 \u2003 \u2009 \u202F \u3000";
constexpr List double_quotes = "\" \u201C \u201D \u201E \u2033";
constexpr List single_quotes = "' \u2018 \u2019";

// The length of the member of `list` that `text` starts with, or 0.
std::size_t leading(std::string_view text, List list) {
    std::size_t size = 0;
    any_in(list,
           [&](std::string_view item) { return (size = text.starts_with(item) ? item.size() : 0) > 0; });
    return size;
}

}  // namespace

Scanner::Scanner(std::string_view text)
    : text_(text), preprocessed_(text.find("endif") != npos || text.find("#include") != npos) {}

Token Scanner::next() {
    while (at_ < text_.size()) {
        if (const Token token = scan(); token.kind != TokenKind::End) return token;
    }
    return take(TokenKind::End, "", at_);
}

std::size_t Scanner::line_end() const {
    return std::min(text_.find_first_of("\r\n", at_), text_.size());
}

void Scanner::advance_to(std::size_t position) {
    for (position = std::min(position, text_.size()); at_ < position; ++at_) {
        if (peek() == '\n' || (peek() == '\r' && peek(1) != '\n')) ++line_;
    }
}

void Scanner::skip_past(std::string_view closer, std::size_t opener_size) {
    const std::size_t found = text_.find(closer, at_ + opener_size);
    advance_to(found == npos ? npos : found + closer.size());
}

Token Scanner::take(TokenKind kind, std::string_view text, std::size_t end) {
    const Token token{.text = text,
                      .offset = static_cast<std::uint32_t>(at_),
                      .line = line_,
                      .kind = kind,
                      .starts_line = starts_line_};
    starts_line_ = false;
    previous_ = kind == TokenKind::String ? "\"" : text;
    advance_to(end);
    return token;
}

Token Scanner::scan() {
    const char c = peek();
    if (c == '\n' || c == '\r') {
        if (in_define_) {
            in_define_ = false;
            return take(TokenKind::EndDefine, "", at_);
        }
        starts_line_ = true;
    }
    if (c == '\\' && (peek(1) == '\n' || peek(1) == '\r')) {
        advance_to(at_ + (peek(1) == '\r' && peek(2) == '\n' ? 3 : 2));
        return {};
    }
    if (static_cast<unsigned char>(c) <= ' ') {
        advance_to(at_ + 1);
        return {};
    }
    if (is_digit(c) || (c == '.' && is_digit(peek(1)) && (at_ == 0 || !is_name_character(text_[at_ - 1])))) {
        return number();
    }
    if (is_name_character(c)) return name();
    if (skip_comment() || skip_regular_expression()) return {};
    if (c == '#') return hash_line();
    if (c == '`' || leading(rest(), double_quotes) || leading(rest(), single_quotes)) return quoted();
    return static_cast<unsigned char>(c) < 0x80 ? symbol() : foreign_character();
}

bool Scanner::skip_comment() {
    constexpr Pair blocks[] = {{"/*", "*/"}, {"<!--", "-->"}, {"--[[", "]]"}, {"<style", "</style"}};
    for (const auto& [opener, closer] : blocks) {
        if (!rest().starts_with(opener)) continue;
        skip_past(closer, opener.size());
        return true;
    }
    const bool apart = at_ == 0 || text_[at_ - 1] == ' ' || text_[at_ - 1] == '\t' || starts_line_;
    const bool lua =
        rest().starts_with("--") && apart && (peek(2) == ' ' || (peek(2) == 'g' && peek(3) == 'l'));
    const bool basic =
        peek() == '\'' && starts_line_ && text_.substr(at_ + 1, line_end() - at_ - 1).find('\'') == npos;
    if (!rest().starts_with("//") && !rest().starts_with("```") && !lua && !basic) return false;
    advance_to(line_end());
    return true;
}

// JavaScript's /["(]/ would otherwise open a string or a bracket.
bool Scanner::skip_regular_expression() {
    if (peek() != '/' || !listed(previous_, "( = ,") || at_ < unclosed_until_) return false;
    std::size_t end = at_ + 1;
    for (; end < text_.size() && text_[end] != '/' && text_[end] != '\n'; ++end) end += text_[end] == '\\';
    if (end >= text_.size() || text_[end] != '/') {
        unclosed_until_ = end;
        return false;
    }
    advance_to(end + 1);
    previous_ = {};
    return true;
}

Token Scanner::hash_line() {
    const std::string_view tight = leading_name(text_.substr(at_ + 1));
    if (in_define_ || previous_ == "." || peek(1) == '[' ||
        listed(tight, "available selector file function")) {
        advance_to(at_ + 1);
        return {};
    }
    const std::string_view line = trim(text_.substr(at_ + 1, line_end() - at_ - 1));
    const std::string_view word = leading_name(line);
    if (starts_line_ && word == "define" && (preprocessed_ || word == tight)) {
        in_define_ = true;
        return take(TokenKind::Define, "", word.data() + word.size() - text_.data());
    }
    if (starts_line_ && listed(word, "if ifdef ifndef elif elseif else endif") &&
        (preprocessed_ || line == "if 0")) {
        return take(TokenKind::Condition, line, line_end());
    }
    advance_to(line_end());
    return {};
}

Token Scanner::name() {
    const std::string_view word = leading_name(rest());
    const std::size_t end = at_ + word.size();
    if (word == "R" && peek(1) == '"') {
        constexpr std::size_t longest_delimiter = 16;
        const std::string_view head = text_.substr(end + 1, longest_delimiter + 1);
        if (const std::size_t open = head.find('('); open != npos) {
            skip_past(concat({")", head.substr(0, open), "\""}), 2);
            return {};
        }
    }
    if (word.size() < 9 || !is_upper(word[0]) ||
        !listed(word, "CGPROGRAM CGINCLUDE HLSLPROGRAM HLSLINCLUDE GLSLPROGRAM GLSLINCLUDE")) {
        return take(TokenKind::Name, word, end);
    }
    // Of a shader program, only a surface shader's options bear on the state.
    const std::size_t close = text_.find(concat({"END", word.substr(0, word.size() - 7)}), end);
    for (const std::string_view line : split(text_.substr(end, close - end), '\n')) {
        if (line.starts_with("#pragma") && trim(line.substr(7)).starts_with("surface")) {
            return take(TokenKind::Surface, line.substr(0, line.find("//")), close);
        }
    }
    advance_to(close);
    return {};
}

Token Scanner::number() {
    std::size_t size = 1;
    const auto continues = [&](char c, char following) {
        if (c == '\'')
            return is_digit(following) || (following >= 'A' && following <= 'F') || following == 'f';
        if (c == '.')
            return following != '.' &&
                   (!is_name_character(following) || is_digit(following) || following == 'f');
        return is_name_character(c);
    };
    while (continues(peek(size), peek(size + 1))) ++size;
    return take(TokenKind::Number, text_.substr(at_, size), at_ + size);
}

Token Scanner::quoted() {
    for (const std::string_view fence : {"\"\"\"", "'''", "`"}) {
        if (!rest().starts_with(fence)) continue;
        const std::size_t start = at_ + fence.size();
        const std::size_t close = text_.find(fence, start);
        if (close == npos) return symbol();
        return take(TokenKind::String, text_.substr(start, close - start), close + fence.size());
    }
    const bool plain = peek() == '"' || peek() == '\'';
    const List family = leading(rest(), double_quotes) ? double_quotes : single_quotes;
    const List closers = plain ? first_of(family) : family;
    const std::size_t start = at_ + leading(rest(), family);
    const bool lifetime = peek() == '\'' && (previous_ == "&" || previous_ == "<");
    const bool escapes = previous_ != "@" || peek(1) != '\\';
    if (!lifetime && at_ >= unclosed_until_) {
        std::size_t end = start;
        for (; end < text_.size() && text_[end] != '\n' && text_[end] != '\r'; ++end) {
            if (const std::size_t size = leading(text_.substr(end), closers)) {
                return take(TokenKind::String, text_.substr(start, end - start), end + size);
            }
            end += escapes && text_[end] == '\\';
        }
        unclosed_until_ = end;
    }
    advance_to(start);  // an apostrophe
    return {};
}

Token Scanner::foreign_character() {
    if (const std::size_t size = leading(rest(), spaces)) {
        advance_to(at_ + size);
        return {};
    }
    for (const auto& [written, meant] : look_alikes) {
        if (rest().starts_with(written)) return take(TokenKind::Symbol, meant, at_ + written.size());
    }
    std::size_t size = 1;
    while ((static_cast<unsigned char>(peek(size)) & 0xC0) == 0x80) ++size;
    if (size == 1) {  // not UTF-8: an older code page's space or letter
        advance_to(at_ + 1);
        return {};
    }
    return take(TokenKind::Symbol, text_.substr(at_, size), at_ + size);
}

Token Scanner::symbol() {
    if (rest().starts_with("?.") || rest().starts_with("!.")) return take(TokenKind::Symbol, ".", at_ + 2);
    if (rest().starts_with(":=")) return take(TokenKind::Symbol, "=", at_ + 2);
    constexpr List longer = ">>> <<= >>= ... -> :: << >> == != <= >= => += -= |= &= ^= *= ++ -- && || .. />";
    const std::size_t size = std::string_view("<>.:=+-&|").find(peek(1)) == npos
                                 ? 1
                                 : std::max<std::size_t>(1, leading(rest(), longer));
    return take(TokenKind::Symbol, text_.substr(at_, size), at_ + size);
}

}  // namespace lab::dialects
