// Puts state objects together with what goes with them: the blend and cull objects, and the encoder's
// reference.
#include <algorithm>

#include "dialects/reader/objects.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

class Assembler {
public:
    explicit Assembler(Paste& paste) : paste_(paste), api_(paste.api), objects_(paste) {}

    bool run() {
        collect_objects(paste_, objects_);
        if (paste_.failed()) return true;
        const bool has_stencil = choose_states();
        if (!has_stencil && !paste_.options.literal) return false;
        if (!replay_events()) share_out_events();
        if (!companions_bound_) pair_companions();
        for (Candidate& state : states_) add_step(state);
        return has_stencil;
    }

private:
    struct Candidate {
        Object* object;
        Object extras{};  // what was set or bound beside it
        bool settled = false;
    };

    static bool has(const Object& object, Parts parts) { return object.settings.written_parts() & parts; }

    // A sampler has a `compare` too, so a face needs more than that to show.
    static bool is_surely_face(const Object& object) {
        const Settings& settings = object.settings;
        return object.is_face &&
               (settings.written(Field::Fail) || settings.written(Field::DepthFail) ||
                settings.written(Field::Pass) || (!object.type.empty() && has(object, part::stencil)));
    }

    bool choose_states() {
        const auto is_state = [&](const Object& object) {
            return !object.absorbed && !object.is_face &&
                   has(object, object.is_preset ? part::stencil : api_.state_parts);
        };
        const auto& all = objects_.all;
        const bool any_used =
            std::any_of(all.begin(), all.end(), [&](const Object& o) { return o.used && is_state(o); });
        bool has_stencil = std::any_of(all.begin(), all.end(),
                                       [&](const Object& o) { return is_state(o) && has(o, part::stencil); });
        const bool only_faces = !has_stencil;
        for (Object& object : objects_.all) {
            const bool metal_face =
                object.is_face && api_.dialect == Dialect::Metal && object.settings.writes_test();
            if (!object.absorbed && (is_surely_face(object) || metal_face)) {
                has_stencil = true;
                adopt_face(object, only_faces);
            }
            const bool is_template = object.copied && !object.used && any_used;
            if (is_state(object) && !is_template) states_.push_back({&object});
        }
        for (const Event& event : objects_.events)
            has_stencil = has_stencil || (event.values.written_parts() & part::stencil);
        if (states_.empty()) {
            states_.push_back({&objects_.make(0)});
            is_stand_in_ = true;
        }
        std::stable_sort(states_.begin(), states_.end(), [](const Candidate& a, const Candidate& b) {
            return a.object->token < b.object->token;
        });
        for (Candidate& state : states_) by_object_[state.object] = &state;
        return has_stencil;
    }

    void adopt_face(Object& face, bool as_state) {
        paste_.note(
            {face.token, as_state ? "This face is not put into a state, so it is read as both faces of one."
                                  : "This face is never put into a state, so it does nothing."});
        if (!as_state) return;
        for (const Field field : face_fields) face.settings.copy(back_of(field), face.settings, field);
        face.is_face = false;
        face.whole = 0;
    }

    // Follows the encoder. A state takes what is in force at its first draw, or, where draws are hidden in
    // other functions, just before any of that is set a second time. Returns whether any state was bound.
    bool replay_events() {
        Object in_force;
        Settings fresh;
        Parts fresh_parts = 0;
        Candidate* bound = states_.size() == 1 && !is_bound_somewhere(states_[0]) ? &states_[0] : nullptr;
        const bool always_bound = bound != nullptr;
        bool any_bound = always_bound;
        const auto settle = [&] {
            if (bound && !bound->settled) bound->extras = in_force;
            if (bound) bound->settled = true;
            fresh = {};
            fresh_parts = 0;
        };
        for (Event& event : objects_.events) {
            if (event.what == Event::What::Draw) {
                if (bound && bound->settled) note_other_ref(*bound, in_force.settings, event.token);
                if (!always_bound || fresh.written_parts() || fresh_parts) settle();
            } else if (event.what == Event::What::Set) {
                if (overlaps(fresh, event.values)) settle();
                fresh.overlay(event.values);
                in_force.settings.overlay(event.values);
            } else {
                Object* object = bound_object(event);
                const Parts parts = event.parts != 0 || !object
                                        ? event.parts
                                        : object->whole | object->settings.written_parts();
                const Parts beside = parts & ~api_.state_parts;
                const auto state = by_object_.find(object);
                if ((fresh_parts & beside) || ((parts & part::stencil) && bound && !always_bound)) settle();
                if ((parts & part::stencil) && !always_bound)
                    bound = state == by_object_.end() ? nullptr : state->second;
                any_bound = any_bound || bound;
                const Parts taken = is_stand_in_ ? parts : beside;
                if (state != by_object_.end() || taken == 0) continue;
                fresh_parts |= beside;
                in_force.settings.replace(taken, object ? object->settings : Settings{});
                if (object) in_force.take_remarks(*object);
                in_force.whole |= object ? taken : 0;
                companions_bound_ = companions_bound_ || (object && !object->is_preset);
            }
        }
        settle();
        return any_bound;
    }

    static bool overlaps(const Settings& a, const Settings& b) {
        for (Field field{}; field < Field::ColorWrite; field = field + 1) {
            if (a.has(field) && b.has(field)) return true;
        }
        return false;
    }

