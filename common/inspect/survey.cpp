#include "inspect/survey.hpp"

#include "inspect/coverage.hpp"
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
        if (pass.skip) continue;
        const StencilState& state = pass.state.stencil;
        up = up || uses(state, Op::IncrementClamp) || uses(state, Op::IncrementWrap);
        down = down || uses(state, Op::DecrementClamp) || uses(state, Op::DecrementWrap);
        clamped = clamped || clamps(state);
    }
    return up && down && clamped;
}

// Light that is added up is meant to pile up.
bool is_translucent(const State& state) {
    return state.blend.enabled && state.color_write.visible() && state.blend.equation == Equation::Add &&
           state.blend.destination != Factor::One &&
           (state.blend.destination != Factor::Zero || state.blend.source == Factor::DstColor);
}

bool writes_depth(const State& state) {
    return state.depth.test && state.depth.write;
}

// Layers at different depths, such as the two sides of a glass, are each meant to blend.
bool blends_twice_at_one_depth(Renderer& renderer, const Pass& pass, ivec2 size, const Image& probed,
                               const Rect& box) {
    constexpr std::size_t pixels_tried = 48;
    constexpr double same_depth = 4e-6;
    std::vector<ivec2> suspects;
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            if (probed.at(x, y)[drawn_count] > 1) suspects.emplace_back(box.x + x, box.y + y);
        }
    }
    if (suspects.empty()) return false;
    const Pass* only = &pass;
    const std::vector<vec4> positions = renderer.clip_positions({&only, 1});
    for (std::size_t i = 0; i < suspects.size(); i += suspects.size() / pixels_tried + 1) {
        std::vector<double> depths;
        for (const Candidate& candidate : candidates_at(suspects[i], size, pass, positions)) {
            if (!candidate.depth) continue;
            for (const double other : depths) {
                if (std::abs(other - *candidate.depth) < same_depth) return true;
            }
            depths.push_back(*candidate.depth);
        }
    }
    return false;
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
        renderer.render(frame_, surface_,
                        0);  // measured passes leave no colour, and later ones may sample it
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
        Grid<Cell>& cells = buffers_[target].cells = Grid<Cell>(frame_.size);
        if (frame_.starts_clean()) continue;
        // A bit that the last frame left set anywhere is a leftover everywhere: it is luck where it is 0.
        const Image values = read_values(renderer, target, frame_.area());
        std::uint8_t left_set = 0;
        for (const PackedColor& color : values.pixels) left_set |= color[0];
        for (std::size_t i = 0; i < cells.pixels.size(); ++i)
            cells.pixels[i] = {values.pixels[i][0], left_set};
    }
}

void Survey::follow(const Clear& clear, Buffer& buffer) const {
    const std::uint8_t mask = clear.stencil ? clear.stencil_write_mask : 0;
    const auto value = static_cast<std::uint8_t>(clear.stencil.value_or(0));
    const bool clears_depth = clear.depth && clear.depth_write;
    if (clear.stencil && (mask != 0xFF || clear.scissor)) buffer.partial_clear = evidence_.size();
    const Rect box = intersection(frame_.area(), clear.scissor.value_or(frame_.area()));
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (Cell& cell : std::span(&buffer.cells.at(box.x, y), box.width)) {
            // A clear of some bits may be deliberate, but a clear of none never is.
            if (clear.stencil && mask == 0) cell.leftover_bits |= cell.value ^ value;
            cell.value = write_bits(cell.value, value, mask);
            cell.leftover_bits &= ~mask;
            if (mask == 0xFF) cell.marked = false;
            if (clears_depth) cell.depth_mask = -1;
        }
    }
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

Evidence Survey::weigh(const Pass& pass, const Image& probed, const Rect& box, Buffer& buffer) const {
    const State& state = pass.state;
    const bool writes = may_write(state.stencil);
    const bool is_depth_mask = writes && writes_depth(state) && !state.color_write.visible();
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
                if (cell.leftover_bits & face.read_mask) evidence.read_leftovers = true;
                if (passes_test(face, cell.value)) {
                    ++evidence.stencil_passed;
                    if (cell.depth_mask >= 0) evidence.hidden_by = cell.depth_mask;
                } else if (cell.marked) {
                    evidence.swapped_would_pass += holds(face.compare, cell.value & face.read_mask,
                                                         effective_ref(face) & face.read_mask);
                }
            }
            if (seen[drawn_count] > 0) {
                ++evidence.drawn;
                if (writes_depth(state))
                    cell.depth_mask = is_depth_mask ? static_cast<int>(evidence_.size()) : -1;
                if (writes && (face.pass == Op::Replace || face.pass == Op::Zero))
                    cell.leftover_bits &= ~face.write_mask;
            }
            if (writes && std::exchange(cell.value, seen[0]) != seen[0]) {
                evidence.written[seen[0]] = true;
                cell.marked = true;
            }
        }
    }
    return evidence;
}

bool Survey::loses_count(Renderer& renderer, const Pass& pass, const Rect& box) {
    Pass wrapped = pass;
    for (StencilFace* face : {&wrapped.state.stencil.front, &wrapped.state.stencil.back}) {
        for (Op* op : {&face->fail, &face->depth_fail, &face->pass}) {
            if (*op == Op::IncrementClamp) *op = Op::IncrementWrap;
            if (*op == Op::DecrementClamp) *op = Op::DecrementWrap;
        }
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
        const bool matters =
            pass.state.stencil.enabled || is_translucent(pass.state) || buffer.holds_mask_depth;
        if (matters && !box.empty()) {
            const Image probed = probe(renderer, pass, box);
            evidence = weigh(pass, probed, box, buffer);
            evidence.blended_twice = is_translucent(pass.state) &&
                                     blends_twice_at_one_depth(renderer, pass, frame_.size, probed, box);
        } else {
            renderer.replay(pass, {target, pass.state});
        }
        evidence.lost_count = wrapping_ && loses_count(renderer, pass, box);
        if (evidence.lost_count) wrapping_.reset();
    }
    evidence_.push_back(evidence);
}

}  // namespace lab
