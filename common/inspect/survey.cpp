#include "inspect/survey.hpp"

#include "inspect/opacity.hpp"
#include "stencil/rule.hpp"

namespace lab {
namespace {

// What `probe` leaves in each channel, after the stencil value in red.
constexpr int front_count = 1, back_count = 2, drawn_count = 3;

bool uses(const StencilState& state, Op op) {
    const auto in = [&](const StencilFace& face) {
        return face.fail == op || face.depth_fail == op || face.pass == op;
    };
    return state.enabled && (in(state.front) || in(state.back));
}

bool clamps(const StencilState& state) {
    return uses(state, Op::IncrementClamp) || uses(state, Op::DecrementClamp);
}

bool may_lose_counts(const Frame& frame) {
    bool up = false, down = false, clamped = false;
    for (const Pass& pass : frame.passes) {
        if (pass.skip || pass.draws.empty() || !may_write(pass.state.stencil)) continue;
        const StencilState& state = pass.state.stencil;
        up = up || uses(state, Op::IncrementClamp) || uses(state, Op::IncrementWrap);
        down = down || uses(state, Op::DecrementClamp) || uses(state, Op::DecrementWrap);
        clamped = clamped || clamps(state);
    }
    return up && down && clamped;
}

bool is_partial(const Clear& clear) {
    return clear.stencil && (clear.stencil_write_mask != 0xFF || clear.scissor);
}

std::vector<ivec2> drawn_twice(const Image& probed, const Rect& box) {
    std::vector<ivec2> pixels;
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            if (probed.at(x, y)[drawn_count] > 1) pixels.emplace_back(box.x + x, box.y + y);
        }
    }
    return pixels;
}

}  // namespace

Survey::Survey(Frame frame) : frame_(std::move(frame)), buffers_(frame_.targets.size()) {
    if (may_lose_counts(frame_)) wrapping_.emplace();
}

Image Survey::read_values(Renderer& renderer, int owner, const Rect& box) const {
    clear_scratch(renderer, owner, box);
    add_stencil_to_scratch(renderer, owner, possible_bits(owner), box);
    return renderer.read(Attachments::scratch, box);
}

BitBoxes Survey::possible_bits(int owner) const {
    BitBoxes boxes{};
    for (int bit = 0; bit < 8 && frame_.has_stencil(owner); ++bit) {
        if (possible_bits_ >> bit & 1) boxes[bit] = frame_.area();
    }
    return boxes;
}

void Survey::start(Renderer& renderer) {
    possible_bits_ = 0xFF;
    if (frame_.targets.size() > 1) {
        // Measured passes leave no colour, and later ones may sample it.
        renderer.render(frame_, surface_, 0);
    } else {
        const BitBoxes bits = Whereabouts({renderer, surface_, frame_, frame_.passes.size()}, true).of_bits();
        for (int bit = 0; bit < 8; ++bit) {
            if (bits[bit].empty() && !wrapping_) possible_bits_ &= ~(1 << bit);
        }
    }
    if (wrapping_) renderer.prepare(frame_, *wrapping_, 0);
    renderer.prepare(frame_, surface_, 0);

    for (int target = 0; target < static_cast<int>(buffers_.size()); ++target) {
        if (frame_.depth_owner(target) != target) continue;
        buffers_[target].cells = Grid<Cell>(frame_.size);
        if (!frame_.starts_clean()) find_leftovers(renderer, target);
    }
}

void Survey::find_leftovers(Renderer& renderer, int owner) {
    Buffer& buffer = buffers_[owner];
    // A frame may do its clearing at the end.
    bool ends_cleared = false;
    for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
        const Pass& pass = frame_.passes[i];
        if (pass.skip || frame_.depth_owner(pass.target) != owner) continue;
        for (const Clear& clear : pass.clears) {
            if (is_partial(clear)) buffer.partial_clear = i;
            if (clear.stencil && !is_partial(clear)) ends_cleared = true;
        }
        if (!pass.draws.empty() && may_write(pass.state.stencil)) ends_cleared = false;
    }
    // A bit that the last frame left set anywhere is a leftover everywhere: it is luck where it is 0.
    const Image values = read_values(renderer, owner, frame_.area());
    std::uint8_t left_set = 0;
    for (const PackedColor& color : values.pixels) left_set |= ends_cleared ? 0 : color[0];
    for (std::size_t i = 0; i < values.pixels.size(); ++i)
        buffer.cells.pixels[i] = {values.pixels[i][0], left_set};
}

