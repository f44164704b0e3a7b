const sampler = device.createSampler({ compare: 'less' });
const face: GPUStencilFaceState = { compare: 'always', passOp: 'replace' };
const depthStencil = { format: 'depth24plus-stencil8', depthCompare: 'less', depthWriteEnabled: false, stencilFront: face, stencilBack: face };
const mask = device.createRenderPipeline({
  fragment: { module, targets: [{ format, writeMask: 0 }] },
  depthStencil,
});
const content = await device.createRenderPipelineAsync({
  primitive: { topology: 'triangle-list', cullMode: 'back' },
  depthStencil: { format, stencilFront: { ...face, compare: 'equal', passOp: 'keep' }, stencilBack: { compare: 'never' } },
});
const pass = encoder.beginRenderPass({ depthStencilAttachment: { view, stencilClearValue: 0, stencilLoadOp: 'clear' } });
pass.setStencilReference(1);
pass.setPipeline(mask);
pass.draw(3);
pass.setPipeline(content);
pass.setStencilReference(2);
pass.draw(3);
