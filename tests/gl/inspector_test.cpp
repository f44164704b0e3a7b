#include <random>
#include <set>

#include <gmock/gmock.h>

#include "geometry/shapes.hpp"
#include "support/history_check.hpp"

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Overlapping triangles under random states, many of them coplanar, with clears that are masked or scissored.
void draw_random_frame(Frame& frame, unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto mask = [&] { return static_cast<std::uint8_t>(below(2) ? 0xFF : below(256)); };
    const auto op = [&] { return static_cast<Op>(below(8)); };
    const auto box = [&] {
        return below(4) ? std::nullopt : std::optional(Rect{below(16), below(16), below(24), below(24)});
    };
    for (int i = 0; i < 6; ++i) {
        StencilFace front{static_cast<Compare>(below(3) ? below(8) : 7),
                          below(2) ? below(3) : below(300),
                          mask(),
                          mask(),
                          op(),
                          op(),
                          op()};
        StencilFace back = front;
        back.pass = op();
        back.compare = static_cast<Compare>(below(8));
        Pass& pass =
            frame.pass("p" + std::to_string(i), "",
                       {.stencil = {below(8) > 0, front, back},
                        .depth = {below(4) > 0, below(2) ? Compare::Less : Compare::LessEqual, below(2) > 0},
                        .cull = static_cast<Cull>(below(3)),
                        .front_face = static_cast<Winding>(below(2)),
                        .scissor = box()});
        if (below(5) == 0)
            pass.clear({.stencil = below(300), .stencil_write_mask = mask(), .scissor = box()});
        MeshData mesh;
        for (int triangle = 0; triangle < 5; ++triangle) {
            const float depth = below(3) / 4.0f;
            const auto corner = [&] {
                const vec2 at{below(65) / 16.0f - 2,
                              below(65) / 16.0f - 2};  // often exactly on a pixel's edge
                return vec3(at, depth + 0.1f * at.x);
            };
            mesh.add_fan({corner(), corner(), corner()});
        }
        pass.draw({mesh}, programs::solid);
    }
}

// All eight bits of every pixel, trusting nothing about where values can be.
StencilImage read_everything(Photo& photo) {
    Surface surface;
    renderer().render(photo.frame(), surface, 0);
    const Rect area = photo.frame().area();
    BitBoxes everywhere;
    everywhere.fill(area);
    clear_scratch(renderer(), 0, area);
    add_stencil_to_scratch(renderer(), 0, everywhere, area);
    const Image colors = renderer().read(Attachments::scratch, area);
    StencilImage values(colors.size);
    for (std::size_t i = 0; i < colors.pixels.size(); ++i) values.pixels[i] = colors.pixels[i][0];
    return values;
}

TEST(Inspector, TellsTheTruthAboutRandomFrames) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Photo photo({"size 32x32", "view stencil"},
                    sample_of([seed](Frame& frame) { draw_random_frame(frame, seed); }));
        const StencilImage values = read_everything(photo);
        ASSERT_TRUE(photo.stencil() == values);
        const Image view = photo.picture();
        for (std::size_t i = 0; i < view.pixels.size(); ++i)
            ASSERT_LE(difference(view.pixels[i], pack(value_color(values.pixels[i]))), 1);
        for (const LegendEntry& entry : photo.stage.legend()) {
            EXPECT_EQ(entry.pixels,
                      std::count(values.pixels.begin(), values.pixels.end(), std::stoi(entry.label)));
        }
        std::mt19937 random(seed);
        for (int i = 0; i < 12; ++i) expect_sound_history(photo, values, {random() % 32, random() % 32});
    }
}

TEST(Inspector, MissesNoFragmentOfAFineMeshThatReachesBehindTheEye) {
    Photo photo({"size 48x48"}, sample_of([knot = Mesh(shapes::knot())](Frame& frame) {
                    frame.view.projection = glm::perspective(2.0f, 1.0f, 0.05f, 10.0f);
                    frame
                        .pass("count", "",
                              {.stencil = stencil::both_faces({.pass = Op::IncrementWrap}),
                               .depth = depth::off,
                               .cull = Cull::None})
                        .draw({knot, translation({0.3f, 0, -0.5f}) * rotation(70, x_axis)})
                        .draw({knot, translation({0, 0, -4})});
                }));
    const StencilImage counts = photo.stencil();
    for (int i = 0; i < 96; ++i) {
        const ivec2 pixel{i / 2, 20 + i % 8};
        EXPECT_EQ(photo.stage.history(pixel).events.size(), 1u + counts.at(pixel.x, 47 - pixel.y)) << i;
    }
}

// The left half is marked; a wall hides the top half.
std::unique_ptr<Sample> three_outcomes() {
    return sample_of([](Frame& frame) {
        const Draw cover{shapes::cover(), identity, white, programs::solid};
        frame
            .pass("mask", "",
                  {.stencil = stencil::write(1),
                   .depth = depth::off,
                   .color_write = false,
                   .scissor = Rect{0, 0, 2, 4}})
            .draw(cover);
        frame.pass("wall", "", {.scissor = Rect{0, 2, 4, 2}})
            .draw({cover.mesh, translation({0, 0, -0.5f}), rgb(0xff0000), programs::solid});
        frame.begin_group("inner", "");
        frame.pass("content", "", {.stencil = stencil::equal(1)}).draw(cover);
        frame.end_group();
    });
}

