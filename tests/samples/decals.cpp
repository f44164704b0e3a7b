#include <gmock/gmock.h>

#include "street.hpp"
#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// What a ray finds: the first solid or surface that faces it, and on a surface the last decal under that
// point.
class Answer {
public:
    explicit Answer(float time) : scene_(Street().at(time)) {
        world_.add(scene_.solids);
        for (const Painted* surface : {&scene_.ground, &scene_.wall, &scene_.sign}) world_.add(surface->face);
        road_.add(scene_.road.face);
        shadow_.add(scene_.van_shadow);
        for (int i = 0; i < 4; ++i) decals_[i].add(surfaces_[i]->decals);
    }

    bool agrees(const Line& line, int mark, const PackedColor& shown) const {
        std::vector<Hit> hits = world_.all_hits(line);
        std::erase_if(hits, [&](const Hit& hit) { return glm::dot(hit.normal, line.direction) > 0; });
        int index = 0;
        while (index < 4 && (hits.empty() || hits[0].draw != &surfaces_[index]->face)) ++index;
        if (index == 4) return mark <= 0;
        if (index == 0 && road_.first_hit(line)) index = 1;

        Color color = surfaces_[index]->face.color;
        const Draw* top = nullptr;
        for (const Hit& hit : decals_[index].all_hits(line)) {
            if (top && hit.draw < top) continue;
            top = hit.draw;
            color = hit.color;
        }
        if (index == 1 && shadow_.first_hit(line)) color = glm::mix(color, scene_.van_shadow.color, 0.5f);
        return (mark < 0 || mark == index + 1) && difference(shown, pack(color)) <= 2;
    }

private:
    StreetScene scene_;
    const Painted* surfaces_[4] = {&scene_.ground, &scene_.road, &scene_.wall, &scene_.sign};
    RayScene world_, road_, shadow_, decals_[4];
};

int count_wrong(Photo& photo, bool marks_too) {
    const Answer answer(photo.frame().time);
    const Image picture = photo.picture();
    const StencilImage stencil = photo.stencil();
    const View view = photo.pass("solids").view;
    return count_disagreements(picture.size, {.stride = 4, .slack = 0.2}, [&](int x, int y, dvec2 point) {
        return answer.agrees(line_through(view, point), marks_too ? stencil.at(x, y) : -1, picture.at(x, y));
    });
}

TEST(Decals, ShowTheTopLayerWhereARayMeetsTheirSurface) {
    for (const std::vector<std::string>& options :
         std::vector<std::vector<std::string>>{{},
                                               {"time 15", "set pitch=0"},
                                               {"time 4", "set yaw=70", "set pitch=50", "size 270x400"},
                                               {"time 13", "set yaw=-150", "set pitch=15"},
                                               {"time 16", "set range=12", "set pitch=3"}}) {
        Photo photo(options);
        EXPECT_EQ(count_wrong(photo, true), 0) << testing::PrintToString(options);
    }
}

TEST(Decals, NeedNoOffset) {
    const StreetScene scene = Street().at(3);
    for (const Painted& surface : {scene.ground, scene.road, scene.wall, scene.sign}) {
        const vec3 origin =
            transform_point(surface.face.model, surface.face.mesh.data().vertices[0].position);
        for (const Draw& decal : surface.decals) {
            for (const Vertex& vertex : decal.mesh.data().vertices) {
                ASSERT_NEAR(glm::dot(transform_point(decal.model, vertex.position) - origin, surface.normal),
                            0, 1e-5);
            }
        }
    }
}

TEST(Decals, EachShortcutShows) {
    for (const char* option : {"set method=depth", "set method=lift", "set solids_first=off"}) {
        Photo photo({option});
        const bool stencilled = std::string_view(option).ends_with("off");
        EXPECT_GT(count_wrong(photo, stencilled), 50) << option;
    }
}

}  // namespace
}  // namespace lab::test
