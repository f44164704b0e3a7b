#include <map>

#include <gmock/gmock.h>

#include "support/unlit.hpp"

namespace lab::test {
namespace {

// Walks along each ray, keeping track of which shapes it is in, until the formula of some solid holds.
class CsgTracer {
public:
    explicit CsgTracer(const Frame& frame) {
        for (const Pass& pass : frame.passes) {
            const bool cutters = pass.key.ends_with("/walls");
            if (pass.key == "plinths") plinths_.add(pass.draws);
            if (!cutters && !pass.key.ends_with("/faces")) continue;
            shapes_.add(pass.draws);
            for (const Draw& draw : pass.draws) roles_[&draw] = {pass.parent, cutters};
        }
    }

    // Its normal points out of the solid.
    std::optional<Hit> trace(const Line& line) const {
        std::map<std::string_view, Inside> inside;
        for (Hit hit : shapes_.all_hits(line)) {
            const auto& [solid, is_cutter] = roles_.at(hit.draw);
            const bool entering = glm::dot(hit.normal, line.direction) < 0;
            Inside& now = inside[solid];
            (is_cutter ? now.cutters : now.shapes) += entering ? 1 : -1;
            if (now.cutters > 0 || now.shapes < (solid == "union" ? 1 : 2)) continue;
            if (!entering) hit.normal = -hit.normal;
            return hit;
        }
        return plinths_.first_hit(line);
    }

private:
    struct Inside {
        int shapes = 0, cutters = 0;
    };
    RayScene shapes_, plinths_;
    std::map<const Draw*, std::pair<std::string_view, bool>> roles_;
};

// With `lit`, the colours are held to diffuse light on the triangle that the ray hits.
int count_wrong(std::vector<std::string> options, bool lit = false) {
    options.emplace_back("size 256x144");
    Photo photo(options);
    Frame matte = photo.frame();
    for (Pass& pass : matte.passes) {
        for (Draw& draw : pass.draws) draw.program = programs::matte;
    }
    const Image picture =
        Photo({"size 256x144"}, lit ? sample_of([&](Frame& into) { into = matte; }) : unlit(matte)).picture();
    const CsgTracer tracer(photo.frame());
    const Light light = photo.frame().light;
    const auto expected = [&](const Line& line) {
        const std::optional<Hit> hit = tracer.trace(line);
        if (!hit || !lit) return hit ? hit->color : background_of(matte);
        const vec3 normal = hit->normal;
        const float facing = std::max(0.0f, glm::dot(normal, glm::normalize(vec3(light.position))));
        const vec3 amount = glm::mix(light.ground, light.sky, normal.y / 2 + 0.5f) + light.color * facing;
        return hit->color * Color(glm::sqrt(amount), 1);
    };
    // Shading is smooth and the ray's normal is not, which is worth this much.
    return count_unexpected(picture, photo.frame().view, expected, lit ? 16 : 2);
}

constexpr int allowed = 37;  // one pixel in a thousand

TEST(Csg, AgreesWithARayCast) {
    const std::vector<std::string> takes[] = {
        {},
        {"time 3", "set yaw=75", "set pitch=8", "set distance=9"},  // the solids hide each other
        {"time 5", "set yaw=-110", "set pitch=12", "set cutters=1"},
        {"time 8", "set show=difference", "set cutters=5", "set distance=7"},
        {"time 13", "set show=difference", "set cutters=4", "set pitch=60", "set distance=7"},
        {"time 2", "set show=intersection"},
        {"time 2", "set show=union"},
    };
    for (const auto& options : takes)
        EXPECT_LE(count_wrong(options), allowed) << testing::PrintToString(options);
}

TEST(Csg, EachSwitchBreaksTheSolid) {
    for (const char* fault : {"set repeat=off", "set trim=off"})
        EXPECT_GT(count_wrong({"set show=difference", "set distance=7", fault}), 4 * allowed) << fault;
}

TEST(Csg, LightsTheInnerWallsFromWithin) {
    EXPECT_LE(count_wrong({"set show=difference", "set distance=7"}, true), allowed);
    EXPECT_GT(count_wrong({"set show=difference", "set distance=7", "set flip_normals=off"}, true),
              10 * allowed);
}

}  // namespace
}  // namespace lab::test
