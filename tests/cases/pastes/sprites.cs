using Microsoft.Xna.Framework.Graphics;

public class Game1 : Game
{
    const int Hole = 3;

    protected override void Draw(GameTime time)
    {
        GraphicsDevice.Clear(ClearOptions.Target | ClearOptions.Stencil, Color.Black, 0, 0);
        batch.Begin(SpriteSortMode.Immediate, noColour, null, cut, null, alphaTest);
        batch.Draw(hole, Vector2.Zero, Color.White);
        batch.End();
        batch.Begin(depthStencilState: show);
        batch.End();
        GraphicsDevice.DepthStencilState = DepthStencilState.Default;
    }

    static readonly BlendState noColour = new BlendState { ColorWriteChannels = ColorWriteChannels.None };
    static readonly DepthStencilState cut = new()
    {
        StencilEnable = true, StencilPass = StencilOperation.Replace, ReferenceStencil = Hole,
        DepthBufferEnable = false,
    };
    DepthStencilState show;

    protected override void LoadContent()
    {
        show = new DepthStencilState();
        show.StencilEnable = true;
        show.StencilFunction = CompareFunction.Equal;
        show.ReferenceStencil = Hole;
    }
}
