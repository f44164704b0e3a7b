// One table for each API, and shorthand for writing them.
#pragma once

#include "dialects/api.hpp"

namespace lab::dialects {

Api gl_api();
Api webgl_api();
Api d3d9_api();
Api d3d11_api();
Api xna_api();
Api unity_api();
Api threejs_api();
Api webgpu_api();
Api vulkan_api();
Api metal_api();
Api lab_api();

using F = Field;

constexpr Key face(List names, Faces faces, Field turns_on = Field::None) {
    return {names, turns_on, faces, Role::Face};
}
constexpr Key holder(List names, Parts parts, Field turns_on = Field::None) {
    return {names, turns_on, Faces::Both, Role::Holder, parts};
}
constexpr Key binding(List names, Parts parts) {
    return {names, Field::None, Faces::Both, Role::Binding, parts};
}
constexpr Key ignored(List names) {
    return {names, Field::None, Faces::Both, Role::Ignored};
}
constexpr Key within(List parents, Key key) {
    key.within = parents;
    return key;
}

inline Vocabulary true_or_false() {
    return {Kind::Switch, "", {{"false", 0}, {"true", 1}}};
}

inline std::vector<Preset> blend_presets(Factor source, Factor destination) {
    return {{F::Blend, true}, {F::Source, source}, {F::Destination, destination}};
}

inline constexpr Parts depth_stencil = part::stencil | part::depth;
inline constexpr Parts color_blend = part::color | part::blend;

}  // namespace lab::dialects
