#include "inspect/findings.hpp"

#include <algorithm>

#include "inspect/mistakes.hpp"
#include "inspect/opacity.hpp"

namespace lab {
namespace {

using mistakes::written_ref;

// Whether Replace stores something other than the reference that the reader wrote.
bool truncates(const Pass& pass, Side side) {
    const StencilFace& face = pass.state.stencil.face(side);
    const bool replaces =
        face.fail == Op::Replace || face.depth_fail == Op::Replace || face.pass == Op::Replace;
    return replaces && face.write_mask != 0 &&
           written_ref(pass, side) != (effective_ref(face) & face.write_mask);
}

// Follows one stencil buffer through the frame. Passes are named by their place in it.
class Judge {
public:
    Judge(const Survey& survey, int owner, std::vector<Finding>& findings)
        : frame_(survey.frame()), evidence_(survey.evidence()), findings_(findings) {
        if (!frame_.earlier_frames.empty()) possible_.values.set();
        std::vector<std::size_t> own;
        for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
            if (frame_.passes[i].skip || frame_.depth_owner(frame_.passes[i].target) != owner) continue;
            own.push_back(i);
            for (int value = 0; value < 256 && evidence_[i].written.any(); ++value) {
                if (evidence_[i].written[value]) last_writer_[value] = i;
            }
            if (frame_.passes[i].state.stencil.enabled && evidence_[i].has_fragments() && reads(face(i)))
                last_reader_[effective_ref(face(i))] = i;
        }
        for (const std::size_t i : own) judge_pass(i);

        // Writing 0 is a way to clear, but not in a frame that never writes anything else.
        const std::optional<Suspect>& last = suspects_.last_idle;
        if (last && last->why == Idle::RefZero && possible_.values.count() == 1 && only_marks(last->index) &&
            !reported(Mistake::NothingWritten)) {
            report_idle(*last);
        }
    }

private:
    struct Suspect {
        std::size_t index;
        Idle why;
    };
    // Passes since the last clear that may have let a later test down, by the value that they meant to write.
    struct Suspects {
        std::array<std::optional<std::size_t>, 256> truncated{};
        std::array<std::optional<Suspect>, 256> idle{};
        std::optional<Suspect> last_idle;
    };

    Side side(std::size_t index) const {
        const Evidence& evidence = evidence_[index];
        return evidence.covered[1] > evidence.covered[0] ? Side::Back : Side::Front;
    }

    const StencilFace& face(std::size_t index) const {
        return frame_.passes[index].state.stencil.face(side(index));
    }

    // With no colour and no depth, writing the stencil is all that it can be for.
    bool only_marks(std::size_t index) const {
        return is_invisible(frame_.passes[index]) && !writes_depth(frame_.passes[index].state);
    }

    std::ptrdiff_t reported(Mistake mistake) const {
        return std::count_if(findings_.begin(), findings_.end(),
                             [&](const Finding& one) { return one.mistake == mistake; });
    }

    void report(Finding finding) {
        constexpr int most_of_a_kind = 8;
        const auto same = [&](const Finding& one) {
            return one.mistake == finding.mistake && one.key == finding.key;
        };
        if (reported(finding.mistake) == most_of_a_kind ||
            std::any_of(findings_.begin(), findings_.end(), same))
            return;
        const auto later = [&](const Finding& other) { return other.mistake > finding.mistake; };
        findings_.insert(std::find_if(findings_.begin(), findings_.end(), later), std::move(finding));
    }

    void judge_pass(std::size_t index) {
        const Pass& pass = frame_.passes[index];
        const Evidence& evidence = evidence_[index];
        for (const Clear& clear : pass.clears) {
            possible_.follow(clear);
            if (clear.stencil && clear.stencil_write_mask == 0xFF && !clear.scissor) suspects_ = {};
        }
        if (pass.draws.empty()) return;

        if (evidence.blended_twice) report(mistakes::double_blend(pass));
        const StencilState& stencil = pass.state.stencil;
        const bool forgot_test = mistakes::forgets_to_enable(pass);
        if (forgot_test && !reported(Mistake::TestOff)) report(mistakes::test_off(pass, frame_));
        if (forgot_test) possible_.values.set();  // what it should have written is no later pass's fault
        if (!frame_.has_stencil(pass.target)) {
            if ((forgot_test || (stencil.enabled && is_configured(stencil))) &&
                !reported(Mistake::NoStencilBuffer))
                report(mistakes::no_stencil_buffer(pass));
            return;
        }
        if (!stencil.enabled || !evidence.has_fragments()) return possible_.follow(pass, evidence);

        judge_measurements(pass, evidence);
        const std::optional<Idle> why = possible_.why_idle(pass, evidence, side(index));
        possible_.follow(pass, evidence);
        if (reads(face(index)) && face(index).read_mask != 0) judge_test(index);
        judge_writes(index, why);
    }

    void judge_measurements(const Pass& pass, const Evidence& evidence) {
        if (evidence.read_leftovers && !reported(Mistake::ClearBlocked) && !reported(Mistake::NeverCleared)) {
            report(evidence.partial_clear
                       ? mistakes::clear_blocked(frame_.passes[*evidence.partial_clear], pass)
                       : mistakes::never_cleared(pass, frame_.passes.front()));
        }
        if (evidence.lost_count) report(mistakes::counter_clamped(pass, frame_));
        if (evidence.hidden_by && evidence.drawn == 0 && !is_invisible(pass))
            report(mistakes::mask_hides_content(frame_.passes[*evidence.hidden_by], pass));
    }

