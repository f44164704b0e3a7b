#include <gmock/gmock.h>

#include "support/awkward_models.hpp"
#include "support/ray_cast.hpp"
#include "support/studio.hpp"
#include "tabletop.hpp"

namespace lab::test {
namespace {

struct Agreement {
    int shaded = 0, wrong = 0;
};

// A pixel is in shadow if it shows a receiver and the way from there to the light is blocked.
Agreement compare_with_rays(std::vector<std::string> options, const Mesh* model = nullptr) {
    options.insert(options.begin(), {"size 320x180", "set opacity=0"});
    Photo photo(options);
    if (model) photo.figure.change([&](Sample& sample) { sample.set_model(*model); }, true);
    const Image lit = photo.picture();
    const bool blends = options.back() != "set method=shadow-first";
    photo.set(blends ? "set opacity=0.5" : "set opacity=1");
    const Image picture = photo.picture();

    Tabletop tabletop;
    if (model) tabletop.set_model(*model);
    std::vector<Draw> casters = tabletop.objects(photo.frame().time);
    casters.insert(casters.end(), tabletop.slabs().begin(), tabletop.slabs().end());
    RayScene blocking, visible;
    blocking.add(casters);
    visible.add(photo.pass("objects").draws);
    for (const Receiver& receiver : tabletop.receivers()) {
        blocking.add(receiver.face);
        visible.add(receiver.face);
    }

    const glm::dvec4 light = photo.frame().light.position;
    Agreement agreement;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const Line line = Line::through_pixel(photo.frame().view, x, y, picture.size);
            const auto hit = visible.first_hit(line);
            bool shaded = false;
            if (hit &&
                (hit->draw == &tabletop.receivers()[0].face || hit->draw == &tabletop.receivers()[1].face)) {
                const dvec3 point = line.at(hit->distance);
                shaded =
                    blocking.first_hit({point, dvec3(light) - point * light.w}, 1e-5, light.w == 0 ? 1e9 : 1)
                        .has_value();
            }
            PackedColor expected = lit.at(x, y);
            for (int i = 0; i < 3 && shaded; ++i) expected[i] = blends ? expected[i] / 2 : 0;
            agreement.shaded += shaded;
            agreement.wrong += difference(picture.at(x, y), expected) > 1;
        }
    }
    return agreement;
}

// 99.9% of the picture, and far less than any of the faults below.
constexpr int allowed = 57;

TEST(PlanarShadow, AgreesWithARayCast) {
    const std::vector<std::string> takes[] = {
        {},
        {"time 3", "set yaw=-50", "set pitch=45", "set light=directional"},
        {"time 6", "set yaw=70", "set pitch=12", "set light_x=3", "set light_y=6"},
        {"time 1", "set light_x=0.4", "set light_y=0.9", "set light_z=2.4"},  // below the knot
        {"time 9", "set yaw=0", "set light_z=-5"},                            // behind the wall
        {"time 2", "set light=directional", "set light_y=0.4", "set distance=6"},
    };
    for (const char* method : {"set method=stencil", "set method=shadow-first"}) {
        for (std::vector<std::string> options : takes) {
            options.emplace_back(method);
            const Agreement agreement = compare_with_rays(options);
            EXPECT_GT(agreement.shaded, 10 * allowed) << testing::PrintToString(options);
            EXPECT_LE(agreement.wrong, allowed) << testing::PrintToString(options);
        }
    }
}

TEST(PlanarShadow, AnOpenOrInsideOutModelCastsItsWholeShadow) {
    for (const Mesh& model : awkward_models()) {
        for (const char* time : {"time 0", "time 9"}) {
            const Agreement agreement = compare_with_rays({time}, &model);
            EXPECT_GT(agreement.shaded, 10 * allowed) << time;
            EXPECT_LE(agreement.wrong, allowed) << time;
        }
    }
}

TEST(PlanarShadow, TheNaiveMethodDoesNot) {
    EXPECT_GT(compare_with_rays({"set method=naive"}).wrong, 10 * allowed);
    EXPECT_THAT(Photo({"set method=naive"}).findings(), testing::Contains("double-blend"));
    EXPECT_THAT(Photo({"set method=shadow-first"}).findings(), testing::IsEmpty());
}

TEST(PlanarShadow, WhatIsUnderTheFloorCastsAFalseShadowUnlessClipped) {
    EXPECT_GT(compare_with_rays({"set clip=off"}).wrong, 2 * allowed);
}

TEST(PlanarShadow, TheLampFollowsADrag) {
    Photo photo;
    const auto on_screen = [&] {
        const vec4 clip = photo.frame().view.to_clip() * photo.frame().light.position;
        return vec2(clip) / clip.w;
    };
    const vec2 from = on_screen(), to = from + vec2(0.5f, -0.2f);
    photo.figure.change([&](Sample& sample) {
        sample.on_press({photo.figure.moment(), from});
        sample.on_drag({photo.figure.moment(), to, to - from});
    });
    EXPECT_LT(glm::distance(on_screen(), to), 0.001f);
}

}  // namespace
}  // namespace lab::test
