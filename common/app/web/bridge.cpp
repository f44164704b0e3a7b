// What a page calls. The page owns the loop and the canvas's size; the answers are text or JSON.
#include <emscripten/emscripten.h>

#include "app/context.hpp"
#include "app/embedded.hpp"
#include "app/gestures.hpp"
#include "app/report.hpp"
#include "app/steps.hpp"
#include "dialects/flat.hpp"

namespace lab {
namespace {

// One for the page, however many figures it has.
Context context;
std::optional<Renderer> renderer;

struct PageFigure {
    Figure figure{make_sample()};
    Stage stage{figure, *renderer};
    Gestures gestures{figure};
    MeshData arriving{};
};

// Good until the next answer.
const char* answer(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

// Makes the context on Module.canvas. Like every answer that can be a problem, it is empty on success.
EXPORT const char* lab_start() {
    // A multisampled picture resolves straight into the canvas only if both are RGBA8.
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
    const Problem problem = context.open({.window_flags = 0});
    if (!problem) renderer.emplace(ShaderSources(Api::Es, embedded_shaders()));
    return answer(problem.value_or(""));
}

EXPORT int lab_largest_size() {
    return std::min(renderer->largest_size(), Figure::largest_size);
}

EXPORT PageFigure* lab_create() {
    return new PageFigure;
}

EXPORT void lab_destroy(PageFigure* page) {
    delete page;
}

// `options` has a name and then a value on lines of their own, for each option. One problem to a line.
EXPORT const char* lab_set(PageFigure* page, const char* options) {
    const auto lines = split(options, '\n');
    std::vector<Option> all;
    for (std::size_t i = 0; i + 1 < lines.size(); i += 2)
        all.push_back({std::string(lines[i]), std::string(lines[i + 1])});
    std::string problems;
    for (const std::string& problem : page->figure.set_all(std::move(all))) problems += problem + "\n";
    return answer(problems);
}

// The text of the sample's document, such as a scene file.
EXPORT const char* lab_open(PageFigure* page, const char* text) {
    return answer(page->figure.open("", text).value_or(""));
}

// For the converter's module: one pass, or the whole frame if `key` is empty.
EXPORT const char* lab_steps(PageFigure* page, const char* key) {
    return answer(dialects::flatten(steps_of(page->figure.frame(), key)));
}

// A model comes as flat bytes from the reader's module. The page fills the room that these two make...
EXPORT Vertex* lab_room_for_vertices(PageFigure* page, unsigned bytes) {
    return (page->arriving.vertices = std::vector<Vertex>(bytes / sizeof(Vertex))).data();
}

EXPORT std::uint32_t* lab_room_for_indices(PageFigure* page, unsigned bytes) {
    return (page->arriving.indices = std::vector<std::uint32_t>(bytes / sizeof(std::uint32_t))).data();
}

// ...and then this gives the mesh to the sample.
EXPORT void lab_take_model(PageFigure* page) {
    page->figure.change([&](Sample& sample) { sample.set_model(std::move(page->arriving)); }, true);
}

// `phase` is 0 to move, 1 down, 2 up, 3 to cancel. x and y run from 0 to 1, from the top left.
EXPORT void lab_pointer(PageFigure* page, int phase, int id, float x, float y, bool touch) {
    page->gestures.pointer(static_cast<Gestures::Phase>(phase), id, {x, y}, touch);
}

EXPORT void lab_zoom(PageFigure* page, float amount) {
    page->gestures.zoom(amount);
}

EXPORT void lab_walk(PageFigure* page, float right_seconds, float forward_seconds) {
    page->gestures.walk({right_seconds, forward_seconds});
}

EXPORT void lab_set_picking(PageFigure* page, bool picking) {
    page->gestures.picking = picking;
}

// Lets time pass, and says whether the picture is out of date.
EXPORT bool lab_advance(PageFigure* page, double seconds) {
    page->figure.advance(seconds);
    return !page->stage.up_to_date();
}

// Into the bottom left of the canvas, at the figure's size.
EXPORT const char* lab_present(PageFigure* page) {
    page->stage.present();
    return answer(renderer->programs().problem().value_or(""));
}

EXPORT const char* lab_status(PageFigure* page) {
    return answer(report::status(page->figure));
}

EXPORT const char* lab_describe(PageFigure* page) {
    return answer(report::describe(page->figure, sample_name(), Api::Es));
}

EXPORT const char* lab_legend(PageFigure* page) {
    return answer(report::legend(page->stage));
}

EXPORT const char* lab_magnify(PageFigure* page, float x, float y) {
    return answer(report::magnified(page->stage, page->gestures.pixel_at({x, y})));
}

// Of the pixel that the `explain` option names.
EXPORT const char* lab_history(PageFigure* page) {
    const auto pixel = page->figure.pixel();
    return answer(pixel ? report::history(page->stage.history(*pixel)) : "null");
}

// Does one short step of the search for mistakes, and says whether there are more.
EXPORT bool lab_continue_checking(PageFigure* page) {
    return page->stage.continue_checking();
}

// A line to show under the figure, usually empty. Each finished search for mistakes renews it.
EXPORT const char* lab_remark(PageFigure* page) {
    const bool pending = page->figure.sample().has_remark() && page->stage.remark().empty();
    return answer(pending ? "Counting pixels…" : page->stage.remark());
}

EXPORT const char* lab_findings(PageFigure* page) {
    return answer(report::findings(page->stage.findings()));
}

}  // namespace lab
