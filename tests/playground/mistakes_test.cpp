// Frames that raise each finding. Its edits must mend them, which the picture shows.
#include "frames.hpp"

namespace lab::test {
namespace {

struct Broken {
    std::string scene;
    std::string words{};    // of the finding's text
    int mended_blue = 576;  // how many blue pixels there are after its edits; negative if it has none
};

void expect_finding(const std::string& id, const std::vector<Broken>& frames) {
    for (const Broken& broken : frames) {
        SCOPED_TRACE(broken.scene);
        Played scene(broken.scene);
        const std::vector<Finding> found = scene.stage.check();
        if (found.empty()) {
            ADD_FAILURE() << "no finding";
            continue;
        }
        EXPECT_EQ(found[0].id(), id);
        EXPECT_THAT(found[0].text, HasSubstr(broken.words));
        EXPECT_EQ(found[0].edits.empty(), broken.mended_blue < 0);
        if (broken.mended_blue < 0) continue;
        scene.mend();
        EXPECT_THAT(scene.findings(), IsEmpty());
        EXPECT_EQ(scene.colors()[blue], broken.mended_blue);
    }
}

TEST(Mistakes, NoStencilBuffer) {
    expect_finding(
        "no-stencil-buffer",
        {{"stencil_bits = 0\n" + unity_content(), "Pass 1", -1},
         {"stencil_bits = 0\n" + wall("-0.5") + gl_mask("glDisable(GL_STENCIL_TEST);"), "Pass 2", -1}});
}

TEST(Mistakes, TestOff) {
    expect_finding(
        "test-off",
        {{unity_mask() + content("material.stencilFunc = THREE.EqualStencilFunc; material.stencilRef = 1;"),
          "Pass 2"},
         {unity_mask() +
          content(
              "new DepthStencilState { ReferenceStencil = 1, StencilFunction = CompareFunction.Equal };")},
         {gl_mask() + gl_content("glDisable(GL_STENCIL_TEST);"), "Pass 2"},
         {"frames = 3\n" + gl_mask("glDisable(GL_STENCIL_TEST);") + gl_content(), "Pass 1"},
         {gl_mask() +
              pass("glDisable(GL_STENCIL_TEST); glColorMask(1, 1, 1, 1); glStencilFunc(GL_EQUAL, 1, 0xFF);") +
              "[[pass]]\n" + content_shape,
          "Pass 3"}});
}

TEST(Mistakes, ClearBlocked) {
    const std::string counted = gl_mask("glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);");
    expect_finding(
        "clear-blocked",
        {{two_frames + tutorial_outline("0xFF", "glStencilFunc(GL_ALWAYS, 1, 0xFF);"), "write mask 0x00",
          448},
         {two_frames + pass(clear_everything) + counted + gl_content("glStencilMask(0xF0);"),
          "write mask 0xF0"},
         {two_frames + counted + gl_content("glStencilMask(0);") + pass(clear_stencil), "Pass 3"},
         {gl_mask("glStencilFunc(GL_ALWAYS, 2, 0xFF);") + pass("glStencilMask(0);" + clear_stencil) +
              gl_content("glStencilFunc(GL_EQUAL, 0, 0xFF);"),
          "Pass 2", 1024},
         {gl_mask("glStencilFunc(GL_ALWAYS, 2, 0xFF);") + pass("glStencilMask(GL_TRUE);" + clear_stencil) +
              gl_content("glStencilFunc(GL_EQUAL, 0, 0xFF);"),
          "write mask 0x01", 1024},
         {two_frames + pass(clear_everything + no_scissor) + counted + gl_content() + pass(left_half),
          "scissor", -1},
         {gl_mask() + gl_content(left_half) + pass(clear_stencil + no_scissor) + gl_content(), "scissor",
          -1}});
}

TEST(Mistakes, NeverCleared) {
    expect_finding("never-cleared",
                   {{two_frames + unity_mask("Pass IncrSat") + unity_content(), "Pass 2"},
                    {"clear = false\nframes = 100\n" + pass("glClear(GL_COLOR_BUFFER_BIT);") +
                     gl_mask("glStencilOp(GL_KEEP, GL_KEEP, GL_INVERT);") +
                     gl_content("glStencilFunc(GL_NOTEQUAL, 0, 0xFF);")}});
}

TEST(Mistakes, CounterClamped) {
    const std::string full = pass("glClearStencil(255);" + clear_stencil);
    expect_finding(
        "counter-clamped",
        {{unity_mask("Pass DecrSat") + unity_mask("Pass IncrWrap") + unity_content("Ref 0 Comp Equal"),
          "Pass 1", 1024},
         {full + unity_mask("Pass IncrSat") + unity_mask("Pass DecrSat") +
              unity_content("Ref 255 Comp Equal"),
          "Pass 2", 1024},
         // The eye is inside the volume, or its far side is drawn first.
         {box("Stencil { PassFront IncrSat PassBack DecrSat } ColorMask 0 ZWrite Off Cull Front") +
              box("Stencil { PassFront IncrSat PassBack DecrSat } ColorMask 0 ZWrite Off Cull Back") +
              unity_content("Ref 0 Comp Equal"),
          "Pass 1", 1024}});
}

TEST(Mistakes, RefTruncated) {
    expect_finding(
        "ref-truncated",
        {{unity_mask("Ref 2 Pass Replace WriteMask 1") + unity_content("Ref 2 Comp Equal"),
          "write mask 0x01"},
         {unity_mask("Ref 3 Pass Replace WriteMask 1") + unity_content("Ref 3 Comp NotEqual"),
          "write mask 0x01", 448},
         {unity_mask("Ref 2 Pass Replace") + unity_content("Ref 2 Comp Equal ReadMask 1"), "read mask 0x01"},
         {unity_mask("Ref 2 Pass Replace WriteMask 1") + unity_content("Ref 2 Comp Equal ReadMask 1"),
          "write mask"},
         {d3d_mask("256") + content("d->SetRenderState(D3DRS_STENCILFUNC, D3DCMP_EQUAL); "
                                    "d->SetRenderState(D3DRS_COLORWRITEENABLE, 15);"),
          "acts as 0"},
         {d3d_mask("256") + unity_content("Ref 0 Comp NotEqual"), "acts as 0"},
         {gl_mask() + gl_content("glStencilFunc(GL_EQUAL, 257, 0xFF);"), "acts as 255"},
         {gl_mask("glStencilFunc(GL_ALWAYS, 257, 0xFF);") + gl_content(), "Pass 1"},
         {gl_mask("glStencilFunc(GL_ALWAYS, -1, 0xFF);") + gl_content("glStencilFunc(GL_EQUAL, -1, 0xFF);"),
          "acts as 0"}});
}

TEST(Mistakes, NothingWritten) {
    expect_finding(
        "nothing-written",
        {{gl_mask("glStencilMask(0);") + gl_content(), "write mask is 0"},
         {gl_mask("glStencilMask(0);"), "write mask is 0", 0},
         {tutorial_outline("0x00", "glStencilMask(0xFF);"),
          "Pass 3 (Mask) changes no stencil value: its write mask", 448},
         {unity_mask("Pass Replace") + unity_content(), "reference is 0"},
         {unity_mask("Pass Replace") + unity_content("Ref 5 Comp Equal"), "reference is 0"},
         {unity_mask("Pass Replace") + unity_content("Comp Equal"), "reference is 0"},
         {unity_mask("Pass Replace") + unity_content("Comp NotEqual"), "reference is 0"},
         {unity_mask("Pass Replace"), "reference is 0", 0},
         {unity_mask("Ref 1 Fail Replace") + unity_content(), "wrong slot"},
         {unity_mask("Ref 1 ZFail Replace") + unity_content(), "wrong slot"},
         {unity_mask("Ref 1 Comp Never Pass Replace") + unity_content(), "wrong slot"},
         {unity_mask("Ref 1 Comp Never Fail Replace WriteMask 0") + unity_content(), "write mask is 0"},
         {unity_mask("Ref 1 PassBack Replace") + unity_content(), "set for back faces"},
         {gl_mask("glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_KEEP); glFrontFace(GL_CW);") +
              gl_content(),
          "set for front faces"},
         {wall("0.9", "glEnable(GL_DEPTH_TEST);") +
              gl_mask("glDisable(GL_DEPTH_TEST); glStencilOp(GL_KEEP, GL_INCR, GL_KEEP);") + gl_content(),
          "which is off"},
         {unity_mask("Ref 1") + unity_content(), "operations are Keep"},
         {unity_mask("Ref 1 Comp Equal Pass Replace") + unity_content(), "comparison is Equal"},
         {unity_mask("Ref 1 Pass Zero") + unity_content(), "Zero leaves", -1}});
}

TEST(Mistakes, ReadBeforeWrite) {
    const std::string two_passes =
        "Pass { Stencil { Ref 1 Pass Replace } ColorMask 0 ZWrite Off } Pass { ColorMask 0 ZWrite Off }";
    expect_finding(
        "read-before-write",
        {{unity_content("Ref 1 Comp NotEqual") + unity_mask(), "tests for 1", 448},
         {unity_content("Ref 0 Comp Less") + unity_mask("Ref 7 Pass Replace"), "tests for 7"},
         {unity_mask("Ref 2 Pass Replace") + unity_content() + unity_mask(), "only pass 3"},
         {unity_content("Ref 255 ReadMask 2 Comp Equal") + unity_mask("Ref 255 WriteMask 2 Pass Replace")},
         {unity_content() + mask(two_passes)},
         {unity_mask() + content("Tags { \"Queue\" = \"Geometry-1\" } Stencil { Ref 1 Comp Equal }")}});
}

TEST(Mistakes, OperandsSwapped) {
    const std::string inside = "shape = 'quad'\nscale = 0.25\ncolor = '#0000ff'";
    expect_finding("operands-swapped",
                   {{gl_mask() + gl_content("glStencilFunc(GL_GREATER, 0, 0xFF);"), "0 > stored"},
                    {unity_mask("Pass IncrSat") + unity_content("Ref 0 Comp Greater")},
                    {unity_mask() + unity_content("Ref 2 Comp Less"), "2 < stored", 1024},
                    {unity_mask("Ref 3 Pass Replace") + pass("Stencil { Ref 2 Comp GEqual }", inside),
                     "2 >= stored", 256}});
}

TEST(Mistakes, MaskHidesContent) {
    expect_finding(
        "mask-hides-content",
        {{gl_mask("glEnable(GL_DEPTH_TEST);") + gl_content()},
         {mask("Stencil { Ref 1 Pass Replace } Blend Zero One") + unity_content()},
         {pass("Stencil { Ref 1 Pass Replace }", mask_shape + "color = '#ffffff00'") + unity_content()},
         {mask("Stencil { Pass IncrSat } ColorMask 0") + wall("-0.5") + unity_content(), "pass 3"}});
}

TEST(Mistakes, DoubleBlend) {
    const std::string white = "background = '#ffffff'\n";
    for (const std::string& scene : {overlapping_shadow(""), overlapping_shadow("ZWrite On"),
                                     overlapping_shadow("Stencil { Ref 0 Comp Equal }"),
                                     overlapping_shadow("Stencil { Ref 1 Comp NotEqual }"),
                                     overlapping_shadow("Stencil { Ref 1 Pass Replace }"),
                                     overlapping_shadow("Blend DstColor Zero", "#808080")}) {
        Played played(white + scene);
        EXPECT_THAT(played.findings(), ElementsAre("double-blend")) << scene;
        EXPECT_EQ(played.colors().size(), 3U);
        played.mend();
        EXPECT_THAT(played.findings(), IsEmpty()) << scene;
        EXPECT_EQ(played.colors().size(), 2U) << scene;
    }
}

TEST(Mistakes, CausesComeBeforeEffects) {
    Played scene(overlapping_shadow("ZWrite Off") + unity_content() + unity_mask() + unity_mask("Ref 2"));
    EXPECT_THAT(scene.findings(), ElementsAre("nothing-written", "read-before-write", "double-blend"));
}

}  // namespace
}  // namespace lab::test
