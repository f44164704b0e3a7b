// The lab's C++ task: a glow where exactly one beam falls, and the treasure only where both do.
#include "look/palette.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

TEST(LabTask, TheSolutionGlowsInOneBeamAndShowsTheTreasureInTwo) {
    Photo photo({"size 320x180"});
    const Image picture = photo.picture();
    photo.set("edit glow.skip=on");
    photo.set("edit treasure.enabled=off");
    const Image unmasked = photo.picture();

    int wrong = 0, treasure_seen = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const vec2 at = center_of(x, y, picture.size) * vec2(photo.frame().aspect(), 1);
            const float left = glm::length(at + vec2(0.3f, 0)) - 0.8f,
                        right = glm::length(at - vec2(0.3f, 0)) - 0.8f;
            if (std::min(std::abs(left), std::abs(right)) < 0.02f) continue;
            const PackedColor by_beams[] = {pack(palette::night), pack(palette::sand), unmasked.at(x, y)};
            const int beams = static_cast<int>(left < 0) + static_cast<int>(right < 0);
            wrong += difference(picture.at(x, y), by_beams[beams]) > 1;
            treasure_seen += beams == 2 && difference(picture.at(x, y), by_beams[0]) > 1;
        }
    }
    EXPECT_EQ(wrong, 0);
    EXPECT_GT(treasure_seen, 1000);
}

}  // namespace
}  // namespace lab::test
