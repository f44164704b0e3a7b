// A frame is a value: a list of named passes, each with one complete state.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "geometry/view.hpp"
#include "render/draw.hpp"
#include "stencil/state.hpp"

namespace lab {

// One light, and the ambient light from above and below. Colours are linear.
struct Light {
    vec4 position{0.48f, 0.74f, 0.47f, 0};  // w = 0: the direction towards the light
    vec3 color{0.72f, 0.65f, 0.54f};
    vec3 sky{0.44f, 0.49f, 0.62f};
    vec3 ground{0.25f, 0.2f, 0.24f};

    bool operator==(const Light&) const = default;
};

// A framebuffer the size of the picture. Target 0 is the one that is shown.
struct Target {
    bool has_stencil = true;
    std::optional<int> depth_from{};  // shares that target's depth and stencil instead of having its own

    bool operator==(const Target&) const = default;
};

struct Pass {
    static constexpr std::size_t most_clip_planes = 6;

    int number = 0;
    std::string key{};     // "blue/blue/mark": unlike the number, it stays when other passes are culled
    std::string parent{};  // the key of its group, or empty
    std::string name{};
    int target = 0;
    std::vector<Clear> clears{};  // before the draws
    State state{};
    View view{};
    Light light{};
    std::vector<Plane> clip_planes{};  // in world space; what is below any of them is cut away
    std::vector<Draw> draws{};
    bool skip = false;
    bool inherits_stencil = false;     // its comparison and operations are left over from an earlier pass
    std::optional<int> written_ref{};  // in an API that kept only the low 8 bits of it

    Pass& draw(Draw one);
    Pass& draw(std::span<const Draw> several);
    Pass& draw(Draw one, Program program, std::vector<Uniform> uniforms = {});
    Pass& seen_from(const View& other);
    Pass& lit_by(const Light& other);
    Pass& clip(const Plane& plane);
    Pass& clear(const Clear& first);
    Pass& into(int other_target);
};

// A deque, so that adding a pass leaves references to the others valid.
using Passes = std::deque<Pass>;

struct EarlierFrame {
    Passes passes;
    int times = 1;
};

struct Group {
    std::string key, parent, name;
};

// All that a frame depends on, besides the sample's parameters.
struct Moment {
    ivec2 size{1280, 720};
    float time = 0;

    float aspect() const { return static_cast<float>(size.x) / size.y; }
    Rect area() const { return {0, 0, size.x, size.y}; }
};

// Colour, depth and stencil, with nothing to block it.
Clear clear_all(const Color& background);

class Frame : public Moment {
public:
    // New passes start with these.
    View view{};
    Light light{};

    std::vector<Target> targets{1};
    Passes passes;
    std::vector<Group> groups;
    // Drawn first, from zeroed buffers, if this frame fails to clear: they are what it finds left over.
    std::vector<EarlierFrame> earlier_frames;

    // Starts with pass 0, which clears everything.
    explicit Frame(const Moment& moment = {});

    void set_background(const Color& color);
    int add_target(const Target& target = {});
    // `key` is one word, without dots or slashes, that no sibling has.
    Pass& pass(std::string_view key, std::string name, const State& state = {});
    // Passes added in between are nested under the group's key.
    void begin_group(std::string_view key, std::string name);
    void end_group();

    // The target that owns the depth and stencil which `target` draws with.
    int depth_owner(int target) const { return targets[target].depth_from.value_or(target); }
    bool has_stencil(int target) const { return targets[depth_owner(target)].has_stencil; }
    // Whether nothing of an earlier frame can show in this one.
    bool starts_clean() const;

private:
    std::string key_in_group(std::string_view key) const;

    std::string open_group_;
};

}  // namespace lab
