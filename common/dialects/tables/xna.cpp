// XNA 4, MonoGame and FNA, with the names of XNA 3's RenderState.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "CompareFunction.", {{"Never", 1}, {"Less", 2}, {"Equal", 4}, {"LessEqual", 3},
            {"Greater", 6}, {"NotEqual", 7}, {"GreaterEqual", 5}, {"Always", 0}}},
        {Kind::Op, "StencilOperation.", {{"Keep", 0}, {"Zero", 1}, {"Replace", 2}, {"IncrementSaturation", 5},
            {"DecrementSaturation", 6}, {"Invert", 7}, {"Increment", 3}, {"Decrement", 4}}},
        true_or_false(),
        {Kind::Cull, "CullMode.", {{"None", 0}, {"CullCounterClockwiseFace", 2}, {"CullClockwiseFace", 1}}},
        {Kind::Channels, "ColorWriteChannels.", {{"Red", 1}, {"Green", 2}, {"Blue", 4}, {"Alpha", 8},
            {"All", 15}, {"None", 0}}},
        {Kind::Factor, "Blend.", {{"Zero", 1}, {"One", 0}, {"SourceColor", 2}, {"InverseSourceColor", 3},
            {"SourceAlpha", 4}, {"InverseSourceAlpha", 5}, {"DestinationAlpha", 8}, {"InverseDestinationAlpha", 9},
            {"DestinationColor", 6}, {"InverseDestinationColor", 7}, {"SourceAlphaSaturation", 12}}},
        {Kind::Equation, "BlendFunction.", {{"Add", 0}, {"Subtract", 1}, {"ReverseSubtract", 2}, {"Min", 3},
            {"Max", 4}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    return {
        {"StencilEnable", F::StencilTest},
        {"StencilFunction", F::Compare, Faces::Front},
        {"ReferenceStencil", F::Ref},
        {"StencilMask", F::ReadMask},
        {"StencilWriteMask", F::WriteMask},
        {"StencilFail", F::Fail, Faces::Front},
        {"StencilDepthBufferFail", F::DepthFail, Faces::Front},
        {"StencilPass", F::Pass, Faces::Front},
        {"TwoSidedStencilMode", F::TwoSided},
        {"CounterClockwiseStencilFunction", F::Compare, Faces::Back},
        {"CounterClockwiseStencilFail", F::Fail, Faces::Back},
        {"CounterClockwiseStencilDepthBufferFail", F::DepthFail, Faces::Back},
        {"CounterClockwiseStencilPass", F::Pass, Faces::Back},
        {"DepthBufferEnable", F::DepthTest},
        {"DepthBufferFunction", F::DepthCompare},
        {"DepthBufferWriteEnable", F::DepthWrite},
        {"ColorWriteChannels", F::ColorWrite},
        {"ColorSourceBlend SourceBlend", F::Source},
        {"ColorDestinationBlend DestinationBlend", F::Destination},
        {"ColorBlendFunction", F::Equation},
        {"AlphaSourceBlend", F::AlphaSource},
        {"AlphaDestinationBlend", F::AlphaDestination},
        {"AlphaBlendFunction", F::AlphaEquation},
        {"CullMode", F::Cull},
        binding("DepthStencilState", depth_stencil),
        binding("BlendState", color_blend),
        binding("RasterizerState", part::cull),
        ignored("Name Tag PreferredDepthStencilFormat DepthStencilFormat"),
    };
}

std::vector<Type> types() {
    using enum Factor;
    return {
        {"DepthStencilState.Default", depth_stencil, "", {{F::DepthTest, true}}},
        {"DepthStencilState.DepthRead", depth_stencil, "", {{F::DepthWrite, false}}},
        {"DepthStencilState.None", depth_stencil, "", {{F::DepthTest, false}, {F::DepthWrite, false}}},
        {"BlendState.Opaque", color_blend, "", blend_presets(One, Zero)},
        {"BlendState.AlphaBlend", color_blend, "", blend_presets(One, OneMinusSrcAlpha)},
        {"BlendState.NonPremultiplied", color_blend, "", blend_presets(SrcAlpha, OneMinusSrcAlpha)},
        {"BlendState.Additive", color_blend, "", blend_presets(SrcAlpha, One)},
        {"RasterizerState.CullNone", part::cull, "", {{F::Cull, Cull::None}}},
        {"RasterizerState.CullClockwise", part::cull, "", {{F::Cull, Cull::Front}}},
        {"RasterizerState.CullCounterClockwise", part::cull, "", {{F::Cull, Cull::Back}}},
        {"DepthStencilState", depth_stencil},
        {"BlendState", color_blend},
        {"RasterizerState", part::cull},
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{around | setup, "var stencilState<n> = new DepthStencilState"},
         {around | setup, "{"},
         {always, "    StencilEnable = <enabled>,"},
         {stencil, "    StencilFunction = <compare>,"},
         {stencil, "    ReferenceStencil = <ref>,"},
         {stencil | changed, "    StencilMask = <read_mask>,"},
         {stencil | changed, "    StencilWriteMask = <write_mask>,"},
         {stencil | changed, "    StencilFail = <fail>,"},
         {stencil | changed, "    StencilDepthBufferFail = <depth_fail>,"},
         {stencil | changed, "    StencilPass = <pass>,"},
         {stencil | changed, "    TwoSidedStencilMode = <two_sided>,"},
         {two_sided, "    CounterClockwiseStencilFunction = <back.compare>,"},
         {two_sided | changed, "    CounterClockwiseStencilFail = <back.fail>,"},
         {two_sided | changed, "    CounterClockwiseStencilDepthBufferFail = <back.depth_fail>,"},
         {two_sided | changed, "    CounterClockwiseStencilPass = <back.pass>,"},
         {changed, "    DepthBufferEnable = <depth_test>,"},
         {changed, "    DepthBufferFunction = <depth_compare>,"},
         {changed, "    DepthBufferWriteEnable = <depth_write>,"},
         {around | setup, "};"},
         {around | setup, "GraphicsDevice.DepthStencilState = stencilState<n>;"}},
        {{around | setup, ""},
         {around | setup, "var blendState<n> = new BlendState"},
         {around | setup, "{"},
         {changed, "    ColorWriteChannels = <color_write>,"},
         {changed, "    ColorSourceBlend = <source>,"},
         {changed, "    ColorDestinationBlend = <destination>,"},
         {changed, "    ColorBlendFunction = <equation>,"},
         {changed, "    AlphaSourceBlend = <alpha_source>,"},
         {changed, "    AlphaDestinationBlend = <alpha_destination>,"},
         {changed, "    AlphaBlendFunction = <equation>,"},
         {around | setup, "};"},
         {around | setup, "GraphicsDevice.BlendState = blendState<n>;"}},
        {{changed, "GraphicsDevice.RasterizerState = new RasterizerState { CullMode = <cull> };"}},
    };
}

}  // namespace

