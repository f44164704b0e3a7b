// Light volumes: a deferred light is drawn as the ball that it reaches. The depth test drops the pixels
// whose surface is behind the ball, and the stencil those whose surface is in front of it.
#include "app/orbit_sample.hpp"
#include "geometry/shapes.hpp"
#include "inspect/survey.hpp"
#include "look/palette.hpp"
#include "town.hpp"

namespace lab {
namespace {

constexpr Program normal_program{"light-volumes/normal.vert", "color.frag"};
constexpr Program ambient_program{"backdrop.vert", "light-volumes/ambient.frag"};
constexpr Program lamp_program{"flat.vert", "light-volumes/lamp.frag"};

// The flat faces of a coarse ball cut into the sphere through its corners, so it is made this much larger.
constexpr float ball_margin = 1.07f;

constexpr DepthState behind_the_surface{.compare = Compare::GreaterEqual, .write = false};

// The off-screen targets that hold what each pixel shows.
struct GBuffer {
    int colors, normals;

    std::vector<Uniform> uniforms() const {
        return {{"u_colors", TargetColor{colors}},
                {"u_normals", TargetColor{normals}},
                {"u_depths", TargetDepth{normals}}};
    }
};

class LightVolumes : public OrbitSample {
public:
    LightVolumes()
        : OrbitSample({.target = {0, 1, -1},
                       .yaw = 5,
                       .pitch = 16,
                       .distance = 9.5,
                       .nearest = 2.5,
                       .field_of_view = 40}) {}

    void draw(Frame& frame) const override {
        frame.view = orbit_view(frame);
        frame.light = Town::moon;
        frame.set_background(palette::night);
        const GBuffer gbuffer = fill_gbuffer(frame);

        // At the far plane this passes wherever there is a surface, and leaves the sky alone.
        frame
            .pass("ambient", "Light everything by the moon",
                  {.depth = {.compare = Compare::Greater, .write = false}})
            .seen_from({})
            .draw({cover_}, ambient_program, gbuffer.uniforms());

        const std::vector<Lantern> lanterns = Town::lanterns(static_cast<int>(lights_), frame.time);
        for (std::size_t i = 0; i < lanterns.size(); ++i)
            add_light(frame, gbuffer, lanterns[i], static_cast<int>(i) + 1);

        Pass& bulbs = frame.pass("lanterns", "Draw the lanterns");
        for (const Lantern& lantern : lanterns)
            bulbs.draw({ball_, placed(lantern.position, vec3(0.07f)), glm::mix(lantern.color, white, 0.6f),
                        programs::solid});
    }

    bool has_remark() const override { return true; }

    std::string remark(const Survey& survey) const override {
        if (!stencil_ || faces_ == Faces::Front) return "The stencil is not in use, so it saves nothing.";
        double shaded = 0, saved = 0;
        for (std::size_t i = 0; i < survey.evidence().size(); ++i) {
            const Pass& pass = survey.frame().passes[i];
            if (!pass.key.ends_with("/shade") || !pass.state.stencil.enabled) continue;
            const Evidence& pixels = survey.evidence()[i];
            shaded += pixels.drawn;
            // A surface in front of the ball is in front of its back too: the depth test would pass them all.
            saved += pixels.covered[static_cast<int>(Side::Back)] - pixels.stencil_passed;
        }
        const auto percent = static_cast<int>(std::round(100 * saved / std::max(1.0, shaded + saved)));
        return concat({"The stencil saves ", std::to_string(percent),
                       "% of the pixels that the lights would shade with the depth test alone."});
    }

private:
    enum class Faces { Back, Front };

    GBuffer fill_gbuffer(Frame& frame) const {
        // The lights test against one depth buffer and read another: WebGL lets no texture be both at once.
        const GBuffer gbuffer{.colors = frame.add_target(),
                              .normals = frame.add_target({.has_stencil = false})};
        frame.targets[0].depth_from = gbuffer.colors;

        Pass& colors =
            frame.pass("colors", "Store each pixel's colour").into(gbuffer.colors).clear(clear_all(black));
        Pass& normals =
            frame.pass("normals", "Store its normal and depth").into(gbuffer.normals).clear(clear_all(black));
        for (const Mesh& mesh : town_.meshes()) {
            colors.draw({mesh}, programs::flat);
            normals.draw({mesh}, normal_program);
        }
        return gbuffer;
    }

    // Each light marks with a number of its own, so there is nothing to clear between them.
    void add_light(Frame& frame, const GBuffer& gbuffer, const Lantern& lantern, int number) const {
        const Draw ball{ball_, placed(lantern.position, vec3(ball_margin * reach_)), lantern.color,
                        programs::solid};
        if (!frame.view.may_see(ball.mesh, ball.model)) return;
        frame.begin_group("light-" + std::to_string(number), "Light " + std::to_string(number));

        // The back of the ball is still there when the eye is inside it.
        State shade{.depth = behind_the_surface, .cull = Cull::Front, .blend = blend::add};
        if (faces_ == Faces::Front) {
            shade = {.depth = depth::read_only, .blend = blend::add};
        } else if (stencil_) {
            // With the eye inside there is no front and so no mark, which is right: nothing can hide the
            // ball.
            frame
                .pass("mark", "Mark where the ball is hidden",
                      {.stencil = stencil::both_faces({.ref = number, .depth_fail = Op::Replace}),
                       .depth = depth::read_only,
                       .color_write = false})
                .draw(ball);
            shade.stencil = stencil::not_equal(number);
        }

        Pass& pass = frame.pass("shade", "Shade what is inside it", shade);
        if (show_shaded_) {
            pass.draw({ball.mesh, ball.model, rgb(0x2e1408), programs::solid});
        } else {
            std::vector<Uniform> uniforms = gbuffer.uniforms();
            uniforms.push_back({"u_lamp", vec4(lantern.position, reach_.value())});
            uniforms.push_back({"u_to_world", glm::inverse(frame.view.to_clip()) *
                                                  placed(vec3(-1), 2.0f / vec3(frame.size, 1))});
            pass.draw(ball, lamp_program, std::move(uniforms));
        }
        frame.end_group();
    }

    Switch stencil_{this, "stencil", "Use the stencil", true};
    Number lights_{this, "lights", "Lights", {32, 1, Town::most_lanterns, true}};
    Number reach_{this, "reach", "Reach", {2.4, 0.5, 4}};
    Choice<Faces> faces_{this, "faces", "Shade with the faces at the", {"back", "front"}};
    Switch show_shaded_{this, "show_shaded", "Show which pixels are shaded", false};
    Mesh ball_ = shapes::sphere(14), cover_ = shapes::cover();
    Town town_;
};

}  // namespace

std::unique_ptr<Sample> make_sample() {
    return std::make_unique<LightVolumes>();
}

}  // namespace lab
