#include "dialects/reader/path.hpp"

namespace lab::dialects {

Path read_path(const Tokens& tokens, std::size_t begin, std::size_t limit) {
    constexpr std::size_t most_names = 16;
    Path path{
        .names = {}, .range = {begin, begin}, .leading_dot = tokens.is(begin, ".") || tokens.is(begin, "->")};
    std::size_t i = begin + path.leading_dot;
    if (tokens.is_string(i) && tokens.is(i + 1, ":") && i < limit) return {{i}, {begin, i + 1}};
    while (i < limit && tokens.is_name(i) && path.names.size() < most_names) {
        if (!tokens.is_any(i, "this self") || !tokens.is_dot(i + 1) || !tokens.is_name(i + 2))
            path.names.push_back(i);
        ++i;
        while (tokens.is(i, "[") && !tokens[i].starts_line) i = tokens.skip(i);
        if (tokens.is(i, "(") && tokens.is(i + 1, ")") && tokens.is_dot(i + 2)) i += 2;
        path.range.end = std::min(i, limit);
        if (!tokens.is_dot(i)) break;
        ++i;
    }
    return path;
}

std::string variable_name(const Tokens& tokens, const Path& path, std::size_t count) {
    std::string name;
    for (std::size_t part = 0; part < count; ++part) {
        const std::size_t token = path.names[part];
        // Objective-C's _state and self.state are one variable.
        const std::string_view text = tokens[token].text;
        name += part == 0 ? "" : ".";
        name += text.substr(part == 0 && text.starts_with('_'));
        if (tokens.is(token + 1, "[") && !tokens[token + 1].starts_line) {
            const std::string subscript = tokens.quote({token + 1, tokens.skip(token + 1)});
            name += subscript.substr(1, subscript.size() - 2);
        }
    }
    return name;
}

std::string variable_in(const Tokens& tokens, Range argument) {
    std::size_t i = argument.begin;
    while (i < argument.end && tokens.is_any(i, "& * ( out ref mut IID_PPV_ARGS")) ++i;
    const Path path = read_path(tokens, i, argument.end);
    if (path.names.empty()) return {};
    const bool unwraps = path.names.size() > 1 && tokens.is(path.range.end, "(");
    return variable_name(tokens, path, path.names.size() - unwraps);
}

}  // namespace lab::dialects
