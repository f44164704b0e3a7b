// Whole programs and shaders, as people paste them.
#include "invariants.hpp"
#include "support.hpp"

namespace lab::dialects {
namespace {

std::string paste(const std::string& file) {
    return file_text("tests/cases/pastes/" + file);
}

struct Expected {
    std::string file;
    Dialect dialect;
    std::string states;
};

// clang-format off
const Expected pastes[] = {
    {"outline.cpp", Dialect::Gl,
     "not_equal 1 255 0 keep keep replace\nalways 1 255 255 keep keep replace\nnot_equal 1 255 0 keep keep replace"},
    {"mirror.py", Dialect::Gl, "always 2 255 255 keep keep replace\nequal 2 255 255 keep keep keep"},
    {"window.cs", Dialect::Gl,
     "greater_equal 5 255 255 keep keep keep / greater_equal 5 255 255 keep increment_wrap increment_clamp"},
    {"page.html", Dialect::WebGl, "always 4 255 255 keep keep replace\nalways 5 255 255 keep keep replace"},
    {"glass.shader", Dialect::Unity,
     "equal 2 255 255 keep keep keep\nnot_equal 2 255 255 keep decrement_clamp keep\nequal 2 255 255 keep keep keep"},
    {"sprites.cs", Dialect::Xna, "always 3 255 255 keep keep replace\nequal 3 255 255 keep keep keep"},
    {"volume.fx", Dialect::D3d9,
     "always 0 255 255 keep decrement_wrap keep / always 0 255 255 keep increment_wrap keep\n"
     "not_equal 0 255 255 keep keep keep"},
    {"reused-desc.cpp", Dialect::D3d11, "always 1 255 255 keep keep replace\nequal 2 255 255 keep keep replace"},
    {"d3d12.cpp", Dialect::D3d11, "equal 6 255 255 keep keep increment_clamp"},
    {"caps.js", Dialect::ThreeJs, "always 0 255 255 keep keep increment_wrap\nnot_equal 5 255 255 keep keep keep"},
    {"portal.tsx", Dialect::ThreeJs, "always 2 255 255 keep keep replace\nequal 2 255 255 keep keep keep"},
    {"pipelines.ts", Dialect::WebGpu,
     "always 1 255 255 keep keep replace\nequal 2 255 255 keep keep keep / never 2 255 255 keep keep keep"},
    {"wgpu.rs", Dialect::WebGpu, "greater 1 255 15 keep keep replace / always 1 255 15 keep keep keep"},
    {"two-pipelines.cpp", Dialect::Vulkan, "always 1 255 255 keep keep replace\nnot_equal 1 255 0 keep keep replace"},
    {"ash.rs", Dialect::Vulkan, "less_equal 7 255 0 keep keep increment_clamp"},
    {"renderer.m", Dialect::Metal,
     "equal 128 255 0 keep decrement_clamp keep / equal 64 255 0 keep decrement_clamp keep"},
    {"sample.cpp", Dialect::Lab,
     "always 2 255 255 keep keep replace\n"
     "always 0 255 255 keep decrement_wrap keep / always 0 255 255 keep increment_wrap keep\n"
     "equal 1 255 255 keep keep zero"},
};
// clang-format on

TEST(Pastes, GiveTheirDialectAndStates) {
    for (const auto& [file, dialect, states] : pastes) {
        const Reading reading = read(paste(file));
        EXPECT_EQ(reading.dialect, dialect) << file;
        EXPECT_EQ(summary(reading), states) << file;
    }
}

TEST(Pastes, ReadTheSameFromWindowsAndInAMarkdownFence) {
    for (const auto& [file, dialect, states] : pastes) {
        std::string text = "\uFEFF```\r\n";
        for (const char c : paste(file))
            text += c == '\n' ? "\r\n" : c == ' ' && text.ends_with(',') ? "\u00A0" : std::string(1, c);
        EXPECT_EQ(summary(read(text + "```")), states) << file;
    }
}

// What the reader sees while someone is still typing.
TEST(Pastes, CutOffAnywhereGiveStatesOrAMessage) {
    for (const Expected& expected : pastes) {
        const std::string text = "~" + paste(expected.file);  // this first byte has the dialect recognised
        for (std::size_t size = 1; size < text.size(); size += 5) {
            ASSERT_EQ(broken_invariant(text.substr(0, size)), std::nullopt) << expected.file << " " << size;
        }
    }
}

State state_in(const std::string& file, std::size_t index) {
    return draws(read(paste(file))).at(index).state;
}

TEST(Pastes, KeepBlendAndCullWithTheirOwnState) {
    for (const std::string file :
         {"sprites.cs", "reused-desc.cpp", "caps.js", "portal.tsx", "pipelines.ts", "sample.cpp"}) {
        EXPECT_EQ(state_in(file, 0).color_write, ColorMask(false)) << file;
        EXPECT_EQ(state_in(file, 1).color_write, ColorMask(true)) << file;
    }
    EXPECT_EQ(state_in("sprites.cs", 1).blend, blend::premultiplied);
    EXPECT_EQ(state_in("caps.js", 0).cull, Cull::Front);
    EXPECT_EQ(state_in("caps.js", 1).blend, blend::alpha);
    EXPECT_EQ(state_in("d3d12.cpp", 0).cull, Cull::None);
    EXPECT_EQ(state_in("wgpu.rs", 0).color_write, ColorMask(false));
    EXPECT_EQ(state_in("wgpu.rs", 0).cull, Cull::Back);
    EXPECT_EQ(state_in("two-pipelines.cpp", 1).cull, Cull::Front);
    EXPECT_EQ(state_in("renderer.m", 0).cull, Cull::Back);
    EXPECT_FALSE(state_in("outline.cpp", 2).depth.test);
}

TEST(Pastes, AUnityShaderIsReadAsUnityRunsIt) {
    const Reading reading = read(paste("glass.shader"), {.literal = true});
    ASSERT_EQ(reading.steps.size(), 2U);  // without the shadow caster
    const Step& surface = reading.steps[0];
    EXPECT_EQ(surface.queue, 3001);
    EXPECT_EQ(surface.state.blend, blend::alpha);
    EXPECT_FALSE(surface.state.depth.write);
    const Step& rim = reading.steps[1];
    EXPECT_EQ(rim.name, "RIM");
    EXPECT_EQ(rim.state.depth, (DepthState{.compare = Compare::LessEqual}));
    EXPECT_EQ(rim.state.cull, Cull::Front);
    EXPECT_EQ(rim.state.color_write, ColorMask(true, true, true, false));
    EXPECT_EQ(rim.state.blend, (BlendState{.source = Factor::SrcAlpha, .destination = Factor::One}));
    EXPECT_THAT(notes(reading), HasSubstr("`_Room` is read as its default, `2`"));
}

}  // namespace
}  // namespace lab::dialects
