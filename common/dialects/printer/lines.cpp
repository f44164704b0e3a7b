#include "dialects/printer/lines.hpp"

#include <algorithm>

#include "stencil/words.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

// Direct3D allows no colour factors for alpha. These have the same effect on it.
Factor for_alpha(Factor factor) {
    switch (factor) {
        case Factor::SrcColor: return Factor::SrcAlpha;
        case Factor::OneMinusSrcColor: return Factor::OneMinusSrcAlpha;
        case Factor::DstColor: return Factor::DstAlpha;
        case Factor::OneMinusDstColor: return Factor::OneMinusDstAlpha;
        default: return factor;
    }
}

std::string spell_channels(const Api& api, const ColorMask& mask) {
    const Vocabulary* vocabulary = api.vocabulary(Kind::Channels);
    if (!vocabulary) return api.spell(Kind::Switch, mask.visible());
    constexpr int all = 4, none = 5;
    if (mask == ColorMask(true) && vocabulary->words.size() > all) return api.spell(Kind::Channels, all);
    if (mask == ColorMask(false) && api.dialect == Dialect::Xna) return api.spell(Kind::Channels, none);

    const bool option_set = api.dialect == Dialect::Metal;
    const std::string_view separator = option_set ? ", " : api.dialect == Dialect::Unity ? "" : " | ";
    const bool channels[] = {mask.red, mask.green, mask.blue, mask.alpha};
    std::string text;
    for (int i = 0; i < 4; ++i) {
        if (channels[i]) text += concat({text.empty() ? "" : separator, api.spell(Kind::Channels, i)});
    }
    return option_set ? concat({"[", text, "]"}) : text.empty() ? "0" : text;
}

std::string spell_field(const Api& api, const State& state, Field field) {
    if (field == Field::ColorWrite) return spell_channels(api, state.color_write);
    if (field == Field::AlphaSource)
        return api.spell(Kind::Factor, static_cast<int>(for_alpha(state.blend.source)));
    if (field == Field::AlphaDestination)
        return api.spell(Kind::Factor, static_cast<int>(for_alpha(state.blend.destination)));
    const int value = Settings(state)[field];
    const Kind kind = kind_of(field);
    // ShaderLab has no hexadecimal numbers.
    if (kind == Kind::Mask && api.dialect != Dialect::Unity)
        return hex_byte(static_cast<std::uint8_t>(value));
    return kind <= Kind::Mask ? std::to_string(value) : api.spell(kind, value);
}

struct Filled {
    std::string text;
    Parts parts = 0;
};

Filled fill(const Api& api, const State& state, std::string_view text, std::string_view number) {
    Filled result;
    for (std::size_t open = 0; (open = text.find('<')) != text.npos;) {
        const std::size_t close = text.find('>', open);
        const std::vector<std::string_view> slot = split(text.substr(open + 1, close - open - 1), '?');
        result.text += text.substr(0, open);
        text.remove_prefix(close + 1);
        if (slot[0] == "n") {
            result.text += number;
            continue;
        }
        const auto field = static_cast<Field>(std::find(field_names.begin(), field_names.end(), slot[0]) -
                                              field_names.begin());
        result.parts |= part_of(field);
        result.text += slot.size() == 1 ? spell_field(api, state, field)
                                        : std::string(split(slot[1], ':')[Settings(state)[field] ? 0 : 1]);
    }
    result.text += text;
    return result;
}

Conditions conditions_met(const Api& api, const State& state) {
    const StencilFace& front = state.stencil.front;
    const StencilFace& back = state.stencil.back;
    return when::changed | when::around | when::setup |
           (uses_stencil(api, state) ? when::stencil : when::no_stencil) |
           (front == back ? when::one_sided : when::two_sided) |
           (front.ref == back.ref ? when::same_ref : when::two_refs) | (state.depth.test ? when::depth : 0) |
           (state.cull != Cull::None ? when::culling : 0) |
           (state.blend.enabled ? when::blending : when::opaque) | (state.scissor ? when::scissor : 0);
}

}  // namespace

bool uses_stencil(const Api& api, const State& state) {
    const bool has_switch = api.can_set(Field::StencilTest) && api.dialect != Dialect::Unity;
    return state.stencil.enabled || (has_switch && state.stencil != stencil::off);
}

Lines code_lines(const Api& api, const State& state, const LineOptions& options) {
    const Conditions met = conditions_met(api, state);
    const Conditions met_before = options.before ? conditions_met(api, *options.before) : 0;
    const auto appears = [&](const Line& line, const Filled& filled) {
        const auto reads_alike = [&](const State& other) {
            return fill(api, other, line.text, options.number).text == filled.text;
        };
        const bool is_default = (line.conditions & when::changed) && reads_alike(api.defaults);
        if (options.only_change) {
            if ((line.conditions & when::setup) && filled.parts == 0) return false;
            const bool applied_before = (line.conditions & ~met_before) == 0;
            return !reads_alike(*options.before) || (!applied_before && !is_default);
        }
        const bool outlasts_object =
            options.before && !(filled.parts & api.object_parts) && !api.draw.empty();
        return !is_default || (outlasts_object && !reads_alike(*options.before));
    };

    Lines lines;
    for (const Section& section : api.code) {
        Lines kept;
        bool has_content = false;
        for (const Line& line : section) {
            if (line.conditions & ~met) continue;
            Filled filled = fill(api, state, line.text, options.number);
            const bool around = line.conditions & when::around;
            if (around && options.only_change &&
                ((line.conditions & when::setup) || (filled.parts && !appears(line, filled))))
                continue;
            const bool wanted =
                filled.parts == 0 || (filled.parts & options.parts) || (line.conditions & when::setup);
            // A line that goes around others and has a value of its own can also stand alone.
            const bool counts = wanted && (!around || filled.parts) && appears(line, filled);
            if (counts || around) kept.push_back(std::move(filled.text));
            has_content = has_content || counts;
        }
        if (has_content) lines.insert(lines.end(), kept.begin(), kept.end());
    }
    return lines;
}

std::string as_webgl(std::string line) {
    for (std::size_t at = 0; (at = line.find("GL_", at)) != line.npos;) line.replace(at, 3, "gl.");
    for (const std::string_view word : {"gl.TRUE", "gl.FALSE"}) {
        for (std::size_t at = 0; (at = line.find(word, at)) != line.npos;)
            line.replace(at, word.size(), lowercase(word.substr(3)));
    }
    if (line.starts_with("glClearDepthf")) line.erase(12, 1);
    if (line.starts_with("gl") && is_upper(line[2])) line.replace(0, 3, "gl." + lowercase(line.substr(2, 1)));
    return line;
}

}  // namespace lab::dialects
