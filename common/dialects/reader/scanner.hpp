// Characters into tokens, for all the languages at once. Comments and shader programs are dropped.
#pragma once

#include <cstdint>
#include <string_view>

namespace lab::dialects {

enum class TokenKind : std::uint8_t {
    End,
    Name,
    Number,
    String,  // its text is what lies between the quotes
    Symbol,
    Condition,  // a whole #if, #else or #endif line, without the '#'
    Define,     // opens a #define, like a bracket
    EndDefine,
    Surface,  // the options of Unity's "#pragma surface"
};

struct Token {
    std::string_view text{};
    std::uint32_t offset = 0;
    std::uint32_t line = 0;
    std::uint32_t partner = 0;  // of a bracket, the index of the other one
    TokenKind kind = TokenKind::End;
    bool starts_line = false;
    bool missing = false;  // a closing bracket that the text lacks
};

class Scanner {
public:
    explicit Scanner(std::string_view text);
    Token next();

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    std::string_view rest() const { return text_.substr(at_); }
    std::size_t line_end() const;
    void advance_to(std::size_t position);
    void skip_past(std::string_view closer, std::size_t opener_size);
    Token take(TokenKind kind, std::string_view text, std::size_t end);

    // These return an End token if they only skipped something.
    Token scan();
    Token hash_line();
    Token name();
    Token number();
    Token quoted();
    Token foreign_character();
    Token symbol();
    bool skip_comment();
    bool skip_regular_expression();

    std::string_view text_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
    bool starts_line_ = true;
    bool in_define_ = false;
    bool preprocessed_;               // tells "# if" in C from a comment in Python
    std::size_t unclosed_until_ = 0;  // no quote closes before here, so none is searched for again
    std::string_view previous_;
};

}  // namespace lab::dialects
