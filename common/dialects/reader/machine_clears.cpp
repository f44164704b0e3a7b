// The state machine's clear calls.
#include <algorithm>

#include "dialects/reader/constants.hpp"
#include "dialects/reader/machine.hpp"
#include "dialects/reader/values.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

constexpr int color_bit = 1, depth_bit = 2, stencil_bit = 4;

// The numbers in [0, 0, 0, 1], in new Float32Array([0]), or in an array that the text defines.
std::vector<Range> elements(Paste& paste, Range range) {
    const Tokens& tokens = paste.tokens;
    if (tokens.is_name(range.end - 1)) {
        const Meaning meaning = look_up(paste, "", range.end - 1);
        if (meaning.definition && !meaning.varies && !meaning.definition->value.empty())
            range = meaning.definition->value;
    }
    while (tokens.is_any(range.end - 1, ") ] }") && !range.empty()) {
        range = tokens.inside(tokens[range.end - 1].partner);
        if (tokens.items(range).size() > 1) break;
    }
    return tokens.items(range);
}

int to_stencil(float value) {
    return static_cast<int>(std::clamp(value, -1e9F, 1e9F));
}

}  // namespace

void StateMachine::read_clear_value(Range range, float& value) {
    const Value result = evaluate(paste_, range, Kind::Number);
    if (result.problem) {
        paste_.note({range.begin,
                     "The clear value " + tokens_.quote(range) + " is not known, so it is left as it was."});
    } else {
        value = static_cast<float>(std::clamp(result.number == result.number ? result.number : 0, -1e9, 1e9));
    }
}

void StateMachine::read_clear_values(const std::vector<Range>& ranges, std::array<float, 4>& values) {
    for (std::size_t i = 0; i < std::min(ranges.size(), values.size()); ++i)
        read_clear_value(ranges[i], values[i]);
}

void StateMachine::set_clear_value(const Site& site, Parts part) {
    if (site.arguments.empty()) return;
    if (part == part::color) return read_clear_values(site.arguments, machine_.clear_color);
    if (part == part::depth) return read_clear_value(site.arguments[0], machine_.clear_depth);
    auto value = static_cast<float>(machine_.clear_stencil);
    read_clear_value(site.arguments[0], value);
    machine_.clear_stencil = to_stencil(value);
}

void StateMachine::add_clear(std::size_t token, int buffers, const Machine& values) {
    const State state = settings_.state();
    Clear clear{.color_write = state.color_write,
                .depth_write = state.depth.write,
                .stencil_write_mask = state.stencil.front.write_mask,
                .scissor = state.scissor};
    if (buffers & color_bit) clear.color = values.clear_color;
    if (buffers & depth_bit) clear.depth = values.clear_depth;
    if (buffers & stencil_bit) clear.stencil = values.clear_stencil;
    if (clear.stencil && clear.stencil_write_mask == 0) {
        paste_.note({token, "The stencil write mask is 0 here, so this clear leaves the stencil as it is."});
    }
    paste_.add_step(token, {.clear = clear});
}

void StateMachine::clear(const Site& site) {
    if (site.arguments.size() != 1) return;
    const FieldValue buffers = read_value(paste_, site.arguments[0], Kind::Buffers);
    if (!buffers.problem) {
        if (buffers.value != 0) add_clear(site.token, buffers.value, machine_);
    } else if (site.surely_api && paste_.options.literal) {
        paste_.fail(*buffers.problem);
    } else if (site.surely_api) {
        paste_.note(
            {buffers.problem->token, buffers.problem->text + " Until then, this clear is passed over."});
    }
}

void StateMachine::clear_buffer(const Site& site) {
    if (site.arguments.size() < 3) return;
    const std::string_view buffer = tokens_[site.arguments[0].end - 1].text;
    const int buffers = (mentions(buffer, "color") ? color_bit : 0) |
                        (mentions(buffer, "depth") ? depth_bit : 0) |
                        (mentions(buffer, "stencil") ? stencil_bit : 0);
    if (buffers == 0)
        return paste_.note({site.token, "It is not known which buffer this clears, so it is passed over."});

    const bool both = buffers == (depth_bit | stencil_bit);
    std::array<float, 4> numbers{buffers & depth_bit ? 1.0F : 0.0F};
    read_clear_values(both ? std::vector(site.arguments.begin() + 2, site.arguments.end())
                           : elements(paste_, site.arguments[2]),
                      numbers);
    add_clear(site.token, buffers,
              {.clear_color = numbers,
               .clear_depth = numbers[0],
               .clear_stencil = to_stencil(numbers[both ? 1 : 0])});
}

// Clear(count, rectangles, flags, colour, depth, stencil), of which the .NET bindings keep the last four.
void StateMachine::clear_at_once(const Site& site) {
    if (site.arguments.size() < 4) return;
    const Range* arguments = &site.arguments[site.arguments.size() - 4];
    const FieldValue buffers = read_value(paste_, arguments[0], Kind::Buffers);
    if (buffers.problem) return report_unknown(paste_, Field::None, *buffers.problem);

    Machine values;
    float stencil = 0;
    if (buffers.value & depth_bit) read_clear_value(arguments[2], values.clear_depth);
    if (buffers.value & stencil_bit) read_clear_value(arguments[3], stencil);
    values.clear_stencil = to_stencil(stencil);
    if (buffers.value & color_bit) {
        const std::string_view macro = tokens_[arguments[1].begin].text;
        const Value packed = evaluate(paste_, arguments[1], Kind::Number);
        std::array<float, 4> bytes{0, 0, 0, 255};
        if (packed.problem) {
            read_clear_values(
                macro.starts_with("D3DCOLOR_") ? elements(paste_, arguments[1]) : std::vector{arguments[1]},
                bytes);
        } else {
            for (int i = 0; i < 4; ++i)
                bytes[i] = static_cast<float>((packed.whole() >> (24 - 8 * i)) & 0xFF);
        }
        if (!packed.problem || macro == "D3DCOLOR_ARGB")
            std::rotate(bytes.begin(), bytes.begin() + 1, bytes.end());
        for (int i = 0; i < 4; ++i)
            values.clear_color[i] = bytes[i] / (macro == "D3DCOLOR_COLORVALUE" ? 1 : 255);
    }
    add_clear(site.token, buffers.value, values);
}

}  // namespace lab::dialects
