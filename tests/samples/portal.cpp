#include <gmock/gmock.h>

#include "courtyard.hpp"
#include "support/ray_cast.hpp"
#include "support/unlit.hpp"

namespace lab::test {
namespace {

// Follows each ray through the portals, with no stencil, scissor or projection.
class PortalTracer {
public:
    PortalTracer(float turn, float time, int depth) : gates_(make_gates(turn)), depth_(depth) {
        // The frames' shadows are flattened by a matrix, which a ray cast takes like any other.
        draws_ = courtyard_.scenery(gates_);
        parts_ = courtyard_.ball(gates_, time);
        scene_.add(draws_);
        for (const BallPart& part : parts_) {
            scene_.add(part.ball);
            scene_.add(part.shadow);
        }
    }

    struct Seen {
        int level = 0;
        std::optional<Hit> hit;
    };

    Seen trace(Line line) const {
        for (int level = 0;; ++level) {
            const std::optional<Hit> hit = first_front_face(line);
            const std::optional<Line> onward =
                level < depth_ ? through_a_portal(line, hit ? hit->distance : 1e9) : std::nullopt;
            if (!onward) return {level, hit};
            line = *onward;
        }
    }

private:
    std::optional<Hit> first_front_face(const Line& line) const {
        for (const Hit& hit : scene_.all_hits(line)) {
            bool cut = false;
            for (const BallPart& part : parts_) {
                if (hit.draw == &part.ball || hit.draw == &part.shadow)
                    cut = height_above(part.keep, line.at(hit.distance)) < 0;
            }
            if (!cut && glm::dot(hit.normal, line.direction) < 0) return hit;
        }
        return {};
    }

    std::optional<Line> through_a_portal(const Line& line, double nearest) const {
        std::optional<Line> onward;
        for (const Gate& gate : gates_) {
            const glm::dmat4 to_gate = glm::inverse(glm::dmat4(gate.entry));
            const Line local{to_gate * glm::dvec4(line.origin, 1), to_gate * glm::dvec4(line.direction, 0)};
            const double distance = -local.origin.z / local.direction.z;
            const dvec3 at = local.at(distance);
            if (local.direction.z >= 0 || distance <= 0 || distance >= nearest) continue;
            if (std::abs(at.x) > Gate::half_width || at.y < 0 || at.y > Gate::height) continue;
            // What goes in on the left comes out on the exit's right, heading out of its front.
            nearest = distance;
            const glm::dmat4 exit(gate.exit);
            onward = {exit * glm::dvec4(-at.x, at.y, 0, 1),
                      exit * glm::dvec4(local.direction * dvec3(-1, 1, -1), 0)};
        }
        return onward;
    }

    Gates gates_;
    int depth_;
    Courtyard courtyard_;
    std::vector<Draw> draws_;
    std::vector<BallPart> parts_;
    RayScene scene_;
};

constexpr int pixels = 320 * 180;

int count_wrong(float turn, float time, int depth, std::vector<std::string> options) {
    options.insert(options.begin(), {"size 320x180", "set turn=" + format_number(turn),
                                     "time " + format_number(time), "set depth=" + std::to_string(depth)});
    Photo photo(options);
    const Image picture = Photo({"size 320x180"}, unlit(photo.frame())).picture();
    const View view = photo.pass("world").view;
    const PortalTracer tracer(turn, time, depth);
    int wrong = 0, through = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const auto seen = tracer.trace(Line::through_pixel(view, x, y, picture.size));
            through += seen.level > 0;
            wrong +=
                difference(picture.at(x, y), pack(seen.hit ? seen.hit->color : Courtyard::sky_color)) > 1;
        }
    }
    EXPECT_GT(through, pixels / 100) << "no portal is in view";
    return wrong;
}

const std::vector<std::string> both_in_view{"set x=5", "set z=-1", "set yaw=95"};
const std::vector<std::string> behind_a_column{"set x=-4", "set z=0.3", "set yaw=-48"};

