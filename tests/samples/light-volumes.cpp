#include <gmock/gmock.h>

#include "support/history_check.hpp"
#include "support/unlit.hpp"
#include "town.hpp"

namespace lab::test {
namespace {

constexpr int lights = 12;
constexpr double reach = 2.4;

std::vector<std::string> small(std::vector<std::string> options) {
    options.insert(options.begin(), {"size 240x135", "set lights=" + std::to_string(lights)});
    return options;
}

dvec3 light_from(const Lantern& lantern, const Line& line, const Hit& hit) {
    const dvec3 offset = dvec3(lantern.position) - line.at(hit.distance), to_lamp = glm::normalize(offset);
    const double fade = std::max(0.0, 1 - glm::dot(offset, offset) / (reach * reach));
    const double highlight =
        std::pow(std::max(0.0, glm::dot(hit.normal, glm::normalize(to_lamp - line.direction))), 40);
    return dvec3(lantern.color) * (1.4 * dvec3(hit.color) + 0.35 * highlight) *
           std::max(0.0, glm::dot(hit.normal, to_lamp)) * fade * fade;
}

std::optional<Hit> first_front_face(const RayScene& scene, const Line& line) {
    for (const Hit& hit : scene.all_hits(line, 0.25)) {
        if (glm::dot(hit.normal, line.direction) < 0) return hit;
    }
    return {};
}

// Every light is added up at every pixel, with no volumes and no G-buffer.
int count_wrong(const std::vector<std::string>& options) {
    Photo photo(small(options));
    photo.set("edit lanterns.skip=on");
    RayScene town;
    town.add(photo.pass("colors").draws);
    const std::vector<Lantern> lanterns = Town::lanterns(lights, photo.frame().time);
    const auto expected = [&](const Line& line) {
        const std::optional<Hit> hit = first_front_face(town, line);
        if (!hit) return background_of(photo.frame());
        const vec3 normal = hit->normal;
        const Light& moon = Town::moon;
        vec3 sum =
            vec3(hit->color) * glm::sqrt(glm::mix(moon.ground, moon.sky, normal.y / 2 + 0.5f) +
                                         moon.color * std::max(0.0f, glm::dot(normal, vec3(moon.position))));
        for (const Lantern& lantern : lanterns) sum += light_from(lantern, line, *hit);
        return Color(sum, 1);
    };
    return count_unexpected(photo.picture(), photo.frame().view, expected, 5);
}

constexpr int allowed = 32;  // one pixel in a thousand
const std::vector<std::string> inside_a_light{"set distance=3.5", "set yaw=20", "set pitch=8"};

TEST(LightVolumes, AgreesWithEveryLightAtEveryPixel) {
    const std::vector<std::string> takes[] = {
        {}, {"time 9", "set yaw=140", "set pitch=50"}, {"time 4", "set stencil=off"}, inside_a_light};
    for (const auto& options : takes)
        EXPECT_LE(count_wrong(options), allowed) << testing::PrintToString(options);
}

TEST(LightVolumes, FrontFacesLoseTheLightThatHoldsTheEye) {
    std::vector<std::string> options = inside_a_light;
    options.emplace_back("set faces=front");
    EXPECT_GT(count_wrong(options), 20 * allowed);
    EXPECT_LE(count_wrong({"set faces=front"}), allowed);
}

TEST(LightVolumes, TheStencilChangesNoPixel) {
    EXPECT_EQ(count_different(Photo().picture(), Photo({"set stencil=off"}).picture()), 0);
}

TEST(LightVolumes, ShadesOnlyWhatIsInsideABallAndSaysWhatThatSaves) {
    Photo photo(small({"set show_shaded=on", "edit lanterns.skip=on", "edit ambient.skip=on"}));
    const Image picture = photo.picture();
    RayScene town, balls;
    town.add(photo.pass("colors").draws);
    for (const Pass& pass : photo.frame().passes) {
        if (pass.key.ends_with("/shade")) balls.add(pass.draws);
    }
    double shaded = 0, saved = 0;
    const int wrong = count_unexpected(picture, photo.frame().view, [&](const Line& line) {
        Color sum = background_of(photo.frame());
        const std::optional<Hit> surface = first_front_face(town, line);
        if (!surface) return sum;
        int inside = 0;
        for (const Hit& hit : balls.all_hits(line, surface->distance)) {
            const bool entering = glm::dot(hit.normal, line.direction) < 0;
            inside += entering ? -1 : 1;
            saved += entering;
        }
        shaded += inside;
        return sum + static_cast<float>(inside) * rgb(0x2e1408);
    });
    EXPECT_LE(wrong, allowed);

    photo.findings();
    const std::string remark = photo.stage.remark();
    EXPECT_NEAR(std::stoi(remark.substr(remark.find_first_of("0123456789"))), 100 * saved / (saved + shaded),
                1);
    EXPECT_GT(saved, 0.2 * shaded);
}

TEST(LightVolumes, TheInspectorFollowsTheStencilOffScreen) {
    Photo photo(small({}));
    EXPECT_NE(photo.frame().depth_owner(0), 0);
    const StencilImage values = photo.stencil();
    photo.set("view stencil");
    const Image shown = photo.picture();
    int marked = 0;
    for (int y = 0; y < values.size.y; ++y) {
        for (int x = 0; x < values.size.x; ++x) {
            ASSERT_LE(difference(shown.at(x, y), pack(value_color(values.at(x, y)))), 1) << x << "," << y;
            if (values.at(x, y) != 0 && ++marked % 1000 == 0)
                expect_sound_history(photo, values, {x, values.size.y - 1 - y});
        }
    }
    EXPECT_GT(marked, 2000);
}

}  // namespace
}  // namespace lab::test
