// Walks a program in the order that it would run, following calls into the functions that it defines.
#include <algorithm>

#include "dialects/reader/constants.hpp"
#include "dialects/reader/machine.hpp"

namespace lab::dialects {
namespace {

class Walker {
public:
    explicit Walker(Paste& paste) : paste_(paste), tokens_(paste.tokens), machine_(paste) {}

    // Functions that nothing mentions run where they stand, and callbacks run after everything else.
    bool run() {
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const Function* function = tokens_.is_name(i) ? find_function(paste_, tokens_[i].text) : nullptr;
            if (function && !function->body.contains(i) && !is_declaration(i)) {
                mentioned_.insert(function);
                if (tokens_.is(i + 1, "(")) called_.insert(function);
            }
        }
        walk({0, tokens_.size()});
        for (const bool only_callbacks : {true, false}) {
            for (const auto& [token, function] : paste_.outline.functions) {
                const bool done = function.is_macro || followed_.count(&function) ||
                                  called_from_dead_code_.count(&function);
                if (!done && !(only_callbacks && called_.count(&function))) follow(function, {});
            }
        }
        return machine_.finish();
    }

private:
    bool is_declaration(std::size_t i) const {
        return paste_.outline.functions.count(i) || paste_.outline.is_declared(i);
    }

    void walk(Range range) {
        for (std::size_t i = range.begin; i < range.end && paste_.spend(i); ++i) {
            if (tokens_[i].kind == TokenKind::Define) i = tokens_[i].partner;
            if (!tokens_.is_name(i)) continue;
            if (const auto defined = paste_.outline.functions.find(i);
                defined != paste_.outline.functions.end()) {
                const Function& function = defined->second;
                if (!mentioned_.count(&function) && !followed_.count(&function)) follow(function, {});
                i = std::max(i, function.body.end - 1);
            } else if (paste_.outline.is_dead(i)) {
                called_from_dead_code_.insert(find_function(paste_, tokens_[i].text));
            } else if (tokens_.is(i, "pass") && paste_.api.dialect == Dialect::D3d9) {
                i = effect_pass(i);
            } else {
                visit_name(i);
            }
        }
    }

    // In an effect file, `pass Name { ... }` stands for a draw.
    std::size_t effect_pass(std::size_t i) {
        const std::size_t open = i + 1 + tokens_.is_name(i + 1);
        if (!tokens_.is(open, "{")) return i;
        walk(tokens_.inside(open));
        machine_.draw(i);
        return tokens_[open].partner;
    }

    void visit_name(std::size_t i) {
        const std::size_t effects = effects_;
        effects_ += machine_.perform(i);
        if (effects_ > effects || is_declaration(i) || tokens_.is(i - 1, "new")) return;
        const bool called = tokens_.is(i + 1, "(");
        const Function* function = find_function(paste_, tokens_[i].text);
        if (function && (called || function->is_macro) && !idle_.count(function)) {
            follow(*function, called ? tokens_.arguments(i + 1) : std::vector<Range>{});
        }
        if (effects_ == effects && called && sounds_like_draw(tokens_[i].text)) {
            ++effects_;
            machine_.presume_draw(i);
        }
    }

    void follow(const Function& function, std::vector<Range> arguments) {
        std::vector<Invocation>& calls = paste_.invocations;
        const auto is_it = [&](const Invocation& call) { return call.function == &function; };
        if (std::any_of(calls.begin(), calls.end(), is_it)) return;
        if (calls.size() == most_bracket_levels / 2) {
            return paste_.fail(
                {function.token, "Calls are nested too deeply to follow. Paste a smaller part."});
        }
        const std::size_t effects = effects_;
        followed_.insert(&function);
        calls.push_back({&function, std::move(arguments)});
        walk(function.body);
        calls.pop_back();
        if (effects_ == effects) idle_.insert(&function);
    }

    Paste& paste_;
    const Tokens& tokens_;
    StateMachine machine_;
    std::set<const Function*> mentioned_, called_, followed_, called_from_dead_code_;
    std::set<const Function*> idle_;  // they make no graphics calls, so one visit was enough
    std::size_t effects_ = 0;
};

}  // namespace

bool read_calls(Paste& paste) {
    return Walker(paste).run();
}

}  // namespace lab::dialects
