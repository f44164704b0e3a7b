// A frame's meshes, cameras and lights, so that a three.js twin can draw the very same scene.
#pragma once

#include "render/frame.hpp"

namespace lab {

// tests/bench/twins/scene.ts describes the result.
std::string scene_json(const Frame& frame);

}  // namespace lab
