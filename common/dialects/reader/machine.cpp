#include "dialects/reader/machine.hpp"

#include <algorithm>

#include "dialects/reader/literals.hpp"
#include "dialects/reader/values.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

Settings starting_settings(const Paste& paste, const Machine& machine) {
    Settings settings(machine.state);
    if (machine.state.cull == Cull::None && paste.api.dialect != Dialect::D3d9) {
        const bool remembered = machine.dormant[Field::Cull] != static_cast<int>(Cull::None);
        settings.assume(Field::Cull,
                        remembered ? machine.dormant[Field::Cull] : static_cast<int>(Cull::Back));
    }
    const auto restore = [&](Field field) {
        if (machine.dormant.has(field)) settings.assume(field, machine.dormant[field]);
    };
    if (!machine.state.scissor) {
        for (int i = 0; i < 4; ++i) restore(Field::ScissorX + i);
        if (!machine.dormant.has(Field::ScissorWidth)) restore(Field::ScissorTest);
    }
    if (paste.api.dialect == Dialect::D3d9) {
        // The counter-clockwise states are registers of their own, which start at their defaults.
        const bool two_sided = settings[Field::TwoSided] || machine.dormant[Field::TwoSided];
        const Settings source = machine.dormant.has(Field::TwoSided) ? machine.dormant : Settings(State{});
        settings.assume(Field::TwoSided, two_sided);
        for (const Field field :
             {Field::BackCompare, Field::BackFail, Field::BackDepthFail, Field::BackPass}) {
            if (!two_sided) settings.assume(field, source[field]);
        }
    }
    return settings;
}

// glStencilFunc, gl.stencilFunc, GL.StencilFunc and qglStencilFunc all give StencilFunc.
std::string_view without_gl(std::string_view name) {
    for (const std::string_view prefix : {"gl", "qgl", "glad_gl"}) {
        if (name.size() > prefix.size() && name.starts_with(prefix) && !is_lower(name[prefix.size()])) {
            return name.substr(prefix.size());
        }
    }
    return name;
}

}  // namespace

StateMachine::StateMachine(Paste& paste)
    : paste_(paste),
      tokens_(paste.tokens),
      machine_(paste.options.start.value_or(Machine{.state = paste.api.defaults})),
      settings_(starting_settings(paste, machine_)) {}

bool StateMachine::perform(std::size_t token) {
    if (!tokens_.is(token + 1, "(")) return assign_key(token);
    const std::string_view name = without_gl(tokens_[token].text);
    const std::string_view owner = tokens_.owner(token);
    const bool prefixed = name.size() < tokens_[token].text.size();
    const bool surely_api =
        prefixed || mentions(name, "stencil") || mentions(owner, "gl") || mentions(owner, "dev");
    // These are common words, so they count as draws only under GL's own prefix.
    if (prefixed && listed(name, "Begin CallList CallLists Rectf Recti Rectd")) {
        draw(token);
        return true;
    }
    const Call* call = paste_.api.call(owner, name);
    if (tokens_.is_any(token - 1, "void APIENTRY GLAPIENTRY GL_APIENTRY fn func def function HRESULT"))
        return true;

    // Engines wrap SetRenderState under names of their own.
    const bool wraps = !call && tokens_[token + 2].text.starts_with("D3DRS_") && !mentions(name, "get");
    if (!call && !wraps) {
        if (prefixed || mentions(owner, "gl")) check_spelling(token, name);
        return false;
    }
    const Site site{token, tokens_.arguments(token + 1), surely_api};
    const Action action = wraps ? Action::SetKey : call->action;
    if (action != Action::Draw && tokens_[tokens_[token + 1].partner].missing) {
        paste_.fail({token + 1, "This bracket is never closed."});
        return true;
    }
    switch (action) {
        case Action::Set: set(site, *call); break;
        case Action::Enable: enable(site, true); break;
        case Action::Disable: enable(site, false); break;
        case Action::SetKey: set_key(site); break;
        case Action::Draw: draw(token); break;
        case Action::Clear: clear(site); break;
        case Action::ClearBuffer: clear_buffer(site); break;
        case Action::ClearValue: set_clear_value(site, call->parts); break;
        case Action::ClearAtOnce: clear_at_once(site); break;
        default:
            paste_.fail({token, tokens_.quote({token, token + 1}) +
                                    " is an old extension that is not read. Use glStencilFuncSeparate and "
                                    "glStencilOpSeparate."});
    }
    return true;
}

