// Compares a picture with what rays find.
#pragma once

#include "support/ray_cast.hpp"
#include "support/studio.hpp"

namespace lab::test {

// The same frame with no lighting and no gradients, so that a pixel's colour says what it shows.
std::unique_ptr<Sample> unlit(Frame frame);

// How many pixels differ from what `expected` gives for the ray through them. It may give no verdict.
int count_unexpected(const Image& picture, const View& view,
                     const std::function<std::optional<Color>(const Line&)>& expected, int tolerance = 2);

Color background_of(const Frame& frame);
void give_model(Photo& photo, const Mesh& model);

}  // namespace lab::test
