#include "dialects/reader/outline.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace lab::dialects {
namespace {

using Form = Definition::Form;

constexpr List statement_words =
    "if else for foreach while switch catch return new await do then try unsafe using lock case in of not "
    "and or "
    "guard match with yield Call";
constexpr std::size_t longest_header = 24;  // tokens between a name and its '{'

}  // namespace

Outline::Outline(const Tokens& tokens) : tokens_(tokens), flow_(tokens.size() + 1) {
    const Range everything{0, tokens.size()};
    scopes_.push_back({everything, everything});
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        while (i >= scopes_.back().range.end) scopes_.pop_back();
        while (!brackets_.empty() && i >= tokens[brackets_.back()].partner) brackets_.pop_back();
        if (tokens[i].starts_line) line_start_ = i;
        const Scope& scope = scopes_.back();
        flow_[i] = i < scope.range.begin ? scopes_[scopes_.size() - 2].flow : scope.flow;
        visit(i);
        if (tokens.opens(i)) brackets_.push_back(i);
    }
    for (const auto& [token, function] : functions) {
        const auto [entry, is_first] = functions_by_name.insert({tokens[token].text, &function});
        if (!is_first) entry->second = nullptr;
    }
}

bool Outline::is_declared(std::size_t token) const {
    if (tokens_[token].starts_line) return false;
    std::size_t type = token - 1;
    if (tokens_.is_any(type, "* &") && !tokens_[type].starts_line) --type;
    return (tokens_.is_name(type) && !tokens_.is_any(type, statement_words)) || tokens_.is(type, ">");
}

void Outline::visit(std::size_t i) {
    if (tokens_[i].kind == TokenKind::Define) return visit_macro(i);
    if (!tokens_.is_name(i) || tokens_[i - 1].kind == TokenKind::Define) return;
    if (tokens_.is_any(i, "if else elif switch for foreach while")) return visit_control(i);
    if (tokens_.is_any(i, "enum class struct namespace object interface")) return visit_type(i);
    if (!visit_function(i)) visit_variable(i);
}

void Outline::enter(Range range, std::string_view owner, std::uint8_t flow) {
    const Scope& outer = scopes_.back();
    range.end = std::min(range.end, outer.range.end);
    if (range.empty() || scopes_.size() > 2 * most_bracket_levels) return;
    const bool function = owner.empty() && flow == 0;
    scopes_.push_back(
        {range, function ? range : outer.visible, owner, static_cast<std::uint8_t>(outer.flow | flow)});
}

// Python's: the rest of the header's line, and the lines under it that are further in.
Range Outline::indented_block(std::size_t header, std::size_t colon) const {
    if (header > line_start_ + 1 || scopes_.size() > most_bracket_levels) return {};
    const int indent = tokens_.column(line_start_);
    const std::size_t limit = brackets_.empty() ? tokens_.size() : tokens_[brackets_.back()].partner;
    std::size_t end = colon + 1;
    while (end < limit && (!tokens_[end].starts_line || tokens_.column(end) > indent))
        end = tokens_.skip(end);
    return {colon + 1, end};
}

void Outline::visit_control(std::size_t i) {
    const bool loop = tokens_.is_any(i, "for foreach while");
    if (tokens_.is(i, "for") && tokens_.is_name(i + 1))
        define("", {Form::Changing, i + 1, scopes_.back().visible});
    if (tokens_.is(i, "else") && tokens_.is(i + 1, "if")) return;

    std::size_t start = tokens_.is(i + 1, "(") ? tokens_.skip(i + 1) : i + 1;
    const Range condition = tokens_.is(i + 1, "(") ? tokens_.inside(i + 1) : Range{i + 1, i + 2};
    if (start == i + 1 && !tokens_.is(i, "else")) {
        for (std::size_t n = 0; n < longest_header && !tokens_.is_any(start, "{ :"); ++n)
            start = tokens_.skip(start);
        if (!tokens_.is_any(start, "{ :")) return;
    }
    const Range body = tokens_.is(start, "{")   ? tokens_.inside(start)
                       : tokens_.is(start, ":") ? indented_block(i, start)
                                                : tokens_.expression(start, tokens_.size());
    const bool dead = condition.size() == 1 && tokens_.is_any(condition.begin, "0 false False") &&
                      start <= condition.end + 1;
    enter(body, "", dead ? in_dead_branch : loop ? in_loop : in_branch);
}

