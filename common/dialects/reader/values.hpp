// An expression as the value of a field: checked against its kind, and translated into our own enums.
#pragma once

#include "dialects/reader/evaluate.hpp"

namespace lab::dialects {

struct FieldValue {
    int value = 0;  // an index into the kind's words; a bit for each word of Channels and Buffers
    std::optional<Remark> problem{};
    std::optional<Remark> doubt{};  // legal, but probably not what was meant
};

FieldValue read_value(Paste& paste, Range range, Kind kind);

// Reads and reports. Returns nothing if the value is not known.
std::optional<int> read_field(Paste& paste, Range range, Field field);

// The note for a field that the reading can do without.
Remark left_alone(Field field, const Remark& problem);

// Fails or notes, as `field` deserves.
void report_unknown(Paste& paste, Field field, const Remark& problem);

// The key that `name` is probably a slip for: a misspelling, or another API's name for the same field.
std::optional<std::string_view> likely_key(const Api& api, std::string_view name);

}  // namespace lab::dialects
