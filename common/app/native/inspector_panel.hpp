// The native panel's inspector: views, the timeline, a pixel's history and the findings.
#pragma once

#include "app/gestures.hpp"
#include "app/native/controls.hpp"
#include "app/native/pass_code.hpp"
#include "app/stage.hpp"

namespace lab {

class InspectorPanel {
public:
    InspectorPanel(Controls& controls, Stage& stage, Gestures& gestures)
        : controls_(controls), figure_(controls.figure), stage_(stage), gestures_(gestures) {}

    // Inside the panel's window.
    void sections();
    // The magnifier, the mark on the picked pixel, and that pixel's history.
    void over_picture();
    bool has_work() const { return checking_ || answered_revision_ != figure_.revision(); }

private:
    struct HistoryRow {
        std::string key, heading, text;
        bool passed;
    };

    void refresh_answers();
    void view_section();
    void findings_section();
    void history_window(ivec2 pixel);
    void magnifier(ivec2 pixel);

    Controls& controls_;
    Figure& figure_;
    Stage& stage_;
    Gestures& gestures_;
    PassCode code_;

    // These cost a readback, so a moving picture refreshes them only a few times a second.
    std::vector<LegendEntry> legend_;
    std::vector<HistoryRow> history_;
    unsigned answered_revision_ = 0;
    double answered_at_ = 0;
    bool checking_ = false;
};

}  // namespace lab
