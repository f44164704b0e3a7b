#include "dialects/reader/values.hpp"

#include <algorithm>

#include "dialects/reader/literals.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

std::string_view describe(Kind kind) {
    constexpr Names<16> descriptions{
        "a number",           "a bit mask",       "true or false", "a comparison",   "an operation",
        "a depth comparison", "a write mask",     "a colour mask", "a face to cull", "a winding",
        "a blend factor",     "a blend equation", "a blend mode",  "a face",         "a capability",
        "a buffer to clear"};
    return descriptions[static_cast<std::size_t>(kind)];
}

FieldValue read_integer(const Paste& paste, Range range, Kind kind, const Value& value) {
    // The APIs take 32 bits, so 0xFFFFFFFF is -1.
    const auto number = static_cast<std::int32_t>(value.whole());
    const auto doubt = [&](std::initializer_list<std::string_view> parts) {
        return Remark{range.begin, concat(parts)};
    };
    FieldValue result{kind == Kind::Mask ? number & 0xFF : number};
    if (value.named) {
        result.doubt = doubt({paste.tokens.quote(range), " is the number ", std::to_string(number), " here",
                              kind != Kind::Mask ? "."
                              : number ? ", a mask of the lowest bit alone. All eight bits are 0xFF."
                                       : ", a mask of no bits."});
    } else if (kind == Kind::Mask && number > 0xFF && result.value != 0xFF) {
        result.doubt = doubt({"Only the low 8 bits of the mask ", paste.tokens.quote(range),
                              " count, so it acts as ", std::to_string(result.value), "."});
    } else if (kind == Kind::Number && (number < 0 || number > 0xFF)) {
        const bool clamps = paste.api.clamps_ref;
        result.doubt = doubt({"The reference ", std::to_string(number), " does not fit in 8 bits. It is ",
                              clamps ? "clamped" : "cut to its low bits", ", and acts as ",
                              std::to_string(clamps ? std::clamp(number, 0, 0xFF) : number & 0xFF), "."});
    }
    return result;
}

int translate_flags(const Vocabulary& vocabulary, std::int64_t flags) {
    int bits = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(4, vocabulary.words.size()); ++i) {
        if (flags & vocabulary.words[i].number) bits |= 1 << i;
    }
    return bits;
}

}  // namespace

FieldValue read_value(Paste& paste, Range range, Kind kind) {
    const Value value = evaluate(paste, range, kind);
    if (value.problem) return {.problem = value.problem};
    const Vocabulary* vocabulary = paste.api.vocabulary(kind);
    const auto wrong = [&](std::string_view what) {
        const std::string hint = suggest_word(paste.api, kind, "");
        return FieldValue{
            .problem = Remark{range.begin,
                              concat({paste.tokens.quote(range), what, describe(kind), " belongs here. ",
                                      hint.empty() ? "Check the order of the values." : hint})}};
    };
    const bool is_switch = value.named == Kind::Switch;
    const bool takes_switch = !vocabulary || vocabulary->words.size() == 2 || kind == Kind::Channels;
    if (value.named && !(vocabulary && value.named == vocabulary->kind) && !(is_switch && takes_switch)) {
        return wrong(concat({" is ", describe(*value.named), ", but "}));
    }
    if (value.number != static_cast<double>(value.whole())) return wrong(" is not a whole number, and ");

    if (kind == Kind::Number || kind == Kind::Mask) return read_integer(paste, range, kind, value);
    if (kind == Kind::Switch || kind == Kind::DepthWrite) return {value.number != 0};
    if (!vocabulary) return {value.number != 0 ? 0xF : 0};  // one switch for all four channels
    if (kind == Kind::Channels || kind == Kind::Buffers) {
        FieldValue result{translate_flags(*vocabulary, value.whole())};
        if (is_switch && value.number != 0) {
            result.doubt = {range.begin,
                            paste.tokens.quote(range) + " is 1 here, which opens one colour channel alone."};
        }
        return result;
    }
    for (std::size_t i = 0; i < vocabulary->words.size() && (value.named || vocabulary->has_numbers()); ++i) {
        const Word& word = vocabulary->words[i];
        if (!word.names.empty() && word.number == value.whole()) return {static_cast<int>(i)};
    }
    return wrong(" stands for nothing that fits: ");
}

Remark left_alone(Field field, const Remark& problem) {
    const Parts part = part_of(field);
    const std::string_view what = part == part::blend     ? "blend"
                                  : part == part::cull    ? "culling"
                                  : part == part::scissor ? "scissor"
                                                          : "state";
    return {problem.token, concat({problem.text, " Until then, the ", what, " is left as it was."})};
}

void report_unknown(Paste& paste, Field field, const Remark& problem) {
    if (is_essential(paste, field)) return paste.fail(problem);
    paste.note(left_alone(field, problem));
}

std::optional<int> read_field(Paste& paste, Range range, Field field) {
    const FieldValue result = read_value(paste, range, kind_of(field));
    if (result.problem) {
        report_unknown(paste, field, *result.problem);
        return {};
    }
    if (result.doubt && part_of(field) != part::scissor) paste.note(*result.doubt);
    return result.value;
}

std::optional<std::string_view> likely_key(const Api& api, std::string_view name) {
    std::vector<std::string_view> own;
    for (const Key& key : api.keys) {
        if (key.role == Role::Ignored) continue;
        own.push_back(first_of(key.names));
        const bool means_switch = key.field == Field::StencilTest && key.role == Role::Value &&
                                  named_in(name, "stencilTest stencilEnabled");
        if (means_switch || same_name(own.back(), name)) return own.back();
    }
    for (std::size_t other = 0; other < dialect_names.size(); ++other) {
        const Key* foreign = dialects::api(static_cast<Dialect>(other)).key(name);
        if (!foreign || foreign->role != Role::Value || part_of(foreign->field) != part::stencil) continue;
        for (const Key& key : api.keys) {
            const bool same_face = (key.faces == Faces::Back) == (foreign->faces == Faces::Back);
            if (key.role == Role::Value && key.field == foreign->field && same_face)
                return first_of(key.names);
        }
    }
    // A shared "stencil" would make stencilSize look close to stencilWrite, so the endings must be close too.
    const auto guess = nearest(name, own);
    const auto ending = after("stencil", name), guessed_ending = after("stencil", guess.value_or(""));
    return ending && guessed_ending && !nearest(*ending, Words(&*guessed_ending, 1)) ? std::nullopt : guess;
}

}  // namespace lab::dialects
