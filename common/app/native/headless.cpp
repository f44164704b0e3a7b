#include "app/native/headless.hpp"

#include <chrono>
#include <cstdio>

#include "app/embedded.hpp"
#include "app/native/png.hpp"
#include "app/native/step_pictures.hpp"
#include "app/report.hpp"
#include "stencil/words.hpp"

namespace lab {
namespace {

constexpr int json_indent = 2;

std::string history_text(const History& history, ivec2 pixel) {
    std::string text = concat({"Pixel ", std::to_string(pixel.x), ",", std::to_string(pixel.y),
                               " ends with stencil ", std::to_string(history.stencil), "."});
    const Pass* heading = nullptr;
    for (const Event& event : history.events) {
        if (std::exchange(heading, event.pass) != event.pass) {
            text += concat(
                {"\nPass ", std::to_string(heading->number), ": ", heading->name, " (", heading->key, ")"});
        }
        text += concat({"\n    ", event.clear ? "" : concat({name(event.side), " face, "}), event.text()});
    }
    return text;
}

std::string findings_text(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text +=
            concat({text.empty() ? "" : "\n\n", finding.id(), ": ", finding.text, "\nFix: ", finding.fix});
    }
    return text.empty() ? "No findings." : text;
}

// Each frame is described afresh, a sixtieth of a second later, as it would be in a window.
std::string bench(Figure& figure, Stage& stage, int frames) {
    using Clock = std::chrono::steady_clock;
    stage.draw_and_finish();  // compiles and uploads
    const std::string start = format_number(figure.time());
    figure.set("paused", "off");
    std::vector<double> times;
    for (int i = 0; i < frames; ++i) {
        const Clock::time_point start = Clock::now();
        figure.advance(1.0 / 60);
        stage.draw_and_finish();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    figure.set("time", start);
    std::sort(times.begin(), times.end());
    const double median = (times[(frames - 1) / 2] + times[frames / 2]) / 2;
    return concat({"{\"frames\": ", std::to_string(frames), ", \"median_ms\": ", format_number(median), "}"});
}

ExitStatus check_drawing(const Figure& figure, Renderer& renderer) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY || error == GL_INVALID_FRAMEBUFFER_OPERATION) {
        const ivec2 half = (figure.moment().size + 1) / 2;
        return fail(BadInput, concat({"size: the driver could not make buffers that large. Try --size ",
                                      std::to_string(half.x), "x", std::to_string(half.y),
                                      figure.samples() > 0 ? ", or --msaa 0." : "."}));
    }
    if (error != GL_NO_ERROR)
        return fail(NoContext, concat({"GL error 0x05", hex_byte(error & 0xFF).substr(2), "."}));
    const Problem& problem = renderer.programs().problem();
    return problem ? fail(NoContext, *problem) : Done;
}

}  // namespace

ExitStatus run_headless(const CommandLine& command, Figure& figure, Renderer& renderer, Api api) {
    Stage stage(figure, renderer);
    const Image picture = command.screenshot.empty() ? Image{} : stage.picture();
    const StencilImage values = command.stencil_png.empty() ? StencilImage{} : stage.stencil();
    std::vector<std::string> results;
    if (command.describe) results.push_back(report::describe(figure, sample_name(), api, json_indent));
    if (const auto pixel = figure.pixel()) {
        const History history = stage.history(*pixel);
        results.push_back(command.json ? report::history(history, json_indent)
                                       : history_text(history, *pixel));
    }
    const std::vector<Finding> findings = command.check ? stage.check() : std::vector<Finding>{};
    if (command.check)
        results.push_back(command.json ? report::findings(findings, json_indent) : findings_text(findings));
    if (!command.steps_folder.empty()) stage.draw_and_finish();
    if (!command.json && !stage.remark().empty()) results.push_back(stage.remark());
    if (command.bench_frames > 0) results.push_back(bench(figure, stage, command.bench_frames));

    // Nothing is written unless everything was drawn.
    if (const ExitStatus status = check_drawing(figure, renderer)) return status;
    Problem problem;
    // First, because only this can still turn out to have a bad path.
    if (!command.steps_folder.empty()) problem = write_step_pictures(command.steps_folder, figure, stage);
    if (!command.screenshot.empty() && !problem) problem = write_png(command.screenshot, picture);
    if (!command.stencil_png.empty() && !problem) problem = write_png(command.stencil_png, values);
    for (const std::string& result : results) std::puts(result.c_str());
    if (problem) return fail(BadInput, *problem);
    return findings.empty() ? Done : FoundMistakes;
}

}  // namespace lab