TEST(Inspector, SpellsOutTheArithmetic) {
    Photo photo({"size 4x4"}, three_outcomes());
    const auto last = [&](ivec2 pixel) { return photo.stage.history(pixel).events.back().text(); };
    EXPECT_EQ(last({3, 3}), "ref 1 & 0xFF == stored 0 & 0xFF is false: stencil failed, Keep, 0 → 0");
    EXPECT_EQ(last({0, 0}), "ref 1 & 0xFF == stored 1 & 0xFF is true: depth failed, Keep, 1 → 1");
    EXPECT_EQ(last({0, 3}), "ref 1 & 0xFF == stored 1 & 0xFF is true: passed, Keep, 1 → 1");
}

TEST(Inspector, ViewsShowOutcomesDepthBitsAndGhosts) {
    Photo photo({"size 4x4", "view outcome"}, three_outcomes());
    const std::vector<LegendEntry> legend = photo.stage.legend();
    const auto meaning = [&](int x, int y) {
        const PackedColor color = photo.picture().at(x, y);
        const auto entry = std::find_if(legend.begin(), legend.end(),
                                        [&](const LegendEntry& one) { return pack(one.color) == color; });
        return entry == legend.end() ? "" : entry->label;
    };
    EXPECT_THAT((std::array{meaning(0, 0), meaning(3, 0), meaning(0, 3)}),
                ElementsAre("passed", "failed stencil", "failed depth"));

    photo.set("view depth");
    EXPECT_GT(photo.picture().at(0, 3)[0], photo.picture().at(0, 0)[0]);
    EXPECT_GT(photo.picture().at(0, 0)[0], photo.picture().at(3, 0)[0]);

    for (const char* option : {"view stencil", "edit mask.ref=6", "bit 2"}) photo.set(option);
    EXPECT_EQ(photo.picture().at(0, 0), pack(value_color(1)));
    photo.set("bit 0");
    EXPECT_EQ(photo.picture().at(0, 0), pack(value_color(0)));

    for (const char* option : {"view color", "step mask", "ghost on"}) photo.set(option);
    EXPECT_GT(photo.picture().at(0, 0)[2], 50);
    EXPECT_EQ(photo.picture().at(3, 0), pack(black));
}

TEST(Inspector, GivesEachValueAColourOfItsOwn) {
    std::set<PackedColor> colors;
    for (int value = 0; value < 256; ++value) colors.insert(pack(value_color(value)));
    EXPECT_EQ(colors.size(), 256u);
}

TEST(Edits, MovePassesAmongTheirSiblingsAndKeepTheirNumbers) {
    Photo photo({"size 4x4", "edit 1.before=end"}, three_outcomes());
    const auto order = [&] {
        std::string numbers;
        for (const Pass& pass : photo.frame().passes) numbers += std::to_string(pass.number);
        return numbers;
    };
    EXPECT_EQ(order(), "0231");
    EXPECT_THAT(photo.findings(), ElementsAre("read-before-write"));
    photo.set("edit " + move_among_siblings(photo.frame(), 3, -1).value().text());
    EXPECT_EQ(order(), "0213");
    EXPECT_THAT(photo.figure.set("edit", "3.before=1").value_or(""), HasSubstr("only among its siblings"));
    photo.set("reset edits");
    EXPECT_EQ(order(), "0123");
}

TEST(Edits, BecomeKeysInTheAddressAndOverrideEarlierOnes) {
    Photo photo({"edit 3.Back.Pass = Zero", "edit 3.pass=invert", "edit 1.write_mask=0x0F", "step 3"},
                three_outcomes());
    EXPECT_THAT(
        photo.figure.address(),
        ElementsAre(Option{"time", "0"}, Option{"msaa", "0"}, Option{"step", "inner/content"},
                    Option{"edit", "inner/content.pass=invert"}, Option{"edit", "mask.write_mask=0x0f"}));
}

TEST(Edits, AreRefusedWithTheirCause) {
    Photo photo({}, three_outcomes());
    for (const auto& [edit, cause] : {std::pair{"9.ref=1", "passes 0 to 3"},
                                      {"maks.ref=1", "mean \"mask\""},
                                      {"1.compar=less", "mean \"compare\""},
                                      {"1.compare=keep", "is not one of never"},
                                      {"1.back.ref=2", "as WebGL demands"},
                                      {"1.read_mask=256", "nearest value is 255"},
                                      {"compare=less", "PASS.FIELD=VALUE"}}) {
        EXPECT_THAT(photo.figure.set("edit", edit).value_or(""), HasSubstr(cause)) << edit;
    }
    EXPECT_TRUE(photo.figure.edits().empty());
}

TEST(Edits, ABrokenClearShowsWhatTheFrameBeforeLeft) {
    Photo photo({"size 4x4", "edit 0.write_mask=0", "edit mask.pass=increment_wrap"}, three_outcomes());
    EXPECT_EQ(photo.stencil().at(0, 0), 2);
    EXPECT_THAT(photo.findings(), ElementsAre("clear-blocked"));
    expect_sound_history(photo, photo.stencil(), {0, 0});
}

TEST(Findings, ArriveTheSameWhenTheirWorkIsSpreadOut) {
    Photo photo({"size 1280x720", "set mask_depth=on"});
    int steps = 1;
    for (; photo.stage.continue_checking(); ++steps) photo.stage.draw_and_finish();
    EXPECT_EQ(steps, static_cast<int>(photo.frame().passes.size()));
    ASSERT_EQ(photo.stage.findings().size(), 1u);
    for (const Edit& edit : photo.stage.findings()[0].edits) photo.set("edit " + edit.text());
    while (photo.stage.continue_checking()) continue;
    EXPECT_TRUE(photo.stage.findings().empty());
}

}  // namespace
}  // namespace lab::test
