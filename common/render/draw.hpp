// One mesh, drawn with one program.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "geometry/mesh.hpp"
#include "render/texture.hpp"

namespace lab {

// Two file names under shaders/. They must outlive the renderer, as literals do.
struct Program {
    std::string_view vertex, fragment;

    // A vertex shader of one's own may put the mesh anywhere, whatever its bounds say.
    constexpr bool keeps_shape() const {
        return vertex == "mesh.vert" || vertex == "matte.vert" || vertex == "flat.vert";
    }
    constexpr bool operator==(const Program&) const = default;
};

namespace programs {
// Lit at each pixel, with a highlight.
inline constexpr Program glossy{"mesh.vert", "glossy.frag"};
// The same, and a back face is lit as a front face would be: for open meshes, with nothing culled.
inline constexpr Program two_sided{"mesh.vert", "two_sided.frag"};
// Lit at each vertex: on flat faces under a sun that looks the same, and costs far less.
inline constexpr Program matte{"matte.vert", "color.frag"};
// Unlit: the draw's colour times the vertices'.
inline constexpr Program flat{"flat.vert", "color.frag"};
// Unlit: exactly the draw's colour.
inline constexpr Program solid{"flat.vert", "solid.frag"};
// Lit, and multiplied by `u_texture`.
inline constexpr Program textured{"mesh.vert", "textured.frag"};
// Like `flat`, but pushed back to the far plane: for skies, and for resetting depth under a stencil test.
inline constexpr Program backdrop{"backdrop.vert", "color.frag"};
}  // namespace programs

// What an earlier pass drew into one of the frame's targets, to be read with texelFetch.
struct TargetColor {
    int target;
};
struct TargetDepth {
    int target;
};

struct Uniform {
    std::string_view name;
    std::variant<float, vec2, vec3, vec4, mat4, Texture, TargetColor, TargetDepth> value;
};

struct Draw {
    Mesh mesh;
    mat4 model = identity;
    Color color = white;
    Program program = programs::glossy;
    std::vector<Uniform> uniforms{};
    int instances = 1;  // the vertex shader tells them apart by instance_id()
};

}  // namespace lab
