// Reading code in order to run it, as scene files need.
#include "support.hpp"

namespace lab::dialects {
namespace {

Reading run(std::string_view code, std::optional<Machine> start = {}) {
    Reading reading = read(code, {.literal = true, .start = start});
    EXPECT_FALSE(reading.error) << summary(reading);
    return reading;
}

TEST(Literal, AssumesNothingEnabled) {
    for (const char* code :
         {"glStencilFunc(GL_EQUAL, 1, 0xFF);", "m.stencilFunc = EqualStencilFunc; m.stencilRef = 1"}) {
        const Reading reading = run(code);
        EXPECT_EQ(summary(reading), "off: equal 1 255 255 keep keep keep");
        EXPECT_TRUE(reading.steps.at(0).sets_test);
    }
    EXPECT_FALSE(run("glStencilMask(0);").sets_test);
}

TEST(Literal, NeedsNoStencilCodeAndKeepsEachApisDefaults) {
    EXPECT_EQ(run("").end.state, Machine{}.state);
    EXPECT_FALSE(run("gl.depthMask(false)").end.state.depth.test);
    EXPECT_EQ(run("ZWrite Off").end.state, (State{.depth = {.compare = Compare::LessEqual, .write = false}}));
    EXPECT_FALSE(run("material.colorWrite = false").end.state.color_write.visible());
    EXPECT_FALSE(run("GraphicsDevice.DepthStencilState = DepthStencilState.None;").end.state.depth.test);
    EXPECT_EQ(run("{.depth = depth::read_only}").end.state, State{.depth = depth::read_only});
    EXPECT_THAT(error_of("hello there", {.literal = true}), HasSubstr("not code in any"));
    EXPECT_THAT(error_of("glBlendFunc(a, GL_ONE);", {.literal = true}), HasSubstr("`a` is not known"));
}

TEST(Literal, ContinuesFromTheCodeBefore) {
    const Machine first =
        run("glClearStencil(3); glCullFace(GL_FRONT); glScissor(1, 2, 3, 4); glStencilMask(15);").end;
    const Reading second =
        run("gl.enable(gl.CULL_FACE); gl.enable(gl.SCISSOR_TEST); gl.clear(gl.STENCIL_BUFFER_BIT)", first);
    ASSERT_EQ(second.steps.size(), 2U);
    EXPECT_EQ(second.steps[0].clear,
              (Clear{.stencil = 3, .stencil_write_mask = 15, .scissor = Rect{1, 2, 3, 4}}));
    EXPECT_TRUE(second.steps[1].implied);
    EXPECT_EQ(second.end.state.cull, Cull::Front);
    EXPECT_FALSE(second.sets_test);

    const Machine two_sided = run("d->SetRenderState(D3DRS_TWOSIDEDSTENCILMODE, TRUE);").end;
    EXPECT_EQ(summary(run("d->SetRenderState(D3DRS_STENCILPASS, D3DSTENCILOP_ZERO);", two_sided)),
              "off: always 0 255 255 keep keep zero / always 0 255 255 keep keep keep");
}

TEST(Literal, GivesClearsAndDrawsInOrder) {
    const Reading reading =
        run("glDrawArrays(GL_TRIANGLES, 0, 3); glDepthMask(0); glClearBufferfi(GL_DEPTH_STENCIL, 0, 0.5f, 7);"
            "const float red[] = {1, 0, 0, 1}; glClearBufferfv(GL_COLOR, 0, red); glStencilMask(1);");
    ASSERT_EQ(reading.steps.size(), 3U);
    EXPECT_FALSE(reading.steps[0].implied);
    EXPECT_EQ(reading.steps[1].clear, (Clear{.depth = 0.5F, .stencil = 7, .depth_write = false}));
    EXPECT_EQ(reading.steps[2].clear, (Clear{.color = {{1, 0, 0, 1}}, .depth_write = false}));
    EXPECT_EQ(reading.end.state.stencil.front.write_mask, 1);
    EXPECT_EQ(run("d->Clear(0, NULL, D3DCLEAR_TARGET | D3DCLEAR_STENCIL, D3DCOLOR_XRGB(0, 0, 255), 1.0f, 2);")
                  .steps.at(0)
                  .clear,
              (Clear{.color = {{0, 0, 1, 1}}, .stencil = 2}));
}

TEST(Literal, ReadsUnitysQueue) {
    EXPECT_EQ(run("SubShader { Tags { \u201CQueue\u201D = \u201CGeometry - 10\u201D } }").steps.at(0).queue,
              1990);
    EXPECT_EQ(run("Cull Off").steps.at(0).queue, std::nullopt);
    for (const int queue : {0, 1999, 2450, 3001, 5000})
        EXPECT_EQ(run(print_queue(queue)).steps.at(0).queue, queue);
}

TEST(Literal, ReadsEveryPassOfTheSceneCases) {
    int passes = 0;
    for (const auto& file : std::filesystem::directory_iterator("tests/cases/scenes")) {
        const std::string text = file_text(file.path());
        for (std::size_t open = 0, close = 0; (open = text.find("'''", close)) != text.npos;
             close += 3, ++passes) {
            close = text.find("'''", open + 3);
            EXPECT_EQ(draws(run(text.substr(open + 3, close - open - 3))).size(), 1U) << file.path();
        }
    }
    EXPECT_GT(passes, 40);
}

}  // namespace
}  // namespace lab::dialects
