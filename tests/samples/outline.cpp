#include <set>

#include <gmock/gmock.h>

#include "look/palette.hpp"
#include "support/awkward_models.hpp"
#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// The distance from each pixel's centre to the nearest marked pixel's, by brute force up to `limit`.
Grid<float> distance_transform(const StencilImage& marks, int limit) {
    Grid<float> in_row(marks.size, 1e6f), distances(marks.size, 1e6f);
    for (const bool rows : {true, false}) {
        for (int y = 0; y < marks.size.y; ++y) {
            for (int x = 0; x < marks.size.x; ++x) {
                const int own = rows ? x : y;
                for (int i = std::max(0, own - limit);
                     i <= std::min(marks.size[rows ? 0 : 1] - 1, own + limit); ++i) {
                    const auto gap = static_cast<float>((i - own) * (i - own));
                    if (rows && marks.at(i, y) != 0) in_row.at(x, y) = std::min(in_row.at(x, y), gap);
                    if (!rows) distances.at(x, y) = std::min(distances.at(x, y), in_row.at(x, i) + gap);
                }
            }
        }
    }
    for (float& distance : distances.pixels) distance = std::sqrt(distance);
    return distances;
}

// Pixels that are outlined and should not be, or the reverse, by more than 1.5 pixels.
int count_wrong(Photo& photo, int width) {
    photo.set("set width=0");
    const Grid<float> distances = distance_transform(photo.stencil(), width + 3);
    photo.set("set width=" + std::to_string(width));
    const Image picture = photo.picture();
    int wrong = 0, outlined = 0;
    for (int y = width + 2; y < picture.size.y - width - 2; ++y) {
        for (int x = width + 2; x < picture.size.x - width - 2; ++x) {
            const float distance = distances.at(x, y);
            const bool drawn = picture.at(x, y) == pack(palette::gold);
            outlined += drawn;
            wrong +=
                drawn ? distance == 0 || distance > width + 1.5f : distance > 0 && distance < width - 0.5f;
        }
    }
    EXPECT_GT(outlined, 0);
    return wrong;
}

TEST(Outline, IsTheSilhouetteGrownByADisc) {
    struct Take {
        const char *time, *distance, *pitch;
        int width;
    };
    for (const char* shape : {"set shape=cube", "set shape=rod", "set shape=torus", "set shape=knot"}) {
        for (const Take& take : {Take{"time 0", "set distance=9", "set pitch=17", 3},
                                 {"time 3", "set distance=16", "set pitch=70", 32},
                                 {"time 7.5", "set distance=7.5", "set pitch=40", 12},
                                 {"time 12", "set distance=30", "set pitch=3", 8}}) {
            Photo photo({shape, take.time, take.distance, take.pitch});
            EXPECT_EQ(count_wrong(photo, take.width), 0) << shape << " " << take.time;
        }
    }
}

// Measured to the triangles themselves: an open mesh has tips that are too thin to mark a pixel.
bool is_within(float width, vec2 pixel, const std::vector<vec2>& corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec2 from = corners[i], along = corners[i - i % 3 + (i + 1) % 3] - from;
        const float share = glm::clamp(glm::dot(pixel - from, along) / glm::dot(along, along), 0.f, 1.f);
        if (glm::distance(pixel, from + share * along) < width) return true;
    }
    return false;
}

TEST(Outline, GoesRoundAnOpenOrInsideOutModel) {
    for (const Mesh& model : awkward_models()) {
        for (const char* time : {"time 0", "time 9"}) {
            Photo photo({time, "size 160x120", "set width=7"});
            photo.figure.change([&](Sample& sample) { sample.set_model(model); }, true);
            const Image picture = photo.picture();
            const Pass& pass = photo.pass("mark-model");
            const vec2 half = vec2(picture.size) / 2.f;
            RayScene scene;
            scene.add(pass.draws);
            std::vector<vec2> corners;
            for (const std::uint32_t index : model.data().indices) {
                const vec4 clip = pass.view.to_clip() * pass.draws[0].model *
                                  vec4(model.data().vertices[index].position, 1);
                corners.push_back(vec2(clip) / clip.w * half);
            }
            const auto agrees = [&](int x, int y, dvec2 point) {
                const PackedColor shown = picture.at(x, y);
                const PackedColor around = pack(palette::gold), far = pack(palette::night);
                if (scene.first_hit(line_through(pass.view, point))) return shown != around && shown != far;
                return shown == (is_within(7, vec2(point) * half, corners) ? around : far);
            };
            EXPECT_EQ(count_disagreements(picture.size, {.slack = 0.2}, agrees), 0) << time;
        }
    }
}

TEST(Outline, TheTextbookMethodsAreNot) {
    for (const auto& [method, shape] : {std::pair{"set method=scale", "set shape=torus"},
                                        {"set method=scale", "set shape=rod"},
                                        {"set method=normals", "set shape=cube"}}) {
        Photo photo({method, shape});
        EXPECT_GT(count_wrong(photo, 12), 200) << method << " " << shape;
    }
}

TEST(Outline, MergedAndSeenThroughItGoesRoundTheUnion) {
    Photo photo({"set merged=on", "set see_through=on", "set distance=11"});
    EXPECT_EQ(count_wrong(photo, 6), 0);
    photo.set("set merged=off");
    EXPECT_GT(count_wrong(photo, 6), 20) << "separate outlines cross their neighbours";
    photo.set("set merged=on");
    photo.set("set see_through=off");
    EXPECT_GT(count_wrong(photo, 6), 20) << "the column hides a part";
}

TEST(Outline, ATranslucentOneBlendsOnce) {
    const auto shades = [](Photo& photo) {
        photo.set("set width=0");
        const StencilImage silhouette = photo.stencil();
        photo.set("set width=20");
        const Image picture = photo.picture();
        std::set<int> reds;
        for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
            if (silhouette.pixels[i] == 0) reds.insert(picture.pixels[i][0]);
        }
        return reds.size();
    };
    Photo photo({"set shape=knot", "set opacity=0.5"});
    EXPECT_EQ(shades(photo), 2u);
    EXPECT_THAT(photo.findings(), testing::IsEmpty());
    photo.set("set blend_once=off");
    EXPECT_GT(shades(photo), 2u);
    EXPECT_THAT(photo.findings(), testing::ElementsAre("double-blend"));
}

TEST(Outline, AClickSelectsWhatIsUnderIt) {
    Photo photo;
    const View view = photo.frame().view;
    const vec4 cube = view.to_clip() * (photo.pass("mark-cube").draws[0].model * vec4(0, 0.8f, 0, 1));
    bool taken = false;
    photo.figure.change(
        [&](Sample& sample) { taken = sample.on_click({photo.figure.moment(), vec2(cube) / cube.w}); });
    EXPECT_TRUE(taken);
    EXPECT_THAT(photo.figure.address(), testing::Contains(Option{"set", "select_cube=off"}));
    photo.figure.change(
        [&](Sample& sample) { taken = sample.on_click({photo.figure.moment(), {-0.95f, 0.95f}}); });
    EXPECT_FALSE(taken);
}

}  // namespace
}  // namespace lab::test
