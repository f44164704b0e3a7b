#include "dialects/reader/evaluate.hpp"

#include <algorithm>

#include "dialects/reader/constants.hpp"
#include "dialects/reader/literals.hpp"
#include "text/text.hpp"

namespace lab::dialects {
namespace {

int precedence(const Token& token) {
    constexpr List levels[] = {"| or", "^ xor", "& and", "== !=", "<< >> >>> shl shr", "+ -", "* / %"};
    for (int level = 0; token.kind != TokenKind::String && level < 7; ++level) {
        if (listed(token.text, levels[level])) return level + 1;
    }
    return 0;
}

std::optional<double> calculate(std::string_view op, const Value& left, const Value& right) {
    const std::int64_t a = left.whole(), b = right.whole();
    const auto whole = [](std::int64_t result) { return static_cast<double>(result); };
    if (op == "+") return left.number + right.number;
    if (op == "-") return left.number - right.number;
    if (op == "*") return left.number * right.number;
    if (op == "==" || op == "!=") return (left.number == right.number) == (op == "==");
    if (op == "/" && (left.fractional || right.fractional) && right.number != 0)
        return left.number / right.number;
    if (op == "/" || op == "%")
        return b == 0 ? std::nullopt : std::optional(whole(op == "/" ? a / b : a % b));
    if (listed(op, "| or")) return whole(a | b);
    if (listed(op, "^ xor")) return whole(a ^ b);
    if (listed(op, "& and")) return whole(a & b);
    if (b < 0 || b > 32) return {};
    if (listed(op, "<< shl")) return whole(static_cast<std::int64_t>(static_cast<std::uint64_t>(a) << b));
    return whole((left.is_unsigned || op == ">>>" ? a & UINT32_MAX : a) >> b);
}

// A recursive-descent parser that computes as it goes. After a problem, the values that it returns mean
// nothing.
class Evaluator {
public:
    Evaluator(Paste& paste, Kind kind) : paste_(paste), tokens_(paste.tokens), kind_(kind) {}

    Value run(Range range) {
        Value value = whole(range);
        value.problem = std::move(problem_);
        return value;
    }

private:
    Value fail(std::size_t token, std::string text) {
        if (!problem_) problem_ = {token, std::move(text)};
        return {};
    }

    Value not_constant() {
        if (whole_.empty()) return fail(whole_.begin, "A value is missing here.");
        return fail(whole_.begin, tokens_.quote(whole_) + " is not a constant. Put its value in its place.");
    }

    bool at(std::string_view text) const { return at_ < whole_.end && tokens_.is(at_, text); }

    Value whole(Range range) {
        const Range outer = whole_;
        const std::size_t resume = at_;
        whole_ = range;
        at_ = range.begin;
        Value value = choice();
        if (at_ < range.end) value = not_constant();
        whole_ = outer;
        at_ = resume;
        return value;
    }

    Value group() {
        const Range inner = tokens_.inside(at_);
        at_ = tokens_.skip(at_);
        return whole(inner);
    }

    Value choice() {
        Value condition = binary(1);
        if (!at("?")) return condition;
        ++at_;
        Value yes = binary(1);
        if (!at(":")) return not_constant();
        ++at_;
        Value no = binary(1);
        return condition.number != 0 ? yes : no;
    }

    Value binary(int lowest) {
        Value left = unary();
        for (int level = 0; !problem_ && at_ < whole_.end && (level = precedence(tokens_[at_])) >= lowest;) {
            const std::string_view op = tokens_[at_++].text;
            const Value right = binary(level + 1);
            const std::optional<double> result = calculate(op, left, right);
            if (!result) return not_constant();
            left = {*result, left.named == right.named ? left.named : std::nullopt,
                    left.fractional || right.fractional, left.is_unsigned || right.is_unsigned};
        }
        return left;
    }

    Value unary() {
        constexpr int deepest = 2 * most_bracket_levels;
        if (problem_ || at_ >= whole_.end || !paste_.spend(at_)) return not_constant();
        if (depth_ == deepest)
            return fail(at_, tokens_.quote(whole_) + " is defined by itself, or too deeply.");
        ++depth_;
        Value value = tokens_.is_any(at_, "- + ~ !") ? prefixed() : suffixed(primary());
        --depth_;
        return value;
    }

