#include "dialects/reader/conditionals.hpp"

#include <algorithm>
#include <utility>

#include "dialects/spelling.hpp"
#include "text/text.hpp"

namespace lab::dialects {

std::optional<bool> Conditionals::holds(std::string_view directive, std::string_view condition) const {
    condition = trim(condition.substr(0, condition.find('/')));
    const bool negated = directive == "ifndef" || condition.starts_with('!');
    if (condition.starts_with('!')) condition = trim(condition.substr(1));
    const bool asks_if_defined = directive.ends_with("def") || condition.starts_with("defined");
    if (condition.starts_with("defined")) condition = trim(condition.substr(7));
    if (condition.starts_with('(') && condition.ends_with(')')) {
        condition = trim(condition.substr(1, condition.size() - 2));
    }
    if (const auto found = defined_.find(condition); found != defined_.end()) {
        if (asks_if_defined) return !negated;
        condition = found->second;
    }
    if (listed(condition, "0 false")) return negated;
    if (listed(condition, "1 true")) return !negated;
    return {};
}

void Conditionals::follow(const Token& condition) {
    const std::string_view text = condition.text;
    const std::size_t size = std::find_if_not(text.begin(), text.end(), is_lower) - text.begin();
    const std::string_view directive = text.substr(0, size);
    if (directive.starts_with("if")) open_.push_back({.live = false, .spent = !live(), .doubt = {}});
    if (open_.empty()) return;
    if (directive == "endif") {
        open_.pop_back();
        return;
    }
    Branch& branch = open_.back();
    const std::optional<bool> known = directive == "else" ? true : holds(directive, text.substr(size));
    branch.live = !branch.spent && known.value_or(true);
    branch.spent = branch.spent || branch.live;
    const bool include_guard = directive == "ifndef" && open_.size() == 1 && text.find("_H") != text.npos;
    if (branch.live && !known && !include_guard) branch.doubt = condition;
}

std::optional<Token> Conditionals::take_doubt() {
    if (open_.empty()) return {};
    return std::exchange(open_.back().doubt, std::nullopt);
}

}  // namespace lab::dialects
