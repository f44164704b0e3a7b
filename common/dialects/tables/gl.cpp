// OpenGL, and WebGL, which spells the same calls as methods.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies(List prefixes) {
    // clang-format off
    return {
        {Kind::Compare, prefixes, {{"NEVER", 0x200}, {"LESS", 0x201}, {"EQUAL", 0x202}, {"LEQUAL", 0x203},
            {"GREATER", 0x204}, {"NOTEQUAL", 0x205}, {"GEQUAL", 0x206}, {"ALWAYS", 0x207}}},
        {Kind::Op, prefixes, {{"KEEP", 0x1E00}, {"ZERO", 0}, {"REPLACE", 0x1E01}, {"INCR", 0x1E02},
            {"DECR", 0x1E03}, {"INVERT", 0x150A}, {"INCR_WRAP INCR_WRAP_EXT INCR_WRAP_OES", 0x8507},
            {"DECR_WRAP DECR_WRAP_EXT DECR_WRAP_OES", 0x8508}}},
        {Kind::Face, prefixes, {{"FRONT", 0x404}, {"BACK", 0x405}, {"FRONT_AND_BACK", 0x408}}},
        {Kind::Cull, prefixes, {{""}, {"BACK", 0x405}, {"FRONT", 0x404}, {"FRONT_AND_BACK", 0x408}}},
        {Kind::Winding, prefixes, {{"CCW", 0x901}, {"CW", 0x900}}},
        {Kind::Factor, prefixes, {{"ZERO", 0}, {"ONE", 1}, {"SRC_COLOR", 0x300}, {"ONE_MINUS_SRC_COLOR", 0x301},
            {"SRC_ALPHA", 0x302}, {"ONE_MINUS_SRC_ALPHA", 0x303}, {"DST_ALPHA", 0x304},
            {"ONE_MINUS_DST_ALPHA", 0x305}, {"DST_COLOR", 0x306}, {"ONE_MINUS_DST_COLOR", 0x307},
            {"SRC_ALPHA_SATURATE", 0x308}}},
        {Kind::Equation, prefixes, {{"FUNC_ADD", 0x8006}, {"FUNC_SUBTRACT", 0x800A},
            {"FUNC_REVERSE_SUBTRACT", 0x800B}, {"MIN", 0x8007}, {"MAX", 0x8008}}},
        {Kind::Capability, prefixes, {{"STENCIL_TEST", 0xB90}, {"DEPTH_TEST", 0xB71}, {"CULL_FACE", 0xB44},
            {"BLEND", 0xBE2}, {"SCISSOR_TEST", 0xC11}}},
        {Kind::Buffers, prefixes, {{"COLOR_BUFFER_BIT", 0x4000}, {"DEPTH_BUFFER_BIT", 0x100},
            {"STENCIL_BUFFER_BIT", 0x400}}},
    };
    // clang-format on
}

// Without the "gl" in front. The names with a receiver are three.js's thin layer over WebGL.
std::vector<Call> calls() {
    using enum Action;
    return {
        {"StencilFunc stencil.setFunc", Set, {F::Compare, F::Ref, F::ReadMask}},
        {"StencilFuncSeparate", Set, {F::Face, F::Compare, F::Ref, F::ReadMask}},
        {"StencilOp stencil.setOp", Set, {F::Fail, F::DepthFail, F::Pass}},
        {"StencilOpSeparate StencilOpSeparateATI", Set, {F::Face, F::Fail, F::DepthFail, F::Pass}},
        {"StencilMask stencil.setMask", Set, {F::WriteMask}},
        {"StencilMaskSeparate", Set, {F::Face, F::WriteMask}},
        {"stencil.setTest", Set, {F::StencilTest}},
        {"depth.setTest", Set, {F::DepthTest}},
        {"color.setMask", Set, {F::ColorWrite}},
        {"DepthFunc", Set, {F::DepthCompare}},
        {"DepthMask depth.setMask", Set, {F::DepthWrite}},
        {"ColorMask", Set, {F::Red, F::Green, F::Blue, F::Alpha}},
        {"CullFace", Set, {F::Cull}},
        {"FrontFace", Set, {F::FrontFace}},
        {"BlendFunc", Set, {F::Source, F::Destination}},
        {"BlendFuncSeparate", Set, {F::Source, F::Destination, F::AlphaSource, F::AlphaDestination}},
        {"BlendEquation", Set, {F::Equation}},
        {"BlendEquationSeparate", Set, {F::Equation, F::AlphaEquation}},
        {"Scissor", Set, {F::ScissorX, F::ScissorY, F::ScissorWidth, F::ScissorHeight}},
        {"Enable", Enable},
        {"Disable", Disable},
        {"Clear", Clear},
        {"ClearBuffer ClearBufferiv ClearBufferfv ClearBufferfi", ClearBuffer},
        {"ClearColor", ClearValue, {}, part::color},
        {"ClearDepth ClearDepthf", ClearValue, {}, part::depth},
        {"ClearStencil stencil.setClear", ClearValue, {}, part::stencil},
        {"DrawArrays* DrawElements* DrawRangeElements* MultiDraw* DrawPixels DrawTransformFeedback*", Draw},
        {"ActiveStencilFaceEXT StencilFuncSeparateATI", Unsupported},
    };
}

