// Pictures as PNG files. A file that is already there is replaced whole, or not at all.
#pragma once

#include "inspect/readback.hpp"
#include "text/text.hpp"

namespace lab {

// Changes nothing. It lets a bad path be refused before any drawing, and before another file is replaced.
Problem check_writable(const std::string& path);

// As RGB: what is shown has no transparency.
Problem write_png(const std::string& path, const Image& picture);
// As 8-bit grey.
Problem write_png(const std::string& path, const StencilImage& values);

}  // namespace lab
