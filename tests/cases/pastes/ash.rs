let face = vk::StencilOpState::default()
    .compare_op(vk::CompareOp::LESS_OR_EQUAL)
    .pass_op(vk::StencilOp::INCREMENT_AND_CLAMP)
    .compare_mask(u32::MAX)
    .reference(7);
let state = vk::PipelineDepthStencilStateCreateInfo::default().stencil_test_enable(true).front(face).back(face);