void Outline::visit_type(std::size_t i) {
    if (tokens_.is(i - 1, "enum")) return;
    const std::size_t name = i + 1 + tokens_.is_any(i + 1, "class struct");
    std::string_view owner = tokens_.is_name(name) ? tokens_[name].text : "";
    std::size_t open = name;
    for (std::size_t n = 0; n < longest_header && !tokens_.is_any(open, "{ ; =");
         ++n, open = tokens_.skip(open)) {
        if (tokens_.is(open, ":") && tokens_[open + 1].starts_line)
            return enter(indented_block(i, open), owner, 0);
    }
    if (!tokens_.is(open, "{")) return;
    if (tokens_.is(i, "enum")) {
        visit_enumerators(open, owner);
    } else if (!owner.empty()) {
        enter(tokens_.inside(open), owner, 0);
    }
}

void Outline::visit_enumerators(std::size_t open, std::string_view owner) {
    Definition next{Form::Constant, 0, scopes_.back().visible};
    for (Range item : tokens_.items(tokens_.inside(open))) {
        next.token = item.begin;
        if (tokens_.is(item.begin + 1, "=")) {
            next.value = {item.begin + 2, item.end};
            next.offset = 0;
        } else if (item.size() != 1) {
            return;  // Java's and Swift's richer cases have no plain number
        }
        define("", next);
        if (!owner.empty()) define(owner, next);
        ++next.offset;
    }
}

void Outline::visit_macro(std::size_t open) {
    const Range line = tokens_.inside(open);
    if (!tokens_.is_name(line.begin)) return;
    const Token& name = tokens_[line.begin];
    const std::size_t next = line.begin + 1;
    if (tokens_.is(next, "(") && tokens_[next].offset == name.offset + name.text.size()) {
        add_function(line.begin, next, {tokens_.skip(next), line.end}, true);
    } else if (next < line.end) {
        define("", {Form::Constant, line.begin, {0, tokens_.size()}, {next, line.end}});
        functions.insert({line.begin, {.token = line.begin, .body = {next, line.end}, .is_macro = true}});
    }
}

bool Outline::visit_function(std::size_t i) {
    if (tokens_.is_any(i, statement_words) || tokens_.is_any(i, "function async")) return false;
    std::size_t open = i + 1;
    const bool assigned = tokens_.is(open, "=");
    if (assigned) open += 1 + tokens_.is(open + 1, "async");
    if (assigned) open += tokens_.is(open, "function") + tokens_.is(open, "[") * (tokens_.skip(open) - open);
    if (!tokens_.is(open, "(")) return false;

    std::size_t body = tokens_.skip(open);
    if (tokens_.is(i - 1, "def")) {
        for (std::size_t n = 0; n < longest_header && !tokens_.is(body, ":"); ++n) body = tokens_.skip(body);
        add_function(i, open, indented_block(i - 1, body), false);
        return true;
    }
    // `new T() { ... }` and `if let x = f() { ... }` are not definitions.
    const bool may_define =
        assigned || is_declared(i) || tokens_[i].starts_line || tokens_.is_any(i - 1, ":: { } ;");
    if (!may_define || tokens_.is(i - 1, "new") || tokens_.is(i - 3, "new")) return false;
    for (std::size_t n = 0; n < longest_header && !tokens_[body].starts_line; ++n, ++body) {
        if (!tokens_.is_name(body) && !tokens_.is_any(body, "-> => : :: . < > &")) break;
    }
    if (!tokens_.is(body, "{")) return false;
    // Without semicolons, a call may stand just above an unrelated block.
    const auto is_value = [&](Range item) {
        const std::string_view text = tokens_[item.begin].text;
        return tokens_.is(item.begin + 1, ".")
                   ? item.size() == 3
                   : item.size() == 1 && !text.empty() && (is_digit(text[0]) || text.starts_with("GL_"));
    };
    const std::vector<Range> items = tokens_.items(tokens_.inside(open));
    if (std::any_of(items.begin(), items.end(), is_value)) return false;
    add_function(i, open, tokens_.inside(body), false);
    return true;
}