void Survey::follow(const Clear& clear, Buffer& buffer) const {
    const auto value = static_cast<std::uint8_t>(clear.stencil.value_or(0));
    const bool clears_depth = clear.depth && clear.depth_write;
    if (!clear.stencil && !clears_depth) return;
    if (is_partial(clear)) {
        buffer.partial_clear = evidence_.size();
        buffer.clear_mask = clear.stencil_write_mask;
        buffer.scissor_left_on = clear.scissor && clear.scissor == buffer.scissor;
        buffer.written_since.reset();
    }
    const Rect box = clear.scissor.value_or(frame_.area());
    for (int y = 0; y < frame_.size.y; ++y) {
        for (int x = 0; x < frame_.size.x; ++x) {
            Cell& cell = buffer.cells.at(x, y);
            const bool inside = box.contains(x, y);
            if (clears_depth && inside) cell.depth_mask = -1;
            if (!clear.stencil) continue;
            const std::uint8_t mask = inside ? clear.stencil_write_mask : 0;
            cell.value = write_bits(cell.value, value, mask);
            cell.leftover_bits &= ~mask;
            // A scissored clear to another value than 0 is a way to draw a rectangular mask.
            const bool draws_mask = clear.scissor && value != 0;
            cell.spared_bits = !inside && (draws_mask || !cell.marked) ? 0 : cell.value ^ value;
            if (mask == 0xFF) cell.marked = draws_mask;
        }
    }
}

// Part of the stencil may be cleared on purpose. A test that looks for what was spared shows that it was.
bool Survey::Buffer::misreads(const Cell& cell, const StencilFace& face) const {
    if (cell.leftover_bits & face.read_mask) return true;
    const int spared = cell.spared_bits & face.read_mask;
    if (spared == 0 || clear_mask == 0) return spared != 0;
    if (clear_mask != 0xFF) return (face.read_mask & clear_mask) != 0 && (spared & ~effective_ref(face)) != 0;
    return scissor_left_on || written_since[cell.value] || !passes_test(face, cell.value);
}

Image Survey::probe(Renderer& renderer, const Pass& pass, const Rect& box) const {
    const int owner = frame_.depth_owner(pass.target);
    const Attachments into{Attachments::scratch, owner};
    clear_scratch(renderer, owner, box);
    renderer.replay(
        pass, {into, untested(pass.state, blend::add), {{tally(front_count, 1), tally(back_count, 1)}}});
    renderer.replay(pass, {into, fully_tested(pass.state, blend::add), Replay::Paint{tally(drawn_count, 1)}});
    if (may_write(pass.state.stencil)) add_stencil_to_scratch(renderer, owner, possible_bits(owner), box);
    return renderer.read(Attachments::scratch, box);
}

void Survey::follow_write(const Pass& pass, const StencilFace& face, bool drawn, bool is_depth_mask,
                          std::uint8_t after, Cell& cell) const {
    const bool changed = after != cell.value;
    if (changed || (drawn && writes_depth(pass.state))) {
        // A pass that takes a mark away again is closing a portal, and its depth is meant to hide things.
        const bool marks = changed && (!cell.marked || after > cell.value);
        cell.depth_mask = drawn && is_depth_mask && marks ? static_cast<int>(evidence_.size()) : -1;
    }
    const Op op = face.compare == Compare::Never ? face.fail : drawn ? face.pass : Op::Keep;
    if (pass.state.stencil.enabled && (op == Op::Replace || op == Op::Zero)) {
        cell.leftover_bits &= ~face.write_mask;
        cell.spared_bits &= ~face.write_mask;
    }
    cell.value = after;
    cell.marked = cell.marked || changed;
}

