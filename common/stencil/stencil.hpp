// The stencil state as a value, and recipes for the common ones.
#pragma once

#include <cstdint>

namespace lab {

// Read as "reference COMPARE stored": the reference is on the left in every API.
enum class Compare : std::uint8_t { Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always };

// Plain "increment" clamps in GL and wraps in Direct3D, so these names say which.
enum class Op : std::uint8_t {
    Keep,
    Zero,
    Replace,
    IncrementClamp,
    DecrementClamp,
    Invert,
    IncrementWrap,
    DecrementWrap,
};

enum class Side : std::uint8_t { Front, Back };

struct StencilFace {
    Compare compare = Compare::Always;
    int ref = 0;                     // kept as written; GL clamps it to 0..255 when it draws
    std::uint8_t read_mask = 0xFF;   // the bits, of both operands, that the comparison sees
    std::uint8_t write_mask = 0xFF;  // the bits that an operation may change
    Op fail = Op::Keep;              // when the stencil test fails
    Op depth_fail = Op::Keep;        // when it passes and the depth test fails
    Op pass = Op::Keep;              // when both pass

    constexpr bool operator==(const StencilFace&) const = default;
};

// WebGL draws only if both faces have the same reference and masks.
struct StencilState {
    bool enabled = true;  // when false, nothing is tested and nothing is written
    StencilFace front{};
    StencilFace back{};

    constexpr const StencilFace& face(Side side) const { return side == Side::Front ? front : back; }
    constexpr bool operator==(const StencilState&) const = default;
};

namespace stencil {

inline constexpr StencilState off{.enabled = false};

constexpr StencilState both_faces(const StencilFace& face) {
    return {.front = face, .back = face};
}

// Stores `value` wherever the shape is visible.
constexpr StencilState write(int value, std::uint8_t bits = 0xFF) {
    return both_faces({.ref = value, .write_mask = bits, .pass = Op::Replace});
}

// Stores `value` wherever the shape is, hidden or not.
constexpr StencilState write_even_if_hidden(int value, std::uint8_t bits = 0xFF) {
    return both_faces({.ref = value, .write_mask = bits, .depth_fail = Op::Replace, .pass = Op::Replace});
}

// Draws only where the stencil holds `value`.
constexpr StencilState equal(int value, std::uint8_t bits = 0xFF) {
    return both_faces({.compare = Compare::Equal, .ref = value, .read_mask = bits});
}

// Draws everywhere but where the stencil holds `value`.
constexpr StencilState not_equal(int value, std::uint8_t bits = 0xFF) {
    return both_faces({.compare = Compare::NotEqual, .ref = value, .read_mask = bits});
}

// Draws where the stencil holds `value` and changes it by `op`, so overlapping triangles draw a pixel once.
constexpr StencilState equal_then(int value, Op op) {
    return both_faces({.compare = Compare::Equal, .ref = value, .pass = op});
}

}  // namespace stencil
}  // namespace lab
