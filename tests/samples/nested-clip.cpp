#include <set>

#include <gmock/gmock.h>

#include "desktop.hpp"
#include "look/palette.hpp"
#include "support/oracle.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// The tree, as geometry: a rounded box is whatever lies within its radius of a smaller, sharp one.
struct Node {
    const Pane* pane;
    std::string key;
    glm::dmat4 from_picture;
    RayScene contents;
    std::vector<Node> children;

    Node(const Pane& of, const mat4& parent, const std::string& prefix)
        : pane(&of),
          key(concat({prefix, of.key})),
          from_picture(glm::inverse(glm::dmat4(parent * of.place))) {
        contents.add(of.contents);
        for (const Pane& child : of.children) children.emplace_back(child, parent * of.place, key + "/");
    }

    dvec2 local(dvec2 point) const { return from_picture * glm::dvec4(point, 0, 1); }

    bool holds(dvec2 point) const {
        const dvec2 core = pane->box.half_size - pane->box.radius;
        return glm::length(glm::max(glm::abs(local(point)) - core, 0.0)) < pane->box.radius;
    }

    // The panel on top at a point inside this one.
    const Node& owner(dvec2 point) const {
        const auto top = std::find_if(children.rbegin(), children.rend(),
                                      [&](const Node& child) { return child.holds(point); });
        return top == children.rend() ? *this : top->owner(point);
    }

    bool may_show(dvec2 point, const PackedColor& color) const {
        const std::vector<Hit> hits = contents.all_hits({{local(point), 1}, {0, 0, -1}});
        if (hits.empty()) return difference(color, pack(pane->box.color)) <= 1;
        return std::any_of(hits.begin(), hits.end(),
                           [&](const Hit& hit) { return difference(color, pack(hit.color)) <= 1; });
    }
};

struct Take {
    float scroll, tilt;
    bool tall;
};

struct Checked {
    Photo photo;
    Pane window;
    Node root{window, photo.frame().view.to_clip(), ""};

    explicit Checked(const Take& take)
        : photo({take.tall ? "size 270x400" : "size 480x270", "set scroll=" + format_number(take.scroll),
                 "set tilt=" + format_number(take.tilt)}),
          window(Desktop().window({take.scroll, take.tilt, take.tall})) {}

    int wrong_colors() {
        const Image picture = photo.picture();
        return count_disagreements(picture.size, {.slack = 0.15}, [&](int x, int y, dvec2 point) {
            if (!root.holds(point)) return picture.at(x, y) == pack(palette::night);
            return root.owner(point).may_show(point, picture.at(x, y));
        });
    }

    // After a push, and after the pop of each child, the stencil counts the open panels that hold a pixel.
    void expect_levels(std::vector<const Node*> open, std::set<int>& seen) {
        const auto expect_after = [&](const std::string& key) {
            photo.set("step " + key);
            const StencilImage stencil = photo.stencil();
            seen.insert(stencil.pixels.begin(), stencil.pixels.end());
            const auto agrees = [&](int x, int y, dvec2 point) {
                std::size_t level = 0;
                while (level < open.size() && open[level]->holds(point)) ++level;
                return stencil.at(x, y) == level;
            };
            EXPECT_EQ(count_disagreements(stencil.size, {.slack = 0.15}, agrees), 0) << key;
        };
        expect_after(open.back()->key + "/push");
        for (const Node& child : open.back()->children) {
            std::vector<const Node*> deeper = open;
            deeper.push_back(&child);
            expect_levels(deeper, seen);
            expect_after(child.key + "/pop");
        }
    }
};

TEST(NestedClip, EachPixelShowsTheTopPanelWhoseAncestorsAllHoldIt) {
    for (const Take& take : {Take{0, 9, false}, {1.375f, -30, false}, {-7.25f, 45, true}, {20, 0, true}})
        EXPECT_EQ(Checked(take).wrong_colors(), 0) << take.scroll;
}

TEST(NestedClip, TheStencilCountsTheOpenPanelsAndEndsAsItBegan) {
    Checked checked({0.5f, 9, false});
    EXPECT_THAT(checked.photo.stencil().pixels, testing::Each(0));
    for (const Pass& pass : checked.photo.frame().passes) EXPECT_EQ(pass.clears.empty(), pass.number > 0);
    std::set<int> seen;
    checked.expect_levels({&checked.root}, seen);
    EXPECT_THAT(seen, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8));
}

TEST(NestedClip, EachShortcutShows) {
    for (const char* option :
         {"set method=scissor", "set method=nothing", "set pop=off", "set test_parent=off"}) {
        Checked checked({0, 9, false});
        checked.photo.set(option);
        EXPECT_GT(checked.wrong_colors(), 30) << option;
    }
}

TEST(NestedClip, ADragScrolls) {
    Photo photo;
    const Image before = photo.picture();
    photo.figure.change([&](Sample& sample) { sample.on_drag({photo.figure.moment(), {}, {0, 0.05f}}); });
    EXPECT_GT(count_different(before, photo.picture()), 1000);
}

}  // namespace
}  // namespace lab::test
