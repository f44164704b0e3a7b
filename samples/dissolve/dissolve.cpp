// Sharing the stencil: a transition and an outline run in the same frame, each on a bit of its own. Write
// masks keep them from wiping each other's bit, and read masks keep them from seeing it.
#include <cmath>

#include "app/orbit_sample.hpp"
#include "garden.hpp"
#include "patterns.hpp"

namespace lab {
namespace {

// The whole budget in one place. Six bits are still free.
constexpr std::uint8_t winter_bit = 0x01;     // the transition: this pixel shows the new scene
constexpr std::uint8_t sculpture_bit = 0x02;  // the outline: this pixel is inside the silhouette

class Dissolve : public OrbitSample {
public:
    Dissolve()
        : OrbitSample({.target = {0, 1.15f, 0}, .yaw = 0, .pitch = 16, .distance = 10.5, .nearest = 7}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);

        frame
            .pass("sculpture", "Draw and mark the sculpture",
                  {.stencil = stencil::write(sculpture_bit, writing(sculpture_bit))})
            .draw(garden_.sculpture(frame.time));

        // Its reference has a 0 in the sculpture's bit, and only the write mask keeps that 0 from landing.
        frame
            .pass("pattern", "Mark the pattern",
                  {.stencil = stencil::write(winter_bit, writing(winter_bit)),
                   .depth = depth::off,
                   .color_write = false})
            .seen_from({})
            .draw({pattern_at(pattern_, progress_at(frame.time), frame.aspect())}, programs::solid);

        // No pixel belongs to both scenes, so they can share the depth buffer too.
        draw_season(frame, garden_.autumn(), stencil::equal(0, reading(winter_bit)));
        draw_season(frame, garden_.winter(), stencil::equal(winter_bit, reading(winter_bit)));

        frame.pass("outline", "Outline the sculpture", {.stencil = outline_test(), .depth = depth::read_only})
            .draw(garden_.halo(frame.time));
    }

private:
    enum class Where { Everywhere, Autumn, Winter };

    // With its mask switched off, each effect takes the whole byte for its own.
    std::uint8_t writing(std::uint8_t bits) const { return write_masks_ ? bits : 0xFF; }
    std::uint8_t reading(std::uint8_t bits) const { return read_masks_ ? bits : 0xFF; }

    // One test can ask about both bits: "outside the sculpture, and in this season".
    StencilState outline_test() const {
        if (outline_ == Where::Everywhere) return stencil::equal(0, reading(sculpture_bit));
        return stencil::equal(outline_ == Where::Winter ? winter_bit : 0,
                              reading(sculpture_bit | winter_bit));
    }

    static void draw_season(Frame& frame, const Season& season, const StencilState& where) {
        frame.pass(season.name, concat({"Draw the garden in ", season.name}), {.stencil = where})
            .lit_by(season.light)
            .draw(Garden::scenery(season, frame.time));
        // A clear ignores the stencil, so each sky has to be drawn.
        frame
            .pass(concat({season.name, "-sky"}), concat({"Draw the ", season.name, " sky"}),
                  {.stencil = where, .depth = depth::read_only})
            .seen_from({})
            .draw({season.sky}, programs::backdrop);
    }

    float progress_at(float time) const {
        return glm::clamp(progress_ + (sway_ ? 0.52f * std::sin(0.35f * time) : 0), 0.0f, 1.0f);
    }

    Switch write_masks_{this, "write_masks", "Use write masks", true};
    Switch read_masks_{this, "read_masks", "Use read masks", true};
    Choice<Pattern> pattern_{this, "pattern", "Pattern", {"honeycomb", "blocks", "blinds", "star"}};
    Number progress_{this, "progress", "Progress", {0.5, 0, 1}};
    Switch sway_{this, "sway", "Sway to and fro", true};
    Choice<Where> outline_{this, "outline", "Outline", {"everywhere", "autumn", "winter"}};
    Garden garden_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<Dissolve>();
}

}  // namespace lab