void Outline::add_function(std::size_t name, std::size_t parameters, Range body, bool is_macro) {
    if (body.empty()) return;
    Function function{.token = name, .body = body, .is_macro = is_macro};
    for (const Range item : tokens_.items(tokens_.inside(parameters))) {
        std::size_t last_name = item.begin;
        for (std::size_t i = item.begin; i < item.end && !tokens_.is_any(i, ": ="); i = tokens_.skip(i)) {
            if (tokens_.is_name(i)) last_name = i;
        }
        if (!tokens_.is_name(last_name) || tokens_.is_any(last_name, "self void")) continue;
        function.parameters.push_back(last_name);
        define("", {Form::Parameter, last_name, body});
    }
    functions.insert({name, function});
    enter(body, "", 0);
}

void Outline::visit_variable(std::size_t i) {
    const Scope scope = scopes_.back();
    const std::size_t bracket = brackets_.empty() ? std::size_t(-1) : brackets_.back();
    if (tokens_.is_any(bracket - 1, "enum") || tokens_.is(bracket - 2, "enum") ||
        tokens_.is(bracket - 3, "enum"))
        return;
    std::string_view owner = tokens_.owner(i);
    if (listed(owner, "this self")) owner = "";
    const Range everywhere{0, tokens_.size()};

    const bool in_for = tokens_.is(bracket, "(") && tokens_.is_any(bracket - 1, "for foreach");
    const bool stepped =
        tokens_.is_any(i + 1, "++ -- += -= *= |= &= ^= <<= >>=") || tokens_.is_any(i - 1, "++ --");
    if (stepped || (in_for && tokens_.is_any(i + 1, "= : of in"))) {
        return define(owner, {Form::Changing, i, tokens_.is_dot(i - 1) ? everywhere : scope.visible});
    }
    if (tokens_.is(bracket, "(")) return;  // a named argument or a default

    // The value of `x = 1`, `x: u8 = 1`, `int x{1}`, or of a member in `Layers = { x: 1 }`.
    const bool declared = is_declared(i);
    std::size_t equals = declared && tokens_.is(i + 1, "[") ? tokens_.skip(i + 1) : i + 1;
    if (tokens_.is(equals, ":") && !declared && tokens_.is_any(i - 1, "{ ,") && !scope.owner.empty()) {
        return define(scope.owner,
                      {Form::Constant, i, everywhere, tokens_.expression(i + 2, tokens_.size())});
    }
    if (tokens_.is(equals, ":")) {
        for (++equals; equals < i + 9 && (tokens_.is_name(equals) || tokens_.is_dot(equals));) ++equals;
    }
    const bool braced =
        declared && equals == i + 1 && tokens_.is(equals, "{") && tokens_.is(tokens_.skip(equals), ";");
    if ((!tokens_.is(equals, "=") && !braced) || tokens_.is(i - 1, ":")) return;
    const Range value = braced ? tokens_.inside(equals) : tokens_.expression(equals + 1, tokens_.size());
    if (value.empty()) return;

    bool constant = false;
    for (std::size_t back = 1; declared && back <= 4 && (back == 1 || !tokens_.is(i - back, ";")); ++back) {
        constant = constant || tokens_.is_any(i - back, "const constexpr final val readonly");
    }
    const Form form = constant ? Form::Constant : declared ? Form::Variable : Form::Assignment;
    define(owner, {form, i, tokens_.is_dot(i - 1) ? everywhere : scope.visible, value});
    if (owner.empty() && !scope.owner.empty()) define(scope.owner, {form, i, everywhere, value});

    const std::size_t literal = value.begin + (tokens_.is(value.begin + 2, "freeze") ? 4 : 0);
    if (tokens_.is(literal, "{")) enter(tokens_.inside(literal), tokens_[i].text, 0);
}

void Outline::define(std::string_view owner, const Definition& definition) {
    definitions[concat({owner, owner.empty() ? "" : ".", tokens_[definition.token].text})].push_back(
        definition);
}

}  // namespace lab::dialects
