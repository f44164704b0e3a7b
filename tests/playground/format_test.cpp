// What a scene file means.
#include "frames.hpp"

namespace lab::test {
namespace {

std::vector<std::string> keys_of(Played& scene) {
    std::vector<std::string> keys;
    for (const Pass& one : scene.frame().passes) keys.push_back(std::to_string(one.number) + " " + one.key);
    return keys;
}

TEST(SceneFormat, ScalesThenTurnsThenMoves) {
    Played scene(
        "[[pass]]\nshape = 'quad'\nscale = [0.5, 0.25, 1]\nrotation = [0, 0, 90]\nposition = [0.5, 0, "
        "0]\ncolor = '#123456'");
    EXPECT_EQ(scene.colors(), (Counts{{0, 4096 - 512}, {0x123456, 512}}));
    EXPECT_EQ(scene.picture().at(48, 46), (PackedColor{0x12, 0x34, 0x56, 255}));
    // About x first: the quad lies down, and turning it about y cannot stand it up again.
    EXPECT_EQ(Played("[[pass]]\nshape = 'quad'\nrotation = [90, 90, 0]").colors().size(), 1U);
}

TEST(SceneFormat, EachShapeSpansThePicture) {
    for (const std::string shape : {"quad", "disc", "cube", "sphere", "torus"}) {
        const Image picture = Played(pass("Cull Back", "shape = '" + shape + "'")).picture();
        for (const ivec2 edge : {ivec2(0, 32), ivec2(63, 32), ivec2(32, 0), ivec2(32, 63)})
            EXPECT_GT(picture.at(edge.x, edge.y)[0], 0) << shape;
    }
}

TEST(SceneFormat, ACameraGivesPerspective) {
    // At a distance of 2, a field of 90 degrees is 4 high.
    EXPECT_EQ(Played("[camera]\neye = [0, 0, 2]\nfov = 90\n[[pass]]\nshape = 'quad'").colors()[0xffffff],
              1024);
    EXPECT_EQ(Played("[camera]\neye = [0, 2, 0]\nfov = 90\n[[pass]]\nshape = 'quad'\nrotation = [-90, 0, 0]")
                  .colors()[0xffffff],
              1024);
}

TEST(SceneFormat, EachApiKeepsItsDefaults) {
    EXPECT_EQ(Played(mask("glDepthMask(1);") + content("glDepthMask(1);")).colors()[blue], 1024);
    EXPECT_EQ(Played(mask("ZWrite On") + content("ZWrite On")).colors()[blue], 448);
    const std::string d3d9 = "device->SetRenderState(D3DRS_ZWRITEENABLE, TRUE);";
    EXPECT_EQ(Played(mask(d3d9) + content(d3d9)).colors()[blue], 448);
    EXPECT_EQ(Played(mask("glDepthMask(1);") + content(d3d9)).colors()[blue], 1024);
    const std::string surface = "SubShader { CGPROGRAM\n#pragma surface surf Lambert alpha\nENDCG }";
    EXPECT_EQ(Played(mask(surface) + content("ZWrite On")).colors()[blue], 1024);
}

TEST(SceneFormat, CallsContinueFromThePassAndTheFrameBefore) {
    EXPECT_EQ(Played(unity_mask() +
                     content("gl.colorMask(true, true, true, true); gl.stencilFunc(gl.EQUAL, 1, 255)"))
                  .colors()[blue],
              576);
    const std::string frame = "[[pass]]\n" + content_shape + pass("glColorMask(0, 0, 0, 0);");
    EXPECT_EQ(Played(frame).colors()[blue], 1024);
    EXPECT_EQ(Played("frames = 2\n" + frame).colors()[blue], 0);
    // The blending that a colour asks for is not part of the state.
    EXPECT_FALSE(Played(overlapping_shadow("") + content("")).pass("content").state.blend.enabled);
}

TEST(SceneFormat, FramesStartFromZeroedBuffersAndAreNotCopied) {
    Played scene("clear = false\nframes = 100\n" + unity_mask("Pass IncrSat"));
    for (const char* size : {"size 32x32", "size 64x64"}) scene.set(size);
    EXPECT_EQ(scene.values(), (Counts{{0, 3072}, {100, 1024}}));
    EXPECT_EQ(scene.stage.history({32, 32}).events.at(0).before, 99);
    EXPECT_LE(scene.frame().earlier_frames.size(), 2U);
    EXPECT_THAT(keys_of(scene), ElementsAre("0 clear", "1 mask"));
}

TEST(SceneFormat, AnEditChangesOnlyItsPass) {
    Played scene(gl_mask() + gl_content());
    scene.set("edit 1.enabled=off");
    EXPECT_TRUE(scene.pass("content").state.stencil.enabled);
}

TEST(SceneFormat, SeveralStatesAndClearsAreThePartsOfOnePass) {
    const std::string draw = "glDrawArrays(GL_TRIANGLES, 0, 6);";
    Played scene(gl_mask("glClearStencil(4);" + clear_stencil + draw +
                         "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);" + draw));
    EXPECT_THAT(keys_of(scene), ElementsAre("0 clear", "1 mask/1", "1 mask/2", "1 mask/3"));
    EXPECT_EQ(scene.values(), (Counts{{2, 1024}, {4, 3072}}));
    scene.set("edit 1.skip=on");
    EXPECT_EQ(scene.values(), (Counts{{0, 4096}}));
}

TEST(SceneFormat, QueuesOrderThePassesWhichKeepTheirNumbers) {
    Played scene(pass(clear_everything) + mask("Tags { \"Queue\" = \"Overlay\" }") + "[[pass]]\n" +
                 mask_shape + content("Cull Off") + wall("0", "Tags { \"Queue\" = \"Background\" }"));
    EXPECT_THAT(keys_of(scene),
                ElementsAre("0 clear", "1 pass-1", "5 pass-5", "4 content", "2 mask", "3 pass-3"));
}

TEST(SceneFormat, KeysAreSafeAndDistinct) {
    std::string text;
    for (const std::string name : {"Clear", "1", "A.b/c <i>", "Mask", "mask", "影", "End"})
        text += "[[pass]]\nname = '" + name + "'\n";
    Played scene(text);
    EXPECT_THAT(keys_of(scene), ElementsAre("0 clear", "1 clear-1", "2 pass-2", "3 a-b-c-i", "4 mask",
                                            "5 mask-5", "6 pass-6", "7 end-7"));
}

TEST(SceneFormat, ReadsFilesAsPeopleSaveThem) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : gl_mask() + gl_content())
        text += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(Played(text).colors()[blue], 576);
    EXPECT_EQ(Played("[[Pass]]\nShape = 'QUAD'\nColor = '#00F'").colors()[blue], 4096);
}

