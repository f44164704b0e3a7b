// Pictures as PNG files.
#pragma once

#include "inspect/readback.hpp"

namespace lab {

// As RGB: what is shown has no transparency.
Problem write_png(const std::string& path, const Image& picture);
// As 8-bit grey.
Problem write_png(const std::string& path, const StencilImage& values);

}  // namespace lab
