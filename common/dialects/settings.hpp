// A state as a flat list of numbered fields, so that a table can say which one a key or an argument sets.
#pragma once

#include <array>
#include <cstdint>

#include "dialects/dialect.hpp"

namespace lab::dialects {

// clang-format off
enum class Field : std::uint8_t {
    StencilTest, TwoSided,
    Compare, Ref, ReadMask, WriteMask, Fail, DepthFail, Pass,
    BackCompare, BackRef, BackReadMask, BackWriteMask, BackFail, BackDepthFail, BackPass,
    DepthTest, DepthCompare, DepthWrite,
    Red, Green, Blue, Alpha,
    CullTest, Cull, FrontFace,
    Blend, Source, Destination, Equation, AlphaSource, AlphaDestination, AlphaEquation, Blending,
    ScissorTest, ScissorX, ScissorY, ScissorWidth, ScissorHeight,
    // These are not stored: the four channels at once, the faces that a call applies to, and nothing.
    ColorWrite, Face, None,
};
inline constexpr Names<42> field_names{
    "enabled", "two_sided",
    "compare", "ref", "read_mask", "write_mask", "fail", "depth_fail", "pass",
    "back.compare", "back.ref", "back.read_mask", "back.write_mask", "back.fail", "back.depth_fail", "back.pass",
    "depth_test", "depth_compare", "depth_write",
    "red", "green", "blue", "alpha",
    "cull_test", "cull", "front_face",
    "blend", "source", "destination", "equation", "alpha_source", "alpha_destination", "alpha_equation", "blending",
    "scissor", "x", "y", "width", "height",
    "color_write", "face", "",
};
// clang-format on

inline constexpr int stored_fields = static_cast<int>(Field::ColorWrite);
inline constexpr std::array face_fields{Field::Compare, Field::Ref,       Field::ReadMask, Field::WriteMask,
                                        Field::Fail,    Field::DepthFail, Field::Pass};

// What a field's value is. Each API has its own words for most of these.
// clang-format off
enum class Kind : std::uint8_t {
    Number, Mask, Switch, Compare, Op, DepthCompare, DepthWrite, Channels, Cull, Winding, Factor, Equation,
    Blending, Face, Capability, Buffers,
};
// clang-format on

// `Own` is the face of the object that the key is in.
enum class Faces : std::uint8_t { Front, Back, Both, Own };

// three.js's named ways to blend.
enum class Blending : std::uint8_t { None, Normal, Additive, Subtractive, Multiply, Custom };

constexpr std::string_view name(Field field) {
    return field_names[static_cast<std::size_t>(field)];
}
constexpr Field operator+(Field field, int offset) {
    return static_cast<Field>(static_cast<int>(field) + offset);
}
constexpr bool is_front(Field field) {
    return field >= Field::Compare && field <= Field::Pass;
}
constexpr Field back_of(Field front) {
    return front + static_cast<int>(face_fields.size());
}
Kind kind_of(Field field);
Parts part_of(Field field);

class Settings {
public:
    Settings() = default;
    explicit Settings(const State& state);

    int operator[](Field field) const { return values_[index(field)]; }
    bool has(Field field) const { return origins_[index(field)] != Origin::Unset; }
    bool written(Field field) const { return origins_[index(field)] == Origin::Written; }
    Parts written_parts() const;
    bool writes_test() const;  // a comparison or an operation, of either face

    // What the code says, and what holds where it says nothing.
    void write(Field field, int value, Faces faces = Faces::Front);
    void assume(Field field, int value);

    void copy(Field to, const Settings& other, Field from);
    void overlay(const Settings& other);  // takes every field that `other` has
    void replace(Parts parts, const Settings& other);

    State state() const;

private:
    enum class Origin : std::uint8_t { Unset, Assumed, Written };
    static std::size_t index(Field field) { return static_cast<std::size_t>(field); }

    std::array<int, stored_fields> values_{};
    std::array<Origin, stored_fields> origins_{};
};

}  // namespace lab::dialects
