// A finding's fix is code in the dialect of the pass that needs it.
#include "dialects/print.hpp"
#include "frames.hpp"

namespace lab::test {
namespace {

std::string fix_of(const std::string& scene) {
    const std::vector<Finding> found = Played(scene).stage.check();
    return found.empty() ? "no finding" : found[0].fix;
}

// The indented lines under `heading`.
std::string code_in(const std::string& fix, const std::string& heading) {
    std::string code;
    for (std::size_t at = fix.find('\n', fix.find(heading));
         at != fix.npos && fix.compare(at, 5, "\n    ") == 0;) {
        const std::size_t end = fix.find('\n', at + 1);
        code += fix.substr(at, end - at);
        at = end;
    }
    return code;
}

TEST(OwnDialect, MovesContentToTheQueueAfterItsMask) {
    const std::string fix = fix_of(case_text("read-before-write.queue.toml"));
    EXPECT_THAT(code_in(fix, "In pass 2 (Content)"), HasSubstr("\"Queue\" = \"Transparent+1\""));
    EXPECT_THAT(fix_of(case_text("read-before-write.toml")), HasSubstr("\"Queue\" = \"Geometry+1\""));
    EXPECT_THAT(fix_of(gl_content("glEnable(GL_STENCIL_TEST);") + gl_mask()),
                testing::Not(HasSubstr("Queue")));
}

TEST(OwnDialect, SpeaksEachCasesDialect) {
    for (const auto& [name, code] :
         std::map<std::string, std::string>{{"no-stencil-buffer", "SDL_GL_STENCIL_SIZE"},
                                            {"test-off", "glEnable(GL_STENCIL_TEST);"},
                                            {"clear-blocked", "glStencilMask(0xFF);"},
                                            {"never-cleared", "GL_STENCIL_BUFFER_BIT"},
                                            {"counter-clamped", "GL_DECR_WRAP"},
                                            {"ref-truncated", "glStencilMask(0xFF);"},
                                            {"nothing-written", "glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);"},
                                            {"operands-swapped", "CompareFunction.Less"},
                                            {"mask-hides-content", "ZWrite Off"},
                                            {"double-blend", "Pass IncrSat"}}) {
        EXPECT_THAT(fix_of(case_text(name + ".toml")), HasSubstr(code));
    }
    EXPECT_THAT(fix_of(d3d_mask("256") + content("d->SetRenderState(D3DRS_STENCILFUNC, D3DCMP_EQUAL); "
                                                 "d->SetRenderState(D3DRS_COLORWRITEENABLE, 15);")),
                HasSubstr("D3DRS_STENCILREF, 255"));
}

TEST(OwnDialect, IsCodeThatMendsTheSceneWhenPasted) {
    for (const std::string mistake : {"glStencilMask(0);", "glStencilOp(GL_REPLACE, GL_KEEP, GL_KEEP);",
                                      "glDisable(GL_STENCIL_TEST);", "glStencilFunc(GL_ALWAYS, 0, 0xFF);",
                                      "glStencilFunc(GL_ALWAYS, 257, 0xFF);", "glEnable(GL_DEPTH_TEST);"}) {
        const std::string code = code_in(fix_of(gl_mask(mistake) + gl_content()), "In pass 1 (Mask)");
        Played mended(gl_mask(mistake + code) + gl_content());
        EXPECT_THAT(mended.findings(), IsEmpty()) << mistake << code;
        EXPECT_EQ(mended.colors()[blue], 576) << mistake << code;
    }
}

TEST(OwnDialect, CoversEveryDialect) {
    const State hiding{.stencil = stencil::write(1), .color_write = false};
    State mended = hiding;
    mended.depth.write = false;
    for (std::size_t i = 0; i < dialects::dialect_names.size(); ++i) {
        const auto dialect = static_cast<dialects::Dialect>(i);
        SCOPED_TRACE(name(dialect));
        EXPECT_EQ(Played(mask(print(mended, dialect).code) + unity_content()).colors()[blue], 576);
        const std::string code =
            code_in(fix_of(mask(print(hiding, dialect).code) + unity_content()), "In pass 1");
        const std::string change = print_change(hiding, mended, dialect).code;
        ASSERT_FALSE(change.empty());
        EXPECT_THAT(code, HasSubstr(std::string(split(change, '\n')[0])));
    }
}

}  // namespace
}  // namespace lab::test
