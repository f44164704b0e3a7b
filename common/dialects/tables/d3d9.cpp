// Direct3D 9, with the names of SlimDX, SharpDX and effect files.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

Key render_state(List names, int number, Field field, Faces faces = Faces::Both) {
    return {.names = names, .field = field, .faces = faces, .number = number};
}

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "D3DCMP_", {{"NEVER", 1}, {"LESS", 2}, {"EQUAL", 3}, {"LESSEQUAL", 4}, {"GREATER", 5},
            {"NOTEQUAL", 6}, {"GREATEREQUAL", 7}, {"ALWAYS", 8}}},
        {Kind::Op, "D3DSTENCILOP_", {{"KEEP", 1}, {"ZERO", 2}, {"REPLACE", 3},
            {"INCRSAT IncrementSaturate IncrementSaturation", 4},
            {"DECRSAT DecrementSaturate DecrementSaturation", 5}, {"INVERT", 6}, {"INCR Increment", 7},
            {"DECR Decrement", 8}}},
        {Kind::Switch, " D3DZB_", {{"FALSE", 0}, {"TRUE", 1}}},
        {Kind::Cull, "D3DCULL_", {{"NONE", 1}, {"CCW Counterclockwise", 3}, {"CW Clockwise", 2}}},
        {Kind::Channels, "D3DCOLORWRITEENABLE_", {{"RED", 1}, {"GREEN", 2}, {"BLUE", 4}, {"ALPHA", 8}}},
        {Kind::Factor, "D3DBLEND_", {{"ZERO", 1}, {"ONE", 2}, {"SRCCOLOR SourceColor", 3},
            {"INVSRCCOLOR InverseSourceColor", 4}, {"SRCALPHA SourceAlpha", 5},
            {"INVSRCALPHA InverseSourceAlpha", 6}, {"DESTALPHA DestinationAlpha", 7},
            {"INVDESTALPHA InverseDestinationAlpha", 8}, {"DESTCOLOR DestinationColor", 9},
            {"INVDESTCOLOR InverseDestinationColor", 10}, {"SRCALPHASAT SourceAlphaSaturated", 11}}},
        {Kind::Equation, "D3DBLENDOP_", {{"ADD", 1}, {"SUBTRACT", 2}, {"REVSUBTRACT ReverseSubtract", 3},
            {"MIN Minimum", 4}, {"MAX Maximum", 5}}},
        {Kind::Buffers, "D3DCLEAR_", {{"TARGET", 1}, {"ZBUFFER", 2}, {"STENCIL", 4}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    return {
        render_state("STENCILENABLE", 52, F::StencilTest),
        render_state("STENCILFUNC", 56, F::Compare, Faces::Front),
        render_state("STENCILREF", 57, F::Ref),
        render_state("STENCILMASK", 58, F::ReadMask),
        render_state("STENCILWRITEMASK", 59, F::WriteMask),
        render_state("STENCILFAIL", 53, F::Fail, Faces::Front),
        render_state("STENCILZFAIL", 54, F::DepthFail, Faces::Front),
        render_state("STENCILPASS", 55, F::Pass, Faces::Front),
        render_state("TWOSIDEDSTENCILMODE", 185, F::TwoSided),
        render_state("CCW_STENCILFUNC", 189, F::Compare, Faces::Back),
        render_state("CCW_STENCILFAIL", 186, F::Fail, Faces::Back),
        render_state("CCW_STENCILZFAIL", 187, F::DepthFail, Faces::Back),
        render_state("CCW_STENCILPASS", 188, F::Pass, Faces::Back),
        render_state("ZENABLE", 7, F::DepthTest),
        render_state("ZFUNC", 23, F::DepthCompare),
        render_state("ZWRITEENABLE", 14, F::DepthWrite),
        render_state("COLORWRITEENABLE", 168, F::ColorWrite),
        render_state("CULLMODE", 22, F::Cull),
        render_state("ALPHABLENDENABLE", 27, F::Blend),
        render_state("SRCBLEND SourceBlend", 19, F::Source),
        render_state("DESTBLEND DestinationBlend", 20, F::Destination),
        render_state("BLENDOP BlendOperation", 171, F::Equation),
    };
}

std::vector<Section> code() {
    using namespace when;
    return {{
        {always, "device->SetRenderState(D3DRS_STENCILENABLE, <enabled>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILFUNC, <compare>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILREF, <ref>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILMASK, <read_mask>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILWRITEMASK, <write_mask>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILFAIL, <fail>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILZFAIL, <depth_fail>);"},
        {stencil, "device->SetRenderState(D3DRS_STENCILPASS, <pass>);"},
        {stencil, "device->SetRenderState(D3DRS_TWOSIDEDSTENCILMODE, <two_sided>);"},
        {two_sided, "device->SetRenderState(D3DRS_CCW_STENCILFUNC, <back.compare>);"},
        {two_sided, "device->SetRenderState(D3DRS_CCW_STENCILFAIL, <back.fail>);"},
        {two_sided, "device->SetRenderState(D3DRS_CCW_STENCILZFAIL, <back.depth_fail>);"},
        {two_sided, "device->SetRenderState(D3DRS_CCW_STENCILPASS, <back.pass>);"},
        {always, "device->SetRenderState(D3DRS_ZENABLE, <depth_test?D3DZB_TRUE:D3DZB_FALSE>);"},
        {when::depth, "device->SetRenderState(D3DRS_ZFUNC, <depth_compare>);"},
        {when::depth, "device->SetRenderState(D3DRS_ZWRITEENABLE, <depth_write>);"},
        {always, "device->SetRenderState(D3DRS_COLORWRITEENABLE, <color_write>);"},
        {always, "device->SetRenderState(D3DRS_CULLMODE, <cull>);"},
        {always, "device->SetRenderState(D3DRS_ALPHABLENDENABLE, <blend>);"},
        {blending, "device->SetRenderState(D3DRS_SRCBLEND, <source>);"},
        {blending, "device->SetRenderState(D3DRS_DESTBLEND, <destination>);"},
        {blending, "device->SetRenderState(D3DRS_BLENDOP, <equation>);"},
    }};
}

}  // namespace

Api d3d9_api() {
    return {
        .dialect = Dialect::D3d9,
        .title = "Direct3D 9",
        .defaults = {.depth = {.compare = Compare::LessEqual}},
        .usual_front = Winding::Clockwise,
        .sure_signs = "D3DRS_* D3DCMP_* D3DSTENCILOP_* SetRenderState( technique StencilZFail",
        .signs = "D3DCLEAR_* ClearFlags ZWriteEnable",
        .vocabularies = vocabularies(),
        .key_prefix = "D3DRS_",
        .keys = keys(),
        .calls = {{"SetRenderState IDirect3DDevice9_SetRenderState", Action::SetKey},
                  {"Clear IDirect3DDevice9_Clear", Action::ClearAtOnce},
                  {"DrawPrimitive* DrawIndexed* DrawUserPrimitives DrawSubset IDirect3DDevice9_Draw*",
                   Action::Draw}},
        .code = code(),
        .draw = "device->DrawPrimitive(D3DPT_TRIANGLELIST, 0, count);",
        .needs_buffer =
            "Create the device with AutoDepthStencilFormat = D3DFMT_D24S8, and clear with "
            "D3DCLEAR_STENCIL.",
        .needs_winding =
            "Clockwise triangles are taken as the front ones, so the CCW_ states are the back. For "
            "meshes wound as in OpenGL, exchange the two sets and the cull mode.",
    };
}

}  // namespace lab::dialects
