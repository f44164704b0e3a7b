float4 Flat() : COLOR { return float4(0, 0, 0, 1); }
technique Shadows
{
    pass Count
    {
        PixelShader = compile ps_2_0 Flat();
        CullMode = None;
        StencilEnable = true;
        TwoSidedStencilMode = true;
        StencilZFail = Decr;
        Ccw_StencilZFail = Incr;
    }
    pass Darken { TwoSidedStencilMode = false; StencilZFail = Keep; StencilFunc = NotEqual; }
}
