#include "inspect/views.hpp"

#include "inspect/readback.hpp"

namespace lab {
namespace {

constexpr Program values_program{"flat.vert", "inspect/values.frag"};
constexpr Program depth_program{"flat.vert", "inspect/depth.frag"};
constexpr float overlay_opacity = 0.62f;

Color outcome_color(Outcome outcome) {
    constexpr unsigned colors[] = {0xd55e00, 0x0072b2, 0xf0e442};
    return rgb(colors[static_cast<int>(outcome)]);
}

double pixels_in(std::span<const Rect> boxes) {
    double total = 0;
    for (const Rect& box : boxes) total += static_cast<double>(box.width) * box.height;
    return total;
}

// Runs the passes for their depth and stencil only, unless a later pass may sample their colours.
void render_without_picture(const Shot& shot) {
    if (shot.frame.targets.size() > 1) return shot.renderer.render(shot.frame, shot.surface, 0, shot.count);
    shot.renderer.prepare(shot.frame, shot.surface, 0);
    const Attachments target = shot.surface.of_target(0);
    std::for_each_n(shot.frame.passes.begin(), shot.count, [&](const Pass& pass) {
        if (pass.skip) return;
        for (const Clear& clear : pass.clears) shot.renderer.clear(clear, target);
        State state = pass.state;
        state.color_write = false;
        if (may_write(state.stencil) || (state.depth.test && state.depth.write))
            shot.renderer.replay(pass, {target, state});
    });
}

void draw_values(const Shot& shot, const ViewSettings& view, int picture) {
    const bool over_picture = view.kind == ViewKind::Overlay;
    const Attachments into{picture, shot.stencil_owner()};
    const BlendState blend = over_picture ? blend::alpha : blend::off;
    const auto color_of = [&](int value) {
        return with_alpha(value_color(value), !over_picture ? 1 : value == 0 ? 0 : overlay_opacity);
    };
    const auto paint = [&](const StencilState& where, const Rect& box, int value) {
        if (!box.empty())
            shot.renderer.fill(into, {.stencil = where, .blend = blend, .scissor = box}, color_of(value));
    };
    if (!over_picture) shot.renderer.clear({.color = clear_all(value_color(0)).color}, into);

    const Whereabouts where(shot);
    const BitBoxes bits = where.of_bits();
    if (view.bit) return paint(stencil::not_equal(0, 1 << *view.bit), bits[*view.bit], 1);

    // A draw for each value is cheapest while there are few; a counter can hold any, and is read bit by bit.
    const Rect area = shot.frame.area();
    if (pixels_in(std::span(where.of_value).subspan(1)) <= 2 * pixels_in(bits) + 4 * pixels_in({&area, 1})) {
        for (int value = 1; value < 256; ++value) paint(stencil::equal(value), where.of_value[value], value);
        return;
    }
    clear_scratch(shot.renderer, shot.stencil_owner(), area);
    add_stencil_to_scratch(shot.renderer, shot.stencil_owner(), bits, area);
    const Texture palette({256, 1}, [&](vec2 at) { return color_of(static_cast<int>(at.x * 256)); });
    shot.renderer.fill(into, {.stencil = stencil::not_equal(0), .blend = blend}, white, values_program,
                       {{"u_values", TargetColor{Attachments::scratch}}, {"u_palette", palette}});
}

void draw_depth(const Shot& shot, int picture) {
    // Passes may each have their own view. The first that writes depth sets the scale.
    const int owner = shot.stencil_owner();
    const auto writes_depth = [&](const Pass& pass) {
        return !pass.draws.empty() && pass.state.depth.write && shot.frame.depth_owner(pass.target) == owner;
    };
    const auto first = std::find_if(shot.frame.passes.begin(), shot.frame.passes.end(), writes_depth);
    const View view = first == shot.frame.passes.end() ? View{} : first->view;
    shot.renderer.fill({picture}, {}, white, depth_program,
                       {{"u_depth", TargetDepth{owner}},
                        {"u_projection", view.projection},
                        {"u_middle_distance", std::max(1.0f, glm::length(view.eye()))}});
}

// Where several fragments reach a pixel, the one that got furthest shows.
void draw_outcomes(const Shot& shot) {
    const Pass& pass = shot.last_pass();
    shot.renderer.render(shot.frame, shot.surface, 0, shot.count - 1);
    const Attachments into = shot.surface.of_target(pass.target);
    for (const Clear& clear : pass.clears) {
        if (!pass.skip) shot.renderer.clear(clear, into);
    }
    shot.renderer.fill(into, {.blend = blend::alpha}, with_alpha(value_color(0), 0.7f));
    if (pass.skip) return;
    const auto paint = [&](const State& state, Outcome outcome) {
        shot.renderer.replay(pass, {into, state, Replay::Paint{outcome_color(outcome)}});
    };
    paint(untested(pass.state, blend::off), Outcome::StencilFailed);
    paint(stencil_tested(pass.state, blend::off), Outcome::DepthFailed);
    paint(fully_tested(pass.state, blend::off), Outcome::Passed);
}

void draw_ghosts(const Shot& shot, int picture) {
    std::for_each_n(shot.frame.passes.begin(), shot.count, [&](const Pass& pass) {
        if (pass.skip || pass.state.color_write.visible()) return;
        shot.renderer.replay(pass, {shot.surface.of_target(picture), untested(pass.state, blend::alpha),
                                    Replay::Paint{rgb(0xe9dcff, 0.3f), rgb(0xb59cf0, 0.2f)}});
    });
}

}  // namespace

Color value_color(int value) {
    if (value == 0) return rgb(0x11141f);
    // Okabe and Ito's hues, which stay apart under the common kinds of colour blindness. They repeat every
    // seven values, so that no two single bits look alike, and each round is a different shade.
    constexpr unsigned hues[] = {0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7};
    constexpr float shades[] = {0, 0.55f, -0.42f, 0.3f, -0.25f, 0.72f, -0.55f};
    const int round = (value - 1) / 7;
    const float shade = shades[round % 7] + 0.02f * static_cast<float>(round - round % 7) / 7;
    return glm::mix(rgb(hues[(value - 1) % 7]), shade > 0 ? white : black, std::abs(shade));
}

std::vector<LegendEntry> legend_of(const ViewSettings& view, const std::array<int, 256>& counts) {
    if (view.kind == ViewKind::Depth)
        return {{"near", white}, {"far", rgb(0x303030)}, {"nothing drawn", black}};
    if (view.kind == ViewKind::Outcome) {
        return {{"passed", outcome_color(Outcome::Passed)},
                {"failed stencil", outcome_color(Outcome::StencilFailed)},
                {"failed depth", outcome_color(Outcome::DepthFailed)}};
    }
    std::array<int, 256> shown{};
    for (int value = 0; value < 256; ++value)
        shown[view.bit ? value >> *view.bit & 1 : value] += counts[value];
    std::vector<LegendEntry> legend;
    for (int value = 0; value < 256; ++value) {
        const std::string bit = view.bit ? concat({"bit ", std::to_string(*view.bit), " is "}) : "";
        if (shown[value] > 0)
            legend.push_back({bit + std::to_string(value), value_color(value), shown[value]});
    }
    return legend;
}

int draw_view(const Shot& shot, const ViewSettings& view, int samples) {
    const int picture = shot.last_pass().target;
    if (view.kind == ViewKind::Outcome) {
        draw_outcomes(shot);
    } else if (view.kind == ViewKind::Stencil || view.kind == ViewKind::Depth) {
        render_without_picture(shot);
    } else {
        shot.renderer.render(shot.frame, shot.surface, view.kind == ViewKind::Color ? samples : 0,
                             shot.count);
    }
    if (view.shows_stencil()) draw_values(shot, view, picture);
    if (view.kind == ViewKind::Depth) draw_depth(shot, picture);
    if (view.ghost) draw_ghosts(shot, picture);
    return picture;
}

}  // namespace lab
