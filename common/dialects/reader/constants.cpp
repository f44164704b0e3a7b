#include "dialects/reader/constants.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace lab::dialects {

Meaning look_up(Paste& paste, std::string_view owner, std::size_t token) {
    using Form = Definition::Form;
    if (listed(owner, "this self Self")) owner = "";
    const std::string name = concat({owner, owner.empty() ? "" : ".", paste.tokens[token].text});
    const auto entry = paste.outline.definitions.find(name);
    if (entry == paste.outline.definitions.end()) return {};
    const std::vector<Definition>& all = entry->second;

    // The nearest one in sight before the use, or else one that the whole text can see, as a class's members.
    auto found = std::partition_point(all.begin(), all.end(), [&](const Definition& definition) {
        return definition.token < token && !definition.value.contains(token);
    });
    const auto in_sight = [&](const Definition& definition) {
        return !paste.spend(token) || definition.scope.contains(token);
    };
    const auto before = std::find_if(std::make_reverse_iterator(found), all.rend(), in_sight);
    found = before != all.rend() ? before.base() - 1 : std::find_if(found, all.end(), in_sight);
    if (found == all.end()) return {};
    if (found->form == Form::Constant || found->form == Form::Parameter) return {&*found};
    if (found->form == Form::Changing) return {&*found, true};

    // A variable is as good as a constant while no branch, loop or other function can change it.
    const bool local = found->scope.size() < paste.tokens.size();
    const auto interferes = [&](auto other) {
        if (other->form != Form::Assignment && other->form != Form::Changing) return false;
        const bool member_elsewhere = other != found && paste.tokens.is_dot(other->token - 1);
        return other->form == Form::Changing || other->scope.begin != found->scope.begin ||
               member_elsewhere || paste.outline.is_conditional(other->token) ||
               (other->token > token && paste.outline.is_repeated(other->token));
    };
    const auto in_reach = [&](auto other) { return !local || found->scope.contains(other->token); };
    // Another declaration in the same scope starts another variable, as when examples are pasted together.
    const auto starts_anew = [&](auto other) {
        return other->form == Form::Variable && other->scope.begin == found->scope.begin;
    };
    auto first = found;
    while (first != all.begin() && !starts_anew(first) && in_reach(first - 1) && paste.spend(token)) --first;
    for (auto other = first; all.size() > 1 && other != all.end() && in_reach(other) && paste.spend(token);
         ++other) {
        if (other > found && starts_anew(other)) break;
        if (interferes(other)) return {&*found, true};
    }
    return {&*found};
}

const Function* find_function(const Paste& paste, std::string_view name) {
    const auto found = paste.outline.functions_by_name.find(name);
    return found == paste.outline.functions_by_name.end() ? nullptr : found->second;
}

}  // namespace lab::dialects
