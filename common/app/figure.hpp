// A sample with everything that the reader has done to it. It knows no window and has no globals, so one
// context can run several figures.
#pragma once

#include "app/sample.hpp"
#include "inspect/edits.hpp"
#include "inspect/views.hpp"

namespace lab {

// As on the command line and in the address: {"set", "width=8"}.
struct Option {
    std::string name, value;

    bool operator==(const Option&) const = default;
};

class Figure {
public:
    static constexpr int largest_size = 16384;

    explicit Figure(std::unique_ptr<Sample> sample) : sample_(std::move(sample)) {}

    // The one way in, for the command line, the address and both panels. A refused value changes nothing.
    // The names: size time paused msaa set step edit view bit ghost explain reset.
    Problem set(std::string_view name, std::string_view value);
    // Takes what it can, in whatever order it is given, and says what it could not.
    std::vector<std::string> set_all(std::vector<Option> options);
    // The options that lead from a new figure to this one.
    std::vector<Option> address() const;

    void advance(double seconds);
    void resize(ivec2 size);
    // Hands the sample some input, or a file, and notices what that changes.
    void change(const std::function<void(Sample&)>& action, bool even_if_parameters_stay = false);

    // Hands the sample its document. While that is refused, the figure shows the last good one.
    Problem open(std::string_view name, std::string_view text);
    const std::string& file_name() const { return file_name_; }
    const Problem& file_problem() const { return file_problem_; }

    const Frame& frame();  // edited, and whole whatever the step
    std::size_t passes_drawn() { return passes_through(step_, frame()); }
    Frame frame_at(ivec2 size) const;

    const Sample& sample() const { return *sample_; }
    Moment moment() const { return {size_, static_cast<float>(time_)}; }
    double time() const { return time_; }
    bool paused() const { return paused_; }
    // Without multisampling while a pixel is inspected, so that the pixel explained is the pixel shown.
    int samples() const { return pixel_ ? 0 : samples_; }
    const std::string& step() const { return step_; }
    const std::vector<Edit>& edits() const { return edits_; }
    const ViewSettings& view() const { return view_; }
    // From the top left.
    std::optional<ivec2> pixel() const { return pixel_; }

    // These go up whenever the picture may have changed, and whenever the reader has changed the frame.
    unsigned revision() const { return revision_; }
    unsigned frame_revision() const { return frame_revision_; }

private:
    Problem set_parameter(std::string_view assignment);
    Problem set_pixel(std::string_view text);
    Problem reset(std::string_view what);
    void invalidate_frame();

    std::unique_ptr<Sample> sample_;
    ivec2 size_ = Moment{}.size;
    double time_ = 0;
    bool paused_ = false;
    int samples_ = 4;
    std::string step_;
    std::vector<Edit> edits_;
    ViewSettings view_;
    std::optional<ivec2> pixel_;

    std::string file_name_;
    Problem file_problem_;

    std::optional<Frame> frame_;
    unsigned revision_ = 1, frame_revision_ = 1;
};

}  // namespace lab
