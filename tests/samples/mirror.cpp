#include <gmock/gmock.h>

#include "geometry/shapes.hpp"
#include "look/palette.hpp"
#include "support/unlit.hpp"
#include "terrace.hpp"

namespace lab::test {
namespace {

// Bounces each ray off the glass, with no stencil, matrix or winding.
class MirrorTracer {
public:
    explicit MirrorTracer(Photo& photo)
        : objects_(terrace_.objects(photo.frame().time)), subject_(photo.pass("subject").draws.front()) {
        for (RayScene* scene : {&casters_, &scene_}) {
            scene->add(objects_);
            scene->add(subject_);
        }
        scene_.add(terrace_.foundation());
        scene_.add(terrace_.floor());
        for (const Mirror& mirror : terrace_.mirrors()) scene_.add(mirror.glass);
    }

    Color trace(const Line& line, int bounces = 0) {
        for (const Hit& hit : scene_.all_hits(line)) {
            if (hit.draw != &subject_ && glm::dot(hit.normal, line.direction) > 0) continue;
            const dvec3 point = line.at(hit.distance);
            if (hit.draw->color.a < 1) {
                ++reflected[bounces];
                const Color beyond = trace({point, glm::reflect(line.direction, hit.normal)}, bounces + 1);
                return glm::mix(beyond, hit.color, hit.color.a);
            }
            if (hit.draw != &terrace_.floor() || !casters_.first_hit({point, Terrace::sun.position}))
                return hit.color;
            reflected_shadow += bounces > 0;
            return glm::mix(hit.color, palette::dusk, 0.35f);
        }
        return Terrace::sky_color;
    }

    int reflected[3] = {}, reflected_shadow = 0;

private:
    Terrace terrace_;
    std::vector<Draw> objects_;
    Draw subject_;
    RayScene scene_, casters_;
};

int count_wrong(Photo& photo, MirrorTracer& tracer) {
    const Image picture = Photo({"size 256x144"}, unlit(photo.frame())).picture();
    return count_unexpected(picture, photo.pass("world").view,
                            [&](const Line& line) { return tracer.trace(line); });
}

int count_wrong(std::vector<std::string> options) {
    options.emplace_back("size 256x144");
    Photo photo(options);
    MirrorTracer tracer(photo);
    return count_wrong(photo, tracer);
}

constexpr int allowed = 37;  // one pixel in a thousand

TEST(Mirror, AgreesWithARayTracer) {
    const std::vector<std::string> takes[] = {
        {"time 3", "set yaw=-40", "set pitch=35"},
        {"time 7", "set yaw=0", "set pitch=6", "set distance=6"},
        {"time 5", "set yaw=75", "set pitch=12"},
        {"time 9", "set yaw=160", "set pitch=50"},  // behind the wall
    };
    for (const auto& options : takes)
        EXPECT_LE(count_wrong(options), allowed) << testing::PrintToString(options);
}

TEST(Mirror, ReflectionsHoldShadowsAndTheOtherMirror) {
    Photo photo({"size 256x144", "set yaw=38", "set pitch=14", "set distance=6"});
    MirrorTracer tracer(photo);
    EXPECT_LE(count_wrong(photo, tracer), allowed);
    EXPECT_GT(tracer.reflected[1], 10 * allowed);
    EXPECT_GT(tracer.reflected_shadow, allowed);
    EXPECT_EQ(tracer.reflected[2], 0);
}

TEST(Mirror, EachSwitchBreaksThePicture) {
    for (const char* fault :
         {"set confine=off", "set flip=off", "set clip=off", "set bounces=1", "set shadows=off"})
        EXPECT_GT(count_wrong({fault}), 4 * allowed) << fault;
}

TEST(Mirror, ReflectsAnOpenModel) {
    MeshData bowl = shapes::sphere(16);
    bowl.indices.resize(bowl.indices.size() / 2);
    Photo photo({"size 256x144", "time 2"});
    give_model(photo, bowl);
    EXPECT_EQ(photo.pass("pool/subject").draws.front().mesh.data().indices, bowl.indices);
    MirrorTracer tracer(photo);
    EXPECT_LE(count_wrong(photo, tracer), allowed);
}

}  // namespace
}  // namespace lab::test
