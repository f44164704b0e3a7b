// The colours that the samples share.
#pragma once

#include "geometry/math.hpp"

namespace lab::palette {

inline constexpr Color night = rgb(0x1b2140);
inline constexpr Color dusk = rgb(0x323b68);
inline constexpr Color slate = rgb(0x55608c);
inline constexpr Color paper = rgb(0xfaf1e1);
inline constexpr Color sand = rgb(0xebd3ab);
inline constexpr Color clay = rgb(0xc98a62);
inline constexpr Color bark = rgb(0x7d5643);
inline constexpr Color coral = rgb(0xf76c52);
inline constexpr Color orange = rgb(0xff9533);
inline constexpr Color gold = rgb(0xffc845);
inline constexpr Color moss = rgb(0x93c96b);
inline constexpr Color pine = rgb(0x3a9470);
inline constexpr Color teal = rgb(0x27bdb0);
inline constexpr Color blue = rgb(0x3f9bff);
inline constexpr Color sky = rgb(0xa6d8f5);
inline constexpr Color violet = rgb(0x9778f0);

}  // namespace lab::palette
