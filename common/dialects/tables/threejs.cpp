// three.js materials, also as JSX attributes.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "THREE.", {{"Never", 512}, {"Less", 513}, {"Equal", 514}, {"LessEqual", 515},
            {"Greater", 516}, {"NotEqual", 517}, {"GreaterEqual", 518}, {"Always", 519}}, "StencilFunc"},
        {Kind::Op, "THREE.", {{"Keep", 7680}, {"Zero", 0}, {"Replace", 7681}, {"Increment", 7682},
            {"Decrement", 7683}, {"Invert", 5386}, {"IncrementWrap", 34055}, {"DecrementWrap", 34056}}, "StencilOp"},
        {Kind::DepthCompare, "THREE.", {{"Never", 0}, {"Less", 2}, {"Equal", 4}, {"LessEqual", 3}, {"Greater", 6},
            {"NotEqual", 7}, {"GreaterEqual", 5}, {"Always", 1}}, "Depth"},
        true_or_false(),
        // The side that is drawn, where the others name the one that is culled.
        {Kind::Cull, "THREE.", {{"Double", 2}, {"Front", 0}, {"Back", 1}}, "Side"},
        {Kind::Factor, "THREE.", {{"Zero", 200}, {"One", 201}, {"SrcColor", 202}, {"OneMinusSrcColor", 203},
            {"SrcAlpha", 204}, {"OneMinusSrcAlpha", 205}, {"DstAlpha", 206}, {"OneMinusDstAlpha", 207},
            {"DstColor", 208}, {"OneMinusDstColor", 209}, {"SrcAlphaSaturate", 210}}, "Factor"},
        {Kind::Equation, "THREE.", {{"Add", 100}, {"Subtract", 101}, {"ReverseSubtract", 102}, {"Min", 103},
            {"Max", 104}}, "Equation"},
        {Kind::Blending, "THREE.", {{"No", 0}, {"Normal", 1}, {"Additive", 2}, {"Subtractive", 3}, {"Multiply", 4},
            {"Custom", 5}}, "Blending"},
    };
    // clang-format on
}

std::vector<Section> code() {
    using namespace when;
    return {{
        {around | setup, "const material<n> = new THREE.MeshBasicMaterial({"},
        {always, "  stencilWrite: <enabled>,"},
        {stencil, "  stencilFunc: <compare>,"},
        {stencil, "  stencilRef: <ref>,"},
        {stencil | changed, "  stencilFuncMask: <read_mask>,"},
        {stencil | changed, "  stencilWriteMask: <write_mask>,"},
        {stencil | changed, "  stencilFail: <fail>,"},
        {stencil | changed, "  stencilZFail: <depth_fail>,"},
        {stencil | changed, "  stencilZPass: <pass>,"},
        {changed, "  depthTest: <depth_test>,"},
        {changed, "  depthFunc: <depth_compare>,"},
        {changed, "  depthWrite: <depth_write>,"},
        {changed, "  colorWrite: <color_write>,"},
        {changed, "  side: <cull>,"},
        {changed, "  blending: THREE.<blend?Custom:No>Blending,"},
        {blending, "  blendSrc: <source>,"},
        {blending, "  blendDst: <destination>,"},
        {blending | changed, "  blendEquation: <equation>,"},
        {around | setup, "});"},
    }};
}

}  // namespace

Api threejs_api() {
    return {
        .dialect = Dialect::ThreeJs,
        .title = "three.js",
        .defaults = {.depth = {.compare = Compare::LessEqual}},
        .sides = Sides::Same,
        .clamps_ref = true,
        .exact_keys = true,
        .shares_objects = true,
        .object_parts = part::all & ~part::scissor,
        .sure_signs = "stencilWrite stencilFunc stencilFuncMask stencilZPass stencilZFail stencilFail",
        .signs =
            "THREE stencilRef stencilWriteMask colorWrite depthWrite depthTest *Material *StencilFunc "
            "*StencilOp material",
        .vocabularies = vocabularies(),
        .keys = {{"stencilWrite", F::StencilTest},
                 {"stencilFunc", F::Compare},
                 {"stencilRef", F::Ref},
                 {"stencilFuncMask", F::ReadMask},
                 {"stencilWriteMask", F::WriteMask},
                 {"stencilFail", F::Fail},
                 {"stencilZFail", F::DepthFail},
                 {"stencilZPass", F::Pass},
                 {"depthTest", F::DepthTest},
                 {"depthFunc", F::DepthCompare},
                 {"depthWrite", F::DepthWrite},
                 {"colorWrite", F::ColorWrite},
                 {"side", F::Cull},
                 {"transparent", F::Blend},
                 {"blending", F::Blending},
                 {"blendSrc", F::Source},
                 {"blendDst", F::Destination},
                 {"blendEquation", F::Equation},
                 ignored("stencil stencilBuffer autoClearStencil resolveStencilBuffer")},
        .types = {{"*Material", part::all & ~part::scissor}},
        .code = code(),
        .needs_buffer =
            "Create the renderer with { stencil: true }, and a render target with { stencilBuffer: "
            "true }. Give the mask a lower renderOrder than its content.",
        .needs_winding =
            "Counter-clockwise triangles are the front ones, unless the mesh's transform mirrors it.",
    };
}

}  // namespace lab::dialects
