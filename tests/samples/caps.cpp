#include <gmock/gmock.h>

#include "assembly.hpp"
#include "geometry/shapes.hpp"
#include "support/unlit.hpp"

namespace lab::test {
namespace {

std::vector<Cut> cuts_of(Photo& photo) {
    std::vector<Cut> cuts;
    for (const Parameter* parameter : photo.figure.sample().parameters()) {
        if (parameter->name.starts_with("cut_"))
            cuts.push_back({parameter->name.back() - 'x', static_cast<float>(parameter->value())});
    }
    cuts.resize(photo.pass("skins").clip_planes.size());
    return cuts;
}

struct Agreement {
    int wrong = 0;
    std::vector<int> capped;  // for each part
};

// Finds where each ray enters the space that the planes keep, and asks which solids hold that point, by
// looking from there in another direction than the eye does. `solid` stands in for an open model.
Agreement compare_with_rays(std::vector<std::string> options, const std::optional<Mesh>& model = {},
                            const std::optional<Mesh>& solid = {}) {
    options.insert(options.begin(), {"size 320x180", "set hatch=off"});
    Photo photo(options);
    if (model) give_model(photo, *model);
    Frame frame = photo.frame();
    for (Pass& pass : frame.passes) {
        pass.skip = pass.key == "handles";
        for (Draw& draw : pass.draws) draw.program = programs::solid;
    }
    const Image picture = Photo({"size 320x180"}, unlit(frame)).picture();

    const std::vector<Draw>& parts = photo.pass("skins").draws;
    std::vector<Draw> closed = parts;
    if (solid) closed[0].mesh = *solid;
    RayScene skins, solids;
    skins.add(parts);
    solids.add(closed);
    const std::vector<Cut> cuts = cuts_of(photo);

    Agreement agreement{0, std::vector<int>(parts.size())};
    agreement.wrong = count_unexpected(picture, frame.view, [&](const Line& line) -> std::optional<Color> {
        double enters = 0, leaves = 1e9;
        for (const Cut& cut : cuts) {
            const double distance = (cut.offset - line.origin[cut.axis]) / line.direction[cut.axis];
            if (line.direction[cut.axis] < 0) enters = std::max(enters, distance);
            if (line.direction[cut.axis] > 0) leaves = std::min(leaves, distance);
        }
        // A skin may overlap its cap by this much, on purpose.
        for (const Hit& hit : skins.all_hits(line)) {
            double beyond = -1;
            for (const Cut& cut : cuts)
                beyond = std::max(beyond, line.at(hit.distance)[cut.axis] - cut.offset);
            if (beyond > 0 && beyond < 0.01) return {};
        }
        if (enters >= leaves) return background_of(frame);
        const dvec3 aside{0.31, 0.83, -0.47};
        std::vector<int> crossings(parts.size());
        for (const Hit& hit : solids.all_hits({line.at(enters), aside}))
            crossings[hit.draw - closed.data()] += glm::dot(hit.normal, aside) > 0 ? 1 : -1;
        for (std::size_t i = parts.size(); i-- > 0;) {
            if (crossings[i] == 0) continue;
            ++agreement.capped[i];
            return glm::mix(parts[i].color, white, 0.2f);
        }
        const auto hit = skins.first_hit(line, enters, leaves);
        return hit ? hit->color : background_of(frame);
    });
    return agreement;
}

constexpr int allowed = 57;  // one pixel in a thousand

TEST(Caps, EveryPartKeepsItsOwnColour) {
    const Agreement agreement = compare_with_rays({});
    EXPECT_LE(agreement.wrong, allowed);
    EXPECT_THAT(agreement.capped, testing::Each(testing::Gt(2 * allowed)));
}

TEST(Caps, AgreesWithARayCast) {
    const std::vector<std::string> takes[] = {
        {"time 5", "set planes=1", "set yaw=70", "set cut_x=-0.2"},
        {"time 11", "set planes=2", "set yaw=130", "set pitch=55", "set cut_y=0"},
        {"time 17", "set yaw=-30", "set pitch=-25"},  // only one plane faces the eye
        {"time 23", "set cut_x=1.3", "set cut_y=-0.4", "set cut_z=1", "set distance=6"},
    };
    for (const auto& options : takes)
        EXPECT_LE(compare_with_rays(options).wrong, allowed) << testing::PrintToString(options);
}

TEST(Caps, EachSwitchBreaksTheSection) {
    for (const char* fault : {"set caps=off", "set separate=off", "set clear=off"})
        EXPECT_GT(compare_with_rays({fault}).wrong, 3 * allowed) << fault;
}

TEST(Caps, CapsModelsThatAreOpenOrInsideOut) {
    MeshData inside_out = shapes::torus(0.4f, 24), pipe = shapes::cylinder(16);
    std::reverse(inside_out.indices.begin(), inside_out.indices.end());
    pipe.indices.resize(16 * 6);  // without its two ends
    for (const Agreement& agreement :
         {compare_with_rays({}, inside_out), compare_with_rays({}, pipe, shapes::cylinder(16))}) {
        EXPECT_GT(agreement.capped[0], 20 * allowed);
        EXPECT_LE(agreement.wrong, allowed);
    }
}

TEST(Caps, HatchesOnlyTheCaps) {
    const int hatched = count_different(Photo().picture(), Photo({"set hatch=off"}).picture(), 10);
    EXPECT_GT(hatched, 1000);
    EXPECT_EQ(
        count_different(Photo({"step skins"}).picture(), Photo({"step skins", "set hatch=off"}).picture()),
        0);
}

TEST(Caps, EachPlaneFollowsItsHandle) {
    for (int axis = 0; axis < 3; ++axis) {
        Photo photo;
        const auto on_screen = [&](vec3 point) {
            const vec4 clip = photo.frame().view.to_clip() * vec4(point, 1);
            return vec2(clip) / clip.w;
        };
        const Cut cut = cuts_of(photo)[axis];
        const vec3 handle = cut.handle(cuts_of(photo));
        const vec2 from = on_screen(handle), to = on_screen(handle - 0.7f * cut.normal());
        photo.figure.change([&](Sample& sample) {
            sample.on_press({photo.figure.moment(), from});
            sample.on_drag({photo.figure.moment(), to, to - from});
        });
        EXPECT_NEAR(cuts_of(photo)[axis].offset, cut.offset - 0.7f, 0.002f);
    }
}

}  // namespace
}  // namespace lab::test