    Value prefixed() {
        const std::string_view op = tokens_[at_++].text;
        Value value = unary();
        // Rust writes a full mask as !0.
        const bool flips_bits = op == "~" || (op == "!" && kind_ == Kind::Mask);
        if (op == "-") value.number = -value.number;
        if (op == "!" && !flips_bits) value.number = value.number == 0;
        if (flips_bits) value.number = static_cast<double>(~value.whole());
        return value;
    }

    // x as u32, x.toInt(), x.rawValue
    Value suffixed(Value value) {
        while (!problem_ && at_ + 1 < whole_.end) {
            if (at("as")) {
                for (++at_; tokens_.is_dot(at_ + 1);) at_ += 2;
                cast(tokens_[at_++].text, value);
            } else if (at(".") && is_conversion(at_ + 1)) {
                at_ += tokens_.is(at_ + 2, "(") ? 4 : 2;
            } else {
                break;
            }
        }
        return value;
    }

    bool is_conversion(std::size_t i) const {
        return tokens_.is_any(i, "0 rawValue value bits into toInt toUInt toByte");
    }

    Value primary() {
        const Token& token = tokens_[at_];
        if (token.kind == TokenKind::Number) {
            ++at_;
            const std::optional<Value> number = number_literal(token.text);
            return number ? *number : not_constant();
        }
        if (tokens_.is_string(at_)) {
            ++at_;
            const auto word =
                token.text.empty() ? std::nullopt : api_word(paste_.api, kind_, token.text, true);
            return word ? *word : unknown({at_ - 1, at_}, true);
        }
        if (at("(")) return parenthesised();
        if (at("{")) return group();
        if (at("[") && kind_ == Kind::Channels) return option_set();
        if (tokens_.is_any(at_, "static_cast reinterpret_cast") && tokens_.is(at_ + 1, "<")) {
            while (at_ < whole_.end && !at("(")) ++at_;
            return at("(") ? converted(tokens_[at_ - 2].text, group()) : not_constant();
        }
        return named();
    }

    static Value converted(std::string_view type, Value value) {
        cast(type, value);
        return value;
    }

    Value parenthesised() {
        const Range inner = tokens_.inside(at_);
        const std::size_t next = inner.end + 1;
        bool is_cast = !inner.empty() && next < whole_.end;
        for (std::size_t i = inner.begin; is_cast && i < inner.end; ++i)
            is_cast = tokens_.is_name(i) || tokens_.is_dot(i);
        Value probe;
        const bool operand_follows =
            (tokens_.is_name(next) && !tokens_.is(next, "as") && precedence(tokens_[next]) == 0) ||
            tokens_[next].kind == TokenKind::Number || tokens_.is_any(next, "( ~") ||
            (tokens_.is_any(next, "- +") && cast(tokens_[inner.end - 1].text, probe));
        if (!is_cast || !operand_follows) return group();
        at_ = next;
        return converted(tokens_[inner.end - 1].text, unary());
    }

    // Swift's [.red, .green]
    Value option_set() {
        Value value;
        for (const Range item : tokens_.items(tokens_.inside(at_))) {
            value.number = static_cast<double>(value.whole() | whole(item).whole());
        }
        at_ = tokens_.skip(at_);
        return value;
    }

