// Metal: printed as Swift, and also read as Objective-C and metal-cpp.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, ". MTLCompareFunction CompareFunction", {{"never", 0}, {"less", 1}, {"equal", 2},
            {"lessEqual", 3}, {"greater", 4}, {"notEqual", 5}, {"greaterEqual", 6}, {"always", 7}}},
        {Kind::Op, ". MTLStencilOperation StencilOperation", {{"keep", 0}, {"zero", 1}, {"replace", 2},
            {"incrementClamp", 3}, {"decrementClamp", 4}, {"invert", 5}, {"incrementWrap", 6}, {"decrementWrap", 7}}},
        true_or_false(),
        {Kind::Cull, ". MTLCullMode CullMode", {{"none", 0}, {"back", 2}, {"front", 1}}},
        {Kind::Winding, ". MTLWinding Winding", {{"counterClockwise", 1}, {"clockwise", 0}}},
        {Kind::Channels, ". MTLColorWriteMask ColorWriteMask", {{"red", 8}, {"green", 4}, {"blue", 2}, {"alpha", 1},
            {"all", 15}, {"none", 0}}},
        {Kind::Factor, ". MTLBlendFactor BlendFactor", {{"zero", 0}, {"one", 1}, {"sourceColor", 2},
            {"oneMinusSourceColor", 3}, {"sourceAlpha", 4}, {"oneMinusSourceAlpha", 5}, {"destinationAlpha", 8},
            {"oneMinusDestinationAlpha", 9}, {"destinationColor", 6}, {"oneMinusDestinationColor", 7},
            {"sourceAlphaSaturated", 10}}},
        {Kind::Equation, ". MTLBlendOperation BlendOperation", {{"add", 0}, {"subtract", 1}, {"reverseSubtract", 2},
            {"min", 3}, {"max", 4}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    return {
        face("frontFaceStencil", Faces::Front, F::StencilTest),
        face("backFaceStencil", Faces::Back, F::StencilTest),
        within("colorAttachments MTLRenderPipelineColorAttachmentDescriptor", {"writeMask", F::ColorWrite}),
        {"stencilCompareFunction", F::Compare, Faces::Own},
        {"readMask", F::ReadMask, Faces::Own},
        {"writeMask", F::WriteMask, Faces::Own},
        {"stencilFailureOperation", F::Fail, Faces::Own},
        {"depthFailureOperation", F::DepthFail, Faces::Own},
        {"depthStencilPassOperation", F::Pass, Faces::Own},
        {"depthCompareFunction", F::DepthCompare},
        {"isDepthWriteEnabled depthWriteEnabled", F::DepthWrite},
        {"isBlendingEnabled blendingEnabled", F::Blend},
        {"sourceRGBBlendFactor", F::Source},
        {"destinationRGBBlendFactor", F::Destination},
        {"rgbBlendOperation", F::Equation},
        {"sourceAlphaBlendFactor", F::AlphaSource},
        {"destinationAlphaBlendFactor", F::AlphaDestination},
        {"alphaBlendOperation", F::AlphaEquation},
        holder("colorAttachments", color_blend),
        ignored("label clearStencil stencilAttachmentPixelFormat depthStencilPixelFormat"),
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{around | setup, "let face<n> = MTLStencilDescriptor()"},
         {stencil, "face<n>.stencilCompareFunction = <compare>"},
         {stencil | changed, "face<n>.readMask = <read_mask>"},
         {stencil | changed, "face<n>.writeMask = <write_mask>"},
         {stencil | changed, "face<n>.stencilFailureOperation = <fail>"},
         {stencil | changed, "face<n>.depthFailureOperation = <depth_fail>"},
         {stencil | changed, "face<n>.depthStencilPassOperation = <pass>"}},
        {{around | setup, "let backFace<n> = MTLStencilDescriptor()"},
         {two_sided, "backFace<n>.stencilCompareFunction = <back.compare>"},
         {two_sided | changed, "backFace<n>.readMask = <back.read_mask>"},
         {two_sided | changed, "backFace<n>.writeMask = <back.write_mask>"},
         {two_sided | changed, "backFace<n>.stencilFailureOperation = <back.fail>"},
         {two_sided | changed, "backFace<n>.depthFailureOperation = <back.depth_fail>"},
         {two_sided | changed, "backFace<n>.depthStencilPassOperation = <back.pass>"}},
        {{setup, "let descriptor<n> = MTLDepthStencilDescriptor()"},
         {stencil, "descriptor<n>.frontFaceStencil = face<n>"},
         {stencil | one_sided, "descriptor<n>.backFaceStencil = face<n>"},
         {two_sided, "descriptor<n>.backFaceStencil = backFace<n>"},
         {no_stencil, "descriptor<n>.frontFaceStencil = nil"},
         {no_stencil, "descriptor<n>.backFaceStencil = nil"},
         {changed, "descriptor<n>.depthCompareFunction = <depth_compare>"},
         {changed, "descriptor<n>.isDepthWriteEnabled = <depth_write>"},
         {setup, "let stencilState<n> = device.makeDepthStencilState(descriptor: descriptor<n>)"},
         {setup, "encoder.setDepthStencilState(stencilState<n>)"},
         {stencil | same_ref, "encoder.setStencilReferenceValue(<ref>)"},
         {two_refs, "encoder.setStencilReferenceValues(front: <ref>, back: <back.ref>)"},
         {changed, "encoder.setCullMode(<cull>)"},
         {changed, "encoder.setFrontFacing(<front_face>)"}},
        {{around | setup, ""},
         {changed, "pipelineDescriptor.colorAttachments[0].writeMask = <color_write>"},
         {changed, "pipelineDescriptor.colorAttachments[0].isBlendingEnabled = <blend>"},
         {blending, "pipelineDescriptor.colorAttachments[0].sourceRGBBlendFactor = <source>"},
         {blending, "pipelineDescriptor.colorAttachments[0].destinationRGBBlendFactor = <destination>"},
         {blending, "pipelineDescriptor.colorAttachments[0].rgbBlendOperation = <equation>"},
         {blending, "pipelineDescriptor.colorAttachments[0].sourceAlphaBlendFactor = <source>"},
         {blending, "pipelineDescriptor.colorAttachments[0].destinationAlphaBlendFactor = <destination>"},
         {blending, "pipelineDescriptor.colorAttachments[0].alphaBlendOperation = <equation>"},
         {around | setup,
          "let pipeline<n> = try device.makeRenderPipelineState(descriptor: pipelineDescriptor)"},
         {around | setup, "encoder.setRenderPipelineState(pipeline<n>)"}},
    };
}

}  // namespace