void StateMachine::check_spelling(std::size_t token, std::string_view name) {
    if (name == "PopAttrib") paste_.note({token, "glPopAttrib is not followed: the state stays as it was."});
    if (!after("st", name)) return;
    std::vector<std::string_view> known;
    known.reserve(paste_.api.calls.size());
    for (const Call& call : paste_.api.calls) known.push_back(first_of(call.names));
    const auto guess = nearest(name, known);
    if (!guess || !mentions(*guess, "stencil")) return;
    const bool method = is_lower(name[0]);
    const std::string_view prefix = tokens_[token].text.substr(0, tokens_[token].text.size() - name.size());
    paste_.fail({token, concat({tokens_.quote({token, token + 1}), " is not a call of ", paste_.api.title,
                                ". Did you mean ", prefix, method ? "s" : "S", guess->substr(1), "?"})});
}

bool StateMachine::has_arguments(const Site& site, std::size_t count) {
    if (site.arguments.size() != count && site.surely_api) {
        paste_.fail({site.token, concat({tokens_.quote({site.token, site.token + 1}), " takes ",
                                         std::to_string(count), count == 1 ? " argument" : " arguments",
                                         ", and has ", std::to_string(site.arguments.size()), " here."})});
    }
    return site.arguments.size() == count;
}

void StateMachine::write(std::size_t token, Field field, int value, Faces faces) {
    if (part_of(field) == part::stencil) {
        if (!first_stencil_step_) first_stencil_step_ = paste_.reading.steps.size();
        const Field target = faces == Faces::Back && is_front(field) ? back_of(field) : field;
        if (since_draw_.written(target) && since_draw_[target] != value && !overwritten_)
            overwritten_ = token;
        if (paste_.outline.is_conditional(token)) {
            paste_.note(
                {token, "Conditions are not worked out: every branch is read, in the order of the text."});
        }
    }
    settings_.write(field, value, faces);
    since_draw_.write(field, value, faces);
    last_write_ = token;
}

void StateMachine::set(const Site& site, const Call& call) {
    if (!has_arguments(site, call.fields.size())) return;
    Faces faces = Faces::Both;
    for (std::size_t i = 0; i < call.fields.size(); ++i) {
        const Field field = call.fields[i];
        const std::optional<int> value = read_field(paste_, site.arguments[i], field);
        if (!value) return;
        if (field == Field::Face) {
            faces = static_cast<Faces>(*value);
            continue;
        }
        write(site.token, field, *value, faces);
        // The plain blend calls set alpha's values too.
        if (field >= Field::Source && field <= Field::Equation) write(site.token, field + 3, *value);
    }
}

void StateMachine::enable(const Site& site, bool on) {
    if (site.arguments.size() != 1) return;
    const Range argument = site.arguments[0];
    const FieldValue capability = read_value(paste_, argument, Kind::Capability);
    if (!capability.problem) return write(site.token, capabilities[capability.value], on);

    // There are many other capabilities, and they are none of our business.
    const std::string_view name = tokens_[argument.end - 1].text;
    const std::string hint = suggest_word(paste_.api, Kind::Capability, name);
    if (site.surely_api &&
        (mentions(name, "stencil") || (hint.starts_with("Did") && mentions(hint, "stencil")))) {
        paste_.fail(
            {argument.begin, concat({tokens_.quote(argument), " is not the stencil test. Did you mean ",
                                     paste_.api.spell(Kind::Capability, 0), "?"})});
    } else if (site.surely_api && tokens_.is_name(argument.end - 1) && is_lower(name[0])) {
        paste_.note(
            {argument.begin, tokens_.quote(argument) + " is not known, so this call is passed over."});
    }
}

