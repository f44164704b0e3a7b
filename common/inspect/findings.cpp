#include "inspect/findings.hpp"

#include "inspect/mistakes.hpp"

namespace lab {
namespace {

using mistakes::Idle;

Side main_side(const Pass& pass, const Evidence& evidence) {
    return evidence.covered[1] > evidence.covered[0] || pass.state.cull == Cull::Front ? Side::Back
                                                                                       : Side::Front;
}

bool replaces(const StencilFace& face) {
    return face.fail == Op::Replace || face.depth_fail == Op::Replace || face.pass == Op::Replace;
}

ValueSet values_passing(const StencilFace& face) {
    ValueSet values;
    for (int value = 0; value < 256; ++value) values[value] = passes_test(face, value);
    return values;
}

// Follows one stencil buffer through the frame.
class Judge {
public:
    Judge(const Survey& survey, int owner, std::vector<Finding>& findings)
        : frame_(survey.frame()), evidence_(survey.evidence()), findings_(findings) {
        possible_[0] = true;
        if (!frame_.earlier_frames.empty()) possible_.set();
        std::vector<std::size_t> own;
        for (std::size_t i = 0; i < frame_.passes.size(); ++i) {
            if (frame_.passes[i].skip || frame_.depth_owner(frame_.passes[i].target) != owner) continue;
            own.push_back(i);
            for (int value = 0; value < 256 && evidence_[i].written.any(); ++value) {
                if (evidence_[i].written[value]) last_writer_[value] = i;
            }
        }
        for (const std::size_t i : own) judge_pass(i);
    }

private:
    struct Suspect {
        std::size_t index;
        Idle why;
    };

    void report(Finding finding) {
        constexpr int most_of_a_kind = 8;
        int of_its_kind = 0;
        for (const Finding& earlier : findings_) {
            if (earlier.mistake != finding.mistake) continue;
            const bool once_is_enough = finding.mistake <= Mistake::NeverCleared;
            if (once_is_enough || earlier.key == finding.key || ++of_its_kind == most_of_a_kind) return;
        }
        const auto later = [&](const Finding& other) { return other.mistake > finding.mistake; };
        findings_.insert(std::find_if(findings_.begin(), findings_.end(), later), std::move(finding));
    }

    void judge_pass(std::size_t index) {
        const Pass& pass = frame_.passes[index];
        const Evidence& evidence = evidence_[index];
        const StencilState& stencil = pass.state.stencil;
        for (const Clear& clear : pass.clears) follow(clear);
        if (pass.draws.empty()) return;

        if (evidence.blended_twice) report(mistakes::double_blend(pass));
        if (!stencil.enabled) {
            if (is_configured(stencil) && !pass.inherits_stencil) {
                report(mistakes::test_off(pass));
                possible_.set();  // what it should have written is no later pass's fault
            }
        } else if (!frame_.has_stencil(pass.target)) {
            if (is_configured(stencil)) report(mistakes::no_stencil_buffer(pass));
        } else {
            if (evidence.read_leftovers) {
                report(evidence.partial_clear
                           ? mistakes::clear_blocked(frame_.passes[*evidence.partial_clear], pass)
                           : mistakes::never_cleared(pass, frame_.passes.front()));
            }
            if (evidence.lost_count) report(mistakes::counter_clamped(pass));
            if (evidence.hidden_by && evidence.drawn == 0 && pass.state.color_write.visible()) {
                report(mistakes::mask_hides_content(frame_.passes[*evidence.hidden_by], pass));
            }
            const ValueSet before = possible_;
            follow(pass, evidence);
            if (evidence.has_fragments()) judge_test(index);
            if (evidence.has_fragments()) judge_writes(index, before);
        }
        holds_depth_ = holds_depth_ || (pass.state.depth.test && pass.state.depth.write);
    }

    void follow(const Clear& clear) {
        if (!clear.stencil) return;
        const ValueSet before = possible_;
        if (!clear.scissor) possible_.reset();
        for (int value = 0; value < 256; ++value) {
            if (before[value]) possible_[write_bits(value, *clear.stencil, clear.stencil_write_mask)] = true;
        }
    }

    bool can_be_hidden(const DepthState& depth) const {
        const bool passes_on_cleared = depth.compare == Compare::Less || depth.compare == Compare::LessEqual;
        return depth.test && depth.compare != Compare::Always && (holds_depth_ || !passes_on_cleared);
    }

    // Adds what the pass could write from any viewpoint, so that a mask that is out of sight raises nothing.
    void follow(const Pass& pass, const Evidence& evidence) {
        possible_ |= evidence.written;
        if (!may_write(pass.state.stencil)) return;
        for (const Side side : {Side::Front, Side::Back}) {
            const bool drawn = evidence.covered[static_cast<int>(side)] > 0;
            if (evidence.has_fragments() ? !drawn : pass.state.culls(side)) continue;
            for (const bool depth_passes : {true, !can_be_hidden(pass.state.depth)}) {
                const auto next = [&](int value) {
                    return run_fragment(pass.state.stencil, side, value, depth_passes).after;
                };
                for (int start = 0; start < 256; ++start) {
                    for (int value = start; possible_[value] && !possible_[next(value)];
                         value = next(value)) {
                        possible_[next(value)] = true;
                    }
                }
            }
        }
    }

