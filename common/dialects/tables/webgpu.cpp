// WebGPU, with the names of Rust's wgpu and of webgpu.h.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

// WebGPU's values are strings, so the numbers here only tell them apart.
Vocabulary strings(Kind kind, List prefixes, std::initializer_list<List> words) {
    Vocabulary vocabulary{kind, prefixes, {}, "'"};
    for (const List names : words) {
        vocabulary.words.push_back({names, static_cast<int>(vocabulary.words.size())});
    }
    return vocabulary;
}

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        strings(Kind::Compare, "' WGPUCompareFunction_",
            {"never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"}),
        strings(Kind::Op, "' WGPUStencilOperation_", {"keep", "zero", "replace", "increment-clamp",
            "decrement-clamp", "invert", "increment-wrap", "decrement-wrap"}),
        strings(Kind::Cull, "' WGPUCullMode_", {"none", "back", "front"}),
        strings(Kind::Winding, "' WGPUFrontFace_", {"ccw", "cw"}),
        strings(Kind::Factor, "' WGPUBlendFactor_", {"zero", "one", "src", "one-minus-src", "src-alpha",
            "one-minus-src-alpha", "dst-alpha", "one-minus-dst-alpha", "dst", "one-minus-dst", "src-alpha-saturated"}),
        strings(Kind::Equation, "' WGPUBlendOperation_", {"add", "subtract", "reverse-subtract", "min", "max"}),
        {Kind::Switch, " WGPUOptionalBool_", {{"false", 0}, {"true", 1}}},
        {Kind::Channels, "GPUColorWrite. WGPUColorWriteMask_", {{"RED", 1}, {"GREEN", 2}, {"BLUE", 4}, {"ALPHA", 8},
            {"ALL", 15}, {"COLOR", 7}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    constexpr List rust_stencil = "stencil StencilState";
    return {
        face("stencilFront front", Faces::Front, F::StencilTest),
        face("stencilBack back", Faces::Back, F::StencilTest),
        {"compare", F::Compare, Faces::Own},
        {"failOp", F::Fail, Faces::Own},
        {"depthFailOp", F::DepthFail, Faces::Own},
        {"passOp", F::Pass, Faces::Own},
        {"stencilReadMask", F::ReadMask},
        {"stencilWriteMask", F::WriteMask},
        within(rust_stencil, {"read_mask", F::ReadMask}),
        within(rust_stencil, {"write_mask", F::WriteMask}),
        {"depthCompare", F::DepthCompare},
        {"depthWriteEnabled", F::DepthWrite},
        {"writeMask", F::ColorWrite},
        {"cullMode", F::Cull},
        {"frontFace", F::FrontFace},
        within("alpha", {"srcFactor", F::AlphaSource}),
        within("alpha", {"dstFactor", F::AlphaDestination}),
        within("alpha", {"operation", F::AlphaEquation}),
        {"srcFactor", F::Source},
        {"dstFactor", F::Destination},
        within("color BlendComponent", {"operation", F::Equation}),
        holder("depthStencil", depth_stencil),
        within("depthStencil DepthStencilState", holder("stencil", part::stencil)),
        holder("primitive", part::cull),
        holder("blend", part::blend, F::Blend),
        ignored("format bias depthBias depthBiasSlopeScale depthBiasClamp nextInChain stencilLoadOp "
                "stencilStoreOp stencilClearValue stencilReadOnly stencil_ops depthStencilAttachment"),
    };
}

std::vector<Type> types() {
    using enum Factor;
    return {
        {"BlendState.ALPHA_BLENDING", part::blend, "", blend_presets(SrcAlpha, OneMinusSrcAlpha)},
        {"BlendState.PREMULTIPLIED_ALPHA_BLENDING", part::blend, "", blend_presets(One, OneMinusSrcAlpha)},
        {"BlendState.REPLACE", part::blend, "", {{F::Blend, false}}},
        {"DepthStencilState WGPUDepthStencilState GPUDepthStencilState", depth_stencil},
        {"StencilState", part::stencil, "", {}, true},
        {.names = "StencilFaceState WGPUStencilFaceState GPUStencilFaceState StencilFaceState.IGNORE",
         .parts = part::stencil,
         .layout = "compare failOp depthFailOp passOp",
         .face = true},
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{setup, "const pipeline<n> = device.createRenderPipeline({"},
         {setup, "  layout: 'auto',"},
         {setup, "  vertex,"},
         {setup, "  fragment: {"},
         {setup, "    module,"},
         {setup, "    targets: [{"},
         {setup, "      format,"},
         {changed, "      writeMask: <color_write>,"},
         {opaque | changed, "      blend: <blend?:undefined>,"}},
        {{around | blending, "      blend: {"},
         {blending,
          "        color: { srcFactor: <source>, dstFactor: <destination>, operation: <equation> },"},
         {blending,
          "        alpha: { srcFactor: <source>, dstFactor: <destination>, operation: <equation> },"},
         {around | blending, "      },"}},
        {{setup, "    }],"},
         {setup, "  },"},
         {changed, "  primitive: { cullMode: <cull>, frontFace: <front_face> },"},
         {setup, "  depthStencil: {"},
         {setup, "    format: 'depth24plus-stencil8',"},
         {setup, "    depthCompare: <depth_compare>,"},
         {setup, "    depthWriteEnabled: <depth_write>,"},
         {stencil,
          "    stencilFront: { compare: <compare>, failOp: <fail>, depthFailOp: <depth_fail>, passOp: <pass> "
          "},"},
         {stencil,
          "    stencilBack: { compare: <back.compare>, failOp: <back.fail>, depthFailOp: <back.depth_fail>, "
          "passOp: <back.pass> },"},
         {stencil | changed, "    stencilReadMask: <read_mask>,"},
         {stencil | changed, "    stencilWriteMask: <write_mask>,"},
         {no_stencil, "    // No stencilFront or stencilBack: the test is off."},
         {setup, "  },"},
         {setup, "});"},
         {setup, "pass.setPipeline(pipeline<n>);"},
         {stencil, "pass.setStencilReference(<ref>);"}},
    };
}

}  // namespace

Api webgpu_api() {
    using enum Action;
    return {
        .dialect = Dialect::WebGpu,
        .title = "WebGPU",
        .defaults = {.depth = {false, Compare::Always, false}, .cull = Cull::None},
        .shares_objects = true,
        .state_parts = depth_stencil,
        .object_parts = depth_stencil,
        .sure_signs =
            "stencilFront stencilBack stencil_front stencil_back wgpu WGPU* StencilFaceState "
            "setStencilReference( createRenderPipeline( depthWriteEnabled depth_write_enabled",
        .signs = "depthStencil stencilReadMask depthCompare GPUColorWrite passOp failOp depthFailOp cullMode",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = types(),
        .calls = {{"createRenderPipeline createRenderPipelineAsync wgpuDeviceCreateRenderPipeline",
                   Create,
                   {},
                   part::all},
                  {"setPipeline wgpuRenderPassEncoderSetPipeline", Bind, {}, part::all},
                  {"setStencilReference wgpuRenderPassEncoderSetStencilReference", Set, {F::Ref}}},
        .code = code(),
        .draw = "pass.draw(count);",
        .needs_buffer =
            "The render pass needs a depthStencilAttachment of the same format, with stencilLoadOp "
            "and stencilStoreOp.",
        .needs_ref =
            "The reference is not in the pipeline: set it on the pass encoder with setStencilReference.",
        .needs_winding =
            "Counter-clockwise triangles are the front ones. For meshes from Direct3D, XNA or "
            "Unity, set frontFace: 'cw'.",
    };
}

}  // namespace lab::dialects