TEST(Portal, AgreesWithARayCast) {
    constexpr int allowed = pixels / 500;
    EXPECT_LE(count_wrong(0, 0, 12, {}), allowed);
    EXPECT_LE(count_wrong(25, 0.3f, 6, {}), allowed);
    EXPECT_LE(count_wrong(-40, 4, 5, {"set x=-0.4", "set z=-1", "set yaw=-160"}), allowed);
    EXPECT_LE(count_wrong(-70, 8.9f, 4, both_in_view), allowed);
    EXPECT_LE(count_wrong(0, 2, 3, behind_a_column), allowed);
    // On the doorstep, looking along the opening, where the near plane cuts it.
    EXPECT_LE(count_wrong(15, 5, 4, {"set x=-0.6", "set z=-2.598", "set yaw=75", "set pitch=-20"}), allowed);
    EXPECT_LE(count_wrong(15, 5, 4, {"set x=-0.6", "set z=-2.57", "set yaw=-40", "set pitch=10"}), allowed);
}

TEST(Portal, EachSwitchBreaksIt) {
    constexpr int clearly = pixels / 200;
    EXPECT_GT(count_wrong(0, 0, 4, {"set clip=off"}), clearly);
    // From close up, where the portal's back is near enough to hide the distance.
    EXPECT_GT(count_wrong(0, 0, 4, {"set reset_depth=off", "set x=-0.4", "set z=-1.8"}), clearly);
    std::vector<std::string> options = behind_a_column;
    options.emplace_back("set test_openings=off");
    EXPECT_GT(count_wrong(0, 2, 3, options), clearly);
}

TEST(Portal, LevelFortyIsReallyDrawn) {
    Photo photo({"size 1280x720", "set depth=40"});
    const StencilImage values = photo.stencil();
    const Image deeper = photo.picture();
    const PortalTracer tracer(0, 0, 40);
    const View view = photo.pass("world").view;
    std::string innermost;
    for (int level = 0; level < 40; ++level) innermost += "blue/";
    photo.set("edit " + innermost + "world.skip=on");
    const Image without_it = photo.picture();
    int deepest = 0, traced = 0, changed = 0;
    for (int y = 0; y < 720; ++y) {
        for (int x = 0; x < 1280; ++x) {
            if (values.at(x, y) != 40) continue;
            ++deepest;
            traced += tracer.trace(Line::through_pixel(view, x, y, values.size)).level == 40;
            changed += deeper.at(x, y) != without_it.at(x, y);
        }
    }
    EXPECT_GT(deepest, 20);
    EXPECT_EQ(traced, deepest);
    EXPECT_GT(changed, deepest / 2);
}

TEST(Portal, CullingChangesNoPixel) {
    for (std::vector<std::string> options : {std::vector<std::string>{}, both_in_view, behind_a_column}) {
        options.insert(options.end(), {"set depth=4", "set turn=-50", "msaa 4"});
        Photo photo(options);
        const Image culled = photo.picture();
        const std::size_t passes = photo.frame().passes.size();
        photo.set("set culling=off");
        EXPECT_EQ(count_different(photo.picture(), culled), 0);
        EXPECT_GT(photo.frame().passes.size(), 3 * passes);
    }
}

TEST(Portal, RefusesADepthAboveEightWithoutCulling) {
    Photo photo({"set culling=off"});
    EXPECT_THAT(photo.figure.set("set", "depth=9").value_or(""), testing::HasSubstr("at most 8"));
    EXPECT_THAT(photo.figure.address(), testing::Not(testing::Contains(Option{"set", "depth=9"})));
}

TEST(Portal, FramesJustBeforeAndAfterACrossingAgree) {
    for (const char* yaw : {"set yaw=8", "set yaw=50", "set yaw=-35"}) {
        Photo photo({"set x=-0.6", "set z=-2.5994", "set turn=30", "set depth=20", "time 4", yaw});
        const Image before = Photo({}, unlit(photo.frame())).picture();
        const vec3 eye = photo.pass("world").view.eye();
        photo.figure.change([](Sample& sample) { sample.on_walk({0, 0.0004f}); });
        EXPECT_GT(glm::distance(photo.pass("world").view.eye(), eye), 4) << "it has not crossed";
        EXPECT_LT(count_different(Photo({}, unlit(photo.frame())).picture(), before, 8), 480 * 270 / 200)
            << yaw;
    }
}

TEST(Portal, TheBackOfAPortalIsAWall) {
    Photo photo({"set x=-0.8", "set z=-4", "set yaw=-172"});
    photo.figure.change([](Sample& sample) { sample.on_walk({0, 2}); });
    EXPECT_NEAR(photo.pass("world").view.eye().z, -3.25, 0.15);
}

}  // namespace
}  // namespace lab::test
