// Constant expressions: numbers, casts, operators, the API's words, and the text's own constants.
#pragma once

#include "dialects/reader/paste.hpp"

namespace lab::dialects {

struct Value {
    double number = 0;            // in the API's own numbering
    std::optional<Kind> named{};  // the kind of word that it came from; true and false are a Switch
    bool fractional = false;
    bool is_unsigned = false;
    std::optional<Remark> problem{};

    std::int64_t whole() const;
};

// A name is looked for among the words of `kind` first, since GL_ZERO is both an operation and a factor.
Value evaluate(Paste& paste, Range range, Kind kind);

}  // namespace lab::dialects
