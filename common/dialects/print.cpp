#include "dialects/print.hpp"

#include <algorithm>

#include "dialects/printer/fit.hpp"
#include "dialects/printer/lines.hpp"
#include "stencil/words.hpp"

namespace lab::dialects {
namespace {

bool is_gl(Dialect dialect) {
    return dialect == Dialect::Gl || dialect == Dialect::WebGl;
}

Lines lines_of(const Api& api, const State& state, const LineOptions& options) {
    if (api.dialect == Dialect::Lab) return lab_lines(state, options);
    // WebGL is printed as GL and then respelt.
    return code_lines(is_gl(api.dialect) ? dialects::api(Dialect::Gl) : api, state, options);
}

void append(Printed& printed, Dialect dialect, const Lines& lines, std::string_view indent = "") {
    for (const std::string& line : lines) {
        const bool respell = dialect == Dialect::WebGl && !line.starts_with("//");
        printed.code += concat({line.empty() ? "" : indent, respell ? as_webgl(line) : line, "\n"});
    }
}

// A name must not end its comment early, or continue it onto the next line.
std::string comment(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '\\' || static_cast<unsigned char>(c) < ' '; },
        ' ');
    return concat({"// ", trim(name)});
}

void warn_of_needs(const Api& api, const Step& step, const State& state, Printed& printed) {
    if (state.stencil.enabled) {
        warn(printed, api.needs_buffer);
        warn(printed, api.needs_ref);
    }
    const bool faces_matter =
        state.stencil.front != state.stencil.back || ((step.parts & part::cull) && state.cull != Cull::None);
    if (faces_matter && state.front_face == Winding::CounterClockwise) warn(printed, api.needs_winding);
    if (!(step.parts & part::depth) && step.state.depth.test != api.defaults.depth.test) {
        warn(printed, concat({"The code does not set the depth test, and ", api.title, " starts with it ",
                              api.defaults.depth.test ? "on." : "off."}));
    }
    if (step.queue && api.dialect != Dialect::Unity) {
        warn(printed,
             concat({"Unity draws this in the queue ", queue_name(*step.queue), " (",
                     std::to_string(*step.queue), "). Order the draws so that lower queues come first."}));
    }
}

class Sequence {
public:
    Sequence(const Api& api, std::size_t draws) : api_(api), draws_(draws) {}

    Printed printed;

    void add_clear(const Step& step) {
        if (!is_gl(api_.dialect)) {
            if (step.clear->stencil) warn(printed, "The clear is not printed. " + in_words(*step.clear));
            return;
        }
        begin(step);
        append(printed, api_.dialect, clear_lines(*step.clear, in_force_));
        if (before_) before_->scissor = step.clear->scissor;
        if (!before_ && step.clear->scissor) before_ = State{.scissor = step.clear->scissor};
    }

    void add_draw(const Step& step, bool among_others) {
        ++count_;
        // Faces that differ are of no use under a target's default culling, so that is always stated for
        // them.
        const Parts stated =
            step.parts | part::stencil |
            (step.state.stencil.front != step.state.stencil.back && api_.defaults.cull != step.state.cull
                 ? part::cull
                 : 0);
        const State state = fit(api_, step.state, stated, printed);
        warn_of_needs(api_, step, state, printed);
        // What an earlier step has set lasts, so this one has to speak of it too.
        const Parts parts = stated | parts_before_;
        Lines lines = lines_of(
            api_, state, {parts, draws_ > 1 ? std::to_string(count_) : "", before_ ? &*before_ : nullptr});
        before_ = state;
        parts_before_ = is_state_machine(api_.dialect) || !api_.draw.empty() ? parts : 0;
        if (is_state_machine(api_.dialect)) drop_lines_in_force(lines);
        if (among_others && !step.implied && !api_.draw.empty()) lines.emplace_back(api_.draw);

        begin(step);
        if (api_.dialect != Dialect::Unity) return append(printed, api_.dialect, lines);
        if (step.queue && step.queue != queue_) {
            if (queue_)
                warn(printed,
                     "A shader has one Queue, so passes in different queues need shaders of their own.");
            printed.code += print_queue(*(queue_ = step.queue));
        }
        printed.code += draws_ > 1 ? "Pass\n{\n" : "";
        append(printed, api_.dialect, lines, draws_ > 1 ? "    " : "");
        printed.code += draws_ > 1 ? "}\n" : "";
    }

private:
    void begin(const Step& step) {
        if (!printed.code.empty()) printed.code += '\n';
        if (!step.name.empty()) printed.code += comment(step.name) + '\n';
    }

    void drop_lines_in_force(Lines& lines) {
        const auto holds = [&](const std::string& line) {
            return std::find(in_force_.begin(), in_force_.end(), line) != in_force_.end();
        };
        Lines next = lines;
        for (const std::string& line : in_force_) {
            if (line.starts_with("glClear")) next.push_back(line);  // no draw changes a clear value
        }
        lines.erase(std::remove_if(lines.begin(), lines.end(), holds), lines.end());
        in_force_ = std::move(next);
    }

    const Api& api_;
    std::size_t draws_;
    std::size_t count_ = 0;
    std::optional<State> before_;
    Parts parts_before_ = 0;
    std::optional<int> queue_;
    Lines in_force_;
};

}  // namespace

Printed print(const State& state, Dialect dialect) {
    const Step step{.state = state};
    return print({&step, 1}, dialect);
}

Printed print(std::span<const Step> steps, Dialect dialect) {
    const std::size_t draws =
        std::count_if(steps.begin(), steps.end(), [](const Step& step) { return !step.clear; });
    Sequence sequence(api(dialect), draws);
    for (const Step& step : steps) {
        step.clear ? sequence.add_clear(step)
                   : sequence.add_draw(step, is_gl(dialect) ? steps.size() > 1 : draws > 1);
        if (sequence.printed.error) return {.error = sequence.printed.error};
    }
    return std::move(sequence.printed);
}

Printed print_change(const State& from, const State& to, Dialect dialect) {
    const Api& table = api(dialect);
    Printed printed, unused;
    const State before = fit(table, from, part::all, unused);
    const State after = fit(table, to, part::all, printed);
    if (printed.error) return {.error = printed.error};

    // Outside their object, members need no indent.
    Lines lines = lines_of(table, after, {.before = &before, .only_change = true});
    for (std::string& line : lines) {
        if (dialect != Dialect::Unity) line = std::string(trim(line));
    }
    append(printed, dialect, lines);
    return printed;
}

std::string print_queue(int queue) {
    return concat({"Tags { \"Queue\" = \"", queue_name(queue), "\" }\n"});
}

}  // namespace lab::dialects
