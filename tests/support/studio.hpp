// Draws figures for tests, on a real driver and with no window.
#pragma once

#include <gtest/gtest.h>

#include "app/context.hpp"
#include "app/stage.hpp"

namespace lab::test {

// The process has one context at a time: ES, unless a test has asked for the other.
Renderer& renderer();
void use_api(Api api);

// A sample, set up as its options would: Photo({"size 320x180", "time 2", "set width=8"}).
class Photo {
public:
    explicit Photo(const std::vector<std::string>& options = {},
                   std::unique_ptr<Sample> sample = make_sample());
    // Fails the test if GL or a shader has complained.
    ~Photo();

    void set(const std::string& option);
    Image picture() { return stage.picture(); }
    StencilImage stencil() { return stage.stencil(); }
    const Frame& frame() { return figure.frame(); }
    // Fails the test, and gives the first pass, if there is no such key.
    const Pass& pass(std::string_view key);
    // The ids of the findings, the root cause first.
    std::vector<std::string> findings();

    Figure figure;
    Stage stage;
};

// A sample whose frame comes from a function.
std::unique_ptr<Sample> sample_of(std::function<void(Frame&)> draw);

// The largest difference between two colours' red, green and blue.
int difference(const PackedColor& a, const PackedColor& b);
// How many pixels differ by more than `tolerance`.
int count_different(const Image& a, const Image& b, int tolerance = 0);
// The pixel's centre, from -1 to 1; pixels count from the bottom left, as in a Grid.
vec2 center_of(int x, int y, ivec2 size);

}  // namespace lab::test
