// The table that describes one API. Reading, printing and the reference all work from it.
#pragma once

#include <vector>

#include "dialects/settings.hpp"
#include "dialects/spelling.hpp"

namespace lab::dialects {

// In a List of names, the first is the API's own and the others come from its bindings.

struct Word {
    List names;  // empty where the API lacks this value
    int number = 0;
};

// An API's words for one kind of value, in the order of our own enum. Channels go red, green, blue, alpha,
// and Buffers go colour, depth, stencil; any further words are combinations of those.
struct Vocabulary {
    Kind kind;
    List prefixes;
    std::vector<Word> words;
    std::string_view suffix{};

    bool has_numbers() const { return suffix != "'"; }  // WebGPU's values are strings
};

// In the order of the Capability words.
inline constexpr std::array capabilities{Field::StencilTest, Field::DepthTest, Field::CullTest, Field::Blend,
                                         Field::ScissorTest};

enum class Role : std::uint8_t {
    Value,    // sets `field`
    Face,     // holds one face's values; turns `field` on
    Holder,   // holds the values of `parts`; turns `field` on
    Binding,  // puts the object that holds `parts` to use
    Ignored,
};

// A member of a state object, a ShaderLab command, or a Direct3D 9 render state.
struct Key {
    List names;
    Field field;
    Faces faces = Faces::Both;
    Role role = Role::Value;
    Parts parts = 0;
    List within{};  // if set, the key has this meaning only inside one of these keys or types
    int number = 0;
};

struct Preset {
    Field field;
    int value;

    template <typename T>
    constexpr Preset(Field to, T from) : field(to), value(static_cast<int>(from)) {}
};

// A struct, a constructor, or a ready-made state such as BlendState.Additive.
struct Type {
    List names;  // "Owner.Name" needs that qualifier, and '*' stands for any start
    Parts parts;
    List layout{};  // the keys that values without names go to
    std::vector<Preset> presets{};
    bool zeroed = false;  // members that are not set are 0, not the API's defaults
    bool face = false;
};

enum class Action : std::uint8_t {
    Set,  // the arguments go to `fields`
    Enable,
    Disable,
    SetKey,  // the first argument is a key and the second its value
    Draw,
    Clear,
    ClearBuffer,
    ClearValue,
    ClearAtOnce,  // Direct3D 9's Clear, which carries its values
    Create,       // freezes a description into a state object
    Bind,
    Unsupported,
};

struct Call {
    List names;  // a trailing '*' stands for any ending, and "owner.name" needs that receiver
    Action action;
    std::vector<Field> fields{};
    Parts parts = 0;
};

// When a line of printed code appears. A line needs all of its conditions.
using Conditions = unsigned;
namespace when {
inline constexpr Conditions always = 0;
inline constexpr Conditions changed = 1 << 0;  // its values are not the API's defaults
inline constexpr Conditions around = 1 << 1;   // another line of its section appears
inline constexpr Conditions setup = 1 << 2;    // whole states are printed, not a change
inline constexpr Conditions stencil = 1 << 3;  // the stencil is in use
inline constexpr Conditions no_stencil = 1 << 4;
inline constexpr Conditions one_sided = 1 << 5;
inline constexpr Conditions two_sided = 1 << 6;
inline constexpr Conditions depth = 1 << 7;
inline constexpr Conditions culling = 1 << 8;
inline constexpr Conditions blending = 1 << 9;
inline constexpr Conditions opaque = 1 << 10;
inline constexpr Conditions scissor = 1 << 11;
inline constexpr Conditions same_ref = 1 << 12;
inline constexpr Conditions two_refs = 1 << 13;
}  // namespace when

// In `text`, <field> is that field's value, <field?on:off> chooses by it, and <n> numbers the state.
struct Line {
    Conditions conditions;
    std::string_view text;
};
using Section = std::vector<Line>;

// How much the two faces may differ.
enum class Sides : std::uint8_t { Same, OwnOperations, Independent };

struct Api {
    Dialect dialect;
    std::string_view title;
    State defaults;
    Winding usual_front = Winding::CounterClockwise;
    Sides sides = Sides::OwnOperations;
    bool clamps_ref = false;            // otherwise it keeps the low 8 bits
    bool exact_keys = false;            // a key in other letter case is a mistake, not another binding
    bool shares_objects = false;        // `a = b` gives one object a second name
    Parts state_parts = part::stencil;  // an object that sets any of these is a state
    Parts object_parts = 0;             // the parts that a whole state object decides, even by its defaults

    // Names that give the dialect away: "name(" is a call, "name{" a block, and '*' any start or ending.
    List sure_signs{};
    List signs{};

    std::vector<Vocabulary> vocabularies{};
    std::string_view key_prefix{};
    std::vector<Key> keys{};
    std::vector<Type> types{};
    std::vector<Call> calls{};

    std::vector<Section> code{};
    std::string_view draw{};          // printed between states, where the API needs a draw there
    std::string_view needs_buffer{};  // how to get stencil bits
    std::string_view needs_ref{};     // where the reference is set, if not in the state
    std::string_view needs_winding{};

    const Vocabulary* vocabulary(Kind kind) const;
    bool can_set(Field field) const;
    std::string spell(Kind kind, int value) const;  // empty if the API has no word for it
    const Key* key(std::string_view name, std::string_view parent = {}, std::string_view type = {}) const;
    const Type* type(std::string_view owner, std::string_view name) const;
    const Call* call(std::string_view owner, std::string_view name) const;
};

const Api& api(Dialect dialect);

}  // namespace lab::dialects