    // A program may draw above where it creates, so a name that had no object yet is looked up again.
    Object* bound_object(const Event& event) const {
        if (event.object && has(*event.object, part::all)) return event.object;
        Object* later = objects_.find(event.variable).object;
        return later ? later : event.object;
    }

    bool is_bound_somewhere(const Candidate& state) const {
        return std::any_of(objects_.events.begin(), objects_.events.end(), [&](const Event& event) {
            return event.what == Event::What::Bind && bound_object(event) == state.object;
        });
    }

    void note_other_ref(const Candidate& state, const Settings& in_force, std::size_t token) {
        if (!in_force.has(Field::Ref) || in_force[Field::Ref] == state.extras.settings[Field::Ref]) return;
        paste_.note({token, concat({"The same state is also drawn with the reference ",
                                    std::to_string(in_force[Field::Ref]), ". Only its first use is read."})});
    }

    // The text does not show which state each call goes with.
    void share_out_events() {
        std::vector<const Event*> refs;
        Settings others;
        for (const Event& event : objects_.events) {
            if (event.values.has(Field::Ref)) refs.push_back(&event);
            others.overlay(event.values);
        }
        const bool in_order = refs.size() == states_.size();
        for (std::size_t i = 0; i < states_.size(); ++i) {
            states_[i].extras.settings = others;
            if (!refs.empty()) states_[i].extras.settings.overlay(refs[in_order ? i : 0]->values);
        }
        if (refs.size() < 2) return;
        paste_.note({refs[0]->token,
                     in_order ? "The references are paired with the states in the order of the text."
                              : "It is not clear which reference goes with which state. All get the first."});
    }

    // Blend and cull objects that nothing binds go with the state beside them.
    void pair_companions() {
        std::optional<bool> come_first;
        for (const Object& object : objects_.all) {
            const Parts parts =
                object.settings.written_parts() & (is_stand_in_ ? part::all : ~api_.object_parts);
            if (parts == 0 || object.absorbed || object.is_face || by_object_.count(&object) ||
                object.is_preset)
                continue;
            auto next = std::partition_point(states_.begin(), states_.end(), [&](const Candidate& state) {
                return state.object->token < object.token;
            });
            if (!come_first) come_first = next == states_.begin();
            Candidate& state =
                next == states_.end() || (!*come_first && next != states_.begin()) ? next[-1] : *next;
            state.extras.settings.overlay(object.settings);
            state.extras.take_remarks(object);
            if (states_.size() > 1)
                paste_.note({object.token,
                             "Blend and cull objects that are never bound go with the state beside them."});
        }
    }

    void add_step(Candidate& state) {
        Object& object = *state.object;
        object.take_remarks(state.extras);
        if (object.problem) return paste_.fail(*object.problem);
        for (const Remark& doubt : object.doubts) paste_.note(doubt);

        Settings settings(api_.defaults);
        settings.overlay(object.settings);
        settings.overlay(state.extras.settings);
        const Parts written = settings.written_parts();
        if ((written & part::stencil) && !settings.written(Field::StencilTest) &&
            !(object.whole & part::stencil) && !paste_.options.literal) {
            paste_.note("The code never enables the stencil test. It is read as enabled.");
            settings.assume(Field::StencilTest, true);
        }
        if (settings[Field::StencilTest]) note_gaps(object, settings);
        const Parts decided = (object.whole & api_.object_parts) | state.extras.whole;
        paste_.add_draw(object.token, settings,
                        {.name = object.name,
                         .parts = written | decided | part::stencil,
                         .sets_test = settings.writes_test()});
    }

    void note_gaps(const Object& object, const Settings& settings) {
        if (!api_.needs_ref.empty() && !settings.written(Field::Ref)) {
            paste_.note(concat({api_.needs_ref, " Without that call it is read as 0."}));
        }
        for (const Field mask : {Field::ReadMask, Field::WriteMask}) {
            if (settings.written(mask) || settings[mask] != 0) continue;
            paste_.note({object.token, concat({"This struct starts as zeros and its ",
                                               mask == Field::ReadMask ? "read" : "write",
                                               " mask is never set, so the mask is 0."})});
        }
        if (api_.dialect == Dialect::Vulkan && !(object.whole & part::stencil) &&
            !settings.written(Field::ReadMask)) {
            paste_.note(
                "Vulkan has no defaults. What the code does not set is read as always, keep and masks of "
                "0xFF.");
        }
        const auto is_set = [&](Field field) { return settings.written(field); };
        const auto is_back_set = [&](Field field) {
            return kind_of(field) > Kind::Mask && settings.written(back_of(field));
        };
        if (!api_.can_set(Field::TwoSided) && is_set(Field::Compare) &&
            std::none_of(face_fields.begin(), face_fields.end(), is_back_set)) {
            paste_.note({object.token, "Only the front face is set. Back faces do not take its values."});
        }
    }

    Paste& paste_;
    const Api& api_;
    Objects objects_;
    std::vector<Candidate> states_;
    std::map<const Object*, Candidate*> by_object_;
    bool is_stand_in_ = false;  // the text has no state object, so an empty one takes all that it sets
    bool companions_bound_ = false;
};

}  // namespace

bool read_objects(Paste& paste) {
    return Assembler(paste).run();
}

}  // namespace lab::dialects
