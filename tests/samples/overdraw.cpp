#include <set>

#include <gmock/gmock.h>

#include "look/palette.hpp"
#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// The faces along the ray that are nearer than all that were drawn before them.
int fragments(const RayScene& scene, const Line& line, bool hidden_too) {
    std::vector<Hit> hits = scene.all_hits(line);
    std::erase_if(hits, [&](const Hit& hit) { return glm::dot(hit.normal, line.direction) > 0; });
    if (hidden_too) return static_cast<int>(hits.size());
    std::sort(hits.begin(), hits.end(), [](const Hit& a, const Hit& b) { return a.draw < b.draw; });
    int count = 0;
    double nearest = 1e9;
    for (const Hit& hit : hits) {
        count += hit.distance < nearest;
        nearest = std::min(nearest, hit.distance);
    }
    return count;
}

int wrong_counts(Photo& photo, const char* key, bool hidden_too = false) {
    const Pass& pass = photo.pass(key);
    RayScene scene;
    scene.add(pass.draws);
    const StencilImage stencil = photo.stencil();
    return count_disagreements(stencil.size, {.stride = 4}, [&](int x, int y, dvec2 point) {
        return !pass.state.scissor->contains(x, y) ||
               stencil.at(x, y) == fragments(scene, line_through(pass.view, point), hidden_too);
    });
}

// Fragments for each pixel that has any.
double average(Photo& photo, const char* key) {
    const StencilImage stencil = photo.stencil();
    double total = 0, covered = 0;
    for (int y = 0; y < stencil.size.y; ++y) {
        for (int x = 0; x < stencil.size.x; ++x) {
            if (!photo.pass(key).state.scissor->contains(x, y)) continue;
            total += stencil.at(x, y);
            covered += stencil.at(x, y) > 0;
        }
    }
    return total / covered;
}

TEST(Overdraw, CountsWhatARayMeets) {
    for (const std::vector<std::string>& options : std::vector<std::vector<std::string>>{
             {}, {"time 7", "set pitch=4", "set distance=6"}, {"time 31", "set pitch=55", "size 270x480"}}) {
        Photo photo(options);
        for (const char* key : {"near-first/count", "far-first/count"})
            EXPECT_EQ(wrong_counts(photo, key), 0) << key << testing::PrintToString(options);
        photo.set("set count=all");
        EXPECT_EQ(wrong_counts(photo, "near-first/count", true), 0);
        EXPECT_GT(wrong_counts(photo, "near-first/count"), 100) << "hidden fragments are not shaded";
    }
}

TEST(Overdraw, TheOrderDecidesTheCostAndNotThePicture) {
    Photo photo({"set heat=off", "size 320x180"});
    EXPECT_LT(average(photo, "near-first/count"), 1.02);
    EXPECT_GT(average(photo, "far-first/count"), 2.2);
    const Image unsorted = photo.picture();
    photo.set("set cull=off");
    EXPECT_GT(wrong_counts(photo, "far-first/count"), 100) << "back faces are shaded too";
    photo.set("set cull=on");
    photo.set("set depth_first=on");
    EXPECT_LT(average(photo, "far-first/count"), 1.002);
    photo.set("step far-first/count");
    const Image prepassed = photo.picture();
    const Rect box = *photo.pass("near-first/count").state.scissor;
    int different = 0;
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            different += difference(unsorted.at(x, y), unsorted.at(x + box.width, y)) > 1 ||
                         difference(unsorted.at(x, y), prepassed.at(x + box.width, y)) > 1;
        }
    }
    EXPECT_LE(different, 8) << "only the rounding of an edge may differ";
}

TEST(Overdraw, EachCountHasTheColourThatTheLegendGivesIt) {
    Photo photo({"set shapes=off", "set pitch=8"});
    const Image picture = photo.picture();
    const StencilImage stencil = photo.stencil();

    // The legend's swatches, from the left, along a row that passes under their digits.
    const vec4 row = photo.pass("legend").view.to_clip() * vec4(0, -0.46f, 0, 1);
    std::vector<PackedColor> swatches;
    for (int x = 0; x < picture.size.x; ++x) {
        const PackedColor color = picture.at(x, static_cast<int>((row.y + 1) / 2 * picture.size.y));
        if (color != pack(palette::night) && (swatches.empty() || swatches.back() != color))
            swatches.push_back(color);
    }
    ASSERT_EQ(swatches.size(), 7u);

    std::set<int> seen;
    int wrong = 0;
    for (std::size_t i = 0; i < stencil.pixels.size(); ++i) {
        const int count = stencil.pixels[i];
        seen.insert(count);
        wrong += count > 0 && difference(picture.pixels[i], swatches[std::min(count, 7) - 1]) > 1;
    }
    EXPECT_EQ(wrong, 0);
    EXPECT_THAT(seen, testing::IsSupersetOf({1, 2, 3, 4, 5, 6, 7, 8}));
}

}  // namespace
}  // namespace lab::test
