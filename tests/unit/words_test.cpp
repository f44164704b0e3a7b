#include "stencil/words.hpp"

#include <gtest/gtest.h>

namespace lab {
namespace {

TEST(Words, SayWhatARecipeDoes) {
    EXPECT_EQ(in_words(State{.stencil = stencil::equal(1)}),
              "Where the stencil equals 1, draw; leave the stencil alone.");
    EXPECT_EQ(in_words(State{.stencil = stencil::write(3), .depth = depth::off, .color_write = false}),
              "Everywhere, draw no colour; set the stencil to 3.");
    EXPECT_EQ(in_words(State{.stencil = stencil::write_even_if_hidden(2, 0x02)}),
              "Everywhere, draw; hidden or not, set the stencil to 2, in bits 0x02 only.");
    EXPECT_EQ(in_words(State{}), "The stencil test is off: draw; leave the stencil alone.");
}

TEST(Words, KeepTheReferenceOnTheLeft) {
    EXPECT_EQ(in_words(State{.stencil = stencil::both_faces({.compare = Compare::Less, .ref = 0})}),
              "Where the stencil is above 0, draw; leave the stencil alone.");
    EXPECT_EQ(in_words(State{.stencil = stencil::both_faces({.compare = Compare::GreaterEqual, .ref = 300})}),
              "Where the stencil is at most 255, draw; leave the stencil alone.");
}

TEST(Words, NameOnlyTheFacesThatAreDrawn) {
    constexpr StencilState two_sided{.front = {.pass = Op::Zero}, .back = {.pass = Op::Invert}};
    EXPECT_EQ(in_words(State{.stencil = two_sided, .depth = depth::off, .cull = Cull::Front}),
              "Everywhere, draw; flip the stencil's bits.");
    EXPECT_EQ(in_words(State{.stencil = two_sided, .depth = depth::off, .cull = Cull::None}),
              "Front faces: everywhere, draw; set the stencil to 0. "
              "Back faces: everywhere, draw; flip the stencil's bits.");
}

TEST(Words, DescribeAClear) {
    EXPECT_EQ(in_words(Clear{.depth = 1, .stencil = 256, .stencil_write_mask = 0x0F}),
              "Clear the depth, the stencil to 0 in bits 0x0F only.");
}

}  // namespace
}  // namespace lab
