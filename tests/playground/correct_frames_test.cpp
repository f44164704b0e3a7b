// Correct frames that come close to a mistake, and must raise nothing.
#include "frames.hpp"

namespace lab::test {
namespace {

void expect_correct(const std::vector<std::string>& scenes) {
    for (const std::string& scene : scenes) {
        for (const Finding& finding : Played(scene).stage.check())
            ADD_FAILURE() << finding.text << "\n" << scene;
    }
}

TEST(CorrectFrames, WithoutTheStencil) {
    expect_correct(
        {"stencil_bits = 0\n" + pass(clear_everything) + wall("0"),
         "stencil_bits = 0\n" + content("glEnable(GL_STENCIL_TEST);"), two_frames + wall("0"),
         gl_mask() + gl_content() + wall("0", "glDisable(GL_STENCIL_TEST);"),
         gl_mask() + wall("0", "glStencilFunc(GL_ALWAYS, 0, 0xFF); glDisable(GL_STENCIL_TEST);"),
         pass("glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);") + wall("0", "glDepthMask(1);") + gl_mask(),
         "frames = 2\n" + wall("0", "glDisable(GL_STENCIL_TEST);") + gl_mask() + gl_content()});
}

TEST(CorrectFrames, WithADepthPrePass) {
    expect_correct({mask("ColorMask 0") + content("ZTest Equal"),
                    unity_mask() + mask("ColorMask 0") + unity_content(),
                    mask("Stencil { Ref 1 Pass Replace } ColorMask 0") +
                        mask("Stencil { Ref 1 Comp Equal } ZTest Equal"),
                    gl_mask("glStencilMask(0); glEnable(GL_DEPTH_TEST);") +
                        mask("glColorMask(1, 1, 1, 1); glDepthFunc(GL_EQUAL);")});
}

TEST(CorrectFrames, WithAPortalsDepthRestored) {
    const std::string behind_portal = pass("Stencil { Ref 0 Comp Equal }", "shape = 'disc'\nscale = 0.2");
    for (const char* close :
         {"Ref 1 Comp Equal Pass DecrSat", "Ref 0 Pass Replace", "Ref 1 Pass Replace", "Ref 1 Comp Equal"}) {
        expect_correct({unity_mask("Ref 0 Comp Equal Pass IncrSat") + unity_content() +
                        mask(concat({"Stencil { ", close, " } ColorMask 0 ZTest Always"})) + behind_portal +
                        unity_content()});
    }
    expect_correct({mask("Stencil { Ref 1 Pass Replace } ColorMask 0") +
                        pass("glClear(GL_DEPTH_BUFFER_BIT);") + unity_content(),
                    mask("Stencil { Ref 1 Pass Replace } ColorMask 0") +
                        content("Stencil { Ref 1 Comp Equal } ZTest Always"),
                    mask("Stencil { Ref 1 Pass Replace }") + unity_content()});
}

TEST(CorrectFrames, WithAMaskOutOfSight) {
    const std::string code = "Stencil { Ref 1 Pass Replace } ColorMask 0 ZWrite Off";
    expect_correct({wall("0.9") + unity_mask() + unity_content(),
                    mask(code + " Cull Front") + unity_content(),
                    pass(code, "shape = 'quad'\nposition = [5, 0, 0]") + unity_content() + unity_mask(),
                    mask(code + " Cull Front") + unity_mask("Ref 1 Comp Equal Pass IncrSat") +
                        unity_content("Ref 2 Comp Equal"),
                    unity_mask() + mask("Stencil { Ref 2 Pass Replace } Cull Front") +
                        unity_content("Ref 2 Comp LEqual")});
}

TEST(CorrectFrames, WithADeliberatePartialClear) {
    const std::string two_fields = gl_mask("glStencilFunc(GL_ALWAYS, 0x81, 0xFF);");
    const std::string low_bits = pass("glStencilMask(0x0F);" + clear_stencil);
    expect_correct({two_fields + low_bits + gl_content("glStencilFunc(GL_EQUAL, 0x80, 0xFF);"),
                    two_fields + low_bits + gl_content("glStencilFunc(GL_EQUAL, 0, 0x80);"),
                    two_frames + low_bits + two_fields + gl_content("glStencilFunc(GL_EQUAL, 1, 0x0F);"),
                    gl_mask() + pass(left_half + clear_stencil + no_scissor) + gl_content(),
                    two_frames + pass(left_half + clear_everything) + gl_mask() + gl_content(),
                    pass(left_half + "glClearStencil(1);" + clear_stencil + no_scissor) +
                        gl_content("glEnable(GL_STENCIL_TEST);"),
                    gl_mask() + gl_content("glStencilMask(0);") + pass(clear_stencil)});
}

TEST(CorrectFrames, ThatClearInOtherWays) {
    expect_correct(
        {"clear = false\n" + gl_mask() + gl_content(),
         two_frames + gl_mask() + gl_content() + pass(clear_stencil),
         two_frames + gl_mask() + gl_content() + pass("glClearStencil(4);" + clear_stencil),
         two_frames + unity_mask() + unity_content() + unity_mask("Pass Zero"),
         two_frames + wall("0", "Stencil { Pass Replace } ColorMask 0 ZWrite Off") + unity_mask() +
             unity_content(),
         two_frames + pass("glClear(GL_COLOR_BUFFER_BIT);" + clear_stencil) + gl_mask() + gl_content()});
}

TEST(CorrectFrames, WithAnOutlineByWriteMask) {
    expect_correct(
        {two_frames + tutorial_outline("0xFF", "glStencilMask(0xFF); glStencilFunc(GL_ALWAYS, 0, 0xFF);"),
         two_frames + tutorial_outline("0xFF", "glStencilMask(0xFF);")});
}

TEST(CorrectFrames, ThatCount) {
    const std::string unseen = " } ColorMask 0 ZWrite Off ";
    const std::string z_fail = box("Stencil { ZFailFront DecrWrap ZFailBack IncrWrap" + unseen + "Cull Off");
    const std::string lit = unity_content("Ref 0 Comp Equal");
    expect_correct({z_fail + lit, wall("-0.9") + z_fail + lit, wall("0") + z_fail + lit,
                    wall("0") + box("Stencil { ZFail IncrSat" + unseen + "Cull Front") +
                        box("Stencil { ZFail DecrSat" + unseen) + lit,
                    box("Stencil { PassFront IncrWrap PassBack DecrWrap" + unseen + "Cull Off") + lit,
                    wall("0") + box("Stencil { PassBack IncrWrap" + unseen + "Cull Off") + lit,
                    unity_mask("Pass IncrSat") + unity_content("Pass DecrSat Ref 1 Comp Equal"),
                    unity_mask() + unity_content("Pass DecrSat"),
                    unity_mask("Pass IncrSat") + unity_content("Ref 2 Comp LEqual")});
}

TEST(CorrectFrames, WithMasksThatDropBits) {
    expect_correct(
        {unity_mask("Ref 255 WriteMask 2 Pass Replace") + unity_content("Ref 255 ReadMask 2 Comp Equal"),
         unity_mask("Ref 3 WriteMask 1 Pass Replace") + unity_content(), d3d_mask("257") + unity_content(),
         gl_mask("glStencilFunc(GL_ALWAYS, 256, 0xFF);") + gl_content("glStencilFunc(GL_EQUAL, 256, 0xFF);"),
         unity_mask() + unity_content("Ref 1 ReadMask 0 Comp Equal")});
}

TEST(CorrectFrames, ThatWriteWhatIsThereOrWriteOnFailure) {
    expect_correct({unity_mask() + unity_mask() + unity_content(),
                    unity_mask("Ref 1 Comp Never Fail Replace") + unity_content(),
                    wall("-0.5", "Stencil { Pass Replace }") + unity_mask() + unity_content(),
                    wall("-0.5") + unity_mask("Ref 1 ZFail Replace") + unity_content(),
                    unity_content("Ref 0 Comp Equal") + unity_mask(),
                    unity_mask() + unity_content("Ref 1 Comp Greater")});
}

TEST(CorrectFrames, ThatBlend) {
    const std::string glass = "ZWrite Off Cull Off";
    expect_correct({pass(glass, "shape = 'sphere'\nscale = 0.8\ncolor = '#80c0ff60'"),
                    pass(glass, "shape = 'torus'\nscale = 0.7\nrotation = [60, 0, 0]\ncolor = '#80c0ff60'"),
                    pass(glass, "shape = 'cube'\nscale = 0.5\nrotation = [0, 45, 0]\ncolor = '#80c0ff60'"),
                    pass(glass, "shape = 'disc'\ncolor = '#80c0ff60'"), overlapping_shadow("Blend One One"),
                    overlapping_shadow("Blend SrcAlpha OneMinusSrcAlpha", "#336699"),
                    overlapping_shadow("ZTest Less")});
}

}  // namespace
}  // namespace lab::test
