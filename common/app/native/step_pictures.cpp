#include "app/native/step_pictures.hpp"

#include "app/native/path.hpp"
#include "app/native/png.hpp"

namespace lab {
namespace {

// Numbered to one width, so that the files sort in the order of drawing.
std::string file_name(std::size_t place, std::size_t last_place, std::string key, ViewKind view) {
    const std::string number = std::to_string(place);
    const std::size_t width = std::max<std::size_t>(2, std::to_string(last_place).size());
    std::replace(key.begin(), key.end(), '/', '-');
    if (view != ViewKind::Color) key += concat({".", view_names[static_cast<std::size_t>(view)]});
    return concat({std::string(width - number.size(), '0'), number, "-", key, ".png"});
}

}  // namespace

Problem write_step_pictures(const std::string& folder, Figure& figure, Stage& stage) {
    std::error_code error;
    std::filesystem::create_directories(path_of(folder), error);
    if (error) return concat({folder, ": cannot make that folder: ", error.message(), "."});

    const std::string own_step = figure.step();
    const std::size_t count = figure.passes_drawn();
    Problem problem;
    for (std::size_t place = 0; place < count && !problem; ++place) {
        const std::string key = figure.frame().passes[place].key;
        const std::string name = file_name(place, figure.frame().passes.size() - 1, key, figure.view().kind);
        figure.set("step", key);
        problem = write_png(concat({folder, "/", name}), stage.picture());
    }
    figure.set("step", own_step);
    return problem;
}

}  // namespace lab
