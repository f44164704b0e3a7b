// What the build writes into each sample's program.
#pragma once

#include "render/shader_source.hpp"

namespace lab {

std::string_view sample_name();
// Where the sample's own shaders lay when it was built.
std::string_view shader_folder();
// The shared shaders, and the sample's own.
std::vector<ShaderFile> embedded_shaders();

}  // namespace lab