std::vector<Section> code() {
    using namespace when;
    return {{
        {always, "gl<enabled?Enable:Disable>(GL_STENCIL_TEST);"},
        {stencil | one_sided, "glStencilFunc(<compare>, <ref>, <read_mask>);"},
        {stencil | one_sided, "glStencilOp(<fail>, <depth_fail>, <pass>);"},
        {stencil | one_sided, "glStencilMask(<write_mask>);"},
        {two_sided, "glStencilFuncSeparate(GL_FRONT, <compare>, <ref>, <read_mask>);"},
        {two_sided, "glStencilFuncSeparate(GL_BACK, <back.compare>, <back.ref>, <back.read_mask>);"},
        {two_sided, "glStencilOpSeparate(GL_FRONT, <fail>, <depth_fail>, <pass>);"},
        {two_sided, "glStencilOpSeparate(GL_BACK, <back.fail>, <back.depth_fail>, <back.pass>);"},
        {two_sided, "glStencilMaskSeparate(GL_FRONT, <write_mask>);"},
        {two_sided, "glStencilMaskSeparate(GL_BACK, <back.write_mask>);"},
        {always, "gl<depth_test?Enable:Disable>(GL_DEPTH_TEST);"},
        {when::depth, "glDepthFunc(<depth_compare>);"},
        {when::depth, "glDepthMask(<depth_write>);"},
        {always, "glColorMask(<red>, <green>, <blue>, <alpha>);"},
        {always, "gl<cull_test?Enable:Disable>(GL_CULL_FACE);"},
        {culling, "glCullFace(<cull>);"},
        {changed, "glFrontFace(<front_face>);"},
        {always, "gl<blend?Enable:Disable>(GL_BLEND);"},
        {blending, "glBlendFunc(<source>, <destination>);"},
        {blending, "glBlendEquation(<equation>);"},
        {changed, "gl<scissor?Enable:Disable>(GL_SCISSOR_TEST);"},
        {scissor, "glScissor(<x>, <y>, <width>, <height>);"},
    }};
}

}  // namespace

Api gl_api() {
    Api gl{
        .dialect = Dialect::Gl,
        .title = "OpenGL",
        .defaults = {.depth = {.test = false}, .cull = Cull::None},
        .sides = Sides::Independent,
        .clamps_ref = true,
        .sure_signs =
            "glStencil* glClearStencil( GL_STENCIL_TEST StencilFunc( StencilOp( StencilMask( "
            "StencilFuncSeparate( StencilOpSeparate( StencilMaskSeparate( stencil_func( stencil_op( "
            "stencil_mask( stencil_func_separate( stencil_op_separate( EnableCap glActiveStencil*",
        .signs =
            "GL_* glClear* glDepthMask( glColorMask( glEnable( glDisable( glScissor( glDraw* "
            "ClearBufferMask DepthMask( ColorMask( Enable(",
        .vocabularies = vocabularies("GL_"),
        .calls = calls(),
        .code = code(),
        .draw = "glDrawArrays(GL_TRIANGLES, 0, count);",
        .needs_buffer =
            "Ask for stencil bits before creating the window, as in SDL_GL_SetAttribute("
            "SDL_GL_STENCIL_SIZE, 8), and clear them with the write mask open.",
        .needs_winding =
            "Counter-clockwise triangles are the front ones. For meshes from Direct3D, XNA or "
            "Unity, call glFrontFace(GL_CW).",
    };
    gl.vocabularies.push_back({Kind::Switch, "GL_", {{"FALSE", 0}, {"TRUE", 1}}});
    return gl;
}

Api webgl_api() {
    Api webgl = gl_api();
    webgl.dialect = Dialect::WebGl;
    webgl.title = "WebGL";
    webgl.sides = Sides::OwnOperations;
    webgl.sure_signs =
        "stencilFunc( stencilOp( stencilMask( stencilFuncSeparate( stencilOpSeparate( stencilMaskSeparate( "
        "setFunc( setOp(";
    webgl.signs =
        "STENCIL_TEST STENCIL_BUFFER_BIT DEPTH_TEST COLOR_BUFFER_BIT DEPTH_BUFFER_BIT CULL_FACE BLEND "
        "SCISSOR_TEST clearStencil( clearColor( clearBuffer* colorMask( depthMask( depthFunc( "
        "cullFace( frontFace( blendFunc( scissor( drawArrays( drawElements(";
    webgl.vocabularies = vocabularies("gl. GL_");
    webgl.vocabularies.push_back(true_or_false());
    webgl.needs_buffer =
        "Ask for stencil bits in the first call to canvas.getContext('webgl2', { stencil: true }).";
    webgl.needs_winding =
        "Counter-clockwise triangles are the front ones. For meshes from Direct3D, XNA or "
        "Unity, call gl.frontFace(gl.CW).";
    return webgl;
}

}  // namespace lab::dialects