Evidence Survey::weigh(const Pass& pass, const Image& probed, const Rect& box, Buffer& buffer) const {
    const State& state = pass.state;
    const bool writes = may_write(state.stencil);
    const bool is_depth_mask = writes && writes_depth(state) && is_invisible(pass);
    buffer.holds_mask_depth = buffer.holds_mask_depth || is_depth_mask;

    Evidence evidence;
    evidence.partial_clear = buffer.partial_clear;
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const PackedColor& seen = probed.at(x, y);
            if (seen[front_count] == 0 && seen[back_count] == 0) continue;
            Cell& cell = buffer.cells.at(box.x + x, box.y + y);
            evidence.covered[0] += seen[front_count] > 0;
            evidence.covered[1] += seen[back_count] > 0;

            const StencilFace& face = state.stencil.face(seen[front_count] > 0 ? Side::Front : Side::Back);
            if (state.stencil.enabled && reads(face)) {
                if (buffer.misreads(cell, face)) evidence.read_leftovers = true;
                if (passes_test(face, cell.value)) {
                    ++evidence.stencil_passed;
                    if (cell.depth_mask >= 0) evidence.hidden_by = cell.depth_mask;
                } else if (cell.marked) {
                    evidence.swapped_would_pass += holds(face.compare, cell.value & face.read_mask,
                                                         effective_ref(face) & face.read_mask);
                }
            }
            const std::uint8_t after = writes ? seen[0] : cell.value;
            evidence.drawn += seen[drawn_count] > 0;
            if (after != cell.value) evidence.written[after] = true;
            follow_write(pass, face, seen[drawn_count] > 0, is_depth_mask, after, cell);
        }
    }
    buffer.written_since |= evidence.written;
    return evidence;
}

bool Survey::loses_count(Renderer& renderer, const Pass& pass, const Rect& box) {
    Pass wrapped = pass;
    for (StencilFace* face : {&wrapped.state.stencil.front, &wrapped.state.stencil.back}) {
        for (Op* op : {&face->fail, &face->depth_fail, &face->pass}) *op = wrapping(*op);
    }
    const int owner = frame_.depth_owner(pass.target);
    renderer.begin(*wrapping_);
    renderer.run(wrapped);
    const Image values =
        clamps(pass.state.stencil) && !box.empty() ? read_values(renderer, owner, box) : Image{};
    renderer.begin(surface_);
    for (int y = 0; y < values.size.y; ++y) {
        for (int x = 0; x < values.size.x; ++x) {
            if (values.at(x, y)[0] != buffers_[owner].cells.at(box.x + x, box.y + y).value) return true;
        }
    }
    return false;
}

void Survey::advance(Renderer& renderer) {
    if (evidence_.empty()) start(renderer);
    renderer.begin(surface_);
    const Pass& pass = frame_.passes[evidence_.size()];
    Evidence evidence;
    if (!pass.skip) {
        Buffer& buffer = buffers_[frame_.depth_owner(pass.target)];
        const Attachments target = surface_.of_target(pass.target);
        for (const Clear& clear : pass.clears) {
            renderer.clear(clear, target);
            follow(clear, buffer);
        }
        const Rect box = reach(pass, frame_);
        const bool translucent = is_translucent(pass);
        if (!pass.draws.empty()) buffer.scissor = pass.state.scissor;
        if ((pass.state.stencil.enabled || translucent || buffer.holds_mask_depth) && !box.empty()) {
            const Image probed = probe(renderer, pass, box);
            evidence = weigh(pass, probed, box, buffer);
            evidence.blended_twice = translucent && blends_twice_at_one_depth(renderer, pass, frame_.size,
                                                                              drawn_twice(probed, box));
        } else {
            renderer.replay(pass, {target, pass.state});
        }
        evidence.lost_count = wrapping_ && loses_count(renderer, pass, box);
        if (evidence.lost_count) wrapping_.reset();
    }
    evidence_.push_back(evidence);
}

}  // namespace lab