void StateMachine::set_key(const Site& site) {
    // C passes the device first.
    if (site.arguments.size() != 2 && site.arguments.size() != 3) return;
    const Range which = site.arguments[site.arguments.size() - 2];
    const std::string_view written = tokens_[which.end - 1].text;
    const std::string_view name =
        written.substr(written.starts_with(paste_.api.key_prefix) ? paste_.api.key_prefix.size() : 0);
    const Key* key = paste_.api.key(name);
    if (!key && !written.starts_with(paste_.api.key_prefix)) {
        const Value number = evaluate(paste_, which, Kind::Number);
        for (const Key& candidate : paste_.api.keys) {
            if (!number.problem && candidate.number == number.whole()) key = &candidate;
        }
    }
    if (key) {
        const auto value = read_field(paste_, site.arguments.back(), key->field);
        if (value) write(site.token, key->field, *value, key->faces);
    } else if (after("st", name) || mentions(name, "stencil")) {
        const auto guess = likely_key(paste_.api, name);
        if (!mentions(guess.value_or(name), "stencil")) return;
        paste_.fail({which.begin,
                     concat({tokens_.quote(which), " is not a render state.",
                             guess ? concat({" Did you mean ", paste_.api.key_prefix, *guess, "?"}) : ""})});
    }
}

// An effect file's `StencilFunc = Equal;`
bool StateMachine::assign_key(std::size_t token) {
    if (!tokens_.is(token + 1, "=") || !is_upper(tokens_[token].text[0]) || tokens_.is_dot(token - 1) ||
        paste_.outline.is_declared(token)) {
        return false;
    }
    const Key* key = paste_.api.key(tokens_[token].text);
    if (!key) return false;
    const auto value = read_field(paste_, tokens_.expression(token + 2, tokens_.size()), key->field);
    if (value) write(token, key->field, *value, key->faces);
    return true;
}

void StateMachine::presume_draw(std::size_t token) {
    if (!first_stencil_step_ || since_draw_.written_parts() == 0) return;
    paste_.note({token, tokens_.quote({token, token + 1}) + " is taken as a draw, going by its name."});
    const bool drew_for_sure = drew_for_sure_;
    draw(token);
    drew_for_sure_ = drew_for_sure;
}

void StateMachine::draw(std::size_t token) {
    // Whether the test is assumed on is known only at the end, so until then it cannot be called off.
    const bool undecided = !paste_.options.literal && !settings_.written(Field::StencilTest);
    paste_.add_draw(token, settings_, {.sets_test = !undecided && since_draw_.writes_test()});
    if (paste_.failed()) return;
    // Going back to Always and Keep is tidying up, not setting a test.
    Settings own(State{});
    own.overlay(since_draw_);
    paste_.reading.steps.back().sets_test = is_configured(own.state().stencil);
    if (paste_.outline.is_repeated(token) && since_draw_.writes_test() &&
        paste_.outline.is_repeated(last_write_)) {
        paste_.note("Loops are read once, so the first draw does not see what the last one leaves behind.");
    }
    since_draw_ = {};
    drew_ = drew_for_sure_ = true;
}

bool StateMachine::finish() {
    // Where draws are known only by their names, the last one may well be missing.
    if (!drew_for_sure_ && since_draw_.writes_test()) drew_ = false;
    if (!drew_ && overwritten_) {
        paste_.note({*overwritten_,
                     "This replaces a setting that no draw call has used, so only the last state "
                     "is read. Put draw calls between the states to read them all."});
    }
    if (drew_ && !paste_.options.literal && since_draw_.writes_test()) {
        paste_.note({last_write_, "No draw follows these settings, so they are in none of the states."});
    }
    // The state at the end is worked out as a draw would see it, and kept as a step only if there is no
    // other.
    Reading& reading = paste_.reading;
    const bool drew = drew_;
    if (drew) since_draw_ = {};
    draw(last_write_);
    if (paste_.failed()) return true;
    reading.steps.back().implied = true;
    machine_.state = reading.steps.back().state;
    machine_.dormant = settings_;
    if (drew) reading.steps.pop_back();
    reading.end = machine_;
    reading.sets_test = settings_.writes_test();

    const bool assume_enabled =
        first_stencil_step_ && !paste_.options.literal && !settings_.written(Field::StencilTest);
    if (assume_enabled) paste_.note("The code never enables the stencil test. It is read as enabled.");
    for (std::size_t i = 0; i < reading.steps.size(); ++i) {
        reading.steps[i].parts = settings_.written_parts() | part::stencil;
        if (assume_enabled && i >= *first_stencil_step_) reading.steps[i].state.stencil.enabled = true;
    }
    return first_stencil_step_.has_value();
}

}  // namespace lab::dialects
