#include <map>
#include <tuple>

#include <gmock/gmock.h>

#include "geometry/shapes.hpp"
#include "support/unlit.hpp"
#include "volume.hpp"

namespace lab::test {
namespace {

struct Agreement {
    int shaded = 0, self_shaded = 0, wrong = 0;
};

// The count is not 0 exactly where the way from a surface that faces the lamp to the lamp is blocked.
Agreement compare_with_rays(std::vector<std::string> options, const std::string& lamp = "warm",
                            const std::optional<Mesh>& model = {}) {
    options.insert(options.end(), {"size 240x135", "step " + lamp + "/count"});
    Photo photo(options);
    if (model) give_model(photo, *model);
    const StencilImage counts = photo.stencil();
    const Pass& light = photo.pass(lamp + "/light");
    RayScene scene;
    scene.add(light.draws);

    Agreement agreement;
    for (int y = 0; y < counts.size.y; ++y) {
        for (int x = 0; x < counts.size.x; ++x) {
            const Line line = Line::through_pixel(light.view, x, y, counts.size);
            const auto hit = scene.first_hit(line, 0.25);
            if (!hit) continue;
            const dvec3 point = line.at(hit->distance), to_lamp = dvec3(light.light.position) - point;
            if (glm::dot(hit->normal, to_lamp) * glm::dot(hit->normal, line.direction) > 0) continue;
            const auto blocker = scene.first_hit({point, to_lamp}, 1e-4, 1);
            agreement.shaded += blocker.has_value();
            agreement.self_shaded += blocker && blocker->draw == hit->draw;
            agreement.wrong += blocker.has_value() != (counts.at(x, y) != 0);
        }
    }
    return agreement;
}

constexpr int allowed = 32;  // one pixel in a thousand

void expect_agreement(const Agreement& agreement) {
    EXPECT_GT(agreement.shaded, 10 * allowed);
    EXPECT_LE(agreement.wrong, allowed);
}

TEST(ShadowVolumes, AgreesWithARayCast) {
    const std::vector<std::string> takes[] = {
        {},
        {"time 4", "set yaw=-120", "set pitch=50"},
        {"time 7", "set yaw=100", "set pitch=8", "set distance=7", "set light_y=1"},
        {"time 2", "set method=depth-pass"},
    };
    for (const auto& options : takes) {
        SCOPED_TRACE(testing::PrintToString(options));
        expect_agreement(compare_with_rays(options));
    }
}

TEST(ShadowVolumes, EachLampHasItsOwnCount) {
    for (const char* lamp : {"cool", "rose"})
        expect_agreement(compare_with_rays({"time 3", "set lights=3"}, lamp));
}

TEST(ShadowVolumes, CastersShadowThemselves) {
    const Agreement agreement = compare_with_rays({"set distance=4", "set yaw=-20", "set pitch=10"});
    expect_agreement(agreement);
    EXPECT_GT(agreement.self_shaded, 4 * allowed);
}

TEST(ShadowVolumes, OnlyDepthFailIsRightWithTheEyeInShadow) {
    expect_agreement(compare_with_rays({"set viewpoint=in-shadow"}));
    EXPECT_GT(compare_with_rays({"set viewpoint=in-shadow", "set method=depth-pass"}).wrong, 30 * allowed);
}

TEST(ShadowVolumes, EachSwitchBreaksTheShadows) {
    for (const char* fault : {"set wrap=off", "set caps=off", "set infinite=off"})
        EXPECT_GT(compare_with_rays({fault}).wrong, 5 * allowed) << fault;
    EXPECT_THAT(Photo({"size 240x135", "set wrap=off"}).findings(), testing::Contains("counter-clamped"));
}

std::vector<MeshData> awkward_meshes() {
    MeshData bowl = shapes::sphere(12), inside_out = shapes::torus(0.3f, 16), mixed = inside_out;
    bowl.indices.resize(bowl.indices.size() / 2);
    std::reverse(inside_out.indices.begin(), inside_out.indices.end());
    for (std::size_t i = 0; i < mixed.indices.size(); i += 15)
        std::swap(mixed.indices[i], mixed.indices[i + 1]);
    // Two cubes that share an edge, and triangles with no area.
    MeshData touching;
    for (const float side : {-0.5f, 0.5f}) touching.add(shapes::cube(), placed({side, side, 0}, vec3(0.5f)));
    touching.add_fan({{0, 0, 0}, {0, 0, 0}, {1, 0, 0}}).add_fan({{0, 0, 0}, {0.5f, 0, 0}, {1, 0, 0}});
    return {bowl, inside_out, mixed, touching};
}

TEST(ShadowVolumes, AnyModelCastsTheRightShadow) {
    for (const MeshData& mesh : awkward_meshes())
        expect_agreement(compare_with_rays({"time 1"}, "warm", mesh));
}

TEST(ShadowVolumes, EveryEdgeOfAVolumeHasItsOpposite) {
    for (const MeshData& mesh : awkward_meshes()) {
        const MeshData volume = make_volume(mesh);
        // A point, and whether a lamp would send it to infinity.
        const auto place = [&](std::size_t i) {
            const Vertex& vertex = volume.vertices[volume.indices[i]];
            const bool far = glm::dot(vertex.normal, vec3(3, 4, 2)) + vertex.uv.x <= 0;
            return std::tuple(vertex.position.x, vertex.position.y, vertex.position.z, far);
        };
        std::map<std::pair<decltype(place(0)), decltype(place(0))>, int> balance;
        for (std::size_t i = 0; i < volume.indices.size(); ++i) {
            const auto from = place(i), to = place(i - i % 3 + (i + 1) % 3);
            balance[std::minmax(from, to)] += (from < to) - (to < from);
        }
        EXPECT_THAT(balance, testing::Each(testing::Pair(testing::_, 0)));
    }
}

}  // namespace
}  // namespace lab::test
