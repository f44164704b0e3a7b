// Spellings, mistakes and doubts, one at a time.
#include "support.hpp"

namespace lab::dialects {
namespace {

using Pair = std::pair<std::string, std::string>;

TEST(Reading, WorksOutConstantExpressions) {
    const std::string definitions =
        "#define BIT(n) (1 << (n))\n#define TWO \\\n 2\nenum class Layer { A, B = 6, C };\n"
        "static constexpr GLuint id{9}; let typed: u8 = 12; int later = 1; later = 14;\n";
    const std::pair<std::string, int> references[] = {{"1 + 2 * 3", 7},
                                                      {"(1 | 6) & ~2", 5},
                                                      {"~0u >> 28", 15},
                                                      {"0b1'01", 5},
                                                      {"0x1_0", 16},
                                                      {"010", 8},
                                                      {"3UL", 3},
                                                      {"(unsigned int) 4", 4},
                                                      {"(uint8_t)~0", 255},
                                                      {"static_cast<int>(Layer::C)", 7},
                                                      {"2 as i32", 2},
                                                      {"GLint(3)", 3},
                                                      {"0xFF.toInt()", 255},
                                                      {"1 shl 3", 8},
                                                      {"byte.MaxValue", 255},
                                                      {"BIT(TWO + 1)", 8},
                                                      {"id", 9},
                                                      {"typed", 12},
                                                      {"later", 14},
                                                      {"true ? 1 : 2", 1},
                                                      {"0xFFFFFFFF", -1},
                                                      {"\u20131", -1},
                                                      {"ref: 3", 3},
                                                      {"(TWO) - 1", 1}};
    for (const auto& [expression, value] : references) {
        EXPECT_EQ(summary(read(concat({definitions, "glStencilFunc(GL_EQUAL, ", expression, ", 255);"}))),
                  "equal " + std::to_string(value) + " 255 255 keep keep keep")
            << expression;
    }
}

TEST(Reading, TakesTheUsualBindings) {
    for (const std::string code :
         {"GL11.glStencilFunc(GL11.GL_LEQUAL, 2, 15);",
          "unsafe { gl::StencilFunc(gl::LEQUAL, 2, 15); }",
          "gl.stencil_func(glow::LEQUAL, 2, 15)",
          "f->glStencilFunc(0x0203, 2, 15);",
          "ctx!.stencilFunc(515, 2, 15)",
          "glStencilFunc(GLenum(GL_LEQUAL), 2, 15)",
          "-- glStencilMask(0)\ngl.StencilFunc(gl.LEQUAL, 2, 15)",
          "glStencilFunc\uFF08GL_LEQUAL\uFF0C2\uFF0C15\uFF09\uFF1B",
          "} glStencilFunc(GL_LEQUAL, 2, 15); if (x) {",
          "glStencilFunc(GL_LEQUAL, 2, 15); if (false) glStencilMask(0); puts(\"glStencilMask(0)\");",
          "#define ON 0\n#if ON\nglStencilMask(0);\n#else\nglStencilFunc(GL_LEQUAL, 2, 15);\n#endif",
          "#define TEST() glStencilFunc(GL_LEQUAL, 2, 15)\n#define UNUSED() glStencilMask(0)\nTEST();",
          "renderer.state.buffers.stencil.setFunc(gl.LEQUAL, 2, 15)",
          "SetRS(D3DRS_STENCILFUNC, 4); d->SetRenderState(57, 2); d->SetRenderState(D3DRS_STENCILMASK, 15);",
          "d.SetRenderState(RenderState.StencilFunc, Compare.LessEqual); "
          "d.SetRenderState(RenderState.StencilRef, 2);"
          "d.SetRenderState(RenderState.StencilMask, 15);",
          "rs.StencilFunction = (CompareFunction)3; rs.ReferenceStencil = 2; rs.StencilMask = 15;",
          "Ref 2 Comp LEqual ReadMask 15",
          "stencil{ref 2;comp 4;readmask 15}",
          "var s = new StencilState(true, 15, 255, CompareFunction.LessEqual); block.stencilState = s; "
          "block.stencilReference = 2;",
          "Object.assign(m, { stencilFunc: LessEqualStencilFunc, stencilRef: 2, stencilFuncMask: 15 })",
          "stencilFront: { compare: \u2018less-equal\u2019 }, stencilBack: { compare: \u201Cless-equal\u201D "
          "}, "
          "stencilReadMask: 15,\npass.setStencilReference(2)",
          "auto f = "
          "vk::StencilOpState().setCompareOp(vk::CompareOp::eLessOrEqual).setReference(2).setCompareMask(15)."
          "setWriteMask(255);",
          "var s = VkPipelineDepthStencilStateCreateInfo.calloc(stack).stencilTestEnable(true);"
          "s.front().compareOp(VK_COMPARE_OP_LESS_OR_EQUAL).reference(2).compareMask(15).writeMask(255); "
          "s.back(s.front());",
          "d.frontFaceStencil.stencilCompareFunction = .lessEqual\nd.frontFaceStencil.readMask = 15\n"
          "d.backFaceStencil = d.frontFaceStencil\ne.setStencilReferenceValue(2)",
          "stencilFunc={gl.LEQUAL} stencilRef={2} stencilFuncMask={15}; params.stencilSize = 3",
          "glStencilFunc(GL_LEQUAL, 2, 15)\n{ draw() }",
          "VkPipelineDepthStencilStateCreateInfo d{.stencilTestEnable = 1, .front{0, 0, 0, 3, 15, 255, 2}}; "
          "d.back = d.front;",
          "stencil::both_faces({.compare = Compare::LessEqual, .ref = 2, .read_mask = 15})"}) {
        EXPECT_EQ(summary(read(code)), "less_equal 2 15 255 keep keep keep") << code;
    }
}

TEST(Reading, SaysWhereAndHowToFixAMistake) {
    const Pair mistakes[] = {
        {"/* \u672C\u4F53 */ glStencilMask(bits);", "line 1, column 24: `bits` is not known"},
        {"glStencilOp(GL_KEEP,\r\n  GL_EQUAL, GL_KEEP);",
         "line 2, column 3: `GL_EQUAL` is a comparison, but an operation belongs"},
        {"glStencilFunc(GL_LESS_EQUAL, 1, 255);", "Did you mean GL_LEQUAL?"},
        {"glStencilFunc(1, GL_EQUAL, 255);", "a comparison belongs here"},
        {"glStencilFunc(GL_EQUAL, 1);", "takes 3 arguments"},
        {"glStencilFunc(GL_EQUAL, 1, 25", "never closed"},
        {"glStencilFunc(GL_EQUAL, 1 / 0, 255);", "not a constant"},
        {"glStencilFunc(GL_EQUAL, 1.5, 255);", "not a whole number"},
        {"glStencilFun(GL_EQUAL, 1, 255);", "Did you mean glStencilFunc?"},
        {"glEnable(GL_STENCIL); glStencilMask(1);", "Did you mean GL_STENCIL_TEST?"},
        {"for (int i = 0; i < 3; ++i) glStencilMask(i);", "`i` changes"},
        {"int id = 1; if (selected) id = 2; glStencilMask(id);", "`id` changes"},
        {"int id = 1; void key() { id = 2; } void frame() { glStencilMask(id); }", "`id` changes"},
        {"const int id = 1; void mark(int id) { glStencilMask(id); }", "`id` is a parameter"},
        {"void a() { int id = 1; } void b() { glStencilMask(id); }", "`id` is not known"},
        {"int id = 1; glStencilMask(object.id);", "`object.id` is not known"},
        {"int id = pick(); glStencilMask(id);", "`id` is set to `pick()`"},
        {"#define A B\n#define B A\nglStencilMask(A);", "defined by itself"},
        {"d->SetRenderState(D3DRS_STENCILFUN, 1);", "Did you mean D3DRS_STENCILFUNC?"},
        {"d->SetRenderState(D3DRS_STENCILPASS, D3DCMP_EQUAL);", "an operation belongs"},
        {"new DepthStencilState { StencilFunc = CompareFunction.Equal }", "Did you mean StencilFunction?"},
        {"new DepthStencilState { StencilRef = 1 }", "Did you mean ReferenceStencil?"},
        {"Stencil { Pass Equal }", "an operation belongs"},
        {"Stencil { Pass Incr }", "`Incr` is not known"},
        {"Stencil { Ref [_Id] }", "`_Id` has no default"},
        {"Stencil { Ref }", "missing"},
        {"Stencil { ZWrite Off }", "outside the block"},
        {"Pass { Stencl { Ref 1 } }", "Did you mean Stencil?"},
        {"Stencil { Ref 1 } ZWrit Off", "Did you mean ZWrite?"},
        {"Tags { \"Queue\" = \"Opaque\" } Stencil { Ref 1 }", "not a queue"},
        {"m.stencilWrite = true; m.stencilZpass = THREE.ReplaceStencilOp", "Did you mean stencilZPass?"},
        {"m.stencilWrite = true; m.stencilFunc = THREE.EqualDepth", "a comparison belongs"},
        {"m.stencilRef = 1; m.stencilRef += 1", "as the program runs"},
        {"m.stencilTest = true; m.stencilRef = 1", "Did you mean stencilWrite?"},
        {"gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCREMENT)", "gl.INCR, gl.DECR"},
        {"m.stencilWrite = true; m.stencilRef = index", "`index` is not known"},
        {"stencilFront: { compare: 'equal', pasOp: 'keep' }", "Did you mean passOp?"},
        {"stencilFront: { passOp: 'increment' }", "'increment-wrap'"},
        {"d.frontFaceStencil = makeFace()", "`makeFace()` is not known"},
        {"info.stencilTestEnable = 1; info.front.compareMsk = 1;", "Did you mean compareMask?"},
        {"glClear(GL_COLOR_BUFFER_BIT);", "no OpenGL stencil code"},
        {"// glStencilMask(0);", "only in comments"},
        {std::string("g\0l\0", 4), "UTF-16"},
    };
    for (const auto& [code, message] : mistakes) EXPECT_THAT(error_of(code), HasSubstr(message)) << code;
}

TEST(Reading, NotesWhatIsLegalButSuspicious) {
    const Pair doubts[] = {
        {"glStencilFunc(GL_EQUAL, 1, 255);", "read as enabled"},
        {"glStencilFunc(GL_EQUAL, 256, 255);", "acts as 255"},
        {"d->SetRenderState(D3DRS_STENCILREF, 256);", "acts as 0"},
        {"glStencilMask(0x100);", "acts as 0"},
        {"glStencilMask(0); glClear(GL_STENCIL_BUFFER_BIT);", "leaves the stencil as it is"},
        {"glStencilMask(1); glStencilMask(2);", "only the last state"},
        {"if (on) glStencilMask(1);", "every branch is read"},
        {"#ifdef MASK\nglStencilMask(1);\n#endif", "first branch is read"},
        {"glStencilMask(1); drawMirror();", "taken as a draw"},
        {"glStencilMask(1); glBlendFunc(a, b);", "blend is left as it was"},
        {"d->SetRenderState(D3DRS_CCW_STENCILPASS, 7);", "two-sided mode is off"},
        {"new DepthStencilState { StencilPass = StencilOperation.Replace }", "test is off"},
        {"new THREE.MeshBasicMaterial({ stencilFunc: THREE.EqualStencilFunc })", "stencilWrite is false"},
        {"D3D11_DEPTH_STENCIL_DESC d = {}; d.StencilEnable = TRUE;", "write mask is never set"},
        {"stencilFront: { compare: 'equal' }", "setStencilReference"},
        {"stencilFront: { compare: 'equal' }", "Only the front face"},
        {"Stencil { Comp Equal CompBack Never }", "plain one wins"},
    };
    for (const auto& [code, note] : doubts) EXPECT_THAT(notes(read(code)), HasSubstr(note)) << code;
    EXPECT_EQ(notes(read("glEnable(GL_STENCIL_TEST); glStencilFunc(GL_EQUAL, 1, ~0u);")), "");
}

TEST(Reading, KeepsALastStateThatNoNamedDrawFollows) {
    EXPECT_EQ(
        draws(read("glStencilFunc(GL_ALWAYS, 1, 1); drawMask(); glStencilFunc(GL_EQUAL, 1, 1);")).size(), 2U);
    EXPECT_EQ(draws(read("glStencilFunc(GL_ALWAYS, 1, 1); drawMask(); glStencilMask(0);")).size(), 1U);
}

TEST(Reading, KeepsALargeReferenceAsWritten) {
    const Step step = read("d->SetRenderState(D3DRS_STENCILREF, 257);").steps.at(0);
    EXPECT_EQ(step.state.stencil.front.ref, 1);
    EXPECT_EQ(step.written_ref, 257);
    EXPECT_EQ(read("glStencilFunc(GL_EQUAL, 257, 255);").steps.at(0).state.stencil.front.ref, 257);
}

}  // namespace
}  // namespace lab::dialects
