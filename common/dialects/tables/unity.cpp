// Unity's ShaderLab, and the StencilState of its C# render pipelines.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "", {{"Never", 1}, {"Less", 2}, {"Equal", 3}, {"LEqual LessEqual", 4}, {"Greater", 5},
            {"NotEqual", 6}, {"GEqual GreaterEqual", 7}, {"Always", 8}, {"Disabled Off", 0}}},
        {Kind::Op, "", {{"Keep", 0}, {"Zero", 1}, {"Replace", 2}, {"IncrSat IncrementSaturate", 3},
            {"DecrSat DecrementSaturate", 4}, {"Invert", 5}, {"IncrWrap IncrementWrap", 6},
            {"DecrWrap DecrementWrap", 7}}},
        {Kind::Switch, "", {{"Off", 0}, {"On", 1}}},
        {Kind::Cull, "", {{"Off", 0}, {"Back", 2}, {"Front", 1}}},
        {Kind::Channels, "", {{"R", 8}, {"G", 4}, {"B", 2}, {"A", 1}}},
        {Kind::Factor, "", {{"Zero", 0}, {"One", 1}, {"SrcColor", 3}, {"OneMinusSrcColor", 6}, {"SrcAlpha", 5},
            {"OneMinusSrcAlpha", 10}, {"DstAlpha", 7}, {"OneMinusDstAlpha", 8}, {"DstColor", 2},
            {"OneMinusDstColor", 4}, {"SrcAlphaSaturate", 9}}},
        {Kind::Equation, "", {{"Add", 0}, {"Sub", 1}, {"RevSub", 2}, {"Min", 3}, {"Max", 4}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    return {
        {"Ref stencilReference", F::Ref},
        {"ReadMask", F::ReadMask},
        {"WriteMask", F::WriteMask},
        {"Comp compareFunction", F::Compare},
        {"Pass passOperation", F::Pass},
        {"Fail failOperation", F::Fail},
        {"ZFail zFailOperation", F::DepthFail},
        {"CompFront compareFunctionFront", F::Compare, Faces::Front},
        {"PassFront passOperationFront", F::Pass, Faces::Front},
        {"FailFront failOperationFront", F::Fail, Faces::Front},
        {"ZFailFront zFailOperationFront", F::DepthFail, Faces::Front},
        {"CompBack compareFunctionBack", F::Compare, Faces::Back},
        {"PassBack passOperationBack", F::Pass, Faces::Back},
        {"FailBack failOperationBack", F::Fail, Faces::Back},
        {"ZFailBack zFailOperationBack", F::DepthFail, Faces::Back},
        {"ZTest", F::DepthCompare},
        {"ZWrite", F::DepthWrite},
        {"ColorMask", F::ColorWrite},
        {"Cull", F::Cull},
        {"Blend", F::Source},
        {"BlendOp", F::Equation},
        within("StencilState", {"enabled", F::StencilTest}),
        holder("stencilState", part::stencil),
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{around | stencil, "Stencil"},
         {around | stencil, "{"},
         {stencil, "    Ref <ref>"},
         {stencil | changed, "    ReadMask <read_mask>"},
         {stencil | changed, "    WriteMask <write_mask>"},
         {stencil | one_sided, "    Comp <compare>"},
         {stencil | one_sided | changed, "    Pass <pass>"},
         {stencil | one_sided | changed, "    Fail <fail>"},
         {stencil | one_sided | changed, "    ZFail <depth_fail>"},
         {two_sided, "    CompFront <compare>"},
         {two_sided | changed, "    PassFront <pass>"},
         {two_sided | changed, "    FailFront <fail>"},
         {two_sided | changed, "    ZFailFront <depth_fail>"},
         {two_sided, "    CompBack <back.compare>"},
         {two_sided | changed, "    PassBack <back.pass>"},
         {two_sided | changed, "    FailBack <back.fail>"},
         {two_sided | changed, "    ZFailBack <back.depth_fail>"},
         {around | stencil, "}"},
         {no_stencil, "// No Stencil block: the test is off."}},
        {{changed, "ZTest <depth_compare>"},
         {changed, "ZWrite <depth_write>"},
         {changed, "ColorMask <color_write>"},
         {changed, "Cull <cull>"},
         {blending, "Blend <source> <destination>"},
         {opaque | changed, "Blend <blend>"},
         {blending | changed, "BlendOp <equation>"}},
    };
}

}  // namespace

Api unity_api() {
    return {
        .dialect = Dialect::Unity,
        .title = "Unity",
        .defaults = {.depth = {.compare = Compare::LessEqual}},
        .usual_front = Winding::Clockwise,
        .clamps_ref = true,
        .sure_signs =
            "Stencil{ stencil{ STENCIL{ SubShader{ Subshader{ Pass{ Tags{ RenderStateBlock "
            "SetCompareFunction( SetPassOperation( UnityEngine",
        .signs =
            "ZWrite Zwrite zwrite ZTest Ztest ztest ColorMask Cull Blend Comp comp Ref ZFail CompFront "
            "CompBack StencilState( StencilOp CompareFunction Shader",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = {{"StencilState StencilState.defaultValue",
                   part::stencil,
                   "enabled ReadMask WriteMask Comp Pass Fail ZFail",
                   {{F::StencilTest, true}}}},
        .code = code(),
        .needs_buffer =
            "A RenderTexture has stencil bits only with a depth buffer of 24 or 32. Unity draws by "
            "Queue, so give the mask a lower one than its content.",
        .needs_winding = "Clockwise triangles are the front ones; GL.invertCulling reverses that.",
    };
}

}  // namespace lab::dialects
