// A stencil state as JSON. Link dep_json to use it.
#pragma once

#include <nlohmann/json.hpp>

#include "stencil/names.hpp"

namespace lab {

inline nlohmann::ordered_json stencil_json(const StencilFace& face) {
    return {{"compare", name(face.compare)}, {"ref", effective_ref(face)},
            {"read_mask", face.read_mask},   {"write_mask", face.write_mask},
            {"fail", name(face.fail)},       {"depth_fail", name(face.depth_fail)},
            {"pass", name(face.pass)}};
}

inline nlohmann::ordered_json stencil_json(const StencilState& state) {
    return {
        {"enabled", state.enabled}, {"front", stencil_json(state.front)}, {"back", stencil_json(state.back)}};
}

}  // namespace lab
