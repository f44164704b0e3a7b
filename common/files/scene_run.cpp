#include "files/scene_run.hpp"

#include <algorithm>

namespace lab {
namespace {

using dialects::Message;
using dialects::Reading;
using dialects::Step;

constexpr std::size_t most_notes = 20;

std::string_view what_faces_disagree_on(const StencilState& stencil) {
    if (effective_ref(stencil.front) != effective_ref(stencil.back)) return "references";
    if (stencil.front.read_mask != stencil.back.read_mask) return "read masks";
    return stencil.front.write_mask != stencil.back.write_mask ? "write masks" : "";
}

class Runner {
public:
    Runner(const SceneFile& file, const dialects::Machine& start) {
        run.end = start;
        keep_state();
        run.origins.resize(file.passes.size() + 1);
        Pass& first =
            run.passes.emplace_back(Pass{.key = "clear", .name = file.clear ? "Clear" : "No clear"});
        if (file.clear) first.clear(clear_all(file.background));
    }

    SceneRun run;

    void add(const ScenePass& source) {
        source_ = &source;
        if (source.code) code_ = &*source.code;
        const std::vector<Step> steps = source.code ? read_code(*source.code) : std::vector{kept_};
        if (run.problem) return;

        const std::size_t first = run.passes.size();
        for (const Step& step : steps) {
            if (step.clear) {
                const bool follows_clear = run.passes.size() > first && run.passes.back().draws.empty();
                (follows_clear ? run.passes.back() : add_part(step)).clear(*step.clear);
            } else if (source.draw) {
                add_draw(step, *source.draw);
            } else if (source.code && !step.implied && is_state_machine(origin_.dialect)) {
                note({"This pass has no shape, so its draw call draws nothing.", step.line, 1});
            }
        }
        if (run.passes.size() == first) add_part(kept_);
        if (run.passes.size() > first + 1) gather_parts(first);
        if (run.passes.size() > dialects::most_steps)
            fail({"The scene has more than 100,000 draws and clears, which is the limit."});

        // A pass without a shape may set the state for one without code.
        if (source.draw) kept_.sets_test = false;
        run.origins[source.number] = origin_;
        if (!source.code || (!source.draw && is_state_machine(origin_.dialect)))
            run.origins[source.number].queue = last_queue_;
        last_queue_ = run.origins[source.number].queue;
    }

private:
    std::string placed(Message message) const {
        message.text = concat({"Pass ", std::to_string(source_->number), ": ", message.text});
        if (code_ != nullptr && !source_->code) message.line = 0;
        return to_string(code_ ? code_->locate(std::move(message)) : message);
    }

    void fail(Message message) {
        if (!run.problem) run.problem = placed(std::move(message));
    }

    void note(Message message) {
        if (run.notes.size() < most_notes) run.notes.push_back(placed(std::move(message)));
    }

    std::vector<Step> read_code(const SceneCode& code) {
        Reading reading = dialects::read(code.text, {source_->dialect, true, run.end});
        if (reading.error) {
            fail(*reading.error);
            return {};
        }
        for (const Message& message : reading.notes) note(message);

        std::optional<int> queue;
        for (const Step& step : reading.steps) {
            if (queue && step.queue && step.queue != queue)
                note({"A pass is drawn in one queue. Give this shader a pass of its own.", step.line, 1});
            if (!queue) queue = step.queue;
        }
        origin_ = {reading.dialect.value_or(origin_.dialect), queue.value_or(dialects::default_queue)};
        // The machine holds only the bits of a reference that count.
        if (is_state_machine(origin_.dialect) && !reading.end.dormant.written(dialects::Field::Ref)) {
            for (Step& step : reading.steps) step.written_ref = kept_.written_ref;
        }
        run.end = reading.end;
        const Step& last = reading.steps.back();
        keep_state();
        if (!last.clear && last.state == run.end.state) kept_ = last;
        return std::move(reading.steps);
    }

    void keep_state() { kept_ = {.state = run.end.state, .written_ref = run.end.state.stencil.front.ref}; }

    Pass& add_part(const Step& step) {
        return run.passes.emplace_back(Pass{.number = source_->number,
                                            .key = source_->key,
                                            .name = source_->name,
                                            .state = step.clear ? run.end.state : step.state,
                                            .inherits_stencil = !step.sets_test});
    }

    void add_draw(const Step& step, const Draw& draw) {
        Pass& pass = add_part(step).draw(draw);
        State& state = pass.state;
        if (draw.color.a < 1 && !state.blend.enabled) state.blend = blend::alpha;
        if (step.written_ref != state.stencil.front.ref) pass.written_ref = step.written_ref;

        const std::string_view difference = what_faces_disagree_on(state.stencil);
        if (difference.empty()) return;
        if (state.stencil.enabled) {
            fail({concat({"WebGL cannot draw this state: its front and back faces have different ",
                          difference, ". Give both the same, or draw each face in a pass of its own."}),
                  step.line, 1});
        }
        // Some browsers refuse it even while the test is off.
        state.stencil.back.ref = state.stencil.front.ref;
        state.stencil.back.read_mask = state.stencil.front.read_mask;
        state.stencil.back.write_mask = state.stencil.front.write_mask;
    }

    void gather_parts(std::size_t first) {
        run.groups.push_back({source_->key, "", source_->name});
        int draws = 0;
        const auto is_draw = [](const Pass& part) { return !part.draws.empty(); };
        const bool numbered = std::count_if(run.passes.begin() + first, run.passes.end(), is_draw) > 1;
        for (std::size_t i = first; i < run.passes.size(); ++i) {
            Pass& part = run.passes[i];
            part.parent = source_->key;
            part.key += "/" + std::to_string(i - first + 1);
            if (!is_draw(part)) part.name += ", clear";
            if (is_draw(part) && numbered) part.name += ", state " + std::to_string(++draws);
        }
    }

    const ScenePass* source_ = nullptr;
    // What a pass without code keeps from the last one that had some.
    const SceneCode* code_ = nullptr;
    Step kept_;
    SceneOrigin origin_;
    // A clear, or a pass without code, has no queue of its own and stays behind the pass above it.
    int last_queue_ = std::numeric_limits<int>::min();
};

}  // namespace

SceneRun run_scene(const SceneFile& file, std::span<const ScenePass* const> order,
                   const dialects::Machine& start) {
    Runner runner(file, start);
    for (std::size_t i = 0; i < order.size() && !runner.run.problem; ++i) runner.add(*order[i]);
    return std::move(runner.run);
}

}  // namespace lab
