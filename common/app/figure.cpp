#include "app/figure.hpp"

#include <cmath>

namespace lab {
namespace {

// Those from Step on name a pass or a pixel, which the ones before can change.
enum class Name { Size, Time, Paused, Msaa, Set, View, Bit, Ghost, Reset, Step, Edit, Explain };
constexpr Names<12> option_names{"size", "time",  "paused", "msaa", "set",  "view",
                                 "bit",  "ghost", "reset",  "step", "edit", "explain"};

// Beyond this a float cannot tell one frame's time from the next.
constexpr double latest_time = 100'000;

Problem read_pair(std::string_view what, std::string_view text, char separator, std::string_view example,
                  int min, ivec2 max, ivec2& pair) {
    const std::string typed = lowercase(text);
    const auto parts = split(typed, separator);
    if (parts.size() != 2) return concat({what, ": \"", text, "\" should look like ", example, "."});
    ivec2 read{};
    for (int axis = 0; axis < 2; ++axis) {
        if (Problem problem = read_integer(what, parts[axis], min, max[axis], read[axis])) return problem;
    }
    pair = read;
    return {};
}

std::string pair_text(ivec2 pair, std::string_view separator) {
    return concat({std::to_string(pair.x), separator, std::to_string(pair.y)});
}

}  // namespace

Problem Figure::set(std::string_view name, std::string_view value) {
    Name option{};
    if (Problem problem = read_enum("option", name, option_names, option)) return problem;
    name = option_names[static_cast<std::size_t>(option)];
    const bool unset = trim(value).empty();
    ++revision_;
    switch (option) {
        case Name::Size: {
            ivec2 size = size_;
            Problem problem = read_pair(name, value, 'x', "1280x720", 1, ivec2(largest_size), size);
            resize(size);
            return problem;
        }
        case Name::Time:
            if (Problem problem = read_number(name, value, 0, latest_time, time_)) return problem;
            paused_ = true;
            break;
        case Name::Paused:
            if (Problem problem = read_switch(name, value, paused_)) return problem;
            time_ = std::round(time_ * 1000) / 1000;  // short in a link
            break;
        case Name::Msaa: return read_integer(name, value, 0, 32, samples_);
        case Name::Set: return set_parameter(value);
        case Name::View: return read_enum(name, value, view_names, view_.kind);
        case Name::Bit: {
            int bit = 0;
            if (Problem problem = unset ? Problem{} : read_integer(name, value, 0, 7, bit)) return problem;
            view_.bit = unset ? std::nullopt : std::optional(bit);
            return {};
        }
        case Name::Ghost: return read_switch(name, unset ? "on" : value, view_.ghost);
        case Name::Reset: return reset(value);
        case Name::Step:
            if (unset) step_.clear();
            return unset ? Problem{} : read_pass(name, value, frame(), step_);
        case Name::Edit:
            if (Problem problem = add_edit(value, frame(), edits_)) return problem;
            break;
        case Name::Explain: return set_pixel(value);
    }
    invalidate_frame();
    return {};
}

std::vector<std::string> Figure::set_all(std::vector<Option> options) {
    std::vector<std::string> problems;
    std::vector<Option> rounds[2];
    for (Option& option : options) {
        Name name{};
        read_enum("", option.name, option_names, name);
        rounds[name >= Name::Step].push_back(std::move(option));
    }
    for (std::vector<Option>& round : rounds) {
        std::erase_if(round, [&](const Option& option) { return !set(option.name, option.value); });
        // A value that the sample refused may go with one that came after it.
        for (const Option& option : round) {
            if (Problem problem = set(option.name, option.value)) problems.push_back(std::move(*problem));
        }
    }
    return problems;
}

Problem Figure::set_parameter(std::string_view assignment) {
    const auto parts = split(assignment, '=', 2);
    std::vector<std::string_view> names;
    for (const Parameter* parameter : sample_->parameters()) names.push_back(parameter->name);
    if (names.empty()) return "set: this sample has no parameters.";
    int index = 0;
    if (Problem problem = read_word("set", parts[0], names, index)) return problem;
    Parameter& parameter = *sample_->parameters()[index];
    if (parts.size() < 2)
        return concat(
            {"set: give ", parameter.name, " a value, as in ", parameter.name, "=", parameter.text(), "."});

    const double before = parameter.value();
    Problem problem = parameter.read(parts[1]);
    if (!problem) problem = sample_->check();
    if (problem) parameter.assign(before);
    invalidate_frame();
    return problem;
}

Problem Figure::set_pixel(std::string_view text) {
    if (trim(text).empty()) {
        pixel_.reset();
        return {};
    }
    ivec2 pixel{};
    if (Problem problem = read_pair("explain", text, ',', "320,200", 0, size_ - 1, pixel)) return problem;
    pixel_ = pixel;
    return set("paused", "on");
}

// "edits", "parameters", or a pass whose edits go.
Problem Figure::reset(std::string_view what) {
    if (what == "parameters") {
        for (Parameter* parameter : sample_->parameters()) parameter->assign(parameter->range.initial);
    } else if (what == "edits") {
        edits_.clear();
    } else {
        std::string key;
        if (Problem problem = read_pass("reset", what, frame(), key)) return problem;
        std::erase_if(edits_, [&](const Edit& edit) { return edit.key == key; });
    }
    invalidate_frame();
    return {};
}

std::vector<Option> Figure::address() const {
    std::vector<Option> options;
    const auto add = [&](bool wanted, std::string_view name, std::string_view value) {
        if (wanted) options.push_back({std::string(name), std::string(value)});
    };
    add(paused_, "time", format_number(time_));
    add(samples_ != 4, "msaa", std::to_string(samples_));
    for (const Parameter* parameter : sample_->parameters()) {
        add(parameter->value() != parameter->range.initial, "set",
            concat({parameter->name, "=", parameter->text()}));
    }
    add(!step_.empty(), "step", step_);
    for (const Edit& edit : edits_) add(true, "edit", edit.text());
    add(view_.kind != ViewKind::Color, "view", view_names[static_cast<std::size_t>(view_.kind)]);
    add(view_.bit.has_value(), "bit", std::to_string(view_.bit.value_or(0)));
    add(view_.ghost, "ghost", "on");
    // A pixel means something only in a picture of the same size.
    add(pixel_.has_value(), "size", pair_text(size_, "x"));
    add(pixel_.has_value(), "explain", pair_text(pixel_.value_or(ivec2(0)), ","));
    return options;
}

void Figure::advance(double seconds) {
    if (paused_) return;
    time_ += seconds;
    if (time_ > latest_time) time_ = 0;
    frame_.reset();
    ++revision_;
}

void Figure::resize(ivec2 size) {
    size = glm::clamp(size, 1, largest_size);
    if (size == size_) return;
    if (pixel_) pixel_ = (2 * *pixel_ + 1) * size / (2 * size_);
    size_ = size;
    invalidate_frame();
}

void Figure::change(const std::function<void(Sample&)>& action, bool even_if_parameters_stay) {
    std::vector<double> before;
    for (const Parameter* parameter : sample_->parameters()) before.push_back(parameter->value());
    action(*sample_);
    const auto same = [](double value, const Parameter* parameter) { return value == parameter->value(); };
    if (even_if_parameters_stay ||
        !std::equal(before.begin(), before.end(), sample_->parameters().begin(), same)) {
        invalidate_frame();
    }
}

Problem Figure::open(std::string_view name, std::string_view text) {
    file_name_ = name;
    file_problem_ = sample_->open(text);
    paused_ = true;  // a document does not move
    invalidate_frame();
    return file_problem_;
}

void Figure::invalidate_frame() {
    frame_.reset();
    ++revision_;
    ++frame_revision_;
}

Frame Figure::frame_at(ivec2 size) const {
    Frame frame({size, moment().time});
    sample_->draw(frame);
    apply_edits(edits_, frame);
    return frame;
}

const Frame& Figure::frame() {
    if (!frame_) frame_ = frame_at(size_);
    return *frame_;
}

}  // namespace lab
