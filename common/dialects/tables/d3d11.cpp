// Direct3D 11 and 12, with the names of Direct3D 10, SharpDX and Vortice.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "D3D11_COMPARISON_ D3D12_COMPARISON_FUNC_ D3D10_COMPARISON_", {{"NEVER", 1}, {"LESS", 2},
            {"EQUAL", 3}, {"LESS_EQUAL", 4}, {"GREATER", 5}, {"NOT_EQUAL", 6}, {"GREATER_EQUAL", 7}, {"ALWAYS", 8}}},
        {Kind::Op, "D3D11_STENCIL_OP_ D3D12_STENCIL_OP_ D3D10_STENCIL_OP_", {{"KEEP", 1}, {"ZERO", 2},
            {"REPLACE", 3}, {"INCR_SAT IncrementAndClamp IncrementSaturate", 4},
            {"DECR_SAT DecrementAndClamp DecrementSaturate", 5}, {"INVERT", 6}, {"INCR Increment", 7},
            {"DECR Decrement", 8}}},
        {Kind::Switch, "", {{"FALSE", 0}, {"TRUE", 1}}},
        {Kind::DepthWrite, "D3D11_DEPTH_WRITE_MASK_ D3D12_DEPTH_WRITE_MASK_ D3D10_DEPTH_WRITE_MASK_",
            {{"ZERO", 0}, {"ALL", 1}}},
        {Kind::Cull, "D3D11_CULL_ D3D12_CULL_MODE_ D3D10_CULL_", {{"NONE", 1}, {"BACK", 3}, {"FRONT", 2}}},
        {Kind::Winding, "", {{"TRUE", 1}, {"FALSE", 0}}},
        {Kind::Channels, "D3D11_COLOR_WRITE_ENABLE_ D3D12_COLOR_WRITE_ENABLE_ D3D10_COLOR_WRITE_ENABLE_",
            {{"RED", 1}, {"GREEN", 2}, {"BLUE", 4}, {"ALPHA", 8}, {"ALL", 15}}},
        {Kind::Factor, "D3D11_BLEND_ D3D12_BLEND_ D3D10_BLEND_", {{"ZERO", 1}, {"ONE", 2},
            {"SRC_COLOR SourceColor", 3}, {"INV_SRC_COLOR InverseSourceColor", 4}, {"SRC_ALPHA SourceAlpha", 5},
            {"INV_SRC_ALPHA InverseSourceAlpha", 6}, {"DEST_ALPHA DestinationAlpha", 7},
            {"INV_DEST_ALPHA InverseDestinationAlpha", 8}, {"DEST_COLOR DestinationColor", 9},
            {"INV_DEST_COLOR InverseDestinationColor", 10}, {"SRC_ALPHA_SAT SourceAlphaSaturate", 11}}},
        {Kind::Equation, "D3D11_BLEND_OP_ D3D12_BLEND_OP_ D3D10_BLEND_OP_", {{"ADD", 1}, {"SUBTRACT", 2},
            {"REV_SUBTRACT ReverseSubtract", 3}, {"MIN Minimum", 4}, {"MAX Maximum", 5}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    constexpr List faces = "FrontFace BackFace D3D12_DEPTH_STENCILOP_DESC1";
    return {
        {"StencilEnable IsStencilEnabled", F::StencilTest},
        within(faces, {"StencilReadMask", F::ReadMask, Faces::Own}),
        within(faces, {"StencilWriteMask", F::WriteMask, Faces::Own}),
        {"StencilReadMask", F::ReadMask},
        {"StencilWriteMask", F::WriteMask},
        face("FrontFace", Faces::Front),
        face("BackFace", Faces::Back),
        {"StencilFunc Comparison", F::Compare, Faces::Own},
        {"StencilFailOp FailOperation", F::Fail, Faces::Own},
        {"StencilDepthFailOp DepthFailOperation", F::DepthFail, Faces::Own},
        {"StencilPassOp PassOperation", F::Pass, Faces::Own},
        // The names of effect files, and of the helper's constructor.
        {"FrontFaceStencilFunc", F::Compare, Faces::Front},
        {"FrontFaceStencilFail", F::Fail, Faces::Front},
        {"FrontFaceStencilDepthFail", F::DepthFail, Faces::Front},
        {"FrontFaceStencilPass", F::Pass, Faces::Front},
        {"BackFaceStencilFunc", F::Compare, Faces::Back},
        {"BackFaceStencilFail", F::Fail, Faces::Back},
        {"BackFaceStencilDepthFail", F::DepthFail, Faces::Back},
        {"BackFaceStencilPass", F::Pass, Faces::Back},
        {"DepthEnable IsDepthEnabled", F::DepthTest},
        {"DepthFunc DepthComparison", F::DepthCompare},
        {"DepthWriteMask", F::DepthWrite},
        {"RenderTargetWriteMask", F::ColorWrite},
        {"BlendEnable IsBlendEnabled", F::Blend},
        {"SrcBlend SourceBlend", F::Source},
        {"DestBlend DestinationBlend", F::Destination},
        {"BlendOp BlendOperation", F::Equation},
        {"SrcBlendAlpha SourceAlphaBlend", F::AlphaSource},
        {"DestBlendAlpha DestinationAlphaBlend", F::AlphaDestination},
        {"BlendOpAlpha AlphaBlendOperation", F::AlphaEquation},
        {"CullMode", F::Cull},
        {"FrontCounterClockwise IsFrontCounterClockwise", F::FrontFace},
        within("OutputMerger", binding("DepthStencilState", depth_stencil)),
        holder("DepthStencilState", depth_stencil),
        holder("BlendState RenderTarget", color_blend),
        holder("RasterizerState", part::cull),
        ignored("FillMode DepthBoundsTestEnable Stencil"),
    };
}

std::vector<Type> types() {
    return {
        {.names = "D3D11_DEPTH_STENCIL_DESC D3D12_DEPTH_STENCIL_DESC D3D12_DEPTH_STENCIL_DESC1 "
                  "D3D10_DEPTH_STENCIL_DESC DepthStencilStateDescription DepthStencilDescription",
         .parts = depth_stencil,
         .layout = "DepthEnable DepthWriteMask DepthFunc StencilEnable StencilReadMask StencilWriteMask "
                   "FrontFace BackFace DepthBoundsTestEnable",
         .zeroed = true},
        {.names = "D3D12_DEPTH_STENCIL_DESC2",
         .parts = depth_stencil,
         .layout =
             "DepthEnable DepthWriteMask DepthFunc StencilEnable FrontFace BackFace DepthBoundsTestEnable",
         .zeroed = true},
        {"CD3D11_DEPTH_STENCIL_DESC CD3DX12_DEPTH_STENCIL_DESC CD3DX12_DEPTH_STENCIL_DESC1 "
         "DepthStencilStateDescription.Default DepthStencilDescription.Default",
         depth_stencil,
         "DepthEnable DepthWriteMask DepthFunc StencilEnable StencilReadMask StencilWriteMask "
         "FrontFaceStencilFail FrontFaceStencilDepthFail FrontFaceStencilPass FrontFaceStencilFunc "
         "BackFaceStencilFail BackFaceStencilDepthFail BackFaceStencilPass BackFaceStencilFunc "
         "DepthBoundsTestEnable"},
        {.names = "D3D11_DEPTH_STENCILOP_DESC D3D12_DEPTH_STENCILOP_DESC D3D12_DEPTH_STENCILOP_DESC1 "
                  "D3D10_DEPTH_STENCILOP_DESC DepthStencilOperationDescription",
         .parts = part::stencil,
         .layout =
             "StencilFailOp StencilDepthFailOp StencilPassOp StencilFunc StencilReadMask StencilWriteMask",
         .face = true},
        {.names = "D3D11_BLEND_DESC D3D12_BLEND_DESC", .parts = color_blend, .zeroed = true},
        {"CD3D11_BLEND_DESC CD3DX12_BLEND_DESC", color_blend},
        {"D3D11_RASTERIZER_DESC D3D12_RASTERIZER_DESC CD3D11_RASTERIZER_DESC CD3DX12_RASTERIZER_DESC",
         part::cull, "FillMode CullMode FrontCounterClockwise"},
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{around | setup, "CD3D11_DEPTH_STENCIL_DESC desc<n>(D3D11_DEFAULT);"},
         {changed, "desc<n>.DepthEnable = <depth_test>;"},
         {changed, "desc<n>.DepthWriteMask = <depth_write>;"},
         {changed, "desc<n>.DepthFunc = <depth_compare>;"},
         {always, "desc<n>.StencilEnable = <enabled>;"},
         {stencil | changed, "desc<n>.StencilReadMask = <read_mask>;"},
         {stencil | changed, "desc<n>.StencilWriteMask = <write_mask>;"},
         {stencil, "desc<n>.FrontFace.StencilFunc = <compare>;"},
         {stencil | changed, "desc<n>.FrontFace.StencilFailOp = <fail>;"},
         {stencil | changed, "desc<n>.FrontFace.StencilDepthFailOp = <depth_fail>;"},
         {stencil | changed, "desc<n>.FrontFace.StencilPassOp = <pass>;"},
         {stencil | one_sided | around, "desc<n>.BackFace = desc<n>.FrontFace;"},
         {two_sided, "desc<n>.BackFace.StencilFunc = <back.compare>;"},
         {two_sided | changed, "desc<n>.BackFace.StencilFailOp = <back.fail>;"},
         {two_sided | changed, "desc<n>.BackFace.StencilDepthFailOp = <back.depth_fail>;"},
         {two_sided | changed, "desc<n>.BackFace.StencilPassOp = <back.pass>;"},
         {around | setup, "ID3D11DepthStencilState* stencilState<n> = nullptr;"},
         {around | setup, "device->CreateDepthStencilState(&desc<n>, &stencilState<n>);"},
         {always, "context->OMSetDepthStencilState(stencilState<n>, <ref>);"}},
        {{around | setup, ""},
         {around | setup, "CD3D11_BLEND_DESC blendDesc<n>(D3D11_DEFAULT);"},
         {changed, "blendDesc<n>.RenderTarget[0].RenderTargetWriteMask = <color_write>;"},
         {changed, "blendDesc<n>.RenderTarget[0].BlendEnable = <blend>;"},
         {blending, "blendDesc<n>.RenderTarget[0].SrcBlend = <source>;"},
         {blending, "blendDesc<n>.RenderTarget[0].DestBlend = <destination>;"},
         {blending | changed, "blendDesc<n>.RenderTarget[0].BlendOp = <equation>;"},
         {blending, "blendDesc<n>.RenderTarget[0].SrcBlendAlpha = <alpha_source>;"},
         {blending, "blendDesc<n>.RenderTarget[0].DestBlendAlpha = <alpha_destination>;"},
         {blending | changed, "blendDesc<n>.RenderTarget[0].BlendOpAlpha = <equation>;"},
         {around | setup, "ID3D11BlendState* blendState<n> = nullptr;"},
         {around | setup, "device->CreateBlendState(&blendDesc<n>, &blendState<n>);"},
         {around | setup, "context->OMSetBlendState(blendState<n>, nullptr, 0xFFFFFFFF);"}},
        {{around | setup, ""},
         {around | setup, "CD3D11_RASTERIZER_DESC rasterDesc<n>(D3D11_DEFAULT);"},
         {changed, "rasterDesc<n>.CullMode = <cull>;"},
         {changed, "rasterDesc<n>.FrontCounterClockwise = <front_face>;"},
         {around | setup, "ID3D11RasterizerState* rasterState<n> = nullptr;"},
         {around | setup, "device->CreateRasterizerState(&rasterDesc<n>, &rasterState<n>);"},
         {around | setup, "context->RSSetState(rasterState<n>);"}},
    };
}

}  // namespace

