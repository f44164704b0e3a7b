// stencil-convert: stencil code from one API to another, or into words.
#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>

#include "dialects/print.hpp"
#include "output.hpp"

namespace lab::dialects {
namespace {

constexpr int bad_input = 2;

struct Options {
    std::string file;
    std::optional<std::string> from, to;
    bool reference = false;
};

int refuse(std::string_view message) {
    std::cerr << "error: " << message << '\n';
    return bad_input;
}

// One byte past the limit is enough for the reader to refuse it, however long the input is.
std::optional<std::string> read_input(const std::string& path) {
    std::ifstream file;
    if (!path.empty() && path != "-") file.open(path, std::ios::binary);
    if (!file) return {};
    std::istream& input = file.is_open() ? file : std::cin;
    std::string text(most_bytes + 1, '\0');
    input.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (input.bad()) return {};
    text.resize(static_cast<std::size_t>(input.gcount()));
    return text;
}

int convert(const Options& options) {
    ReadOptions how;
    Dialect target{};
    if (options.from) {
        if (Problem problem = read_enum("--from", *options.from, dialect_names, how.dialect.emplace()))
            return refuse(*problem);
    }
    if (options.to && options.to != "json") {
        if (Problem problem = read_enum("--to", *options.to, dialect_names, target))
            return refuse(*problem + " It can also be json.");
    }
    const std::optional<std::string> code = read_input(options.file);
    if (!code) return refuse("Cannot read " + options.file + ".");

    const Reading reading = read(*code, how);
    if (reading.error) return refuse(to_string(*reading.error));
    if (options.to == "json") {
        std::cout << reading_as_json(reading);
        return 0;
    }
    const Printed printed = options.to ? print(reading.steps, target) : Printed{reading_in_words(reading)};
    if (printed.error) return refuse(*printed.error);
    std::cout << printed.code << std::flush;
    for (const Message& note : reading.notes) std::cerr << "note: " << to_string(note) << '\n';
    for (const std::string& warning : printed.warnings) std::cerr << "warning: " << warning << '\n';
    return 0;
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Translates stencil code from one API to another, or explains it in words.",
                 "stencil-convert");
    app.allow_windows_style_options(false);  // a path may start with a slash
    app.add_option("FILE", options.file, "The code to read. Default: standard input");
    app.add_option("--from", options.from, "Its dialect. Default: recognised from the code")
        ->type_name("DIALECT");
    app.add_option("--to", options.to, "A dialect to print, or json. Default: plain words")
        ->type_name("DIALECT");
    app.add_flag("--reference", options.reference, "Print every API's names, numbers and defaults as JSON");
    app.footer("Dialects: " + join(dialect_names, " "));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_input;
    }
    if (!options.reference) return convert(options);
    std::cout << reference_as_json();
    return 0;
}

}  // namespace
}  // namespace lab::dialects

int main(int argc, char** argv) {
    try {
        return lab::dialects::run(argc, argv);
    } catch (const std::exception& error) {
        return lab::dialects::refuse(error.what());
    }
}
