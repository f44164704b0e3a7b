// X-ray: a character marks the pixels where it can be seen, and its silhouette is blended over the rest.
#include "app/orbit_sample.hpp"
#include "garden.hpp"
#include "look/palette.hpp"

namespace lab {
namespace {

// What the stencil says of a pixel. Only on plain scenery may a silhouette go.
constexpr int scenery = 0;
constexpr int character_shows = 2;  // a silhouette counts 0 up to 1

constexpr DepthState hidden{.compare = Compare::Greater, .write = false};

class XRay : public OrbitSample {
public:
    XRay() : OrbitSample({.target = {0, 1, 0.7f}, .yaw = 4, .pitch = 14, .distance = 8.6, .nearest = 6}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.set_background(palette::night);
        std::vector<Character> characters = garden_.characters(frame.time);
        const Cull cull = garden_.has_model() ? Cull::None : Cull::Back;  // a model may be open

        // The scenery comes first. Drawn later, it would cover a character and leave its mark standing.
        if (scenery_first_) draw_scenery(frame, characters);

        Pass& visible =
            frame.pass("characters", "Draw and mark the characters",
                       {.stencil = mark_ ? stencil::write(character_shows) : stencil::off, .cull = cull});
        for (const Character& character : characters) visible.draw(character.body);

        if (!scenery_first_) draw_scenery(frame, characters);

        // The depth test finds what is hidden, but not by what: an arm behind the chest is hidden too. The
        // mark keeps that out. Changing the value keeps out every later fragment, so layers do not add up.
        Pass& silhouettes =
            frame.pass("silhouettes", "Blend what is hidden",
                       {.stencil = stencil::equal_then(scenery, blend_once_ ? Op::IncrementClamp : Op::Keep),
                        .depth = hidden,
                        .cull = cull,
                        .blend = blend::alpha});

        // The first to reach a pixel keeps it, so the nearer character goes first.
        const auto distance = [&](const Character& character) {
            return glm::distance(frame.view.eye(), vec3(character.body.front().model[3]));
        };
        if (distance(characters[0]) > distance(characters[1])) std::swap(characters[0], characters[1]);
        for (const Character& character : characters) {
            // Which of its layers comes first is chance, so all have one flat colour.
            for (const Draw& part : character.body)
                silhouettes.draw(
                    {part.mesh, part.model, with_alpha(character.glow, opacity_), programs::solid});
        }
    }

    bool takes_model() const override { return true; }
    void set_model(const Mesh& model) override { garden_.set_model(model); }

private:
    void draw_scenery(Frame& frame, const std::vector<Character>& characters) const {
        frame.pass("scenery", "Draw the garden").draw(garden_.scenery()).draw(garden_.ground(characters));
    }

    Number opacity_{this, "opacity", "Opacity", {0.75, 0, 1}};
    Switch mark_{this, "mark", "Mark what is visible", true};
    Switch blend_once_{this, "blend_once", "Blend each pixel once", true};
    Switch scenery_first_{this, "scenery_first", "Draw the scenery first", true};
    Garden garden_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<XRay>();
}

}  // namespace lab
