// What the build writes into each sample's program.
#pragma once

#include "render/shader_source.hpp"

namespace lab {

std::string_view sample_name();
// The shared shaders, and the sample's own.
std::vector<ShaderFile> embedded_shaders();

}  // namespace lab
