#include "app/parameters.hpp"

#include <algorithm>
#include <cmath>

namespace lab {

Parameter::Parameter(Parameters* owner, std::string_view name, std::string_view label, Range range,
                     std::vector<std::string_view> choices, Placement placement)
    : name(name),
      label(label),
      range(range),
      choices(std::move(choices)),
      placement(placement),
      value_(range.initial) {
    owner->parameters_.push_back(this);
}

void Parameter::assign(double value) {
    const double steps = range.whole ? 1 : 100'000;
    if (std::isfinite(value)) value_ = std::clamp(std::round(value * steps) / steps, range.min, range.max);
}

Problem Parameter::read(std::string_view text) {
    if (choices.empty() && !range.whole) {
        double number = value_;
        Problem problem = read_number(name, text, range.min, range.max, number);
        assign(number);
        return problem;
    }
    int index = static_cast<int>(value_);
    bool on = index != 0;
    Problem problem = is_switch()       ? read_switch(name, text, on)
                      : choices.empty() ? read_integer(name, text, static_cast<int>(range.min),
                                                       static_cast<int>(range.max), index)
                                        : read_word(name, text, choices, index);
    assign(is_switch() ? on : index);
    return problem;
}

std::string Parameter::text_of(double value) const {
    return choices.empty() ? format_number(value) : std::string(choices[static_cast<std::size_t>(value)]);
}

bool Parameter::shown() const {
    const Parameter* other = placement.only_when;
    return other == nullptr || (other->shown() && other->value() == placement.equals);
}

}  // namespace lab
