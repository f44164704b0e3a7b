#include "dialects/reader/objects.hpp"

namespace lab::dialects {
namespace {

// A zero that is no valid value, as Direct3D's comparisons have, is left to the API's default.
void fill_with_zeros(const Api& api, Parts parts, Settings& settings) {
    for (Field field = Field::Compare; field <= Field::Equation; field = field + 1) {
        if (!(part_of(field) & parts)) continue;
        const Kind kind = kind_of(field);
        const bool is_plain = kind == Kind::Mask || kind == Kind::Switch || kind == Kind::DepthWrite;
        // Vulkan's enums start with the same values as ours.
        if (is_plain || api.dialect == Dialect::Vulkan) settings.assume(field, 0);
    }
}

}  // namespace

void Object::take_remarks(const Object& other) {
    constexpr std::size_t most_doubts = 16;
    if (!problem) problem = other.problem;
    for (std::size_t i = 0; &other != this && i < other.doubts.size() && doubts.size() < most_doubts; ++i) {
        doubts.push_back(other.doubts[i]);
    }
}

Object& Objects::make(std::size_t token, const Type* type) {
    if (all.size() == most_steps)
        paste_.fail({token, "The code has more than 100,000 objects, which is the limit."});
    Object& object = all.emplace_back(Object{.token = token, .last_write = token});
    if (!type) return object;
    const std::string_view name = first_of(type->names);
    object.type = name.substr(name.find('.') + 1);
    object.declared_as = type;
    object.whole = type->parts;
    object.is_face = type->face;
    object.is_preset = !type->presets.empty();
    if (type->zeroed) fill_with_zeros(paste_.api, type->parts, object.settings);
    for (const Preset& preset : type->presets) object.settings.write(preset.field, preset.value, Faces::Both);
    return object;
}

Object& Objects::copy(std::size_t token, Object& source) {
    Object& object = make(token) = source;
    object.token = object.last_write = token;
    object.name.clear();
    object.absorbed = object.copied = object.used = false;
    source.copied = true;
    return object;
}

Object& Objects::copy_face(std::size_t token, const Object& source, Faces face) {
    Object& object = make(token);
    object.is_face = object.absorbed = true;
    for (const Field field : face_fields) {
        object.settings.copy(field, source.settings, face == Faces::Back ? back_of(field) : field);
    }
    return object;
}

Variable Objects::find(std::string_view name) const {
    auto found = variables.find(name);
    if (found == variables.end() && name.ends_with(".material"))
        found = variables.find(name.substr(0, name.rfind('.')));
    return found == variables.end() ? Variable{} : found->second;
}

void Objects::mark_changed(Object& object, std::size_t token) {
    object.last_write = token;
    object.absorbed = object.is_preset = false;
    touch(object);
}

void Objects::touch(Object& object) {
    const Parts parts = object.is_face ? 0 : object.settings.written_parts();
    for (std::size_t bit = 0; bit < latest_.size(); ++bit) {
        if (parts & (1U << bit)) latest_[bit] = &object;
    }
}

void Objects::write(Object& object, std::size_t token, Field field, int value, Faces faces) {
    // Changed after a draw, an object holds a second state.
    const bool drawn = last_draw_ > object.last_write && !object.absorbed && !object.is_face;
    if (drawn && part_of(field) == part::stencil && object.settings.writes_test()) {
        make(token) = object;
        object.token = token;
    }
    object.settings.write(field, value, faces);
    mark_changed(object, token);
}

void Objects::put_face(Object& object, std::size_t token, Faces faces, Object& face) {
    for (const Field field : face_fields) {
        const bool shared = paste_.api.sides != Sides::Independent && kind_of(field) <= Kind::Mask;
        if (shared && !face.settings.written(field)) continue;
        if (faces != Faces::Back) object.settings.copy(field, face.settings, field);
        if (faces != Faces::Front) object.settings.copy(back_of(field), face.settings, field);
    }
    object.take_remarks(face);
    face.absorbed = true;
    mark_changed(object, token);
}

void Objects::merge(Object& object, std::size_t token, Object& part) {
    if (&object == &part) return;
    object.settings.overlay(part.settings);
    object.whole |= part.whole;
    object.is_face = object.is_face || part.is_face;
    object.take_remarks(part);
    part.absorbed = true;
    mark_changed(object, token);
}

Object& Objects::freeze(std::size_t token, Parts parts, Object* description) {
    Object& frozen = make(token);
    for (std::size_t bit = 0; bit < latest_.size(); ++bit) {
        Object* source = description ? description : latest_[bit];
        const Parts one = parts & (1U << bit);
        if (!source || one == 0) continue;
        frozen.settings.replace(one, source->settings);
        frozen.whole |= (source->whole | (description ? ~paste_.api.state_parts : 0)) & one;
        frozen.take_remarks(*source);
        source->absorbed = true;
    }
    return frozen;
}

void Objects::add_event(Event event) {
    if (event.what == Event::What::Draw) {
        last_draw_ = event.token;
        if (events.empty() || events.back().what == Event::What::Draw) return;
    }
    if (events.size() == most_steps)
        paste_.fail({event.token, "The code has more than 100,000 calls, which is the limit."});
    events.push_back(std::move(event));
}

}  // namespace lab::dialects
