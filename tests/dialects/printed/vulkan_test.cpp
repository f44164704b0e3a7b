// The printed Vulkan code compiles against the real headers, and fills the structs with the right values.
#include <gtest/gtest.h>
#include <vulkan/vulkan_core.h>

#include "dialects/random_states.hpp"

namespace lab::dialects {
namespace {

struct Pipeline {
    VkPipelineDepthStencilStateCreateInfo depth_stencil;
    VkPipelineColorBlendAttachmentState attachment;
    VkPipelineRasterizationStateCreateInfo raster;
};
using Snippet = Pipeline (*)();
#include "printed_vulkan.inc"

// Vulkan numbers its comparisons and operations in the order of our enums.
StencilFace face_of(const VkStencilOpState& face) {
    return {static_cast<Compare>(face.compareOp),
            static_cast<int>(face.reference),
            static_cast<std::uint8_t>(face.compareMask),
            static_cast<std::uint8_t>(face.writeMask),
            static_cast<Op>(face.failOp),
            static_cast<Op>(face.depthFailOp),
            static_cast<Op>(face.passOp)};
}

TEST(PrintedVulkan, FillsTheRealStructs) {
    RandomStates random(Dialect::Vulkan);
    for (const Snippet snippet : snippets) {
        const State state = random.next();
        const auto [info, attachment, raster] = snippet();
        ASSERT_EQ(info.stencilTestEnable == VK_TRUE, state.stencil.enabled);
        if (state.stencil.enabled) {
            EXPECT_EQ(face_of(info.front), state.stencil.front);
            EXPECT_EQ(face_of(info.back), state.stencil.back);
        }
        EXPECT_EQ(info.depthWriteEnable == VK_TRUE, state.depth.write);
        EXPECT_EQ((attachment.colorWriteMask & VK_COLOR_COMPONENT_B_BIT) != 0, state.color_write.blue);
        EXPECT_EQ(attachment.blendEnable == VK_TRUE, state.blend.enabled);
        EXPECT_EQ((raster.cullMode & VK_CULL_MODE_BACK_BIT) != 0, state.culls(Side::Back));
    }
}

}  // namespace
}  // namespace lab::dialects
