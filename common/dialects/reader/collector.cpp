#include "dialects/reader/collector.hpp"

#include <utility>

#include "text/text.hpp"

namespace lab::dialects {

void collect_objects(Paste& paste, Objects& objects) {
    Collector(paste, objects).read({0, paste.tokens.size()}, {});
}

Object* Collector::read(Range range, Scope scope) {
    if (depth_ > 4 * most_bracket_levels) paste_.fail({range.begin, "This is nested too deeply to read."});
    ++depth_;
    for (std::size_t i = range.begin; i < range.end && paste_.spend(i);) {
        i = std::max(i + 1, read_item(i, range.end, scope));
    }
    --depth_;
    if (scope.own) return scope.own;
    // Of several colour targets the first counts; several states stay apart.
    const bool are_states =
        scope.first_child && (scope.first_child->settings.written_parts() & api_.state_parts);
    return scope.children == 1 || !are_states ? scope.first_child : nullptr;
}

void Collector::add_child(Scope& scope, Object* child) {
    scope.latest = child;
    scope.latest_face.reset();
    if (!child || child == scope.first_child) return;
    if (scope.children++ == 0) scope.first_child = child;
}

bool Collector::is_nothing(Range value) const {
    return tokens_.is(value.end - 1, "nullopt") ||
           (value.size() == 1 && tokens_.is_any(value.begin, "0 null nullptr NULL nil None undefined"));
}

std::size_t Collector::read_item(std::size_t i, std::size_t limit, Scope& scope) {
    if (tokens_[i].kind == TokenKind::Define || paste_.outline.is_dead(i)) return tokens_.skip(i);
    if (tokens_.opens(i)) return read_group(i, scope);
    if (tokens_.is_any(i, "... ..")) return read_spread(i, limit, scope);
    if (tokens_.is_any(i, "; ,")) scope.latest = nullptr;
    if (api_.dialect == Dialect::ThreeJs && tokens_.is_any(i, "< > />")) {
        const bool opens_tag = tokens_.is(i, "<") && tokens_.is_name(i + 1) &&
                               (tokens_.is_name(i + 2) || tokens_.is(i + 2, "{"));
        if (opens_tag || scope.in_tag) add_child(scope, std::exchange(scope.own, nullptr));
        scope.in_tag = opens_tag;
    }
    const Path path = read_path(tokens_, i, limit);
    if (path.names.empty()) return i + 1;
    const std::size_t next = path.range.end;

    if (const auto function = paste_.outline.functions.find(path.last());
        function != paste_.outline.functions.end() && function->second.body.end <= limit) {
        read(function->second.body, {});
        return function->second.body.end;
    }
    if (next < limit && tokens_.is_any(next, "= |= &= ^= += -="))
        return read_assignment(path, next, nullptr, limit, scope);
    if (next < limit && path.leading_dot && scope.in_literal && tokens_.is(next, "{")) {
        return read_assignment(path, next - 1, nullptr, limit, scope);  // .front{...}
    }
    if (next < limit && tokens_.is(next, ":") && path.names.size() == 1) {
        if (!paste_.outline.is_declared(i) && (tokens_[i].starts_line || tokens_.is_any(i - 1, "{ ( ,"))) {
            return read_assignment(path, next, nullptr, limit, scope);
        }
        // let x: Type = ...
        const Path type = read_path(tokens_, next + 1, limit);
        const std::size_t equals = type.range.end + tokens_.is_any(type.range.end, "? !");
        if (!type.names.empty() && tokens_.is(equals, "="))
            return read_assignment(path, equals, type_in(type), limit, scope);
    }
    const bool called = next < limit && tokens_.is(next, "(");
    if (const Type* type = type_in(path)) return read_typed(path, *type, limit, scope);
    if (called && perform(path, tokens_.arguments(next), scope)) return tokens_.skip(next);
    return read_reference(path, scope);
}

std::size_t Collector::read_group(std::size_t open, Scope& scope) {
    const Range inner = tokens_.inside(open);
    if (tokens_.is(open, "[") && api_.dialect == Dialect::Metal) {
        if (const std::size_t end = read_message(open, scope); end > open) return end;
    }
    if (scope.in_tag && tokens_.is(inner.begin, "...")) {
        read_spread(inner.begin, inner.end, scope);
    } else if (scope.expected && tokens_.is(open, "{")) {
        Object& object = objects_.make(open, scope.expected);
        construct(object, *scope.expected, open);
        add_child(scope, &object);
    } else {
        Object* child = read(inner, {.parent = scope.parent,
                                     .has_members = tokens_.is(open, "("),
                                     .in_literal = tokens_.is(open, "{")});
        if (child) add_child(scope, child);
    }
    return inner.end + 1;
}

// JavaScript's `...base` gives way to what follows it, and Rust's `..base` to what came before.
std::size_t Collector::read_spread(std::size_t i, std::size_t limit, Scope& scope) {
    if (!tokens_.is_name(i + 1) || !tokens_.is_any(i - 1, "{ ,")) return i + 1;
    const Range value = tokens_.expression(i + 1, limit);
    Object* base = read({value.begin, value.end}, {});
    if (!base) return value.end;
    if (!scope.own) scope.own = &objects_.make(i);
    const Settings earlier = scope.own->settings;
    objects_.merge(*scope.own, i, *base);
    scope.own->whole |= api_.object_parts;
    for (Field field{}; tokens_.is(i, "..") && field < Field::ColorWrite; field = field + 1) {
        if (earlier.written(field)) scope.own->settings.copy(field, earlier, field);
    }
    return value.end;
}

const Type* Collector::type_in(const Path& path) const {
    for (std::size_t part = path.names.size(); part-- > 0;) {
        const std::size_t token = path.names[part];
        // GraphicsDevice.BlendState is a property that shares its type's name.
        const bool property = api_.dialect == Dialect::Xna && part > 0 &&
                              !tokens_.is(path.range.begin - 1, "new") && api_.key(tokens_[token].text);
        if (const Type* type = property ? nullptr : api_.type(tokens_.owner(token), tokens_[token].text))
            return type;
    }
    return nullptr;
}

std::size_t Collector::read_typed(const Path& path, const Type& type, std::size_t limit, Scope& scope) {
    std::size_t next = path.range.end;
    const std::size_t name = next + tokens_.is_any(next, "* &");
    const bool declares = name < limit && tokens_.is_name(name) && !tokens_[name].starts_line &&
                          !tokens_.is_any(name, "new alloc as");
    if (declares && (paste_.outline.functions.count(name) || tokens_.is_any(name + 1, ") :: ,"))) return name;
    const Path variable = declares ? read_path(tokens_, name, limit) : Path{};
    if (declares && variable.names.empty()) return name;
    if (declares) next = variable.range.end;
    if (declares && tokens_.is(next, "=")) return read_assignment(variable, next, &type, limit, scope);

    Object& object = objects_.make(path.range.begin, &type);
    if (declares) {
        object.name = variable_name(tokens_, variable, 1);
        objects_.variables[object.name] = {&object};
    }
    add_child(scope, &object);
    // In Type::default().fail_op(x), the path has run on into the first setter.
    if (!declares && path.names.size() > 1 && tokens_.is(next, "(") && tokens_.is(path.last() - 2, ")")) {
        return path.last() - 1;
    }
    const bool factory = !declares && tokens_.is_any(path.last(), "calloc malloc alloc create");
    if (next < limit && tokens_.is(next, "("))
        next = factory ? tokens_.skip(next) : construct(object, type, next);
    if (next < limit && tokens_.is(next, "{") && !tokens_.is(path.range.begin - 1, "->"))
        next = construct(object, type, next);
    return next;
}

// Members by name or by position, or another object to start from.
std::size_t Collector::construct(Object& object, const Type& type, std::size_t open) {
    std::vector<std::string_view> layout;
    if (!type.layout.empty()) layout = split(type.layout, ' ');
    const std::vector<Range> items = tokens_.items(tokens_.inside(open));
    for (std::size_t position = 0; position < items.size() && !paste_.failed(); ++position) {
        const Range item = items[position];
        const bool designated = tokens_.is(item.begin, ".") && tokens_.is_any(item.begin + 2, "= . {");
        const bool by_name = designated || tokens_.is_any(item.begin + 1, "= :") ||
                             tokens_.is_any(item.begin, ".. ...") ||
                             (item.size() == 1 && api_.dialect == Dialect::WebGpu &&
                              api_.key(tokens_[item.begin].text, "", object.type));
        const bool alone = items.size() == 1;
        if (by_name) {
            read(item, {.has_members = true, .in_literal = true, .own = &object});
        } else if (item.empty() || (alone && type.presets.empty() &&
                                    (is_nothing(item) || tokens_[item.begin].text.ends_with("_DEFAULT")))) {
            continue;
        } else if (layout.empty() ||
                   (alone && type.presets.empty() && objects_.find(variable_in(tokens_, item)).object)) {
            if (Object* source = read(item, {})) objects_.merge(object, item.begin, *source);
        } else if (const Key* key =
                       position < layout.size() ? api_.key(layout[position], "", object.type) : nullptr) {
            assign(object, {.key = key, .token = item.begin}, item);
        }
    }
    return tokens_.skip(open);
}

std::size_t Collector::read_reference(const Path& path, Scope& scope) {
    const std::size_t next = path.range.end;
    const std::size_t count = path.names.size();
    const std::string_view last = tokens_[path.last()].text;
    const Key* key = api_.key(last, scope.parent, scope.own ? scope.own->type : "");

    // JSX's bare attribute, and JavaScript's { depthStencil } for { depthStencil: depthStencil }.
    const bool shorthand = scope.in_literal && api_.shares_objects &&
                           tokens_.is_any(path.last() - 1, "{ ,") && tokens_.is_any(next, "} ,") &&
                           !tokens_.is_any(next + 1, "= from");
    if (key && count == 1 && (shorthand || scope.in_tag)) {
        Target target = resolve(path, true, scope);
        Object& object = object_of(target, scope);
        if (shorthand) assign(object, target, path.range);
        if (!shorthand) objects_.write(object, path.last(), key->field, 1, key->faces);
        return next;
    }
    if (path.leading_dot) return next;

    const bool is_face = key && key->role == Role::Face && count > 1;
    const bool is_copy = count > 1 && listed(last, "clone copy Clone") && tokens_.is(next + 1, ")");
    const bool is_part = key && key->role == Role::Holder && count > 1;
    Variable variable = objects_.find(variable_name(tokens_, path, count));
    if (!variable.object && (is_face || is_copy || is_part))
        variable = objects_.find(variable_name(tokens_, path, count - 1));
    if (!variable.object && count > 1 && !key) variable = objects_.find(last);
    if (!variable.object) return next;

    if (is_face && !variable.object->is_face) variable.face = key->faces;
    if (variable.face) {
        add_child(scope, &objects_.copy_face(path.last(), *variable.object, *variable.face));
    } else if (is_copy) {
        add_child(scope, &objects_.copy(path.last(), *variable.object));
    } else {
        variable.object->used = true;
        objects_.touch(*variable.object);
        add_child(scope, variable.object);
    }
    return next;
}

}  // namespace lab::dialects
