using OpenTK.Graphics.OpenGL4;

class Window : GameWindow
{
    enum Layer : byte { None, Wall, Glass = 4, Water }

    protected override void OnRenderFrame(FrameEventArgs e)
    {
        GL.Enable(EnableCap.StencilTest);
        GL.Enable(EnableCap.Multisample);
        GL.StencilFunc(StencilFunction.Gequal, (int)Layer.Water, unchecked((int)0xFFFFFFFF));
        GL.StencilOpSeparate(StencilFace.Back, StencilOp.Keep, StencilOp.IncrWrap, StencilOp.Incr);
        GL.DrawElements(PrimitiveType.Triangles, count, DrawElementsType.UnsignedInt, 0);
    }
}
