// The helper's per-fragment rule against the driver.
#include "geometry/shapes.hpp"
#include "stencil/words.hpp"
#include "support/studio.hpp"

namespace lab::test {
namespace {

// Column x starts with stencil value x. In rows 0 and 2 the depth test passes; rows 2 and 3 get back faces.
constexpr ivec2 size{256, 4};

class Rig {
public:
    Rig() {
        MeshData faces;
        faces.add_fan({{-1, -1, 0}, {1, -1, 0}, {1, 0, 0}, {-1, 0, 0}});
        faces.add_fan({{-1, 0, 0}, {-1, 1, 0}, {1, 1, 0}, {1, 0, 0}});
        faces_ = std::move(faces);
        for (int bit = 0; bit < 8; ++bit) {
            MeshData columns;
            for (int x = 1 << bit; x < 256; x += 2 << bit) {
                const float left = x / 128.0f - 1, right = (x + (1 << bit)) / 128.0f - 1;
                columns.add_fan({{left, -1, 0}, {right, -1, 0}, {right, 1, 0}, {left, 1, 0}});
            }
            columns_[bit] = std::move(columns);
        }
    }

    void check(const StencilState& state) {
        state_ = state;
        photo_.figure.change([](Sample&) {}, true);
        const Image drawn = photo_.picture();
        const StencilImage after = photo_.stencil();
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const Verdict verdict = run_fragment(state, y < 2 ? Side::Front : Side::Back, x, y % 2 == 0);
                if (after.at(x, y) == verdict.after &&
                    (drawn.at(x, y)[0] == 255) == (verdict.outcome == Outcome::Passed))
                    continue;
                FAIL() << in_words(State{.stencil = state, .cull = Cull::None}) << " Stored " << x << ", row "
                       << y << ": the driver left " << +after.at(x, y) << " and the rule " << +verdict.after;
            }
        }
    }

private:
    void draw(Frame& frame) const {
        for (const int row : {1, 3}) frame.passes[0].clear({.depth = 0.0f, .scissor = Rect{0, row, 256, 1}});
        for (int bit = 0; bit < 8; ++bit) {
            frame
                .pass("bit", "",
                      {.stencil = stencil::write(255, 1 << bit), .depth = depth::off, .color_write = false})
                .draw({columns_[bit]}, programs::solid);
        }
        frame.pass("test", "", {.stencil = state_, .cull = Cull::None}).draw({faces_}, programs::solid);
    }

    Mesh faces_, columns_[8];
    StencilState state_;
    Photo photo_{{"size 256x4"}, sample_of([this](Frame& frame) { draw(frame); })};
};

constexpr int edge_refs[] = {0, 1, 0x5A, 127, 128, 254, 255, 256, 1000, -1};
constexpr std::uint8_t edge_masks[] = {0xFF, 0x00, 0x01, 0x0F, 0xF0, 0x80, 0xA5};

Op op_at(int index) {
    return static_cast<Op>(index % 8);
}

TEST(Rule, HoldsForEveryComparisonAndOperationInEverySlotOnBothFaces) {
    for (const Api api : {Api::Core, Api::Es}) {
        use_api(api);
        Rig rig;
        for (int i = 0; i < 64; ++i) {
            const StencilFace front{
                static_cast<Compare>(i / 8), 0x5A, 0xFF, 0xFF, op_at(i), op_at(i + 3), op_at(i + 5)};
            const StencilFace back{
                static_cast<Compare>(7 - i / 8), 0x5A, 0xFF, 0xFF, op_at(i + 1), op_at(i + 6), op_at(i + 2)};
            rig.check({.front = front, .back = back});
        }
    }
}

TEST(Rule, HoldsForEdgeReferencesAndMasks) {
    Rig rig;
    int turn = 0;
    for (const int ref : edge_refs) {
        for (const std::uint8_t read_mask : edge_masks) {
            for (int i = 0; i < 2; ++i, ++turn) {
                const StencilFace front{static_cast<Compare>(1 + turn % 6),
                                        ref,
                                        read_mask,
                                        edge_masks[turn / 3 % 7],
                                        op_at(turn),
                                        Op::Replace,
                                        op_at(turn / 8)};
                // Native GL lets the faces differ in everything.
                const StencilFace back{static_cast<Compare>(1 + turn / 2 % 6),
                                       edge_refs[turn % 10],
                                       edge_masks[turn % 7],
                                       read_mask,
                                       Op::Replace,
                                       op_at(turn + 4),
                                       op_at(turn / 5)};
                rig.check({.front = front, .back = back});
            }
        }
    }
}

TEST(Rule, ADisabledTestNeitherTestsNorWrites) {
    StencilState state =
        stencil::both_faces({Compare::Never, 7, 0xFF, 0xFF, Op::Zero, Op::Invert, Op::Replace});
    state.enabled = false;
    Rig().check(state);
}

static_assert(run_fragment(stencil::write(300, 0x0F), Side::Front, 0xA0, true).after == 0xAF);

}  // namespace
}  // namespace lab::test