Api d3d11_api() {
    using enum Action;
    return {
        .dialect = Dialect::D3d11,
        .title = "Direct3D 11 and 12",
        .defaults = {},
        .usual_front = Winding::Clockwise,
        .state_parts = depth_stencil,
        .object_parts = depth_stencil,
        .sure_signs =
            "D3D11_* D3D12_* D3D10_* CD3D* OMSet* StencilPassOp StencilFailOp StencilDepthFailOp "
            "IsStencilEnabled DepthStencilStateDescription DepthStencilDescription FrontFaceStencil* "
            "BackFaceStencil* SetDepthStencilState(",
        .signs = "FrontFace BackFace StencilReadMask DepthEnable DepthWriteMask RenderTargetWriteMask",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = types(),
        .calls = {{"CreateDepthStencilState", Create, {}, depth_stencil},
                  {"CreateBlendState", Create, {}, color_blend},
                  {"CreateRasterizerState", Create, {}, part::cull},
                  {"CreateGraphicsPipelineState", Create, {}, part::all},
                  {"OMSetDepthStencilState SetDepthStencilState", Bind, {F::None, F::Ref}, depth_stencil},
                  {"OMSetBlendState SetBlendState", Bind, {}, color_blend},
                  {"RSSetState", Bind, {}, part::cull},
                  {"SetPipelineState", Bind, {}, part::all},
                  {"OMSetStencilRef", Set, {F::Ref}},
                  {"OMSetFrontAndBackStencilRef", Set, {F::Ref, F::BackRef}}},
        .code = code(),
        .draw = "context->Draw(count, 0);",
        .needs_buffer =
            "Give the depth-stencil view a format with stencil bits, such as "
            "DXGI_FORMAT_D24_UNORM_S8_UINT, and clear it with D3D11_CLEAR_STENCIL.",
        .needs_ref =
            "The reference is not in the state object: it is an argument of OMSetDepthStencilState, or "
            "of OMSetStencilRef in Direct3D 12.",
        .needs_winding =
            "Clockwise triangles are the front ones. For meshes wound as in OpenGL, set "
            "FrontCounterClockwise = TRUE.",
    };
}

}  // namespace lab::dialects
