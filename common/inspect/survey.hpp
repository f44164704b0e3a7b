// Measures what each pass of a frame really does, a pass at a time so that the work can be spread out.
#pragma once

#include <bitset>

#include "inspect/readback.hpp"

namespace lab {

using ValueSet = std::bitset<256>;

constexpr Side opposite(Side side) {
    return side == Side::Front ? Side::Back : Side::Front;
}

constexpr Op wrapping(Op op) {
    if (op == Op::IncrementClamp) return Op::IncrementWrap;
    return op == Op::DecrementClamp ? Op::DecrementWrap : op;
}

constexpr bool writes_depth(const State& state) {
    return state.depth.test && state.depth.write;
}

// Counts are of pixels; passes are named by their place in the frame.
struct Evidence {
    int covered[2] = {};  // by front faces, and by back faces
    int stencil_passed = 0;
    int drawn = 0;                             // passed both tests
    int swapped_would_pass = 0;                // marked pixels that the opposite comparison lets through
    ValueSet written;                          // the values that it changed pixels to
    bool read_leftovers = false;               // tested bits that were not cleared
    std::optional<std::size_t> partial_clear;  // the last clear before it that was masked or scissored
    std::optional<std::size_t> hidden_by;  // an invisible mask whose depth lies where its stencil test passed
    bool lost_count = false;
    bool blended_twice = false;

    bool has_fragments() const { return covered[0] + covered[1] > 0; }
    bool shows(Side side) const { return covered[static_cast<int>(side)] > 0; }
};

class Survey {
public:
    explicit Survey(Frame frame);

    // Measures one more pass. Other drawing may come between two calls.
    void advance(Renderer& renderer);
    bool done() const { return evidence_.size() == frame_.passes.size(); }

    const Frame& frame() const { return frame_; }
    const std::vector<Evidence>& evidence() const { return evidence_; }

private:
    struct Cell {
        std::uint8_t value = 0;
        std::uint8_t leftover_bits = 0;  // from the frame before
        std::uint8_t spared_bits = 0;    // that a partial clear would have changed
        bool marked = false;             // changed by a draw since the last clear
        int depth_mask = -1;             // the invisible mask pass that wrote the depth, if one did
    };
    struct Buffer {
        Grid<Cell> cells;
        bool holds_mask_depth = false;
        std::optional<Rect> scissor;  // of the last draw

        // The last stencil clear that was masked or scissored.
        std::optional<std::size_t> partial_clear;
        std::uint8_t clear_mask = 0xFF;
        bool scissor_left_on = false;
        ValueSet written_since;

        bool misreads(const Cell& cell, const StencilFace& face) const;
    };

    void start(Renderer& renderer);
    void find_leftovers(Renderer& renderer, int owner);
    BitBoxes possible_bits(int owner) const;
    Image read_values(Renderer& renderer, int owner, const Rect& box) const;
    void follow(const Clear& clear, Buffer& buffer) const;
    Image probe(Renderer& renderer, const Pass& pass, const Rect& box) const;
    void follow_write(const Pass& pass, const StencilFace& face, bool drawn, bool is_depth_mask,
                      std::uint8_t after, Cell& cell) const;
    Evidence weigh(const Pass& pass, const Image& probed, const Rect& box, Buffer& buffer) const;
    bool loses_count(Renderer& renderer, const Pass& pass, const Rect& box);

    Frame frame_;
    Surface surface_;
    std::vector<Buffer> buffers_;  // for each target
    std::vector<Evidence> evidence_;
    std::uint8_t possible_bits_ = 0;
    // The same frame with wrapping counters, drawn in step: where the two differ, a count was lost.
    std::optional<Surface> wrapping_;
};

}  // namespace lab
