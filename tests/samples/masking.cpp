#include <gmock/gmock.h>

#include "support/ray_cast.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Masking, TrianglesCoverThePublishedNumberOfPixels) {
    for (const Api api : {Api::Core, Api::Es}) {
        use_api(api);
        const Image picture = Photo({"size 800x480", "set scene=triangles"}).picture();
        const auto count = [&](unsigned hex) {
            return std::count(picture.pixels.begin(), picture.pixels.end(), pack(rgb(hex)));
        };
        EXPECT_EQ(count(0x0000ff), 32593);
        EXPECT_EQ(count(0x6495ed), 800 * 480 - 32593);
    }
}

TEST(Masking, TheLensShowsTheOtherVillageInsideACircleOnly) {
    Photo photo({"set size=0.5", "set pointer_x=-0.2", "set pointer_y=0.1"});
    const Image lens = photo.picture();
    photo.set("set pointer_x=1");
    photo.set("set size=0.1");
    const Image day = photo.picture();
    photo.set("set invert=on");
    const Image night = photo.picture();
    for (int y = 0; y < 270; ++y) {
        for (int x = 0; x < 440; ++x) {
            const float radius = glm::distance(vec2(x, y) + 0.5f, {192, 148.5f}) / 67.5f;
            if (radius > 0.99f && radius < 1.06f) continue;  // the rim
            ASSERT_EQ(lens.at(x, y), (radius < 1 ? night : day).at(x, y)) << x << "," << y;
        }
    }
}

TEST(Masking, OnlyDiscardCutsAMaskFromATexture) {
    const auto marked = [](const char* discard) {
        const StencilImage values = Photo({"set shape=texture", "set size=0.5", discard}).stencil();
        return std::count(values.pixels.begin(), values.pixels.end(), 1);
    };
    EXPECT_EQ(marked("set discard=off"), 162 * 162);
    EXPECT_NEAR(marked("set discard=on"), 0.5 * 162 * 162, 0.06 * 162 * 162);
}

TEST(Masking, MasksAreWhereARayHitsThem) {
    for (const char* scene : {"set scene=hole", "set scene=silhouette"}) {
        for (const char* time : {"time 0", "time 4"}) {
            Photo photo({"size 240x135", scene, time});
            const Pass& mask = photo.pass("mask");
            RayScene shape;
            shape.add(mask.draws);
            const StencilImage values = photo.stencil();
            int wrong = 0;
            for (int y = 0; y < 135; ++y) {
                for (int x = 0; x < 240; ++x) {
                    wrong += shape.first_hit(Line::through_pixel(mask.view, x, y, values.size)).has_value() !=
                             (values.at(x, y) == 1);
                }
            }
            EXPECT_LE(wrong, 4) << scene << " " << time;
        }
    }
}

TEST(Masking, TheCubeVanishesWhenDrawnFirstAndDarkensWhenTinted) {
    Photo photo({"set scene=window"});
    const Image plain = photo.picture();
    EXPECT_THAT(photo.findings(), IsEmpty());
    photo.set("set tint=on");
    EXPECT_NEAR(photo.picture().at(240, 135)[0], plain.at(240, 135)[0] / 2.0, 1);
    photo.set("set tint=off");
    photo.set("set cube_first=on");
    EXPECT_THAT(photo.findings(), ElementsAre("read-before-write"));
    EXPECT_EQ(count_different(photo.picture(), Photo({"set scene=window", "edit cube.skip=on"}).picture()),
              0);
    EXPECT_GT(count_different(photo.picture(), plain), 5000);
}

TEST(Masking, AMaskThatWritesDepthIsReported) {
    EXPECT_THAT(Photo({"set mask_depth=on"}).findings(), ElementsAre("mask-hides-content"));
    for (const char* scene : {"set scene=triangles", "set scene=hole", "set scene=silhouette"}) {
        EXPECT_THAT(Photo({scene}).findings(), IsEmpty()) << scene;
    }
}

}  // namespace
}  // namespace lab::test
