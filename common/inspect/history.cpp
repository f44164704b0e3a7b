#include "inspect/history.hpp"

#include "inspect/coverage.hpp"
#include "inspect/readback.hpp"
#include "stencil/words.hpp"

namespace lab {
namespace {

// Each event leaves one colour: red is the stencil value after it, and green adds up these.
constexpr int covered_by_front = 1, covered_by_back = 2, passed_stencil = 4, passed_both = 8;

// Gathers the probed pixel after each event, and reads them back together.
class Recorder {
public:
    Recorder(const Shot& shot, ivec2 pixel)
        : renderer_(shot.renderer),
          owner_(shot.stencil_owner()),
          bits_(Whereabouts(shot, true).of_bits()),
          box_{pixel.x, pixel.y, 1, 1} {}

    void record_start() {
        clear_scratch(renderer_, owner_, box_);
        record(true);
    }

    void record_clear(Clear clear) {
        clear.color = {0, 0, 0, 0};
        clear.color_write = true;
        clear.scissor = box_;
        renderer_.clear(clear, {Attachments::scratch, owner_});
        record(true);
    }

    void record_triangle(const Pass& pass, const Triangle& triangle) {
        State real = pass.state;
        real.scissor = box_;
        const auto probe = [&](const State& state, int front, int back) {
            renderer_.replay(
                pass, {{Attachments::scratch, owner_}, state, {{tally(1, front), tally(1, back)}}, triangle});
        };
        clear_scratch(renderer_, owner_, box_);
        probe(untested(real, blend::add), covered_by_front, covered_by_back);
        if (real.stencil.enabled) probe(stencil_tested(real, blend::add), passed_stencil, passed_stencil);
        probe(fully_tested(real, blend::add), passed_both, passed_both);
        record(real.stencil.enabled);
    }

    std::vector<PackedColor> finish() {
        flush();
        return std::move(results_);
    }

private:
    static constexpr int width = Surface::strip_size.x;

    void record(bool with_stencil) {
        if (with_stencil) add_stencil_to_scratch(renderer_, owner_, bits_, box_);
        renderer_.copy_pixel(Attachments::scratch, {box_.x, box_.y}, {in_strip_ % width, in_strip_ / width});
        if (++in_strip_ == width * Surface::strip_size.y) flush();
    }

    void flush() {
        if (in_strip_ == 0) return;
        const Image strip =
            renderer_.read(Attachments::strip, {0, 0, width, (in_strip_ + width - 1) / width});
        results_.insert(results_.end(), strip.pixels.begin(), strip.pixels.begin() + in_strip_);
        in_strip_ = 0;
    }

    Renderer& renderer_;
    int owner_;
    BitBoxes bits_;
    Rect box_;
    int in_strip_ = 0;
    std::vector<PackedColor> results_;
};

std::string test_words(const StencilFace& face, const Event& event) {
    constexpr Names<7> signs{"", " < ", " == ", " <= ", " > ", " != ", " >= "};
    const std::string_view verdict = event.outcome == Outcome::StencilFailed ? " is false" : " is true";
    if (!reads(face)) return concat({"compare ", pascal_case(name(face.compare)), verdict});
    const std::string mask = " & " + hex_byte(face.read_mask);
    return concat(
        {"ref ", std::to_string(effective_ref(face)),
         face.ref == effective_ref(face) ? "" : concat({" (clamped from ", std::to_string(face.ref), ")"}),
         mask, signs[static_cast<std::size_t>(face.compare)], "stored ", std::to_string(event.before), mask,
         verdict});
}

}  // namespace

std::string_view Event::result() const {
    return clear ? "cleared" : name(outcome);
}

std::string Event::text() const {
    const std::string change = concat({std::to_string(before), " → ", std::to_string(after)});
    if (clear) return concat({split(in_words(*clear), '.')[0], ": ", change});

    constexpr Names<3> outcomes{"stencil failed", "depth failed", "passed"};
    const std::string_view what = outcomes[static_cast<std::size_t>(outcome)];
    if (!has_stencil) return concat({"there is no stencil buffer: ", what});
    if (!pass->state.stencil.enabled) return concat({"the stencil test is off: ", what, ", ", change});

    const StencilFace& face = pass->state.stencil.face(side);
    const Op op = op_for(face, outcome);
    const bool masked = op != Op::Keep && face.write_mask != 0xFF;
    return concat({test_words(face, *this), ": ", what, ", ", pascal_case(name(op)),
                   masked ? " under write mask " + hex_byte(face.write_mask) : "", ", ", change});
}

History explain(const Shot& shot, ivec2 pixel) {
    const Frame& frame = shot.frame;
    Renderer& renderer = shot.renderer;
    const int owner = shot.stencil_owner();
    // A shader may sample another target to decide what it discards.
    if (frame.targets.size() > 1) renderer.render(frame, shot.surface, 0, shot.count);
    renderer.prepare(frame, shot.surface, 0);
    if (frame.starts_clean()) {
        renderer.clear({.stencil = 0, .scissor = Rect{pixel.x, pixel.y, 1, 1}},
                       {Attachments::scratch, owner});
    }

    const auto counts = [&](const Pass& pass) {
        return !pass.skip && frame.depth_owner(pass.target) == owner;
    };
    std::vector<const Pass*> drawing;
    std::for_each_n(frame.passes.begin(), shot.count, [&](const Pass& pass) {
        if (counts(pass) && reach(pass, frame).contains(pixel.x, pixel.y)) drawing.push_back(&pass);
    });
    const std::vector<vec4> all_positions = renderer.clip_positions(drawing);
    std::span<const vec4> positions = all_positions;

    Recorder recorder(shot, pixel);
    recorder.record_start();
    std::vector<Event> tried;
    auto next_drawing = drawing.begin();
    std::for_each_n(frame.passes.begin(), shot.count, [&](const Pass& pass) {
        for (const Clear& clear : pass.clears) {
            if (!counts(pass) || !clear.scissor.value_or(frame.area()).contains(pixel.x, pixel.y)) continue;
            recorder.record_clear(clear);
            tried.push_back({.pass = &pass, .clear = &clear});
        }
        if (next_drawing == drawing.end() || *next_drawing != &pass) return;
        ++next_drawing;
        for (const Candidate& candidate :
             candidates_at(pixel, frame.size, pass, take_positions(pass, positions))) {
            recorder.record_triangle(pass, candidate.triangle);
            tried.push_back({.pass = &pass});
        }
    });

    const std::vector<PackedColor> results = recorder.finish();
    History history{.events = {}, .stencil = results[0][0]};
    for (std::size_t i = 0; i < tried.size(); ++i) {
        Event event = tried[i];
        const int flags = results[i + 1][1];
        if (!event.clear && flags == 0) continue;
        const bool tested = event.clear || event.pass->state.stencil.enabled;
        if (!event.clear && !(flags & passed_both)) {
            event.outcome =
                tested && !(flags & passed_stencil) ? Outcome::StencilFailed : Outcome::DepthFailed;
        }
        event.side = flags & covered_by_back ? Side::Back : Side::Front;
        event.has_stencil = frame.has_stencil(owner);
        event.before = history.stencil;
        event.after = history.stencil = tested ? results[i + 1][0] : event.before;
        history.events.push_back(event);
    }
    return history;
}

}  // namespace lab
