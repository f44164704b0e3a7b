#include <gmock/gmock.h>

#include "geometry/shapes.hpp"
#include "support/history_check.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;

// Counts the calls of one GL function for as long as it lives.
template <auto& Function>
class CallCounter;
template <typename... Arguments, void (*&Function)(Arguments...)>
class CallCounter<Function> {
public:
    CallCounter() {
        calls = 0;
        real = std::exchange(Function, [](Arguments... arguments) {
            ++calls;
            real(arguments...);
        });
    }
    ~CallCounter() { Function = real; }

    static inline int calls = 0;
    static inline void (*real)(Arguments...) = nullptr;
};

const Draw cover{shapes::cover(), identity, white, programs::solid};

TEST(Renderer, ALeftoverMaskOrScissorCannotBlockAClear) {
    Photo photo({"size 8x8"}, sample_of([](Frame& frame) {
                    frame.pass("mark", "", {.stencil = stencil::write(9)}).draw(cover);
                    frame
                        .pass("lock", "",
                              {.stencil = stencil::write(1, 0),
                               .depth = depth::read_only,
                               .color_write = false,
                               .scissor = Rect{0, 0, 1, 1}})
                        .draw(cover);
                    frame.pass("wipe", "").clear(clear_all(rgb(0xff0000)));
                    frame.pass("behind", "", {.scissor = Rect{4, 4, 4, 4}})
                        .draw({cover.mesh, translation({0, 0, 0.5f}), rgb(0x00ff00), programs::solid});
                }));
    EXPECT_TRUE(photo.stencil() == StencilImage({8, 8}, 0));
    EXPECT_EQ(photo.picture().at(2, 2), pack(rgb(0xff0000)));
    EXPECT_EQ(photo.picture().at(6, 6), pack(rgb(0x00ff00)));
}

TEST(Renderer, SkipsRedundantStateCalls) {
    Photo photo({"size 8x8"}, sample_of([](Frame& frame) {
                    for (int i = 0; i < 50; ++i)
                        frame.pass("same", "", {.stencil = stencil::equal(1)}).draw(cover);
                }));
    const CallCounter<glad_glStencilFuncSeparate> comparisons;
    const CallCounter<glad_glDepthFunc> depth_comparisons;
    const CallCounter<glad_glUseProgram> programs;
    photo.picture();
    EXPECT_EQ(comparisons.calls, 2);
    EXPECT_EQ(depth_comparisons.calls, 1);
    EXPECT_EQ(programs.calls, 1);
}

TEST(Renderer, DrawsOnlyTheSamplesOwnDrawsAndOnlyWhenSomethingChanged) {
    Photo photo({"msaa 4"});
    int draws = 0;
    for (const Pass& pass : photo.frame().passes) draws += static_cast<int>(pass.draws.size());
    const CallCounter<glad_glDrawElements> counter;
    const CallCounter<glad_glReadPixels> readbacks;
    for (int i = 0; i < 3; ++i) {
        photo.figure.advance(0.1);
        photo.stage.present();
    }
    EXPECT_EQ(counter.calls, draws);
    EXPECT_EQ(readbacks.calls, 0);
}

TEST(Renderer, FreesTheBuffersOfMeshesThatAreGone) {
    Photo photo({"size 8x8", "paused off"},
                sample_of([](Frame& frame) { frame.pass("new", "").draw({shapes::quad()}); }));
    const auto draw_frames = [&](int count) {
        for (int i = 0; i < count; ++i) {
            photo.figure.advance(0.1);
            photo.picture();
        }
    };
    draw_frames(3);
    const CallCounter<glad_glGenBuffers> made;
    draw_frames(50);
    EXPECT_EQ(made.calls, 0);
}

TEST(Renderer, SharesAStencilBetweenTargetsAndSamplesAnEarlierOne) {
    Photo photo({"size 8x8", "msaa 4"}, sample_of([](Frame& frame) {
                    const int marks = frame.add_target();
                    const int paint = frame.add_target({.depth_from = marks});
                    frame.pass("mark", "", {.stencil = stencil::write(5), .scissor = Rect{0, 0, 4, 8}})
                        .into(marks)
                        .clear(clear_all(black))
                        .draw(cover);
                    frame.pass("paint", "", {.stencil = stencil::equal(5), .depth = depth::off})
                        .into(paint)
                        .clear({.color = {{0, 0, 0, 1}}})
                        .draw(cover);
                    const Texture ramp({256, 1},
                                       [](vec2 at) { return at.x > 0.5f ? rgb(0x00ff00) : rgb(0x0000ff); });
                    frame.pass("show", "")
                        .draw(cover, {"flat.vert", "inspect/values.frag"},
                              {{"u_values", TargetColor{paint}}, {"u_palette", ramp}});
                }));
    EXPECT_EQ(photo.picture().at(1, 1), pack(rgb(0x00ff00)));
    EXPECT_EQ(photo.picture().at(6, 1), pack(rgb(0x0000ff)));
    EXPECT_EQ(photo.stencil().at(1, 1), 5);
    expect_sound_history(photo, photo.stencil(), {1, 1});
}

TEST(Renderer, CountsEachInstance) {
    Photo photo(
        {"size 8x8"}, sample_of([](Frame& frame) {
            Draw thrice = cover;
            thrice.instances = 3;
            frame
                .pass("count", "",
                      {.stencil = stencil::both_faces({.pass = Op::IncrementWrap}), .depth = depth::off})
                .draw(thrice);
        }));
    EXPECT_EQ(photo.stencil().at(3, 3), 3);
    EXPECT_EQ(photo.stage.history({3, 3}).events.size(), 4u);
}

TEST(Shaders, AnErrorNamesItsFileAndLineAndTheLastGoodProgramStays) {
    for (const Api api : {Api::Core, Api::Es}) {
        use_api(api);
        Photo photo;
        const Image good = photo.picture();
        ProgramCache& programs = renderer().programs();
        const auto reload = [&](const std::string& text) {
            programs.replace("lighting.glsl", text);
            photo.stage.invalidate();
            return photo.picture();
        };
        std::string original;
        for (const ShaderFile& file : programs.files()) {
            if (file.name == "lighting.glsl") original = file.text;
        }
        EXPECT_EQ(count_different(reload("// one\r\n\r\nfloat broken = missing;\r\n" + original), good), 0);
        EXPECT_THAT(programs.problem().value_or(""), HasSubstr("shaders/lighting.glsl:3: error"));
        reload("#include \"nowhere.glsl\"\n" + original);
        EXPECT_EQ(programs.problem(), "shaders/lighting.glsl:1: there is no shaders/nowhere.glsl");
        EXPECT_GT(count_different(reload("\xEF\xBB\xBF#define sqrt abs\n" + original), good), 1000);
        EXPECT_EQ(count_different(reload(original), good), 0);
    }
}

}  // namespace
}  // namespace lab::test
