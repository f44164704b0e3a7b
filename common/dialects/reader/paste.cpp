#include "dialects/reader/paste.hpp"

#include "text/text.hpp"

namespace lab::dialects {
namespace {

// three.js names its blends, and uses the normal one only for transparent materials.
void resolve_named_blending(Settings& settings) {
    const auto blending =
        settings.has(Field::Blending) ? Blending(settings[Field::Blending]) : Blending::Normal;
    const auto use = [&](Factor source, Factor destination) {
        const bool custom = blending == Blending::Custom;
        if (!custom || !settings.written(Field::Source)) settings.assume(Field::Source, int(source));
        if (!custom || !settings.written(Field::Destination))
            settings.assume(Field::Destination, int(destination));
        if (!custom) settings.assume(Field::Equation, int(Equation::Add));
    };
    if (blending != Blending::Normal) settings.assume(Field::Blend, blending != Blending::None);
    switch (blending) {
        case Blending::Additive: return use(Factor::SrcAlpha, Factor::One);
        case Blending::Subtractive: return use(Factor::Zero, Factor::OneMinusSrcColor);
        case Blending::Multiply: return use(Factor::Zero, Factor::SrcColor);
        default:
            if (settings[Field::Blend]) use(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
    }
}

// Unity's comparisons have one more value, which switches the test off.
void resolve_disabled_comparisons(Settings& settings) {
    constexpr int always = static_cast<int>(Compare::Always);
    if (settings[Field::Compare] > always) settings.assume(Field::StencilTest, false);
    for (const Field field : {Field::Compare, Field::BackCompare, Field::DepthCompare}) {
        if (settings[field] > always) settings.assume(field, always);
    }
}

bool blends_alpha_apart(const Settings& settings) {
    for (const Field color : {Field::Source, Field::Destination, Field::Equation}) {
        const Field alpha = color + 3;
        if (settings.written(alpha) && settings[alpha] != settings[color]) return true;
    }
    return false;
}

}  // namespace

Paste::Paste(const Tokens& text, const Api& table, const ReadOptions& how, Reading& result)
    : tokens(text),
      outline(text),
      api(table),
      options(how),
      reading(result),
      budget_(500'000 + 8 * text.size()) {}

void Paste::fail(const Remark& remark) {
    if (!failed()) reading.error = tokens.message(remark.token, remark.text);
}

bool Paste::is_new(const std::string& note) {
    constexpr std::size_t most_notes = 50;
    if (noted_.size() > most_notes || !noted_.insert(note).second) return false;
    if (noted_.size() > most_notes) reading.notes.push_back({"There are more notes than these."});
    return noted_.size() <= most_notes;
}

void Paste::note(const Remark& remark) {
    if (is_new(remark.text)) reading.notes.push_back(tokens.message(remark.token, remark.text));
}

void Paste::note(std::string text) {
    if (is_new(text)) reading.notes.push_back({std::move(text)});
}

bool Paste::spend(std::size_t token) {
    if (budget_ == 0) {
        fail({token, "The definitions here refer to each other too often to follow. Paste a smaller part."});
    } else {
        --budget_;
    }
    return !failed();
}

void Paste::add_step(std::size_t token, Step step) {
    if (reading.steps.size() == most_steps) {
        return fail({token, "The code has more than 100,000 draws and clears, which is the limit."});
    }
    step.line = static_cast<int>(tokens[token].line);
    reading.sets_test = reading.sets_test || step.sets_test;
    reading.steps.push_back(std::move(step));
}

void Paste::add_draw(std::size_t token, Settings settings, Step step) {
    if (api.dialect == Dialect::ThreeJs) resolve_named_blending(settings);
    resolve_disabled_comparisons(settings);
    for (const Field test : {Field::CullTest, Field::DepthTest}) {
        if (!api.can_set(test)) settings.assume(test, true);
    }
    if (api.can_set(Field::TwoSided) && !settings[Field::TwoSided]) {
        if (!settings.written(Field::TwoSided) &&
            (settings.written(Field::BackCompare) || settings.written(Field::BackFail) ||
             settings.written(Field::BackDepthFail) || settings.written(Field::BackPass))) {
            note({token, "The counter-clockwise stencil states do nothing while the two-sided mode is off."});
        }
        for (const Field field : face_fields) settings.copy(back_of(field), settings, field);
    }

    State& state = step.state = settings.state();
    step.written_ref = state.stencil.front.ref;
    if (!api.clamps_ref) {
        state.stencil.front.ref &= 0xFF;
        state.stencil.back.ref &= 0xFF;
    }
    // An API without a switch for these has a way of saying "off".
    if (!api.can_set(Field::DepthTest) && state.depth.compare == Compare::Always && !state.depth.write) {
        state.depth = depth::off;
    }
    if (api.dialect == Dialect::Xna) {
        state.blend.enabled = true;
        if (state.blend == BlendState{}) state.blend = blend::off;
    }
    if (options.literal && api.usual_front == Winding::Clockwise && settings.written(Field::FrontFace)) {
        state.front_face =
            state.front_face == Winding::Clockwise ? Winding::CounterClockwise : Winding::Clockwise;
    }

    if (state.blend.enabled && blends_alpha_apart(settings)) {
        note({token, "Alpha is blended differently from colour. Only the colour's blend is kept."});
    }
    if (step.sets_test && !state.stencil.enabled) {
        note({token,
              api.dialect == Dialect::ThreeJs
                  ? "stencilWrite is false, which switches the whole test off, even for reading."
                  : "A comparison or an operation is set, but the stencil test is off, so it does nothing."});
    }
    add_step(token, std::move(step));
}

bool is_essential(const Paste& paste, Field field) {
    return paste.options.literal || (part_of(field) & (part::stencil | part::depth | part::color));
}

bool sounds_like_draw(std::string_view name) {
    if (any_in("glutSolid glutWire gluSphere gluCylinder gluDisk ",
               [&](std::string_view start) { return name.starts_with(start); })) {
        return true;
    }
    if (!begins_with_word(name, "draw") && !begins_with_word(name, "render")) return false;
    return !any_in("buffer state pass pipeline command encoder context loop init setup",
                   [&](std::string_view word) { return mentions(name, word); });
}

}  // namespace lab::dialects
