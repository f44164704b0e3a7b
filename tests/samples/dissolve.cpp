#include <set>

#include <gmock/gmock.h>

#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

struct Score {
    int wrong_bits, wrong_colors;
};

// Rays find each bit. The picture must be, pixel by pixel, that of one season drawn alone and with no
// stencil test at all, under the outline.
Score score(Photo& photo, int outlined_seasons = 0b11) {
    const Image picture = photo.picture();
    const StencilImage stencil = photo.stencil();
    const Passes passes = photo.frame().passes;
    const auto alone = [&](std::string_view other) {
        return Photo({concat({"size ", format_number(picture.size.x), "x", format_number(picture.size.y)})},
                     sample_of([&](Frame& frame) {
                         for (Pass pass : passes) {
                             if (pass.number == 0 || pass.key == "outline" || pass.key.starts_with(other))
                                 continue;
                             pass.state.stencil = stencil::off;
                             frame.passes.push_back(pass);
                         }
                     }))
            .picture();
    };
    const Image seasons[] = {alone("winter"), alone("autumn")};

    RayScene sculpture, halo, pattern, scenery[2];
    sculpture.add(photo.pass("sculpture").draws);
    halo.add(photo.pass("outline").draws);
    pattern.add(photo.pass("pattern").draws);
    scenery[0].add(photo.pass("autumn").draws);
    scenery[1].add(photo.pass("winter").draws);
    const View view = photo.pass("sculpture").view;
    const auto bits = [&](dvec2 point) {
        return (pattern.first_hit({{point, 1}, {0, 0, -1}}) ? 1 : 0) |
               (sculpture.first_hit(line_through(view, point)) ? 2 : 0);
    };
    const auto color = [&](int x, int y, dvec2 point) {
        const int both = bits(point), season = both & 1;
        const Line line = line_through(view, point);
        const std::optional<Hit> rim = both & 2 ? std::nullopt : halo.first_hit(line);
        const bool outlined =
            rim && (outlined_seasons >> season & 1) && !scenery[season].first_hit(line, 0, rim->distance);
        return outlined ? pack(white) : seasons[season].at(x, y);
    };
    return {count_disagreements(picture.size, {},
                                [&](int x, int y, dvec2 point) { return stencil.at(x, y) == bits(point); }),
            count_disagreements(picture.size, {}, [&](int x, int y, dvec2 point) {
                return picture.at(x, y) == color(x, y, point);
            })};
}

TEST(Dissolve, EachEffectKeepsToItsOwnBit) {
    for (const auto& [options, outlined] : std::vector<std::pair<std::vector<std::string>, int>>{
             {{"size 400x225"}, 0b11},
             {{"size 320x180", "time 9", "set pattern=blinds", "set outline=winter", "set pitch=3"}, 0b10},
             {{"size 180x320", "time 18", "set pattern=blocks", "set outline=autumn", "set yaw=120"}, 0b01},
             {{"size 320x180", "time 11", "set pattern=star", "set pitch=60"}, 0b11}}) {
        Photo photo(options);
        const Score result = score(photo, outlined);
        EXPECT_EQ(result.wrong_bits, 0) << testing::PrintToString(options);
        EXPECT_EQ(result.wrong_colors, 0) << testing::PrintToString(options);
        const StencilImage stencil = photo.stencil();
        EXPECT_THAT(std::set<int>(stencil.pixels.begin(), stencil.pixels.end()),
                    testing::ElementsAre(0, 1, 2, 3));
    }
}

TEST(Dissolve, WithoutEitherMaskTheyCollide) {
    Photo writing({"set write_masks=off"}), reading({"set read_masks=off"});
    const Score written = score(writing), read = score(reading);
    EXPECT_GT(written.wrong_bits, 100);
    EXPECT_GT(written.wrong_colors, 100);
    EXPECT_EQ(read.wrong_bits, 0) << "a read mask changes no value";
    EXPECT_GT(read.wrong_colors, 15);
}

TEST(Dissolve, EveryPatternGrowsFromNothingToEverything) {
    for (const char* pattern : {"honeycomb", "blocks", "blinds", "star"}) {
        for (const char* size : {"size 160x90", "size 60x130"}) {
            Photo photo({size, "set sway=off", concat({"set pattern=", pattern}), "edit sculpture.skip=on"});
            StencilImage before(photo.figure.moment().size);
            for (const double progress : {0.0, 0.2, 0.5, 0.8, 1.0}) {
                photo.set("set progress=" + format_number(progress));
                const StencilImage now = photo.stencil();
                EXPECT_TRUE(std::equal(now.pixels.begin(), now.pixels.end(), before.pixels.begin(),
                                       std::greater_equal()))
                    << pattern;
                EXPECT_EQ(now == before, progress == 0) << pattern << " " << progress;
                before = now;
            }
            EXPECT_EQ(std::count(before.pixels.begin(), before.pixels.end(), 0), 0) << pattern << " " << size;
        }
    }
}

}  // namespace
}  // namespace lab::test
