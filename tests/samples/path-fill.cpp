#include <set>

#include <gmock/gmock.h>

#include "look/palette.hpp"
#include "paths.hpp"
#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

using Loops = std::vector<std::vector<dvec2>>;

// By de Casteljau's construction, and far finer than a pixel.
Loops finely(const Path& path) {
    Loops loops;
    for (const Contour& contour : path) {
        std::vector<dvec2>& loop = loops.emplace_back();
        for (const Curve& curve : contour) {
            for (int step = 0; step <= 64; ++step) {
                std::vector<dvec2> points(curve.begin(), curve.end());
                for (int left = 3; left > 0; --left) {
                    for (int i = 0; i < left; ++i)
                        points[i] = glm::mix(points[i], points[i + 1], step / 64.0);
                }
                loop.push_back(points[0]);
            }
        }
    }
    return loops;
}

// The crossings of a ray to the right: upwards is one more, downwards one less.
int winding(const Loops& loops, dvec2 point) {
    int count = 0;
    for (const std::vector<dvec2>& loop : loops) {
        for (std::size_t i = 1; i < loop.size(); ++i) {
            const dvec2 a = loop[i - 1], b = loop[i];
            if ((a.y > point.y) == (b.y > point.y)) continue;
            if (a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) > point.x) count += b.y > a.y ? 1 : -1;
        }
    }
    return count;
}

float value_of(const Photo& photo, const std::string& name) {
    for (const Parameter* parameter : photo.figure.sample().parameters()) {
        if (parameter->name == name) return static_cast<float>(parameter->value());
    }
    ADD_FAILURE() << name;
    return 0;
}

struct Score {
    int wrong_counts, wrong_colors;
    std::set<int> windings;
};

Score score(Photo& photo) {
    photo.set("set lines=off");
    std::vector<vec2> points;
    for (const char digit : std::string("1234567"))
        points.emplace_back(value_of(photo, {'x', digit}), value_of(photo, {'y', digit}));
    const Loops path = finely(ornament(points, photo.frame().time, value_of(photo, "reverse_hole") != 0));
    const Loops clip = finely(heart());
    const bool clipped = value_of(photo, "clip") != 0;
    for (const char* side : {"non-zero", "even-odd"}) photo.set(concat({"edit ", side, "/notes.skip=on"}));
    const Pass& left = photo.pass("non-zero/notes");
    const glm::dmat4 to_path[] = {glm::inverse(left.view.to_clip()),
                                  glm::inverse(photo.pass("even-odd/notes").view.to_clip())};
    const Image picture = photo.picture();
    const StencilImage stencil = photo.stencil();

    Score result{};
    const auto expected = [&](int x, int y, dvec2 point) {
        const bool even_odd = !left.state.scissor->contains(x, y);
        const dvec2 at = to_path[even_odd] * glm::dvec4(point, 0, 1);
        const bool kept = !clipped || winding(clip, at) != 0;
        const int count = kept ? winding(path, at) : 0;
        result.windings.insert(count);
        const int stored = !clipped ? count & 0xFF : kept ? 0x80 | (count & 0x7F) : 0;
        return std::pair{stored, even_odd ? count % 2 != 0 : count != 0};
    };
    const Sampling sampling{.stride = 4, .slack = 0.25};
    result.wrong_counts = count_disagreements(picture.size, sampling, [&](int x, int y, dvec2 point) {
        return stencil.at(x, y) == expected(x, y, point).first;
    });
    result.wrong_colors = count_disagreements(picture.size, sampling, [&](int x, int y, dvec2 point) {
        const bool filled =
            picture.at(x, y) != pack(palette::night) && picture.at(x, y) != pack(palette::dusk);
        return filled == expected(x, y, point).second;
    });
    return result;
}

TEST(PathFill, CountsTheWindingsAndFillsByEachRule) {
    std::set<int> seen;
    for (const std::vector<std::string>& options : std::vector<std::vector<std::string>>{
             {},
             {"time 4.5", "set reverse_hole=off"},
             {"time 9", "size 240x400", "set x2=0.9", "set x7=-0.9", "set y1=-0.3"},
             {"time 2", "set clip=on", "set x4=1.1", "set x5=-1.1"}}) {
        Photo photo(options);
        const Score result = score(photo);
        EXPECT_EQ(result.wrong_counts, 0) << testing::PrintToString(options);
        EXPECT_EQ(result.wrong_colors, 0) << testing::PrintToString(options);
        EXPECT_THAT(photo.findings(), testing::IsEmpty());
        seen.insert(result.windings.begin(), result.windings.end());
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({-1, 0, 1, 2, 3, 4}));
}

TEST(PathFill, ABareFanAndAClampedCountBothSpill) {
    Photo bare({"set stencil=off"}), clamped({"set wrap=off"});
    EXPECT_GT(score(bare).wrong_colors, 200);
    EXPECT_GT(score(clamped).wrong_colors, 20);
    EXPECT_THAT(clamped.findings(), testing::Contains("counter-clamped"));
}

TEST(PathFill, WipingLeavesThePictureAndOnlyTheClipBit) {
    Photo photo({"set clip=on"});
    const Image kept = photo.picture();
    photo.set("set wipe=on");
    EXPECT_EQ(count_different(photo.picture(), kept), 0);
    const StencilImage stencil = photo.stencil();
    EXPECT_THAT(std::set<int>(stencil.pixels.begin(), stencil.pixels.end()), testing::ElementsAre(0, 0x80));
}

TEST(PathFill, APointFollowsThePointerInEitherHalf) {
    for (const char* key : {"non-zero/notes", "even-odd/notes"}) {
        Photo photo;
        const mat4 to_clip = photo.pass(key).view.to_clip();
        photo.figure.change([&](Sample& sample) {
            sample.on_press({photo.figure.moment(), to_clip * vec4(0.8f, 0.66f, 0, 1)});
            sample.on_drag({photo.figure.moment(), to_clip * vec4(0.25f, -0.5f, 0, 1)});
        });
        EXPECT_NEAR(value_of(photo, "x3"), 0.25, 0.002) << key;
        EXPECT_NEAR(value_of(photo, "y3"), -0.5, 0.002) << key;
    }
}

}  // namespace
}  // namespace lab::test
