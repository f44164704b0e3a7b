// The pictures in tests/golden/. With LAB_UPDATE_GOLDENS set they are rewritten from the ES context.
#pragma once

#include "support/studio.hpp"

namespace lab::test {

Image read_png(const std::string& path);
Image as_grey(const StencilImage& values);

// Leaves what was drawn in build/failed/ if it does not match.
void expect_golden(const std::string& name, const Image& picture, int tolerance);
bool matches_golden(const std::string& name, const Image& picture, int tolerance);

}  // namespace lab::test
