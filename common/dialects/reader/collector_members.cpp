// Assignments: `a.b = 1`, `b: 1`, `.b = 1` and `b={1}`.
#include <algorithm>

#include "dialects/reader/collector.hpp"
#include "dialects/reader/values.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

const Type* type_for(const Api& api, const Key& key) {
    const Parts parts = key.role == Role::Value ? part_of(key.field) : key.parts;
    for (const Type& type : api.types) {
        const bool is_recipe = type.names.find('.') != type.names.npos || is_lower(type.names[0]);
        const bool fits =
            key.role == Role::Face ? type.face : !type.face && !is_recipe && type.parts == parts;
        if (fits && !type.layout.empty()) return &type;
    }
    return nullptr;
}

}  // namespace

std::size_t Collector::read_assignment(Path path, std::size_t equals, const Type* type, std::size_t limit,
                                       Scope& scope) {
    const bool colon = tokens_.is(equals, ":");
    // JSX's name={value} can be told even without its tag.
    const bool attribute =
        scope.in_tag || (api_.dialect == Dialect::ThreeJs && !colon && tokens_.is(equals + 1, "{") &&
                         api_.key(tokens_[path.last()].text));
    std::vector<Path> paths{std::move(path)};
    for (Path next; !colon && !attribute; equals = next.range.end) {  // a = b = 1
        next = read_path(tokens_, equals + 1, limit);
        if (next.names.empty() || next.range.end >= limit || !tokens_.is(next.range.end, "=")) break;
        paths.push_back(next);
    }
    const Range value = attribute ? Range{equals + 1, std::min(limit, tokens_.skip(equals + 1))}
                                  : tokens_.expression(equals + 1, limit);
    if (colon && value.size() == 1 && tokens_.is_any(value.begin, "number boolean string any u32 u8 bool"))
        return value.end;

    Object* shared = nullptr;
    for (const Path& each : paths) {
        const std::size_t first = each.names[0];
        const bool declared =
            !attribute && !colon && !each.leading_dot && paste_.outline.is_declared(each.range.begin);
        const bool alone = each.names.size() == 1 && !each.leading_dot && first == each.range.begin;
        const bool is_member = !declared && (!alone || colon || scope.has_members || attribute ||
                                             is_upper(tokens_[first].text[0]));
        Target target = resolve(each, is_member, scope);
        if (target.key && target.key->role == Role::Binding) {
            bind(target.token, target.key->parts, value);
        } else if (target.key && target.key->role != Role::Ignored) {
            assign(object_of(target, scope), target, value);
        } else if (shared) {
            objects_.variables[variable_name(tokens_, each, each.names.size())] = {shared};
        } else if (!target.key) {
            check_spelling(each, value, is_member, scope);
            shared = assign_variable(each, value, type, scope);
        }
    }
    scope.latest = nullptr;
    return value.end;
}

// Splits a path into the variable, the keys that lead inside it, and the key at the end.
Collector::Target Collector::resolve(const Path& path, bool is_member, const Scope& scope,
                                     std::string_view name) {
    const auto text = [&](std::size_t part) { return tokens_[path.names[part]].text; };
    std::size_t root = path.names.size() - 1;
    Target target{.token = path.last()};
    if (!is_member) return target;

    const Object* holder = root > 0 ? objects_.find(variable_name(tokens_, path, root)).object : scope.own;
    target.key = api_.key(name.empty() ? text(root) : name, root > 0 ? text(root - 1) : scope.parent,
                          holder ? holder->type : "");
    for (; target.key && root > (path.leading_dot ? 0 : 1); --root) {
        const Key* outer = api_.key(text(root - 1), root > 1 ? text(root - 2) : "");
        if (!outer || (outer->role != Role::Face && outer->role != Role::Holder)) break;
        if (outer->role == Role::Face) target.face = outer->faces;
        if (outer->field != Field::None) target.turns_on = outer->field;
        // Only the first colour target counts.
        const std::size_t subscript = path.names[root - 1] + 2;
        if (tokens_.is(subscript - 1, "[") && tokens_[subscript].kind == TokenKind::Number &&
            !tokens_.is(subscript, "0"))
            return {};
    }
    target.in_own = root == 0 || path.leading_dot;
    target.variable = variable_name(tokens_, path, root);
    return target;
}

Object& Collector::object_of(Target& target, Scope& scope) {
    if (target.in_own) {
        // In a fragment without its braces, a key that comes again starts the next object.
        const bool again = scope.own && !scope.in_literal && target.key->role == Role::Holder &&
                           (scope.own->settings.written_parts() & target.key->parts);
        if (!scope.own || again) scope.own = &objects_.make(target.token);
        if (scope.in_literal || scope.in_tag) scope.own->whole |= api_.object_parts;
        return *scope.own;
    }
    Variable variable = objects_.find(target.variable);
    if (!variable.object) {
        variable = objects_.variables[target.variable] = {&objects_.make(target.token)};
        variable.object->name = target.variable;
    }
    if (variable.face) target.face = variable.face;
    if (variable.face && api_.dialect == Dialect::Metal) target.turns_on = Field::StencilTest;
    return *variable.object;
}

