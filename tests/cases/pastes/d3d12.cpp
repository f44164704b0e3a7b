const D3D12_DEPTH_STENCILOP_DESC count = {D3D12_STENCIL_OP_KEEP, D3D12_STENCIL_OP_KEEP,
                                          D3D12_STENCIL_OP_INCR_SAT, D3D12_COMPARISON_FUNC_EQUAL};
D3D12_GRAPHICS_PIPELINE_STATE_DESC opaque = {};
opaque.DepthStencilState = CD3DX12_DEPTH_STENCIL_DESC(D3D12_DEFAULT);
opaque.RasterizerState = CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT);
ThrowIfFailed(device->CreateGraphicsPipelineState(&opaque, IID_PPV_ARGS(&pipelines["opaque"])));

D3D12_GRAPHICS_PIPELINE_STATE_DESC shadow = opaque;
shadow.DepthStencilState.StencilEnable = TRUE;
shadow.DepthStencilState.FrontFace = shadow.DepthStencilState.BackFace = count;
shadow.RasterizerState.CullMode = D3D12_CULL_MODE_NONE;
ThrowIfFailed(device->CreateGraphicsPipelineState(&shadow, IID_PPV_ARGS(&pipelines["shadow"])));

list->OMSetStencilRef(6);
list->SetPipelineState(pipelines["shadow"].Get());
DrawItems(list, casters);
