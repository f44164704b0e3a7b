// The pictures of what is normally invisible.
#pragma once

#include "inspect/shot.hpp"
#include "stencil/names.hpp"

namespace lab {

enum class ViewKind { Color, Stencil, Overlay, Depth, Outcome };
inline constexpr Names<5> view_names{"color", "stencil", "overlay", "depth", "outcome"};

struct ViewSettings {
    ViewKind kind = ViewKind::Color;
    std::optional<int> bit{};  // the stencil and overlay views show this bit alone
    bool ghost = false;        // shows the shapes of passes that draw no colour

    bool shows_stencil() const { return kind == ViewKind::Stencil || kind == ViewKind::Overlay; }
};

Color value_color(int value);

struct LegendEntry {
    std::string label;
    Color color;
    std::optional<int> pixels{};
};
// What the view's colours mean. `counts` says how many pixels hold each stencil value.
std::vector<LegendEntry> legend_of(const ViewSettings& view, const std::array<int, 256>& counts);

// Draws the shot and the view of it, and says which colour buffer holds the picture. Only the colour view
// is multisampled: the others show one value for each pixel.
int draw_view(const Shot& shot, const ViewSettings& view, int samples);

}  // namespace lab
