// Finds state objects in the many ways that languages have of giving a member a value.
#pragma once

#include "dialects/reader/objects.hpp"
#include "dialects/reader/path.hpp"

namespace lab::dialects {

class Collector {
public:
    Collector(Paste& paste, Objects& objects)
        : paste_(paste), tokens_(paste.tokens), api_(paste.api), objects_(objects) {}

    // What is known about a stretch of tokens, and what has been found in it.
    struct Scope {
        std::string_view parent{};  // the key whose value this is
        const Type* expected{};     // the type that bare braces here would have
        bool has_members = false;   // `a = 1` here sets a member, not a variable
        bool in_literal = false;    // directly inside braces
        bool in_tag = false;        // among a JSX element's attributes
        Object* own{};              // the object that its members go to
        Object* latest{};           // the one that a leading `.call()` would continue
        std::optional<Faces> latest_face{};
        Object* first_child{};
        int children = 0;
    };

    // Returns the object that the range stands for, if there is one.
    Object* read(Range range, Scope scope);

private:
    // Where a value goes: a key of an object, or else a variable.
    struct Target {
        const Key* key{};
        std::size_t token = 0;
        std::string variable{};
        bool in_own = false;
        std::optional<Faces> face{};
        Field turns_on = Field::None;
    };

    // collector.cpp: the shapes of code. Each returns the index after what it has read.
    std::size_t read_item(std::size_t i, std::size_t limit, Scope& scope);
    std::size_t read_group(std::size_t open, Scope& scope);
    std::size_t read_spread(std::size_t i, std::size_t limit, Scope& scope);
    std::size_t read_typed(const Path& path, const Type& type, std::size_t limit, Scope& scope);
    std::size_t read_reference(const Path& path, Scope& scope);
    std::size_t construct(Object& object, const Type& type, std::size_t open);
    const Type* type_in(const Path& path) const;
    void add_child(Scope& scope, Object* child);

    // collector_members.cpp: assignments.
    std::size_t read_assignment(Path path, std::size_t equals, const Type* type, std::size_t limit,
                                Scope& scope);
    Target resolve(const Path& path, bool is_member, const Scope& scope, std::string_view name = {});
    Object& object_of(Target& target, Scope& scope);
    void assign(Object& object, const Target& target, Range value);
    void assign_value(Object& object, const Target& target, Range value);
    void assign_part(Object& object, const Target& target, Range value);
    Object* assign_variable(const Path& path, Range value, const Type* type, Scope& scope);
    std::optional<int> member_value(Range value);
    void check_spelling(const Path& path, Range value, bool is_member, Scope& scope);

    // collector_calls.cpp: calls.
    std::size_t read_message(std::size_t open, Scope& scope);
    bool perform(const Path& path, const std::vector<Range>& arguments, Scope& scope);
    bool perform_setter(const Path& path, const std::vector<Range>& arguments, Scope& scope);
    void set_on_encoder(std::size_t token, const Call& call, const std::vector<Range>& arguments);
    void create(std::size_t token, const Call& call, const std::vector<Range>& arguments, Scope& scope);
    void bind(std::size_t token, Parts parts, Range argument);
    void bind_arguments(std::size_t token, const Call& call, const std::vector<Range>& arguments);

    bool is_nothing(Range value) const;

    Paste& paste_;
    const Tokens& tokens_;
    const Api& api_;
    Objects& objects_;
    std::size_t depth_ = 0;
};

}  // namespace lab::dialects
