void App::Render() {
    context->OMSetBlendState(noColour.Get(), factors, 0xffffffff);
    context->OMSetDepthStencilState(mark.Get(), 1);
    context->DrawIndexed(6, 0, 0);
    context->OMSetBlendState(nullptr, factors, 0xffffffff);
    context->OMSetDepthStencilState(show.Get(), 2);
    context->DrawIndexed(36, 0, 0);
    context->OMSetDepthStencilState(nullptr, 0);
}

void App::Init() {
    D3D11_DEPTH_STENCIL_DESC desc;
    ZeroMemory(&desc, sizeof(D3D11_DEPTH_STENCIL_DESC));
    desc.DepthEnable = TRUE;
    desc.DepthFunc = D3D11_COMPARISON_LESS;
    desc.StencilEnable = TRUE;
    desc.StencilReadMask = desc.StencilWriteMask = 0xFF;
    desc.FrontFace.StencilFunc = D3D11_COMPARISON_ALWAYS;
    desc.FrontFace.StencilPassOp = D3D11_STENCIL_OP_REPLACE;
    desc.BackFace = desc.FrontFace;
    HR(device->CreateDepthStencilState(&desc, mark.GetAddressOf()));

    desc.FrontFace.StencilFunc = D3D11_COMPARISON_EQUAL;
    desc.BackFace.StencilFunc = desc.FrontFace.StencilFunc;
    hr = device->CreateDepthStencilState(&desc, &show);

    D3D11_BLEND_DESC blend = {0};
    blend.RenderTarget[0].RenderTargetWriteMask = 0;
    device->CreateBlendState(&blend, &noColour);
}