Api xna_api() {
    return {
        .dialect = Dialect::Xna,
        .title = "XNA, MonoGame and FNA",
        .defaults = {.depth = {.compare = Compare::LessEqual}},
        .usual_front = Winding::Clockwise,
        .exact_keys = true,
        .shares_objects = true,
        .state_parts = depth_stencil,
        .object_parts = depth_stencil,
        .sure_signs =
            "ReferenceStencil StencilDepthBufferFail CounterClockwiseStencil* DepthBuffer* "
            "ColorWriteChannels Xna",
        .signs =
            "DepthStencilState StencilFunction StencilOperation CompareFunction StencilEnable StencilPass "
            "StencilFail StencilMask StencilWriteMask BlendState RasterizerState GraphicsDevice",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = types(),
        .calls = {{"Begin", Action::Bind}},
        .code = code(),
        .draw = "GraphicsDevice.DrawPrimitives(PrimitiveType.TriangleList, 0, count);",
        .needs_buffer =
            "Set graphics.PreferredDepthStencilFormat = DepthFormat.Depth24Stencil8. SpriteBatch "
            "replaces the device's states, so pass these to its Begin.",
        .needs_winding =
            "Clockwise triangles are taken as the front ones, so the CounterClockwise states are "
            "the back. For meshes wound as in OpenGL, exchange the two sets and the cull mode.",
    };
}

}  // namespace lab::dialects
