// The benchmark's native side, linked with one sample. Options are written as in an address:
// "size=640x360&set=depth=4".
//   scene OPTIONS         the frame as JSON
//   frames OPTIONS...     the median frame time under each set of options, interleaved
//   inspector OPTIONS     the times of a plain frame, the stencil view, a history, and the worst frame while
//   checking
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "app/context.hpp"
#include "app/embedded.hpp"
#include "app/stage.hpp"
#include "scene_json.hpp"

namespace lab {
namespace {

constexpr int rounds = 21;
using Times = std::vector<double>;

struct Subject {
    Figure figure{make_sample()};
    Stage stage;

    Subject(Renderer& renderer, std::string_view query) : stage(figure, renderer) {
        std::vector<Option> options{{"paused", "off"}};
        for (const std::string_view option : split(query, '&')) {
            const auto parts = split(option, '=', 2);
            if (parts.size() == 2)
                options.insert(options.end() - 1, {std::string(parts[0]), std::string(parts[1])});
        }
        for (const std::string& problem : figure.set_all(options)) {
            std::fprintf(stderr, "%s\n", problem.c_str());
            std::exit(2);
        }
    }

    void next_frame() {
        figure.advance(1.0 / 60);
        stage.draw_and_finish();
    }
};

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(Times times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

Times interleave(const std::vector<std::function<void()>>& jobs) {
    std::vector<Times> times(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) times[i].push_back(milliseconds(jobs[i]));
    }
    Times medians;
    for (const Times& one : times) medians.push_back(median(one));
    return medians;
}

// Each step's time is the least of three checks, so that one stall of the machine is not taken for the worst
// step.
double worst_checking_frame(Subject& subject) {
    Times steps;
    for (int check = 0; check < 3; ++check) {
        subject.figure.change([](Sample&) {}, true);
        for (std::size_t step = 0, more = 1; more; ++step) {
            const double time = milliseconds([&] {
                more = subject.stage.continue_checking();
                subject.stage.draw_and_finish();
            });
            if (step == steps.size()) steps.push_back(time);
            steps[step] = std::min(steps[step], time);
        }
    }
    return *std::max_element(steps.begin(), steps.end());
}

Times time_inspector(Renderer& renderer, const std::string& query) {
    Subject plain(renderer, query), stencil(renderer, query + "&view=stencil");
    int turn = 0;
    const auto history = [&] {
        ++turn;  // pixels across the middle of the picture, where the most happens
        plain.stage.history(plain.figure.moment().size * ivec2(40 + turn, 60 - turn) / 100);
    };
    const auto with_legend = [&] {
        stencil.next_frame();
        stencil.stage.legend();
    };
    Times times =
        interleave({[&] { plain.next_frame(); }, [&] { stencil.next_frame(); }, history, with_legend});
    times.back() = std::max(times.back(), worst_checking_frame(plain));
    return times;
}

int run(const std::vector<std::string>& arguments) {
    Context context;
    if (arguments.size() < 2 || context.open({})) return 2;
    Renderer renderer(ShaderSources(context.api(), embedded_shaders()));
    if (arguments[0] == "scene")
        return std::puts(scene_json(Subject(renderer, arguments[1]).figure.frame()).c_str()) < 0;

    std::deque<Subject> subjects;
    std::vector<std::function<void()>> jobs;
    for (const std::string& query : std::span(arguments).subspan(1)) {
        jobs.emplace_back([&subject = subjects.emplace_back(renderer, query)] { subject.next_frame(); });
    }
    for (const double time :
         arguments[0] == "frames" ? interleave(jobs) : time_inspector(renderer, arguments[1])) {
        std::printf("%f\n", time);
    }
    return 0;
}

}  // namespace
}  // namespace lab

int main(int argc, char** argv) {
    return lab::run({argv + 1, argv + argc});
}
