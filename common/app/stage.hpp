// Draws a figure and asks the inspector about it, keeping the buffers and answers that are still good.
#pragma once

#include "app/figure.hpp"
#include "inspect/findings.hpp"
#include "inspect/history.hpp"
#include "inspect/readback.hpp"

namespace lab {

class Stage {
public:
    Stage(Figure& figure, Renderer& renderer) : figure_(figure), renderer_(renderer) {}

    bool up_to_date() const { return shown_revision_ == figure_.revision(); }
    // After a change that the figure knows nothing of, such as a shader's.
    void invalidate() { shown_revision_ = exact_revision_ = 0; }

    // These draw the figure only if it has changed.
    void present();
    Image picture();
    // Draws the figure in any case, and waits for the GPU.
    void draw_and_finish();

    StencilImage stencil();
    // The square of pixels around one; `pixel` counts from the top left and `box` is set to what fitted.
    StencilImage stencil_around(ivec2 pixel, int radius, Rect& box);
    std::vector<LegendEntry> legend();
    // Good until the figure changes.
    History history(ivec2 pixel);

    // All at once, at the picture's size.
    std::vector<Finding> check();
    // A little at a time, on a small copy of the frame. True while there is more to do.
    bool continue_checking();
    const std::vector<Finding>& findings() const { return findings_; }
    // The sample's own, from the last check of either kind.
    const std::string& remark() const { return remark_; }

private:
    void draw();
    Shot shot_in(Surface& surface);
    Shot exact_shot();
    std::vector<Finding> findings_of(const Survey& survey) const;

    Figure& figure_;
    Renderer& renderer_;
    Surface shown_, exact_;  // the second is for questions that a multisampled picture cannot answer
    unsigned shown_revision_ = 0, exact_revision_ = 0;
    int picture_ = 0;

    std::optional<Survey> survey_;
    unsigned surveyed_revision_ = 0;
    double surveyed_time_ = 0;
    std::vector<Finding> findings_;
    std::string remark_;
};

}  // namespace lab
