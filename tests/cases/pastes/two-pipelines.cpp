void preparePipelines() {
    VkSamplerCreateInfo sampler{};
    sampler.compareOp = chooseOp();

    VkPipelineRasterizationStateCreateInfo raster{};
    raster.cullMode = VK_CULL_MODE_FRONT_BIT;
    VkPipelineDepthStencilStateCreateInfo state{VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
    state.stencilTestEnable = VK_TRUE;
    VkStencilOpState& back = state.back;
    back = {.passOp = VK_STENCIL_OP_REPLACE,
            .compareOp = VK_COMPARE_OP_ALWAYS,
            .compareMask = 0xff,
            .writeMask = 0xff};
    state.back.reference = 1;
    state.front = state.back;
    info.pDepthStencilState = &state;
    VK_CHECK(vkCreateGraphicsPipelines(device, cache, 1, &info, nullptr, &pipelines.mark));

    back.compareOp = VK_COMPARE_OP_NOT_EQUAL;
    state.front = state.back;
    VK_CHECK(vkCreateGraphicsPipelines(device, cache, 1, &info, nullptr, &pipelines.outline));

    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines.outline);
    vkCmdSetStencilWriteMask(commands, VK_STENCIL_FACE_FRONT_BIT | VK_STENCIL_FACE_BACK_BIT, 0);
    vkCmdDraw(commands, 3, 1, 0, 0);
}