void Collector::assign(Object& object, const Target& target, Range value) {
    const Key& key = *target.key;
    if (key.role == Role::Ignored || key.role == Role::Binding) return;
    if (target.turns_on != Field::None && !object.settings.written(target.turns_on)) {
        objects_.write(object, target.token, target.turns_on, 1, Faces::Both);
    }
    if (part_of(key.field) == part::stencil && paste_.outline.is_conditional(target.token) &&
        object.doubts.empty()) {
        object.doubts.push_back(
            {target.token, "Conditions are not worked out: every branch is read, in the order of the text."});
    }
    const bool spells_out_channels = key.field == Field::ColorWrite && api_.can_set(Field::Red) &&
                                     tokens_.is_any(value.begin, "{ ColorMask");
    if (key.role == Role::Value && !spells_out_channels) return assign_value(object, target, value);
    assign_part(object, target, value);
}

// The value of `desc.front.failOp`, if that has been set.
std::optional<int> Collector::member_value(Range value) {
    const Path path = read_path(tokens_, value.begin, value.end);
    if (path.names.size() < 2 || path.range.end != value.end || path.leading_dot) return {};
    const Target source = resolve(path, true, {});
    if (!source.key || source.key->role != Role::Value || source.key->field >= Field::ColorWrite) return {};
    const Object* object = objects_.find(source.variable).object;
    const bool back = source.face.value_or(source.key->faces) == Faces::Back && is_front(source.key->field);
    const Field field = back ? back_of(source.key->field) : source.key->field;
    if (!object || !object->settings.written(field)) return {};
    return object->settings[field];
}

void Collector::assign_value(Object& object, const Target& target, Range value) {
    const Key* key = target.key;
    // Metal calls both its stencil mask and its colour mask writeMask.
    if (key->field == Field::WriteMask && api_.dialect == Dialect::Metal &&
        (tokens_.is(value.begin, "[") || evaluate(paste_, value, Kind::Channels).named == Kind::Channels)) {
        key = api_.key(key->names, "colorAttachments");
    }
    const Path path = read_path(tokens_, value.begin, value.end);
    const Key* source = path.names.empty() ? nullptr : api_.key(tokens_[path.last()].text);
    const std::optional<int> copied =
        source && kind_of(source->field) == kind_of(key->field) ? member_value(value) : std::nullopt;
    FieldValue result = copied ? FieldValue{*copied} : read_value(paste_, value, kind_of(key->field));
    const Faces faces = key->faces == Faces::Own ? target.face.value_or(Faces::Front) : key->faces;
    if (key->faces == Faces::Own && !target.face) object.is_face = true;
    if (tokens_.is_any(value.begin - 1, "|= &= ^= += -=")) {
        const bool channels = key->field == Field::ColorWrite && tokens_.is(value.begin - 1, "|=");
        for (int i = 0; channels && i < 4; ++i) result.value |= object.settings[Field::Red + i] << i;
        if (!channels)
            result.problem = {value.begin - 1,
                              "This changes the value as the program runs. Assign the whole value."};
    }

    Object remarks;
    if (result.doubt) remarks.doubts.push_back(*result.doubt);
    if (result.problem && is_essential(paste_, key->field)) remarks.problem = result.problem;
    if (result.problem && !remarks.problem) remarks.doubts.push_back(left_alone(key->field, *result.problem));
    object.take_remarks(remarks);
    if (remarks.problem || !result.problem)
        objects_.write(object, target.token, key->field, result.value, faces);
}

void Collector::assign_part(Object& object, const Target& target, Range value) {
    const Key& key = *target.key;
    const Parts parts = key.role == Role::Value ? part_of(key.field) : key.parts;
    const std::size_t objects_before = objects_.all.size();
    Object* part = read(value, {.parent = first_of(key.names), .expected = type_for(api_, key)});
    const bool is_default =
        !part && (tokens_.is(value.end - 3, "default") || (value.size() == 2 && tokens_.opens(value.begin)));
    if (is_default || (!part && is_nothing(value))) {
        if (!is_default && key.field < Field::ColorWrite && !object.settings.written(key.field)) {
            objects_.write(object, target.token, key.field, 0, Faces::Both);
        }
        return;
    }
    if (!part) {
        if (objects_.all.size() > objects_before && key.role != Role::Face)
            return;  // a choice between states
        const Remark unknown{value.begin, tokens_.quote(value) + " is not known. Paste its definition too."};
        const bool essential = key.role == Role::Face || (parts & part::stencil);
        object.take_remarks(essential ? Object{.problem = unknown} : Object{.doubts = {unknown}});
        const bool surely_stencil = key.role == Role::Face ? mentions(tokens_[target.token].text, "stencil")
                                                           : essential && api_.dialect == Dialect::Lab &&
                                                                 tokens_.is_name(value.begin);
        if (surely_stencil) paste_.fail(unknown);
        return;
    }
    if (key.role == Role::Face) {
        objects_.put_face(object, target.token, key.faces, *part);
    } else if (part != &object) {
        object.settings.replace(parts, {});
        objects_.merge(object, target.token, *part);
    }
    // Only the helper has a switch of its own beside its faces.
    const bool decided = key.field < Field::ColorWrite && object.settings.written(key.field) &&
                         (key.role != Role::Face || api_.can_set(key.field));
    if (key.field < Field::ColorWrite && !decided) {
        objects_.write(object, target.token, key.field, 1, Faces::Both);
    }
}

