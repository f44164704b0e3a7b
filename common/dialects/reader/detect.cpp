#include "dialects/reader/detect.hpp"

#include <algorithm>
#include <set>

#include "dialects/api.hpp"

namespace lab::dialects {
namespace {

struct Sign {
    std::string_view pattern;
    std::size_t dialect;
    int weight;
};

// A sure sign that speaks of the stencil outweighs the others, since a Unity script may hold GL calls as
// well.
std::vector<Sign> all_signs() {
    std::vector<Sign> signs;
    for (std::size_t dialect = 0; dialect < dialect_names.size(); ++dialect) {
        const Api& table = api(static_cast<Dialect>(dialect));
        for (const bool sure : {true, false}) {
            any_in(sure ? table.sure_signs : table.signs, [&](std::string_view pattern) {
                signs.push_back({pattern, dialect, !sure ? 1 : mentions(pattern, "stencil") ? 30 : 10});
                return false;
            });
        }
    }
    return signs;
}

bool fits(std::string_view pattern, std::string_view name, std::string_view next) {
    if (pattern.front() == '*') return name.ends_with(pattern.substr(1));
    if (pattern.front() != name.front()) return false;
    if (pattern.back() == '*') return name.starts_with(pattern.substr(0, pattern.size() - 1));
    if (!pattern.starts_with(name)) return false;
    pattern.remove_prefix(name.size());
    return pattern.empty() ? next != "(" : pattern == next;
}

}  // namespace

std::optional<Dialect> detect(const Tokens& tokens) {
    std::set<std::pair<std::string_view, std::string_view>> names;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.is_name(i))
            names.insert({tokens[i].text, tokens.is_any(i + 1, "( { ::") ? tokens[i + 1].text : ""});
    }
    static const std::vector<Sign> signs = all_signs();
    std::array<int, dialect_names.size()> scores{};
    for (const Sign& sign : signs) {
        const auto shows = [&](const auto& name) { return fits(sign.pattern, name.first, name.second); };
        // The names are sorted, so those that can fit lie together.
        const std::string_view start = sign.pattern.substr(0, sign.pattern.find_first_of("*({:"));
        for (auto name = names.lower_bound({start, ""});
             name != names.end() && name->first.starts_with(start); ++name) {
            if (!shows(*name)) continue;
            scores[sign.dialect] += sign.weight;
            break;
        }
    }
    const auto best = std::max_element(scores.begin(), scores.end());
    if (*best == 0) return {};
    return static_cast<Dialect>(best - scores.begin());
}

}  // namespace lab::dialects
