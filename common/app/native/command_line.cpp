#include "app/native/command_line.hpp"

#include <cstdio>

#include <CLI/CLI.hpp>

#include "app/embedded.hpp"
#include "app/native/file_watch.hpp"
#include "app/native/model_loader.hpp"
#include "app/native/path.hpp"
#include "app/native/png.hpp"

namespace lab {
namespace {

struct FigureOption {
    const char *name, *value, *help;
};
constexpr FigureOption figure_options[] = {
    {"size", "WxH", "Size in pixels. Default 1280x720"},
    {"time", "SECONDS", "Start paused at that moment"},
    {"msaa", "N", "Samples per pixel, 0 for none. Default 4"},
    {"set", "NAME=VALUE", "One of the parameters below. Repeatable"},
    {"step", "PASS", "Stop the frame after that pass, given by number or key"},
    {"edit", "PASS.FIELD=VALUE", "Override a field, such as 2.compare=less. Repeatable"},
    {"view", "VIEW", "color, stencil, overlay, depth or outcome"},
    {"bit", "0..7", "Show one bit alone in the stencil and overlay views"},
    {"ghost", "on|off", "Show the shapes of passes that draw no colour"},
};

std::string parameter_help(const Sample& sample) {
    std::string help = sample.parameters().empty() ? "" : "Parameters for --set:\n";
    for (const Parameter* parameter : sample.parameters()) {
        const Range& range = parameter->range;
        const std::string values = parameter->choices.empty()
                                       ? concat({format_number(range.min), "..", format_number(range.max)})
                                       : join(parameter->choices, "|");
        help += concat({"  ", parameter->name, "=", values, "\n      ", parameter->label, ". Default ",
                        parameter->text_of(range.initial), "\n"});
    }
    return help + "\nExit status: 0 done, 1 --check found something, 2 bad input, 3 no usable GL context.";
}

std::string unknown_argument(const CLI::App& app, const std::string& argument) {
    std::vector<std::string> names;
    for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
    const std::vector<std::string_view> views(names.begin(), names.end());
    const auto guess = nearest(split(argument, '=')[0], views);
    return concat({"\"", argument, "\" is not an option. ",
                   guess ? concat({"Did you mean ", *guess, "?"}) : "See --help."});
}

Problem open_file(const std::string& path, Figure& figure) {
    if (path.empty()) return "Name the file to open. See --help.";
    const std::optional<std::string> text = read_text(path_of(path));
    if (!text) return concat({"Cannot read ", path, "."});
    if (const Problem problem = figure.open(path, *text)) return concat({path, ": ", *problem});
    for (const std::string& note : figure.sample().document()->notes) fail(Done, "note: " + note);
    return {};
}

}  // namespace

ExitStatus fail(ExitStatus status, std::string_view message) {
    std::fputs(concat({"stencil-", sample_name(), ": ", message, "\n"}).c_str(), stderr);
    return status;
}

std::optional<ExitStatus> read_command_line(int argc, char** argv, Figure& figure, CommandLine& command) {
    CLI::App app(concat({"Stencil Lab: the ", sample_name(), " sample."}),
                 concat({"stencil-", sample_name()}));
    app.allow_extras()->footer(parameter_help(figure.sample()));
    app.allow_windows_style_options(false);  // a path may start with a slash
    app.get_formatter()->column_width(30);
    app.option_defaults()->take_last();

    std::string file;
    const bool takes_file = figure.sample().document() != nullptr;
    if (takes_file) app.add_option("FILE", file, "The file to run. It reloads when it is saved");

    std::vector<Option> options;
    const auto add_figure_option = [&](const FigureOption& option) {
        const auto keep = [&options, name = option.name](const std::string& value) {
            options.push_back({name, value});
        };
        return app.add_option_function<std::string>(concat({"--", option.name}), keep, option.help)
            ->type_name(option.value)
            ->trigger_on_parse();
    };
    for (const FigureOption& option : figure_options) add_figure_option(option);
    const CLI::Option* model =
        app.add_option("--model", command.model, "Your own OBJ, glTF or GLB model as the subject")
            ->type_name("FILE")
            ->group(figure.sample().takes_model() ? "Options" : "");
    std::string api, frames;
    const CLI::Option* gl =
        app.add_option("--gl", api, "Force OpenGL ES 3.0 or desktop 3.3 core")->type_name("es|core");
    app.add_option("--shaders", command.shader_folder,
                   "A window takes its shaders from there, and reloads them")
        ->type_name("FOLDER")
        ->check([](const std::string& path) {
            std::error_code error;
            return std::filesystem::is_directory(path_of(path), error) ? ""
                                                                       : concat({path, " is not a folder."});
        });

    app.option_defaults()->group("Without a window");
    const auto writable = [](const std::string& path) {
        return path.empty() ? "needs a file name" : check_writable(path).value_or("");
    };
    app.add_option("--screenshot", command.screenshot, "Write the picture as PNG")
        ->type_name("FILE")
        ->check(writable);
    app.add_option("--stencil-png", command.stencil_png, "Write the stencil values as grey PNG")
        ->type_name("FILE")
        ->check(writable);
    app.add_option("--steps", command.steps_folder, "Write the picture after each pass, as numbered PNGs")
        ->type_name("FOLDER")
        ->check([](const std::string& path) { return path.empty() ? "needs a folder's name" : ""; });
    app.add_flag("--describe", command.describe, "Print the parameters and passes as JSON");
    const CLI::Option* explain =
        add_figure_option({"explain", "X,Y", "Print that pixel's history, from the top left"});
    app.add_flag("--check", command.check, "Print the frame's mistakes, the root cause first");
    app.add_flag("--json", command.json, "Make --explain and --check print JSON");
    const CLI::Option* bench =
        app.add_option("--bench", frames, "Time N frames, and print the median as JSON")->type_name("N");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return Done;
    } catch (const CLI::ParseError& error) {
        return fail(BadInput, error.what());
    }
    if (!app.remaining().empty()) return fail(BadInput, unknown_argument(app, app.remaining().front()));

    if (const Problem problem = takes_file ? open_file(file, figure) : Problem{})
        return fail(BadInput, *problem);

    // Before the options, which may name the passes that a model brings.
    if (*model && command.model.empty()) return fail(BadInput, "--model: needs a file name");
    if (const Problem problem = *model ? open_model(command.model, figure) : Problem{})
        return fail(BadInput, *problem);

    std::vector<std::string> problems = figure.set_all(options);
    const auto note = [&](const Problem& problem) {
        if (problem) problems.push_back(*problem);
    };
    if (*gl) note(read_enum("gl", api, Names<2>{"es", "core"}, command.api.emplace()));
    if (*bench) note(read_integer("bench", frames, 1, 100'000, command.bench_frames));
    if (!command.screenshot.empty() && command.screenshot == command.stencil_png)
        note("--screenshot and --stencil-png name the same file.");
    command.size_given =
        std::any_of(options.begin(), options.end(), [](const Option& one) { return one.name == "size"; });
    command.explain = explain->count() > 0 || figure.pixel();
    if (problems.empty() && command.explain && !figure.pixel()) note("explain: give a pixel, as in 320,200.");
    for (const std::string& problem : problems) fail(BadInput, problem);
    return problems.empty() ? std::nullopt : std::optional(BadInput);
}

}  // namespace lab
