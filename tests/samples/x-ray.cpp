#include <gmock/gmock.h>

#include "garden.hpp"
#include "geometry/shapes.hpp"
#include "support/unlit.hpp"

namespace lab::test {
namespace {

struct Agreement {
    int hidden = 0, layered = 0, wrong = 0;
};

// A pixel glows, once, if its ray meets scenery first and a character later.
Agreement compare_with_rays(std::vector<std::string> options, const std::optional<Mesh>& model = {}) {
    options.emplace_back("size 320x180");
    Photo photo(options);
    Garden garden;
    if (model) {
        give_model(photo, *model);
        garden.set_model(*model);
    }
    const Image picture = Photo({"size 320x180"}, unlit(photo.frame())).picture();
    const std::vector<Character> characters = garden.characters(photo.frame().time);
    RayScene scenery, bodies;
    scenery.add(photo.pass("scenery").draws);
    for (const Character& character : characters) bodies.add(character.body);

    Agreement agreement;
    agreement.wrong = count_unexpected(picture, photo.frame().view, [&](const Line& line) {
        const std::optional<Hit> front = scenery.first_hit(line);
        const std::vector<Hit> layers = bodies.all_hits(line);
        if (layers.empty()) return front ? front->color : background_of(photo.frame());
        if (!front || layers[0].distance < front->distance) return layers[0].color;
        ++agreement.hidden;
        agreement.layered += layers.size() > 2;
        const auto is_hit = [&](const Draw& part) { return &part == layers[0].draw; };
        const bool first = std::any_of(characters[0].body.begin(), characters[0].body.end(), is_hit);
        return glm::mix(front->color, characters[first ? 0 : 1].glow, 0.75f);
    });
    return agreement;
}

constexpr int allowed = 40;

TEST(XRay, AgreesWithARayCast) {
    const std::vector<std::string> takes[] = {
        {},
        {"time 3", "set yaw=80", "set pitch=5"},
        {"time 7", "set yaw=-20", "set pitch=10", "set distance=7"},
        {"time 0", "set yaw=-66", "set pitch=4"},  // one behind the other
    };
    for (const auto& options : takes) {
        SCOPED_TRACE(testing::PrintToString(options));
        const Agreement agreement = compare_with_rays(options);
        EXPECT_GT(agreement.hidden, 5 * allowed);
        EXPECT_GT(agreement.layered, allowed);
        EXPECT_LE(agreement.wrong, allowed);
    }
}

TEST(XRay, EachSwitchBreaksTheSilhouette) {
    for (const char* fault : {"set mark=off", "set blend_once=off", "set scenery_first=off"})
        EXPECT_GT(compare_with_rays({"set distance=7", fault}).wrong, 3 * allowed) << fault;
}

TEST(XRay, ShowsAnOpenModel) {
    MeshData open = shapes::knot(48);
    open.indices.resize(open.indices.size() / 2);
    const Agreement agreement = compare_with_rays({"time 1"}, open);
    EXPECT_GT(agreement.hidden, 5 * allowed);
    EXPECT_LE(agreement.wrong, allowed);
}

}  // namespace
}  // namespace lab::test