Api metal_api() {
    using enum Action;
    return {
        .dialect = Dialect::Metal,
        .title = "Metal",
        .defaults = {.depth = {false, Compare::Always, false}, .cull = Cull::None},
        .usual_front = Winding::Clockwise,
        .sides = Sides::Independent,
        .shares_objects = true,
        .state_parts = depth_stencil,
        .object_parts = depth_stencil,
        .sure_signs =
            "MTL* frontFaceStencil backFaceStencil stencilCompareFunction depthStencilPassOperation "
            "stencilFailureOperation depthFailureOperation setStencilReferenceValue* isDepthWriteEnabled "
            "depthCompareFunction setStencilCompareFunction* setStencilFrontReferenceValue",
        .signs = "colorAttachments setCullMode*",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = {{"MTLDepthStencilDescriptor DepthStencilDescriptor", depth_stencil},
                  {.names = "MTLStencilDescriptor StencilDescriptor", .parts = part::stencil, .face = true}},
        .calls = {{"makeDepthStencilState newDepthStencilState*", Create, {}, depth_stencil},
                  {"makeRenderPipelineState newRenderPipelineState*", Create, {}, color_blend},
                  {"setDepthStencilState", Bind, {}, depth_stencil},
                  {"setRenderPipelineState", Bind, {}, color_blend},
                  {"setStencilReferenceValue", Set, {F::Ref}},
                  {"setStencilReferenceValues setStencilFrontReferenceValue", Set, {F::Ref, F::BackRef}},
                  {"setCullMode", Set, {F::Cull}},
                  {"setFrontFacing setFrontFacingWinding", Set, {F::FrontFace}}},
        .code = code(),
        .draw = "encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: count)",
        .needs_buffer =
            "Set the view's depthStencilPixelFormat and the pipeline's stencilAttachmentPixelFormat "
            "to a format with stencil bits, such as .depth32Float_stencil8.",
        .needs_ref =
            "The reference is not in the state object: set it on the encoder with "
            "setStencilReferenceValue.",
        .needs_winding =
            "Clockwise triangles are the front ones. For meshes wound as in OpenGL, call "
            "setFrontFacing(.counterClockwise).",
    };
}

}  // namespace lab::dialects
