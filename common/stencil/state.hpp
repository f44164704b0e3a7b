// Everything that decides a fragment's fate, as one value: no state is left over from an earlier draw.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "stencil/stencil.hpp"

namespace lab {

struct DepthState {
    bool test = true;  // GL writes no depth while the test is off
    Compare compare = Compare::Less;
    bool write = true;

    constexpr bool operator==(const DepthState&) const = default;
};

namespace depth {
inline constexpr DepthState off{.test = false, .write = false};
inline constexpr DepthState read_only{.write = false};
inline constexpr DepthState overwrite{.compare = Compare::Always};
}  // namespace depth

struct ColorMask {
    bool red, green, blue, alpha;

    constexpr ColorMask(bool all = true) : ColorMask(all, all, all, all) {}
    constexpr ColorMask(bool r, bool g, bool b, bool a) : red(r), green(g), blue(b), alpha(a) {}

    constexpr bool visible() const { return red || green || blue; }
    constexpr bool operator==(const ColorMask&) const = default;
};

enum class Cull : std::uint8_t { None, Back, Front, Both };
enum class Winding : std::uint8_t { CounterClockwise, Clockwise };

enum class Factor : std::uint8_t {
    Zero,
    One,
    SrcColor,
    OneMinusSrcColor,
    SrcAlpha,
    OneMinusSrcAlpha,
    DstAlpha,
    OneMinusDstAlpha,
    DstColor,
    OneMinusDstColor,
    SrcAlphaSaturate,
};
enum class Equation : std::uint8_t { Add, Subtract, ReverseSubtract, Min, Max };

// Colour and alpha blend alike.
struct BlendState {
    bool enabled = true;
    Factor source = Factor::One;
    Factor destination = Factor::Zero;
    Equation equation = Equation::Add;

    constexpr bool operator==(const BlendState&) const = default;
};

namespace blend {
inline constexpr BlendState off{.enabled = false};
inline constexpr BlendState alpha{.source = Factor::SrcAlpha, .destination = Factor::OneMinusSrcAlpha};
inline constexpr BlendState premultiplied{.destination = Factor::OneMinusSrcAlpha};
inline constexpr BlendState add{.destination = Factor::One};
inline constexpr BlendState multiply{.source = Factor::DstColor};
}  // namespace blend

// In pixels from the bottom left, as GL counts them.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(int px, int py) const {
        return px >= x && px < x + width && py >= y && py < y + height;
    }
    constexpr bool operator==(const Rect&) const = default;
};

constexpr Rect intersection(const Rect& a, const Rect& b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.x + a.width, b.x + b.width) - x),
            std::max(0, std::min(a.y + a.height, b.y + b.height) - y)};
}

constexpr Rect enclosing(const Rect& a, const Rect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

// The defaults draw an ordinary opaque solid.
struct State {
    StencilState stencil = stencil::off;
    DepthState depth{};
    ColorMask color_write = true;
    Cull cull = Cull::Back;
    Winding front_face = Winding::CounterClockwise;
    BlendState blend = blend::off;
    std::optional<Rect> scissor{};

    constexpr bool culls(Side side) const {
        return cull == Cull::Both || cull == (side == Side::Front ? Cull::Front : Cull::Back);
    }
    constexpr bool operator==(const State&) const = default;
};

// GL's clear obeys the write masks and the scissor of the last draw. This one carries its own, all open.
struct Clear {
    std::optional<std::array<float, 4>> color{};
    std::optional<float> depth{};
    std::optional<int> stencil{};  // masked, not clamped: 256 clears to 0
    ColorMask color_write = true;
    bool depth_write = true;
    std::uint8_t stencil_write_mask = 0xFF;
    std::optional<Rect> scissor{};

    constexpr bool operator==(const Clear&) const = default;
};

}  // namespace lab
