// Vulkan, with the names of Vulkan-Hpp, ash and LWJGL.
#include "dialects/tables/tables.hpp"

namespace lab::dialects {
namespace {

std::vector<Vocabulary> vocabularies() {
    // clang-format off
    return {
        {Kind::Compare, "VK_COMPARE_OP_ e", {{"NEVER", 0}, {"LESS", 1}, {"EQUAL", 2}, {"LESS_OR_EQUAL", 3},
            {"GREATER", 4}, {"NOT_EQUAL", 5}, {"GREATER_OR_EQUAL", 6}, {"ALWAYS", 7}}},
        {Kind::Op, "VK_STENCIL_OP_ e", {{"KEEP", 0}, {"ZERO", 1}, {"REPLACE", 2}, {"INCREMENT_AND_CLAMP", 3},
            {"DECREMENT_AND_CLAMP", 4}, {"INVERT", 5}, {"INCREMENT_AND_WRAP", 6}, {"DECREMENT_AND_WRAP", 7}}},
        {Kind::Switch, "VK_", {{"FALSE", 0}, {"TRUE", 1}}},
        {Kind::Face, "VK_STENCIL_FACE_ VK_STENCIL_ e", {{"FRONT_BIT FRONT", 1}, {"BACK_BIT BACK", 2},
            {"FRONT_AND_BACK", 3}}},
        {Kind::Cull, "VK_CULL_MODE_ e", {{"NONE", 0}, {"BACK_BIT BACK", 2}, {"FRONT_BIT FRONT", 1},
            {"FRONT_AND_BACK", 3}}},
        {Kind::Winding, "VK_FRONT_FACE_ e", {{"COUNTER_CLOCKWISE", 0}, {"CLOCKWISE", 1}}},
        {Kind::Channels, "VK_COLOR_COMPONENT_ e", {{"R_BIT R", 1}, {"G_BIT G", 2}, {"B_BIT B", 4}, {"A_BIT A", 8}}},
        {Kind::Factor, "VK_BLEND_FACTOR_ e", {{"ZERO", 0}, {"ONE", 1}, {"SRC_COLOR", 2}, {"ONE_MINUS_SRC_COLOR", 3},
            {"SRC_ALPHA", 6}, {"ONE_MINUS_SRC_ALPHA", 7}, {"DST_ALPHA", 8}, {"ONE_MINUS_DST_ALPHA", 9},
            {"DST_COLOR", 4}, {"ONE_MINUS_DST_COLOR", 5}, {"SRC_ALPHA_SATURATE", 14}}},
        {Kind::Equation, "VK_BLEND_OP_ e", {{"ADD", 0}, {"SUBTRACT", 1}, {"REVERSE_SUBTRACT", 2}, {"MIN", 3},
            {"MAX", 4}}},
    };
    // clang-format on
}

std::vector<Key> keys() {
    return {
        {"stencilTestEnable", F::StencilTest},
        face("front", Faces::Front),
        face("back", Faces::Back),
        {"compareOp", F::Compare, Faces::Own},
        {"reference", F::Ref, Faces::Own},
        {"compareMask", F::ReadMask, Faces::Own},
        {"writeMask", F::WriteMask, Faces::Own},
        {"failOp", F::Fail, Faces::Own},
        {"depthFailOp", F::DepthFail, Faces::Own},
        {"passOp", F::Pass, Faces::Own},
        {"depthTestEnable", F::DepthTest},
        {"depthCompareOp", F::DepthCompare},
        {"depthWriteEnable", F::DepthWrite},
        {"colorWriteMask", F::ColorWrite},
        {"blendEnable", F::Blend},
        {"srcColorBlendFactor", F::Source},
        {"dstColorBlendFactor", F::Destination},
        {"colorBlendOp", F::Equation},
        {"srcAlphaBlendFactor", F::AlphaSource},
        {"dstAlphaBlendFactor", F::AlphaDestination},
        {"alphaBlendOp", F::AlphaEquation},
        {"cullMode", F::Cull},
        {"frontFace", F::FrontFace},
        ignored("sType pNext flags depthBoundsTestEnable minDepthBounds maxDepthBounds stencilLoadOp "
                "stencilStoreOp stencil depthStencil stencilAttachmentFormat _marker"),
    };
}

std::vector<Type> types() {
    return {
        {.names = "VkPipelineDepthStencilStateCreateInfo",
         .parts = depth_stencil,
         .layout = "sType pNext flags depthTestEnable depthWriteEnable depthCompareOp depthBoundsTestEnable "
                   "stencilTestEnable front back",
         .zeroed = true},
        {.names = "PipelineDepthStencilStateCreateInfo",
         .parts = depth_stencil,
         .layout = "flags depthTestEnable depthWriteEnable depthCompareOp depthBoundsTestEnable "
                   "stencilTestEnable front back",
         .zeroed = true},
        {.names = "VkStencilOpState StencilOpState",
         .parts = part::stencil,
         .layout = "failOp passOp depthFailOp compareOp compareMask writeMask reference",
         .zeroed = true,
         .face = true},
        {.names = "VkPipelineColorBlendAttachmentState PipelineColorBlendAttachmentState",
         .parts = color_blend,
         .layout = "blendEnable srcColorBlendFactor dstColorBlendFactor colorBlendOp srcAlphaBlendFactor "
                   "dstAlphaBlendFactor alphaBlendOp colorWriteMask",
         .zeroed = true},
    };
}

// Without the "vk" in front.
std::vector<Call> calls() {
    using enum Action;
    return {
        {"CreateGraphicsPipeline*", Create, {}, part::all},
        {"CmdBindPipeline bindPipeline", Bind, {}, part::all},
        {"CmdSetStencilReference setStencilReference", Set, {F::Face, F::Ref}},
        {"CmdSetStencilCompareMask setStencilCompareMask", Set, {F::Face, F::ReadMask}},
        {"CmdSetStencilWriteMask setStencilWriteMask", Set, {F::Face, F::WriteMask}},
        {"CmdSetStencilOp CmdSetStencilOpEXT setStencilOp",
         Set,
         {F::Face, F::Fail, F::Pass, F::DepthFail, F::Compare}},
        {"CmdSetStencilTestEnable*", Set, {F::StencilTest}},
        {"CmdSetDepthTestEnable*", Set, {F::DepthTest}},
        {"CmdSetDepthWriteEnable*", Set, {F::DepthWrite}},
        {"CmdSetDepthCompareOp*", Set, {F::DepthCompare}},
        {"CmdSetCullMode*", Set, {F::Cull}},
        {"CmdSetFrontFace*", Set, {F::FrontFace}},
        {"CmdDraw*", Draw},
    };
}

std::vector<Section> code() {
    using namespace when;
    return {
        {{around | setup, "VkPipelineDepthStencilStateCreateInfo depthStencil<n>{};"},
         {around | setup,
          "depthStencil<n>.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO;"},
         {always, "depthStencil<n>.depthTestEnable = <depth_test>;"},
         {when::depth, "depthStencil<n>.depthWriteEnable = <depth_write>;"},
         {when::depth, "depthStencil<n>.depthCompareOp = <depth_compare>;"},
         {always, "depthStencil<n>.stencilTestEnable = <enabled>;"},
         {stencil, "depthStencil<n>.front.compareOp = <compare>;"},
         {stencil, "depthStencil<n>.front.reference = <ref>;"},
         {stencil, "depthStencil<n>.front.compareMask = <read_mask>;"},
         {stencil, "depthStencil<n>.front.writeMask = <write_mask>;"},
         {stencil, "depthStencil<n>.front.failOp = <fail>;"},
         {stencil, "depthStencil<n>.front.depthFailOp = <depth_fail>;"},
         {stencil, "depthStencil<n>.front.passOp = <pass>;"},
         {stencil | one_sided | around, "depthStencil<n>.back = depthStencil<n>.front;"},
         {two_sided, "depthStencil<n>.back.compareOp = <back.compare>;"},
         {two_sided, "depthStencil<n>.back.reference = <back.ref>;"},
         {two_sided, "depthStencil<n>.back.compareMask = <back.read_mask>;"},
         {two_sided, "depthStencil<n>.back.writeMask = <back.write_mask>;"},
         {two_sided, "depthStencil<n>.back.failOp = <back.fail>;"},
         {two_sided, "depthStencil<n>.back.depthFailOp = <back.depth_fail>;"},
         {two_sided, "depthStencil<n>.back.passOp = <back.pass>;"}},
        {{around | setup, ""},
         {around | setup, "VkPipelineColorBlendAttachmentState attachment<n>{};"},
         {around, "attachment<n>.colorWriteMask = <color_write>;"},
         {always, "attachment<n>.blendEnable = <blend>;"},
         {blending, "attachment<n>.srcColorBlendFactor = <source>;"},
         {blending, "attachment<n>.dstColorBlendFactor = <destination>;"},
         {blending, "attachment<n>.colorBlendOp = <equation>;"},
         {blending, "attachment<n>.srcAlphaBlendFactor = <source>;"},
         {blending, "attachment<n>.dstAlphaBlendFactor = <destination>;"},
         {blending, "attachment<n>.alphaBlendOp = <equation>;"}},
        {{around | setup, ""},
         {around | setup, "VkPipelineRasterizationStateCreateInfo raster<n>{};"},
         {around | setup, "raster<n>.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO;"},
         {around | setup, "raster<n>.lineWidth = 1.0f;"},
         {always, "raster<n>.cullMode = <cull>;"},
         {always, "raster<n>.frontFace = <front_face>;"}},
    };
}

}  // namespace

Api vulkan_api() {
    return {
        .dialect = Dialect::Vulkan,
        .title = "Vulkan",
        // Vulkan has none. These stand in where the code does not show how a struct starts.
        .defaults = {.depth = depth::off, .cull = Cull::None},
        .sides = Sides::Independent,
        .state_parts = depth_stencil,
        .object_parts = depth_stencil,
        .sure_signs =
            "VK_STENCIL_* VK_COMPARE_OP_* VkStencilOpState StencilOpState "
            "*PipelineDepthStencilStateCreateInfo "
            "vkCmdSetStencil* cmd_set_stencil* stencilTestEnable stencil_test_enable compareMask "
            "compare_mask "
            "StencilFaceFlag*",
        .signs = "VK_* Vk* vk compareOp compare_op depthTestEnable colorWriteMask reference",
        .vocabularies = vocabularies(),
        .keys = keys(),
        .types = types(),
        .calls = calls(),
        .code = code(),
        .needs_buffer =
            "The render pass needs an attachment with stencil bits, such as VK_FORMAT_D24_UNORM_S8_UINT "
            "or VK_FORMAT_D32_SFLOAT_S8_UINT, and its own stencilLoadOp.",
        .needs_winding =
            "Vulkan's y axis points down, which reverses the winding of an OpenGL scene unless the "
            "projection or viewport flips y.",
    };
}

}  // namespace lab::dialects
