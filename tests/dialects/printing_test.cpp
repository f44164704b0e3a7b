#include "random_states.hpp"
#include "support.hpp"

namespace lab::dialects {
namespace {

class EveryDialect : public testing::TestWithParam<int> {
protected:
    const Dialect dialect = static_cast<Dialect>(GetParam());
    RandomStates random{dialect};
};

std::string spelt_out(const State& state) {
    return print(canonical(state), Dialect::Lab).code;
}

TEST_P(EveryDialect, ReadsBackWhatItPrints) {
    for (int i = 0; i < 300; ++i) {
        const State state = random.next();
        const Printed printed = print(state, dialect);
        // Some APIs say "no stencil" by saying nothing, which only a literal reading accepts.
        const bool silent =
            !state.stencil.enabled && (dialect == Dialect::Unity || dialect == Dialect::WebGpu);
        const Reading reading = read(printed.code, silent ? ReadOptions{dialect, true} : ReadOptions{});
        ASSERT_EQ(reading.dialect, dialect) << printed.code;
        ASSERT_EQ(reading.steps.size(), 1U) << printed.code << summary(reading);
        ASSERT_EQ(canonical(reading.steps[0].state), canonical(state))
            << printed.code << spelt_out(reading.steps[0].state);
    }
}

TEST_P(EveryDialect, ReadsBackASequence) {
    for (int i = 0; i < 60; ++i) {
        std::vector<Step> steps(4);
        for (Step& step : steps) step = {.name = "A name\\\nglStencilMask(1);", .state = random.next()};
        steps[0].state.stencil.enabled = true;
        const Printed printed = print(steps, dialect);
        const Reading reading = read(printed.code);
        ASSERT_EQ(reading.steps.size(), steps.size()) << printed.code << summary(reading);
        for (std::size_t n = 0; n < steps.size(); ++n) {
            ASSERT_EQ(spelt_out(reading.steps[n].state), spelt_out(steps[n].state)) << n << "\n"
                                                                                    << printed.code;
        }
    }
}

TEST_P(EveryDialect, PrintsAChangeExactlyWhenThereIsOne) {
    for (int i = 0; i < 100; ++i) {
        const State from = random.next();
        const State to = random.next();
        EXPECT_EQ(print_change(from, from, dialect).code, "");
        const std::string change = print_change(from, to, dialect).code;
        ASSERT_NE(change, "");
        if (!is_state_machine(dialect)) continue;
        const Reading reading = read(print(from, dialect).code + change, {dialect, true});
        ASSERT_EQ(spelt_out(reading.end.state), spelt_out(to)) << print(from, dialect).code << "\n" << change;
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryDialect, testing::Range(0, static_cast<int>(dialect_names.size())),
                         [](const auto& info) { return std::string(dialect_names[info.param]); });

constexpr State mask{.stencil = stencil::write(1), .depth = depth::read_only, .color_write = false};

TEST(Printing, IsIdiomatic) {
    EXPECT_EQ(print(mask, Dialect::Lab).code,
              "constexpr State state{.stencil = stencil::write(1), .depth = depth::read_only, .color_write = "
              "false};\n");
    EXPECT_EQ(
        print(mask, Dialect::Unity).code,
        "Stencil\n{\n    Ref 1\n    Comp Always\n    Pass Replace\n}\nZTest Less\nZWrite Off\nColorMask 0\n");
    EXPECT_THAT(print(mask, Dialect::WebGl).code, HasSubstr("gl.colorMask(false, false, false, false);"));
    EXPECT_THAT(print(mask, Dialect::Xna).code,
                HasSubstr("new BlendState\n{\n    ColorWriteChannels = ColorWriteChannels.None,\n};"));
}

TEST(Printing, GivesAFixAsItsLinesAlone) {
    State broken = mask;
    broken.depth.write = true;
    EXPECT_EQ(print_change(broken, mask, Dialect::Unity).code, "ZWrite Off\n");
    EXPECT_EQ(print_change(mask, broken, Dialect::Unity).code, "ZWrite On\n");
    EXPECT_EQ(print_change(broken, mask, Dialect::Gl).code, "glDepthMask(GL_FALSE);\n");
    EXPECT_EQ(print_change(broken, mask, Dialect::Xna).code, "DepthBufferWriteEnable = false,\n");
    EXPECT_EQ(print_change(broken, mask, Dialect::WebGpu).code, "depthWriteEnabled: false,\n");
    EXPECT_EQ(print_change(broken, mask, Dialect::Lab).code, ".depth = depth::read_only,\n");
    broken = mask;
    broken.stencil.front.pass = broken.stencil.back.pass = Op::Keep;
    EXPECT_EQ(print_change(broken, mask, Dialect::Unity).code, "Stencil\n{\n    Pass Replace\n}\n");
    broken = mask;
    broken.stencil.enabled = false;
    EXPECT_EQ(print_change(broken, mask, Dialect::WebGl).code, "gl.enable(gl.STENCIL_TEST);\n");
    EXPECT_EQ(print_change(broken, mask, Dialect::ThreeJs).code, "stencilWrite: true,\n");
}

TEST(Printing, OpensTheMasksBeforeAClear) {
    const Clear clear{.color = {{0, 0.5F, 1, 1}}, .depth = 1.0F, .stencil = 0};
    const State locked{.stencil = stencil::write(1, 0),
                       .depth = depth::read_only,
                       .color_write = false,
                       .scissor = Rect{0, 0, 1, 1}};
    const Step steps[] = {{.state = locked},
                          {.clear = clear},
                          {.state = locked},
                          {.clear = Clear{.stencil = 1, .scissor = Rect{1, 1, 2, 2}}},
                          {.state = mask}};
    for (const Dialect dialect : {Dialect::Gl, Dialect::WebGl}) {
        const Reading reading = read(print(steps, dialect).code);
        ASSERT_EQ(reading.steps.size(), 5U);
        EXPECT_EQ(reading.steps[1].clear, clear);
        EXPECT_EQ(reading.steps[2].state, locked);
        EXPECT_EQ(reading.steps[4].state, mask);
    }
}

TEST(Printing, LeavesOutWhatTheSourceDoesNotMention) {
    EXPECT_EQ(print(read("glStencilFunc(GL_EQUAL, 1, 0xFF);").steps, Dialect::Unity).code,
              "Stencil\n{\n    Ref 1\n    Comp Equal\n}\n");
    EXPECT_THAT(print(read("Stencil { Ref 1 }").steps, Dialect::Gl).code,
                HasSubstr("glDepthFunc(GL_LEQUAL);"));
}

TEST(Printing, NamesTheFieldThatTheTargetCannotExpress) {
    const State two_masks{.stencil = {.front = {.write_mask = 1}}, .cull = Cull::None};
    EXPECT_THAT(print(two_masks, Dialect::WebGl).error.value_or(""), HasSubstr("`write_mask`"));
    EXPECT_THAT(print(State{.stencil = {.back = {.pass = Op::Zero}}, .cull = Cull::None}, Dialect::ThreeJs)
                    .error.value_or(""),
                HasSubstr("`pass`"));
    EXPECT_THAT(print(State{.color_write = {true, false, false, true}}, Dialect::ThreeJs).error.value_or(""),
                HasSubstr("`color_write`"));
    EXPECT_THAT(print(State{.cull = Cull::Both}, Dialect::Metal).error.value_or(""), HasSubstr("`cull`"));
    EXPECT_FALSE(print(two_masks, Dialect::Vulkan).error);
}

TEST(Printing, WarnsOfWhatTheTargetNeedsBesides) {
    using testing::Contains;
    EXPECT_THAT(print(mask, Dialect::WebGl).warnings, Contains(HasSubstr("stencil: true")));
    EXPECT_THAT(print(mask, Dialect::Metal).warnings, Contains(HasSubstr("on the encoder")));
    EXPECT_THAT(print(mask, Dialect::D3d9).warnings, Contains(HasSubstr("Clockwise")));
    EXPECT_THAT(print(read("Tags { \"Queue\" = \"Overlay\" } Stencil { Ref 1 }").steps, Dialect::Gl).warnings,
                Contains(HasSubstr("4000")));
}

}  // namespace
}  // namespace lab::dialects
