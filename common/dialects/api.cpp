#include "dialects/api.hpp"

#include <algorithm>

#include "dialects/tables/tables.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

bool matches(List patterns, std::string_view owner, std::string_view name) {
    return any_in(patterns, [&](std::string_view pattern) {
        if (const std::size_t dot = pattern.find('.'); dot != pattern.npos) {
            return same_name(pattern.substr(0, dot), owner) && same_name(pattern.substr(dot + 1), name);
        }
        if (pattern.ends_with('*')) return after(pattern.substr(0, pattern.size() - 1), name).has_value();
        return same_name(pattern, name);
    });
}

}  // namespace

const Api& api(Dialect dialect) {
    static const std::array apis{gl_api(),     webgl_api(), d3d9_api(),    d3d11_api(),
                                 xna_api(),    unity_api(), threejs_api(), webgpu_api(),
                                 vulkan_api(), metal_api(), lab_api()};
    return apis[static_cast<std::size_t>(dialect)];
}

const Vocabulary* Api::vocabulary(Kind kind) const {
    for (const Vocabulary& candidate : vocabularies) {
        if (candidate.kind == kind) return &candidate;
    }
    if (kind == Kind::DepthCompare) return vocabulary(Kind::Compare);
    if (kind == Kind::DepthWrite) return vocabulary(Kind::Switch);
    return nullptr;
}

bool Api::can_set(Field field) const {
    if (dialect == Dialect::Gl || dialect == Dialect::WebGl) return field != Field::TwoSided;
    const auto in_call = [&](const Call& call) {
        return std::find(call.fields.begin(), call.fields.end(), field) != call.fields.end();
    };
    return std::any_of(keys.begin(), keys.end(),
                       [&](const Key& key) { return key.role == Role::Value && key.field == field; }) ||
           std::any_of(calls.begin(), calls.end(), in_call);
}

std::string Api::spell(Kind kind, int value) const {
    const Vocabulary* found = vocabulary(kind);
    if (!found || static_cast<std::size_t>(value) >= found->words.size()) return {};
    const std::string_view word = first_of(found->words[value].names);
    return word.empty() ? "" : concat({first_of(found->prefixes), word, found->suffix});
}

const Key* Api::key(std::string_view name, std::string_view parent, std::string_view type) const {
    for (const Key& candidate : keys) {
        if (!(exact_keys ? listed(name, candidate.names) : named_in(name, candidate.names))) continue;
        if (candidate.within.empty() || named_in(parent, candidate.within) ||
            named_in(type, candidate.within)) {
            return &candidate;
        }
    }
    return nullptr;
}

const Type* Api::type(std::string_view owner, std::string_view name) const {
    // Spelt exactly, since a variable is often its type's name in other letter case.
    const auto is_it = [&](std::string_view pattern) {
        if (pattern.starts_with('*')) return name.ends_with(pattern.substr(1)) && is_upper(name[0]);
        if (name.empty() || !pattern.ends_with(name)) return false;
        pattern.remove_suffix(name.size());
        return pattern.empty() || (pattern.ends_with('.') && pattern.substr(0, pattern.size() - 1) == owner);
    };
    for (const Type& candidate : types) {
        if (any_in(candidate.names, is_it)) return &candidate;
    }
    return nullptr;
}

const Call* Api::call(std::string_view owner, std::string_view name) const {
    for (const Call& candidate : calls) {
        if (matches(candidate.names, owner, name)) return &candidate;
    }
    return nullptr;
}

}  // namespace lab::dialects