    Value named() {
        const std::size_t begin = at_;
        at_ += tokens_.is_dot(at_);
        if (at_ >= whole_.end || !tokens_.is_name(at_)) return not_constant();
        while (at_ + 2 < whole_.end && tokens_.is_dot(at_ + 1) && tokens_.is_name(at_ + 2) &&
               !is_conversion(at_ + 2)) {
            at_ += 2;
        }
        const std::size_t last = at_++;
        const std::string_view name = tokens_[last].text;
        const std::string_view owner = last > begin + 1 ? tokens_.owner(last) : "";
        if (at("(")) return called(last);

        const Meaning meaning = look_up(paste_, owner, last);
        const auto constant = last > begin || name != "max" ? language_constant(owner, name) : std::nullopt;
        if (constant && !meaning.definition && (kind_ <= Kind::Mask || constant->named)) return *constant;
        // Headers and bindings define the API's own names too; the word says more than their number.
        const bool bare = last > begin || paste_.api.dialect == Dialect::Unity ||
                          (is_upper(name[0]) && !meaning.definition);
        const auto word = api_word(paste_.api, kind_, name, bare && (!meaning.definition || owner.empty()));
        if (word) return *word;
        if (paste_.api.dialect == Dialect::ThreeJs && owner == "gl") {  // its stencil constants are GL's own
            if (const auto gl_word = api_word(api(Dialect::WebGl), kind_, name, true)) return *gl_word;
        }
        if (meaning.definition) return defined(meaning, {begin, at_});

        return unknown({begin, at_}, last > begin || is_upper(name[0]));
    }

    Value called(std::size_t name) {
        const std::vector<Range> arguments = tokens_.arguments(at_);
        at_ = tokens_.skip(at_);
        const std::string_view text = tokens_[name].text;
        if (arguments.empty() && kind_ == Kind::Channels && listed(text, "all empty")) {
            return {.number = text == "all" ? 15.0 : 0.0};
        }
        Value probe;
        const bool wraps = cast(text, probe) || text.starts_with("MTL") || text.ends_with("Flags");
        if (arguments.size() == 1 && wraps) return converted(text, whole(arguments[0]));

        const Function* macro = find_function(paste_, text);
        if (!macro || !macro->is_macro || macro->parameters.size() != arguments.size()) return not_constant();
        paste_.invocations.push_back({macro, arguments});
        Value value = whole(macro->body);
        paste_.invocations.pop_back();
        return value;
    }

    Value defined(const Meaning& meaning, Range name) {
        const Definition& definition = *meaning.definition;
        if (definition.form == Definition::Form::Parameter) return argument(definition, name);
        if (meaning.varies) {
            return fail(
                name.begin,
                tokens_.quote(name) + " changes while the program runs. Put one of its values in its place.");
        }
        const bool clean = !problem_;
        Value value = definition.value.empty() ? Value{} : whole(definition.value);
        value.number += definition.offset;
        if (clean && problem_ && problem_->text.find(" is not a constant") != std::string::npos) {
            problem_ = {name.begin,
                        concat({tokens_.quote(name), " is set to ", tokens_.quote(definition.value),
                                ", which cannot be worked out here. Put its value in its place."})};
        }
        return value;
    }

    // The argument is evaluated as its caller sees it, so the calls since then are set aside.
    Value argument(const Definition& parameter, Range name) {
        std::vector<Invocation>& calls = paste_.invocations;
        for (std::size_t level = calls.size(); level-- > 0;) {
            const std::vector<std::size_t>& names = calls[level].function->parameters;
            const std::size_t index = std::find(names.begin(), names.end(), parameter.token) - names.begin();
            if (index == names.size()) continue;
            if (index >= calls[level].arguments.size()) break;
            std::vector<Invocation> inner(std::make_move_iterator(calls.begin() + level),
                                          std::make_move_iterator(calls.end()));
            calls.resize(level);
            Value value = whole(inner[0].arguments[index]);
            calls.insert(calls.end(), std::make_move_iterator(inner.begin()),
                         std::make_move_iterator(inner.end()));
            return value;
        }
        return fail(name.begin,
                    tokens_.quote(name) +
                        " is a parameter, so its value is not known here. Put a value in its place.");
    }

    Value unknown(Range name, bool looks_like_word) {
        const std::string hint =
            suggest_word(paste_.api, kind_, looks_like_word ? tokens_[name.end - 1].text : "");
        return fail(
            name.begin,
            concat({tokens_.quote(name), " is not known. ",
                    hint.empty() ? "Put a number in its place, or paste its definition too." : hint}));
    }

    Paste& paste_;
    const Tokens& tokens_;
    Kind kind_;
    Range whole_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::optional<Remark> problem_;
};

}  // namespace

Value evaluate(Paste& paste, Range range, Kind kind) {
    return Evaluator(paste, kind).run(range);
}

}  // namespace lab::dialects
