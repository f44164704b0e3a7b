#include "app/stage.hpp"

#include <cmath>

namespace lab {

Shot Stage::shot_in(Surface& surface) {
    return {renderer_, surface, figure_.frame(), figure_.passes_drawn()};
}

void Stage::draw() {
    if (up_to_date()) return renderer_.begin(shown_);
    picture_ = draw_view(shot_in(shown_), figure_.view(), figure_.samples());
    shown_revision_ = figure_.revision();
}

void Stage::present() {
    draw();
    renderer_.present(picture_);
}

Image Stage::picture() {
    draw();
    return renderer_.read(picture_, figure_.frame().area());
}

void Stage::draw_and_finish() {
    invalidate();
    draw();
    renderer_.finish(picture_);
}

Shot Stage::exact_shot() {
    if (up_to_date() && shown_.samples() == 0) return shot_in(shown_);
    const Shot shot = shot_in(exact_);
    if (std::exchange(exact_revision_, figure_.revision()) != figure_.revision()) {
        renderer_.render(shot.frame, exact_, 0, shot.count);
    }
    return shot;
}

StencilImage Stage::stencil() {
    return read_stencil(exact_shot(), figure_.frame().area());
}

StencilImage Stage::stencil_around(ivec2 pixel, int radius, Rect& box) {
    const Frame& frame = figure_.frame();
    const int side = 2 * radius + 1;
    box = intersection(frame.area(), {pixel.x - radius, pixel.y - radius, side, side});
    return read_stencil(exact_shot(), {box.x, frame.size.y - box.y - box.height, box.width, box.height});
}

std::vector<LegendEntry> Stage::legend() {
    const ViewSettings& view = figure_.view();
    return legend_of(view, view.shows_stencil() ? count_values(exact_shot()) : std::array<int, 256>{});
}

History Stage::history(ivec2 pixel) {
    exact_revision_ = 0;
    return explain(shot_in(exact_), {pixel.x, figure_.frame().size.y - 1 - pixel.y});
}

std::vector<Finding> Stage::findings_of(const Survey& survey) const {
    std::vector<Finding> findings = judge(survey);
    for (Finding& finding : findings) figure_.sample().reword(survey.frame(), finding);
    return findings;
}

std::vector<Finding> Stage::check() {
    Survey survey(figure_.frame());
    while (!survey.done()) survey.advance(renderer_);
    remark_ = figure_.sample().remark(survey);
    return findings_of(survey);
}

bool Stage::continue_checking() {
    constexpr double seconds_between_checks = 3;
    constexpr float most_pixels = 480 * 270;
    const bool changed = surveyed_revision_ != figure_.frame_revision();
    if (changed || (!survey_ && std::abs(figure_.time() - surveyed_time_) > seconds_between_checks)) {
        const vec2 size = figure_.moment().size;
        // A document's scissor boxes are in pixels, and would not shrink with the frame.
        const float scale =
            figure_.sample().document() ? 1 : std::min(1.0f, std::sqrt(most_pixels / (size.x * size.y)));
        survey_.emplace(figure_.frame_at(glm::max(ivec2(size * scale), 1)));
        surveyed_revision_ = figure_.frame_revision();
    }
    if (!survey_) return false;
    survey_->advance(renderer_);
    if (!survey_->done()) return true;
    remark_ = figure_.sample().remark(*survey_);
    findings_ = findings_of(*survey_);
    surveyed_time_ = figure_.time();
    survey_.reset();
    return false;
}

}  // namespace lab
