#include "support/history_check.hpp"

namespace lab::test {

void expect_sound_history(Photo& photo, const StencilImage& values, ivec2 pixel) {
    SCOPED_TRACE(concat({"pixel ", std::to_string(pixel.x), ",", std::to_string(pixel.y)}));
    const History history = photo.stage.history(pixel);
    std::optional<std::uint8_t> value;
    for (const Event& event : history.events) {
        SCOPED_TRACE(event.pass->key + ": " + event.text());
        EXPECT_EQ(event.before, value.value_or(event.before));
        value = event.after;
        if (!event.has_stencil) {
            EXPECT_EQ(event.after, 0);
        } else if (event.clear) {
            const int mask = event.clear->stencil ? event.clear->stencil_write_mask : 0;
            EXPECT_EQ(event.after, write_bits(event.before, event.clear->stencil.value_or(0), mask));
        } else {
            const State& state = event.pass->state;
            const Verdict verdict =
                run_fragment(state.stencil, event.side, event.before, event.outcome == Outcome::Passed);
            EXPECT_EQ(verdict.outcome, event.outcome);
            EXPECT_EQ(verdict.after, event.after);
            EXPECT_FALSE(state.culls(event.side));
            EXPECT_TRUE(state.depth.test || event.outcome != Outcome::DepthFailed);
        }
    }
    EXPECT_EQ(history.stencil, value.value_or(history.stencil));
    EXPECT_EQ(history.stencil, values.at(pixel.x, values.size.y - 1 - pixel.y));
}

}  // namespace lab::test
