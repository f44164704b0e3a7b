#include "support/ray_cast.hpp"
#include "support/studio.hpp"
#include "worlds.hpp"

namespace lab::test {
namespace {

// A pixel holds a face's number if its ray meets that face before anything outside, and then it shows what
// that world alone would show.
int count_leaks(std::vector<std::string> options) {
    options.insert(options.begin(), "size 240x135");
    Photo photo(options);
    const Image picture = photo.picture();
    const Frame frame = photo.frame();
    const Pass& outside = frame.passes[1];
    RayScene scene;
    scene.add(outside.draws);

    std::vector<Draw> faces;
    std::vector<Image> alone;
    for (const Group& group : frame.groups) {
        faces.push_back(photo.pass(group.key + "/mark").draws[0]);
        faces.back().model = Scenery::sway(frame.time) * faces.back().model;
        const auto only_this_world = [&](Frame& into) {
            for (Pass pass : frame.passes) {
                if (pass.parent != group.key) continue;
                if (pass.key.ends_with("sky")) pass.state.depth = depth::overwrite;
                pass.state.stencil = stencil::off;
                into.passes.push_back(pass);
            }
        };
        alone.push_back(Photo({"size 240x135"}, sample_of(only_this_world)).picture());
    }
    scene.add(faces);
    photo.set("step outside");
    const Image without_worlds = photo.picture();

    int leaks = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const auto hit = scene.first_hit(Line::through_pixel(outside.view, x, y, picture.size));
            const Image* expected = &without_worlds;
            for (std::size_t i = 0; i < faces.size() && hit; ++i) {
                if (hit->draw == &faces[i]) expected = &alone[i];
            }
            leaks += picture.at(x, y) != expected->at(x, y);
        }
    }
    return leaks;
}

TEST(Box, NoWorldLeaksAtAnyAngle) {
    for (int i = 0; i < 10; ++i) {
        const std::vector<std::string> options{"time " + std::to_string(2 * i),
                                               "set yaw=" + std::to_string(37 * i - 170),
                                               "set pitch=" + std::to_string(i * 53 % 170 - 85)};
        EXPECT_LE(count_leaks(options), 6) << testing::PrintToString(options);
    }
}

TEST(Box, EachSwitchMakesOneLeak) {
    for (const char* option : {"set confine=off", "set test_faces=off", "set reset_depth=off"}) {
        EXPECT_GT(count_leaks({option}), 60) << option;
    }
}

}  // namespace
}  // namespace lab::test