Object* Collector::assign_variable(const Path& path, Range value, const Type* type, Scope& scope) {
    const std::string name = variable_name(tokens_, path, path.names.size());
    const bool is_key = tokens_.is(value.begin - 1, ":") || (path.leading_dot && scope.in_literal);
    const Path source = read_path(tokens_, value.begin, value.end);
    const bool plain =
        !source.names.empty() && source.range.end + tokens_.is(source.range.end, "!") == value.end;
    const bool refers = api_.shares_objects || tokens_.is(path.range.begin - 1, "&");
    // In C++, assigning to a struct or a reference keeps its type and what it refers to.
    const Variable existing =
        refers || is_key || paste_.outline.is_declared(path.range.begin) ? Variable{} : objects_.find(name);
    if (existing.face) {
        const auto is_that_face = [&](const Key& key) {
            return key.role == Role::Face && key.faces == existing.face;
        };
        assign_part(*existing.object,
                    {&*std::find_if(api_.keys.begin(), api_.keys.end(), is_that_face), path.last()}, value);
        return nullptr;
    }
    if (existing.object && !type) type = existing.object->declared_as;
    if (plain && refers && source.names.size() > 1) {
        Target face = resolve(source, true, {});
        if (face.key && face.key->role == Role::Face && !face.in_own) {
            objects_.variables[name] = {&object_of(face, scope), face.key->faces};
            return nullptr;
        }
    }

    const std::size_t objects_before = objects_.all.size();
    Object* object = read(value, {.parent = tokens_[path.last()].text, .expected = type});
    if (!object) return nullptr;
    if (plain && !refers && objects_.all.size() == objects_before)
        object = &objects_.copy(path.last(), *object);
    // WebGPU's colour targets lie several keys deep in the pipeline.
    if (is_key && api_.dialect == Dialect::WebGpu && !(object->settings.written_parts() & api_.state_parts)) {
        if (!scope.own) scope.own = &objects_.make(path.last());
        objects_.merge(*scope.own, path.last(), *object);
        return nullptr;
    }
    if (object->name.empty()) object->name = name;
    objects_.variables[name] = {object};
    return object;
}

void Collector::check_spelling(const Path& path, Range value, bool is_member, Scope& scope) {
    const std::string_view name = tokens_[path.last()].text;
    if (!is_member || name.size() < 3 || tokens_.is_any(path.last() - 2, "this self")) return;
    const std::size_t count = path.names.size();
    Object* holder = count > 1 ? objects_.find(variable_name(tokens_, path, count - 1)).object : scope.own;
    const Key* outer = api_.key(count > 1 ? tokens_[path.names[count - 2]].text : scope.parent);
    const bool in_face = (outer && outer->role == Role::Face && (count > 1 || scope.in_literal)) ||
                         (holder && holder->is_face && !holder->type.empty());
    const bool in_description = holder && !holder->type.empty() && (holder->whole & part::stencil) &&
                                api_.dialect != Dialect::ThreeJs;
    if (!in_face && !in_description && !mentions(name, "stenc") && !after("st", name)) return;

    const auto guess = likely_key(api_, name);
    const Key* meant = guess ? api_.key(*guess, scope.parent, holder ? holder->type : "") : nullptr;
    const bool in_state = holder && (holder->settings.written_parts() & part::stencil);
    const std::string complaint =
        concat({tokens_.quote({path.last(), path.last() + 1}), " is not a key of ", api_.title, "."});
    if (!meant) {
        if (holder && in_face) holder->take_remarks({.problem = Remark{path.last(), complaint}});
        if (in_state && mentions(name, "stenc"))
            holder->take_remarks({.doubts = {{path.last(), complaint + " It is passed over."}}});
        return;
    }
    // A program's own names may be close to a key too, but they seldom hold a value that fits it.
    const bool fits = meant->role == Role::Value ? !read_value(paste_, value, kind_of(meant->field)).problem
                                                 : meant->role == Role::Face && tokens_.is(value.begin, "{");
    const bool is_stencil_key = in_face || mentions(*guess, "stencil");
    if (in_description || (is_stencil_key && (fits || in_state))) {
        paste_.fail({path.last(), concat({complaint, " Did you mean ", *guess, "?"})});
    }
}

}  // namespace lab::dialects