    void judge_test(std::size_t index) {
        const Pass& pass = frame_.passes[index];
        const ValueSet passing = values_passing(face(index));
        // Two references that are out of range may act as one, and then each matches the other's mask.
        const int ref = written_ref(pass, side(index));
        const std::optional<std::size_t>& other = out_of_range_[effective_ref(face(index))];
        if (ref != effective_ref(face(index)) && other &&
            written_ref(frame_.passes[*other], side(*other)) != ref)
            report(mistakes::ref_truncated(pass, side(index), false, frame_));

        // A test that must give the same answer everywhere is waiting for a value that nothing has written.
        const bool never = (passing & possible_.values).none();
        const bool always = (~passing & possible_.values).none();
        if ((never || always) && find_cause(index, never ? passing : ~passing, never)) return;

        const Evidence& evidence = evidence_[index];
        const bool passes_on_no_mask = (passing & possible_.values & ~possible_.cleared).none();
        if (evidence.stencil_passed == 0 && evidence.swapped_would_pass > 0 && passes_on_no_mask)
            report(mistakes::operands_swapped(pass, side(index)));
    }

    bool find_cause(std::size_t reader, const ValueSet& awaited, bool never_passes) {
        const std::optional<int> late = written_too_late(reader, awaited, never_passes);
        // A reference of all ones leaves it to the masks to choose a bit.
        if (!(late && face(reader).ref == 0xFF) && blame_reference(reader)) return true;

        // Of the passes that wrote nothing, the last one that names an awaited value, or failing that any.
        std::optional<Suspect> idle = possible_.values.count() == 1 ? suspects_.last_idle : std::nullopt;
        if (idle && idle->why == Idle::NoOperation && !never_passes) idle.reset();
        std::optional<std::size_t> truncated;
        for (int value = 0; value < 256; ++value) {
            if (awaited[value] && suspects_.idle[value]) idle = suspects_.idle[value];
            if (awaited[value] && suspects_.truncated[value]) truncated = suspects_.truncated[value];
        }
        if (late && !(idle && is_invisible(frame_.passes[idle->index]))) {
            report(mistakes::read_before_write(frame_.passes[reader], frame_.passes[last_writer_[*late]],
                                               *late));
        } else if (truncated) {
            report_truncated(*truncated);
        } else if (idle) {
            report_idle(*idle, &frame_.passes[reader]);
        }
        return late || truncated || idle;
    }

    std::optional<int> written_too_late(std::size_t reader, const ValueSet& awaited,
                                        bool never_passes) const {
        for (int value = 0; value < 256; ++value) {
            if (!awaited[value] || last_writer_[value] <= reader) continue;
            // Scenery is often drawn under an outline's NotEqual, which does no harm: the outline follows.
            const bool too_early =
                face(reader).compare == Compare::NotEqual && last_reader_[value] <= last_writer_[value];
            if (never_passes || too_early) return value;
        }
        return {};
    }

    bool blame_reference(std::size_t reader) {
        const Pass& pass = frame_.passes[reader];
        const int ref = written_ref(pass, side(reader));
        const std::optional<std::size_t>& writer = suspects_.truncated[ref & 0xFF];
        if (writer) report_truncated(*writer);

        StencilFace unmasked = face(reader);
        const bool drops_bits = (ref & ~std::exchange(unmasked.read_mask, 0xFF)) != 0;
        const ValueSet passing = values_passing(unmasked);
        const bool would_work = (passing & possible_.values).any() && (~passing & possible_.values).any();
        const bool own_fault = ref != effective_ref(unmasked) || (drops_bits && (writer || would_work));
        if (own_fault) report(mistakes::ref_truncated(pass, side(reader), false, frame_));
        return writer || own_fault;
    }

    void report_truncated(std::size_t writer) {
        report(mistakes::ref_truncated(frame_.passes[writer], side(writer), true, frame_));
    }

    void report_idle(const Suspect& suspect, const Pass* reader = nullptr) {
        const Pass& pass = frame_.passes[suspect.index];
        if (suspect.why >= Idle::RefZero && truncates(pass, side(suspect.index)))
            return report_truncated(suspect.index);
        report(mistakes::nothing_written(pass, side(suspect.index), suspect.why, reader));
    }

    void judge_writes(std::size_t index, std::optional<Idle> why) {
        const Pass& pass = frame_.passes[index];
        const std::uint8_t ref = effective_ref(face(index));
        if (truncates(pass, side(index))) {
            // Whoever wrote 257 may look for it as 1.
            suspects_.truncated[written_ref(pass, side(index)) & 0xFF] = index;
            if (written_ref(pass, side(index)) != ref && !out_of_range_[ref]) out_of_range_[ref] = index;
        }
        if (!why || evidence_[index].written.any() || evidence_[index].lost_count) return;
        // A pass that tests, with its writes masked off, is the ordinary way to draw through a mask.
        if (reads(face(index)) && !is_invisible(pass)) return;
        suspects_.last_idle = suspects_.idle[ref] = Suspect{index, *why};
        if (only_marks(index) && *why < Idle::RefZero) report_idle({index, *why});
    }

    const Frame& frame_;
    const std::vector<Evidence>& evidence_;
    std::vector<Finding>& findings_;

    Possibilities possible_;
    Suspects suspects_;
    std::array<std::size_t, 256> last_writer_{}, last_reader_{};
    std::array<std::optional<std::size_t>, 256>
        out_of_range_{};  // the first writer whose reference acts as this
};

}  // namespace

std::vector<Finding> judge(const Survey& survey) {
    std::vector<Finding> findings;
    for (int target = 0; target < static_cast<int>(survey.frame().targets.size()); ++target) {
        if (survey.frame().depth_owner(target) == target) Judge(survey, target, findings);
    }
    return findings;
}

}  // namespace lab
