// What a text defines: its constants, variables and functions, and where its branches and loops are.
#pragma once

#include <map>
#include <string>

#include "dialects/reader/tokens.hpp"

namespace lab::dialects {

struct Definition {
    enum class Form : std::uint8_t { Constant, Variable, Assignment, Changing, Parameter };

    Form form;
    std::size_t token;  // the name
    Range scope;
    Range value{};   // empty for an enumerator that counts from 0
    int offset = 0;  // added to the value, for an enumerator that has none of its own
};

struct Function {
    std::size_t token;  // the name
    Range body;
    std::vector<std::size_t> parameters{};
    bool is_macro = false;
};

class Outline {
public:
    explicit Outline(const Tokens& tokens);

    // By name, and members by "Owner.name" too. Each list is in the order of the text.
    std::map<std::string, std::vector<Definition>, std::less<>> definitions;
    std::map<std::size_t, Function> functions;                      // by their token
    std::map<std::string_view, const Function*> functions_by_name;  // null where several share a name

    bool is_conditional(std::size_t token) const { return flow_[token] & in_branch; }
    bool is_repeated(std::size_t token) const { return flow_[token] & in_loop; }
    bool is_dead(std::size_t token) const { return flow_[token] & in_dead_branch; }

    // `int x` or `let x`, as opposed to a use of x.
    bool is_declared(std::size_t token) const;

private:
    enum Flow : std::uint8_t { in_branch = 1, in_loop = 2, in_dead_branch = 4 };
    struct Scope {
        Range range;
        Range visible;  // where its variables can be seen
        std::string_view owner{};
        std::uint8_t flow = 0;
    };

    void visit(std::size_t i);
    void visit_control(std::size_t i);
    void visit_type(std::size_t i);
    void visit_enumerators(std::size_t open, std::string_view owner);
    void visit_macro(std::size_t open);
    bool visit_function(std::size_t i);
    void visit_variable(std::size_t i);
    void add_function(std::size_t name, std::size_t parameters, Range body, bool is_macro);
    void define(std::string_view owner, const Definition& definition);
    void enter(Range range, std::string_view owner, std::uint8_t flow);
    Range indented_block(std::size_t header, std::size_t colon) const;

    const Tokens& tokens_;
    std::vector<std::uint8_t> flow_;
    std::vector<Scope> scopes_;
    std::vector<std::size_t> brackets_;
    std::size_t line_start_ = 0;
};

}  // namespace lab::dialects
