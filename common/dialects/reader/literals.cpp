#include "dialects/reader/literals.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/text.hpp"

namespace lab::dialects {
namespace {

constexpr List byte_types = "uint8_t uint8 u8 byte ubyte GLubyte";
constexpr List unsigned_types =
    "unsigned uint uint32_t uint32 u32 GLuint GLbitfield DWORD ulong size_t u64 uint64";
constexpr List other_types =
    "int int32_t int32 i32 long short char GLint GLenum GLboolean GLsizei Integer Number bool float double "
    "f32 "
    "GLfloat GLclampf Some unchecked";

std::optional<Value> in_vocabulary(const Vocabulary& vocabulary, std::string_view name, bool bare) {
    if (vocabulary.suffix.size() > 1) {
        if (!name.ends_with(vocabulary.suffix)) return {};
        name.remove_suffix(vocabulary.suffix.size());
        bare = true;
    }
    std::optional<Value> found;
    const auto find = [&](std::optional<std::string_view> stem) {
        for (const Word& word : vocabulary.words) {
            if (!stem || !named_in(*stem, word.names)) continue;
            found = Value{.number = static_cast<double>(word.number), .named = vocabulary.kind};
            return true;
        }
        return false;
    };
    if (bare && find(name)) return found;
    any_in(vocabulary.prefixes,
           [&](std::string_view prefix) { return !prefix.empty() && find(after(prefix, name)); });
    return found;
}

}  // namespace

std::int64_t Value::whole() const {
    constexpr double limit = 9e15;  // every integer up to here is exact
    return static_cast<std::int64_t>(number > -limit ? std::min(number, limit) : -limit);
}

std::optional<Value> number_literal(std::string_view text) {
    std::string digits = lowercase(text);
    digits.erase(std::remove_if(digits.begin(), digits.end(), [](char c) { return c == '_' || c == '\''; }),
                 digits.end());
    const int base = digits.starts_with("0x")   ? 16
                     : digits.starts_with("0b") ? 2
                     : digits.starts_with("0o") ? 8
                                                : 10;
    const char* start = digits.c_str() + (base == 10 ? 0 : 2);
    char* end = nullptr;
    Value value{.fractional = base == 10 && digits.find_first_of(".ef") != digits.npos};
    // Base 0 reads a leading zero as octal, as C does.
    value.number = value.fractional ? std::strtod(start, &end)
                                    : static_cast<double>(std::strtoull(start, &end, base == 10 ? 0 : base));
    const std::string_view suffix = end;
    if (end == start) return {};
    if (!suffix.empty() && !listed(suffix, "u l ul lu ll ull f d u8 u16 u32 u64 i32 i64 f32 f64")) return {};
    value.is_unsigned = suffix.find('u') != suffix.npos || value.number > INT32_MAX;
    return value;
}

std::optional<Value> language_constant(std::string_view owner, std::string_view name) {
    if (listed(name, "true True TRUE YES")) return Value{.number = 1, .named = Kind::Switch};
    if (listed(name, "false False FALSE NO")) return Value{.number = 0, .named = Kind::Switch};
    const bool maximum = named_in(name, "max MaxValue");
    if (listed(name, "UINT8_MAX UCHAR_MAX") || (maximum && named_in(owner, byte_types)) ||
        name.ends_with("_DEFAULT_STENCIL_READ_MASK") || name.ends_with("_DEFAULT_STENCIL_WRITE_MASK")) {
        return Value{.number = UINT8_MAX};
    }
    if (listed(name, "INT_MAX INT32_MAX") || (maximum && named_in(owner, "int int32 i32 Integer GLint"))) {
        return Value{.number = INT32_MAX};
    }
    if (listed(name, "UINT_MAX UINT32_MAX") ||
        (maximum && (owner.empty() || named_in(owner, unsigned_types)))) {
        return Value{.number = UINT32_MAX, .is_unsigned = true};
    }
    if (name.ends_with("_DEFAULT_STENCIL_REFERENCE")) return Value{};
    return {};
}

std::optional<Value> api_word(const Api& api, Kind kind, std::string_view name, bool bare) {
    const Vocabulary* expected = api.vocabulary(kind);
    if (expected) {
        if (auto found = in_vocabulary(*expected, name, bare)) return found;
    }
    for (const Vocabulary& other : api.vocabularies) {
        // Where a number belongs, `options.front` is more likely a variable than a misplaced word.
        if (auto found = in_vocabulary(other, name, bare && (expected || !is_lower(name.back()))))
            return found;
    }
    return {};
}

bool cast(std::string_view type, Value& value) {
    if (named_in(type, byte_types)) {
        value.number = static_cast<double>(value.whole() & UINT8_MAX);
    } else if (named_in(type, unsigned_types)) {
        value.number = static_cast<double>(value.whole() & UINT32_MAX);
        value.is_unsigned = true;
    } else {
        return named_in(type, other_types);
    }
    return true;
}

std::string suggest_word(const Api& api, Kind kind, std::string_view name) {
    const Vocabulary* vocabulary = api.vocabulary(kind);
    if (!vocabulary) return {};
    // Only the stems are compared: a long shared prefix would make any two names look close.
    any_in(vocabulary->prefixes, [&](std::string_view prefix) {
        const auto stem = prefix.size() > 1 ? after(prefix, name) : std::nullopt;
        if (stem) name = stem->substr(stem->starts_with('_'));
        return stem.has_value();
    });
    if (name.ends_with(vocabulary->suffix)) name.remove_suffix(vocabulary->suffix.size());

    std::vector<std::string_view> stems;
    std::vector<std::string> spellings;
    for (std::size_t i = 0; i < vocabulary->words.size(); ++i) {
        if (vocabulary->words[i].names.empty()) continue;
        stems.push_back(first_of(vocabulary->words[i].names));
        spellings.push_back(api.spell(kind, static_cast<int>(i)));
    }
    std::optional<std::string_view> guess;
    // A name carried over from another API, as in GL_LESS_EQUAL, is matched by what it means there.
    bool ambiguous = false;  // as "increment" is
    for (std::size_t other = 0; other < dialect_names.size(); ++other) {
        const Vocabulary* foreign = dialects::api(static_cast<Dialect>(other)).vocabulary(kind);
        for (std::size_t i = 0; foreign && i < std::min(foreign->words.size(), vocabulary->words.size());
             ++i) {
            if (named_in(name, foreign->words[i].names) && !vocabulary->words[i].names.empty()) {
                ambiguous = ambiguous || (guess && guess != first_of(vocabulary->words[i].names));
                guess = first_of(vocabulary->words[i].names);
            }
        }
    }
    if (!guess && !name.empty()) guess = nearest(name, stems);
    if (guess && !ambiguous) {
        return concat(
            {"Did you mean ", spellings[std::find(stems.begin(), stems.end(), *guess) - stems.begin()], "?"});
    }
    const std::vector<std::string_view> choices(spellings.begin(), spellings.end());
    return concat({"Use one of ", join(choices), "."});
}

}  // namespace lab::dialects
