// A sample declares each parameter once, as a member. The panels, --set and the address all find it here.
#pragma once

#include <vector>

#include "text/text.hpp"

namespace lab {

class Parameter;

class Parameters {
public:
    Parameters() = default;
    Parameters(const Parameters&) = delete;
    Parameters& operator=(const Parameters&) = delete;

    const std::vector<Parameter*>& parameters() const { return parameters_; }

private:
    friend class Parameter;
    std::vector<Parameter*> parameters_;
};

// Where the panels put a parameter's control.
struct Placement {
    const Parameter* only_when = nullptr;  // shown only while this one...
    int equals = 0;                        // ...has this value
    bool tucked = false;                   // folded away: the pointer usually sets it
};
inline constexpr Placement tucked_away{.tucked = true};

struct Range {
    double initial = 0, min = 0, max = 1;
    bool whole = false;
};

class Parameter {
public:
    const std::string_view name, label;
    const Range range;
    const std::vector<std::string_view> choices;  // empty for a number
    const Placement placement;

    double value() const { return value_; }
    // Clamps, and rounds to what `text` can carry, so that a link gives back the very same frame.
    void assign(double value);
    Problem read(std::string_view text);
    std::string text_of(double value) const;
    std::string text() const { return text_of(value_); }
    bool is_switch() const { return choices.size() == 2 && choices[0] == "off" && choices[1] == "on"; }
    bool shown() const;

protected:
    Parameter(Parameters* owner, std::string_view name, std::string_view label, Range range,
              std::vector<std::string_view> choices, Placement placement);

private:
    double value_;
};

class Number : public Parameter {
public:
    Number(Parameters* owner, std::string_view name, std::string_view label, Range range,
           Placement placement = {})
        : Parameter(owner, name, label, range, {}, placement) {}

    operator float() const { return static_cast<float>(value()); }
};

class Switch : public Parameter {
public:
    Switch(Parameters* owner, std::string_view name, std::string_view label, bool initial,
           Placement placement = {})
        : Parameter(owner, name, label, {initial ? 1.0 : 0.0, 0, 1, true}, {"off", "on"}, placement) {}

    operator bool() const { return value() != 0; }
    Placement when_on() const { return {this, 1}; }
};

// The words are in the order of the enum, and the first is the default.
template <typename Enum>
class Choice : public Parameter {
public:
    Choice(Parameters* owner, std::string_view name, std::string_view label,
           std::initializer_list<std::string_view> words, Placement placement = {})
        : Parameter(owner, name, label, {0, 0, static_cast<double>(words.size() - 1), true}, words,
                    placement) {}

    operator Enum() const { return static_cast<Enum>(index()); }
    int index() const { return static_cast<int>(value()); }
    Placement when(Enum chosen) const { return {this, static_cast<int>(chosen)}; }
};

}  // namespace lab