TEST(SceneErrors, NameThePlaceAndTheCause) {
    for (const auto& [scene, words] : std::vector<std::pair<std::string, std::string>>{
             {"", "empty"},
             {"title = 'a'\n[[pass]\n", "line 2, column 8: This is not valid TOML"},
             {"[[pass]]\nshape = 'quad'\ncolour = '#fff'", "Did you mean \"color\"?"},
             {"\nbackgruond = '#fff'", "line 2, column 1: key: \"backgruond\""},
             {"[camera]\nfvo = 3", "Did you mean \"fov\"?"},
             {"[[pass]]\nframes = 2", "Move it above"},
             {"[pass]\nname = 'a'", "double brackets"},
             {"[[pass]]\nshape = 'qaud'", "line 2, column 9: shape"},
             {"[[pass]]\nshape = 'quad'\nposition = [1, 2]", "three numbers"},
             {"[[pass]]\nshape = 'quad'\nscale = [1, nan, 1]", "line 3, column 13"},
             {"[[pass]]\nshape = 'quad'\ncolor = 'red'", "should look like"},
             {"[[pass]]\ncolor = '#fff'", "nothing to draw"},
             {"[[pass]]\ntriangles = [[0, 0, 0]]", "three corners"},
             {"clear = 'false'", "true or false"},
             {"stencil_bits = 4", "write 8"},
             {"frames = 1.5", "whole number"},
             {"version = 2\nnew_key = 1", "later version"},
             {"[camera]\neye = [0, 0, 0]", "must differ"},
             {"\n" + pass("Stencil {\n  Ref 1 Compp Equal }"), "line 5, column 9: Pass 1: "},
             {"[[pass]]\nstate = 'glStencilMask(wanted);'", "line 2, column 24: Pass 1: "},
             {gl_mask("glStencilFuncSeparate(GL_BACK, GL_ALWAYS, 2, 0xFF);"), "WebGL cannot draw"},
             {gl_mask("glStencilMaskSeparate(GL_BACK, 1);"), "different write masks"},
             {std::string("\xFF\xFE[\0[\0", 6), "UTF-16"}}) {
        EXPECT_THAT(problem_with(scene), HasSubstr(words)) << scene;
    }
}

TEST(SceneErrors, KeepTheLastGoodScene) {
    Played scene(unity_mask() + unity_content());
    EXPECT_TRUE(scene.figure.open("", unity_mask() + unity_content("Reff 1")));
    EXPECT_EQ(scene.colors()[blue], 576);
    EXPECT_FALSE(scene.figure.open("", unity_content("Ref 0 Comp Equal")));
    EXPECT_FALSE(scene.figure.file_problem());
    EXPECT_EQ(scene.colors()[blue], 1024);
}

TEST(SceneErrors, StateTheLimits) {
    const auto repeated = [](const std::string& text, int times) {
        std::string all;
        while (times-- > 0) all += text;
        return all;
    };
    EXPECT_EQ(problem_with("frames = 100\n" + repeated("[[pass]]\nshape = 'quad'\n", 10'000)), "accepted");
    EXPECT_THAT(problem_with(repeated("[[pass]]\n", 10'001)), HasSubstr("10,000 passes"));
    EXPECT_THAT(problem_with("frames = 101"), HasSubstr("1 to 100"));
    EXPECT_THAT(problem_with(std::string((4 << 20) + 1, '#')), HasSubstr("4 MB"));
    EXPECT_THAT(problem_with("title = " + repeated("[", 100'000)), HasSubstr("64 levels"));
    EXPECT_THAT(problem_with(pass("glStencilMask" + repeated("(", 100))), HasSubstr("64"));
    for (const std::string start : {"", "[", "x = {"})
        EXPECT_THAT(problem_with(start + repeated("a.\"b\" . ", 200'000) + "c = 1"), HasSubstr("16 parts"));
}

}  // namespace
}  // namespace lab::test
