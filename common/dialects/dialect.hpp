// The APIs that can be read and printed, and what both directions exchange.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "stencil/names.hpp"

namespace lab::dialects {

enum class Dialect : std::uint8_t { Gl, WebGl, D3d9, D3d11, Xna, Unity, ThreeJs, WebGpu, Vulkan, Metal, Lab };

inline constexpr Names<11> dialect_names{"gl",      "webgl",  "d3d9",   "d3d11", "xna", "unity",
                                         "threejs", "webgpu", "vulkan", "metal", "lab"};

constexpr std::string_view name(Dialect dialect) {
    return dialect_names[static_cast<std::size_t>(dialect)];
}

// The GL-like APIs, where a call changes the state for every later draw.
constexpr bool is_state_machine(Dialect dialect) {
    return dialect == Dialect::Gl || dialect == Dialect::WebGl || dialect == Dialect::D3d9;
}

// A set of the parts of a State.
using Parts = unsigned;
namespace part {
inline constexpr Parts stencil = 1, depth = 2, color = 4, cull = 8, blend = 16, scissor = 32, all = 63;
}

// A draw with its state, or a clear.
struct Step {
    std::string name{};
    State state{};
    std::optional<Clear> clear{};  // if set, this step only clears
    Parts parts = part::all;       // the parts that the code speaks of; the others hold the API's defaults
    std::optional<int> queue{};    // Unity's Queue tag, where there is one
    int written_ref = 0;           // the front reference before Direct3D and others keep only its low 8 bits
    bool sets_test = false;        // the code itself sets a comparison or an operation for this step
    bool implied = false;          // the code has no draw call: this is the state at its end
    int line = 0;
};

inline constexpr int default_queue = 2000;

// "Transparent+1" for 3001.
std::string queue_name(int queue);
std::optional<int> queue_number(std::string_view text);

}  // namespace lab::dialects