    // A test that must give the same answer everywhere is waiting for a value that nothing has written.
    void judge_test(std::size_t index) {
        const Pass& pass = frame_.passes[index];
        const Side side = main_side(pass, evidence_[index]);
        StencilFace face = pass.state.stencil.face(side);
        if (!reads(face) || face.read_mask == 0) return;
        const ValueSet passing = values_passing(face);
        const bool never = (passing & possible_).none();
        const bool out_of_range = face.ref != effective_ref(face);
        if (out_of_range && clamped_ref_ && *clamped_ref_ != face.ref)
            report(mistakes::ref_truncated(pass, side, false));
        if (!never && (~passing & possible_).any()) return;
        const ValueSet awaited = never ? passing : ~passing;

        face.read_mask = 0xFF;
        const ValueSet unmasked = values_passing(face);
        const bool mask_is_to_blame = (face.ref & ~pass.state.stencil.face(side).read_mask) != 0 &&
                                      (unmasked & possible_).any() && (~unmasked & possible_).any();
        if (out_of_range || mask_is_to_blame) return report(mistakes::ref_truncated(pass, side, false));
        if (blame_a_writer(awaited, never)) return;

        for (int value = 0; value < 256 && (never || face.compare == Compare::NotEqual); ++value) {
            if (awaited[value] && last_writer_[value] > index) {
                return report(mistakes::read_before_write(pass, frame_.passes[last_writer_[value]], value));
            }
        }
        if (never && evidence_[index].swapped_would_pass > 0) report(mistakes::operands_swapped(pass, side));
    }

    bool blame_a_writer(const ValueSet& awaited, bool test_never_passes) {
        for (int value = 0; value < 256; ++value) {
            if (!awaited[value] || !truncated_writer_[value]) continue;
            const std::size_t index = *truncated_writer_[value];
            report(mistakes::ref_truncated(frame_.passes[index],
                                           main_side(frame_.passes[index], evidence_[index]), true));
            return true;
        }
        // Of the passes that wrote nothing, the last one that names an awaited value, or failing that any.
        const Suspect* suspect = possible_.count() == 1 && last_idle_ ? &*last_idle_ : nullptr;
        if (suspect && suspect->why == Idle::NoOperation && !test_never_passes) suspect = nullptr;
        for (int value = 0; value < 256; ++value) {
            if (awaited[value] && idle_with_ref_[value]) suspect = &*idle_with_ref_[value];
        }
        if (suspect) report_idle(*suspect);
        return suspect != nullptr;
    }

    void report_idle(const Suspect& suspect) {
        const Pass& pass = frame_.passes[suspect.index];
        report(mistakes::nothing_written(pass, main_side(pass, evidence_[suspect.index]), suspect.why));
    }

    std::optional<Idle> why_idle(const Pass& pass, Side side, const ValueSet& before) const {
        const StencilState& stencil = pass.state.stencil;
        const StencilFace& face = stencil.face(side);
        if (!has_operation(face)) {
            if (has_operation(stencil.front) || has_operation(stencil.back)) return Idle::OtherFace;
            return face.ref != 0 && !reads(face) ? std::optional(Idle::NoOperation) : std::nullopt;
        }
        if (face.write_mask == 0) return Idle::WriteMaskZero;
        for (int value = 0; value < 256; ++value) {
            for (const bool depth_passes : {true, !can_be_hidden(pass.state.depth)}) {
                if (before[value] && run_fragment(stencil, side, value, depth_passes).after != value)
                    return {};
            }
        }
        if (face.pass == Op::Keep) return Idle::WrongSlot;
        return face.pass == Op::Replace && face.ref == 0 ? Idle::RefZero : Idle::NoEffect;
    }

    void judge_writes(std::size_t index, const ValueSet& before) {
        const Pass& pass = frame_.passes[index];
        const Evidence& evidence = evidence_[index];
        const Side side = main_side(pass, evidence);
        const StencilFace& face = pass.state.stencil.face(side);
        const std::uint8_t ref = effective_ref(face);
        if (replaces(face) && face.write_mask != 0) {
            if (face.ref != ref && !clamped_ref_) clamped_ref_ = face.ref;
            // Whoever wrote 257 will look for it as 1.
            if (face.ref != (ref & face.write_mask)) truncated_writer_[face.ref & 0xFF] = index;
        }
        if (evidence.drawn == 0 || evidence.written.any() || evidence.lost_count) return;
        const std::optional<Idle> why = why_idle(pass, side, before);
        // A pass that tests, with its writes masked off, is the ordinary way to draw through a mask.
        if (!why || (reads(face) && pass.state.color_write.visible())) return;
        last_idle_ = idle_with_ref_[ref] = Suspect{index, *why};

        // With no colour and no depth, writing the stencil is all that it can be for.
        const bool does_nothing_else =
            !pass.state.color_write.visible() && !(pass.state.depth.test && pass.state.depth.write);
        if (does_nothing_else && *why < Idle::RefZero) report_idle({index, *why});
    }

    const Frame& frame_;
    const std::vector<Evidence>& evidence_;
    std::vector<Finding>& findings_;

    ValueSet possible_;
    bool holds_depth_ = false;
    std::array<std::size_t, 256> last_writer_{};
    std::array<std::optional<std::size_t>, 256> truncated_writer_{};  // by the value that it meant to write
    std::optional<int> clamped_ref_;
    std::array<std::optional<Suspect>, 256> idle_with_ref_{};
    std::optional<Suspect> last_idle_;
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
