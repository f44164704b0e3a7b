// Calls: setters on an object, and the API's own calls that create, bind and draw.
#include "dialects/reader/collector.hpp"
#include "dialects/reader/values.hpp"

namespace lab::dialects {

// Objective-C's [receiver selector:a other:b]. Returns `open` if it is not such a message.
std::size_t Collector::read_message(std::size_t open, Scope& scope) {
    const Range inner = tokens_.inside(open);
    Path path = read_path(tokens_, inner.begin, inner.end);
    const std::size_t selector = path.names.empty() ? tokens_.skip(inner.begin) : path.range.end;
    if (!tokens_.is_name(selector) || selector >= inner.end) return open;
    path.names.push_back(selector);

    std::vector<Range> arguments;
    for (std::size_t i = selector; i < inner.end; i = tokens_.skip(i)) {
        if (!tokens_.is(i, ":")) continue;
        if (!arguments.empty()) arguments.back().end = i - 1;
        arguments.push_back({i + 1, inner.end});
    }
    return perform(path, arguments, scope) ? inner.end + 1 : open;
}

bool Collector::perform(const Path& path, const std::vector<Range>& arguments, Scope& scope) {
    const std::size_t token = path.last();
    const std::string_view name = tokens_[token].text;
    const Call* call = api_.call("", name.substr(name.starts_with("vk") ? 2 : 0));
    if (call && tokens_.is_any(token - 1, "void VKAPI_CALL fn func")) return true;
    if (call && call->action == Action::Set) {
        set_on_encoder(token, *call, arguments);
    } else if (call && call->action == Action::Create) {
        create(token, *call, arguments, scope);
    } else if (call && call->action == Action::Bind) {
        bind_arguments(token, *call, arguments);
    } else {
        if (call || sounds_like_draw(name)) objects_.add_event({Event::What::Draw, token});
        return perform_setter(path, arguments, scope);
    }
    return true;
}

bool Collector::perform_setter(const Path& path, const std::vector<Range>& arguments, Scope& scope) {
    const std::size_t token = path.last();
    const std::string_view name = tokens_[token].text;
    const bool assigns = name == "assign" && arguments.size() == 2;
    if (api_.dialect == Dialect::ThreeJs && (assigns || (name == "setValues" && arguments.size() == 1))) {
        Object* values = read(arguments.back(), {});
        Target target{.token = token,
                      .variable = assigns ? variable_in(tokens_, arguments[0])
                                          : variable_name(tokens_, path, path.names.size() - 1)};
        if (!values) return true;
        values->whole = 0;
        objects_.merge(object_of(target, scope), token, *values);
        return true;
    }
    if (api_.exact_keys || arguments.size() != 1 || (path.names.size() == 1 && !path.leading_dot))
        return false;

    Scope receiver = scope;
    if (path.leading_dot && scope.latest) receiver.own = scope.latest;
    Target target = resolve(path, true, receiver, after("set", name).value_or(name));
    if (!target.key || target.key->role == Role::Binding) return false;
    if (target.key->role == Role::Ignored) return true;
    if (path.leading_dot && !target.face) target.face = scope.latest_face;
    Object& object = object_of(target, path.leading_dot && scope.latest ? receiver : scope);
    assign(object, target, arguments[0]);
    scope.latest = &object;
    scope.latest_face = target.face;
    return true;
}

void Collector::set_on_encoder(std::size_t token, const Call& call, const std::vector<Range>& arguments) {
    if (arguments.size() < call.fields.size()) return;
    Event event{Event::What::Set, token};
    Faces faces = call.fields.back() == Field::BackRef ? Faces::Front : Faces::Both;
    // C passes the encoder first.
    const std::size_t first = arguments.size() - call.fields.size();
    for (std::size_t i = 0; i < call.fields.size(); ++i) {
        const Field field = call.fields[i];
        Range argument = arguments[first + i];
        if (field == Field::Face && tokens_.is_name(argument.begin) && tokens_.is(argument.begin + 1, "|") &&
            argument.size() == 3) {
            continue;  // both faces
        }
        const std::optional<int> value =
            field == Field::None ? std::nullopt : read_field(paste_, argument, field);
        if (value && field == Field::Face) faces = static_cast<Faces>(*value);
        if (value) event.values.write(field, *value, faces);
    }
    objects_.add_event(std::move(event));
}

void Collector::create(std::size_t token, const Call& call, const std::vector<Range>& arguments,
                       Scope& scope) {
    // C's calls hand the new object back through their last argument.
    const bool has_output =
        arguments.size() > 1 && (api_.dialect == Dialect::D3d11 || tokens_[token].text.starts_with("vk"));
    Object* description = nullptr;
    for (std::size_t i = 0; i + has_output < arguments.size() && !description; ++i)
        description = read(arguments[i], {});
    // A Vulkan pipeline only points to its parts.
    const bool gathers = api_.dialect == Dialect::Vulkan;
    if (!description && !gathers) return;
    Object& made = objects_.freeze(token, call.parts, gathers ? nullptr : description);
    if (has_output) {
        made.name = variable_in(tokens_, arguments.back());
        objects_.variables[made.name] = {&made};
    } else {
        add_child(scope, &made);
    }
}

void Collector::bind(std::size_t token, Parts parts, Range argument) {
    Event event{Event::What::Bind, token, parts};
    if (!is_nothing(argument)) {
        event.variable = variable_in(tokens_, argument);
        event.object = objects_.find(event.variable).object;
        if (!event.object || tokens_.is(argument.begin, "new")) event.object = read(argument, {});
    }
    objects_.add_event(std::move(event));
}

void Collector::bind_arguments(std::size_t token, const Call& call, const std::vector<Range>& arguments) {
    if (arguments.empty()) return;
    if (call.parts != 0) {
        const Range object = call.parts == part::all ? arguments.back() : arguments.front();
        bind(token, call.parts, object);
        if (!call.fields.empty() && !is_nothing(object)) set_on_encoder(token, call, arguments);
        return;
    }
    // SpriteBatch.Begin takes any of the states, and blends premultiplied alpha unless it is given another.
    objects_.add_event({Event::What::Draw, token});
    objects_.add_event({Event::What::Bind, token, part::all});
    Object& usual = objects_.make(token, api_.type("BlendState", "AlphaBlend"));
    objects_.add_event({Event::What::Bind, token, usual.whole, &usual});
    for (const Range argument : arguments) {
        if (!is_nothing(argument)) bind(token, 0, argument);
    }
    objects_.add_event({Event::What::Draw, token});
}

}  // namespace lab::dialects
