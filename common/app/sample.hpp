// What a sample is: parameters, and a function from them and a moment to a frame.
#pragma once

#include <memory>

#include "app/parameters.hpp"
#include "render/frame.hpp"

namespace lab {

class Survey;

struct Pointer : Moment {
    vec2 at{};     // from -1 to 1 across the picture, y up
    vec2 moved{};  // since the last event, in picture heights
    bool touch = false;
};

struct Finding;

// What a sample has to say about the text file that it runs.
struct Document {
    std::string title;
    std::vector<std::string> notes;
};

class Sample : public Parameters {
public:
    virtual ~Sample() = default;

    virtual void draw(Frame& frame) const = 0;
    // Refuses parameter values that do not go together.
    virtual Problem check() const { return {}; }

    // A sample that takes one shows the reader's own model as its subject. The mesh has normals, is
    // centred, and spans -1 to 1 along its longest side. It may be open, or inside out.
    virtual bool takes_model() const { return false; }
    virtual void set_model(const Mesh&) {}

    // Null unless the sample runs a text file of the reader's. A text that `open` refuses changes nothing.
    virtual const Document* document() const { return nullptr; }
    virtual Problem open(std::string_view /*text*/) { return "This sample opens no file."; }
    // May put a finding about `frame` in the reader's own terms.
    virtual void reword(const Frame& /*frame*/, Finding&) const {}

    // A line for the panels, from the inspector's count of the pixels that each pass reached.
    virtual bool has_remark() const { return false; }
    virtual std::string remark(const Survey&) const { return {}; }

    // Input may change parameters and nothing else, so that a link can hold all of it.
    virtual void on_hover(const Pointer&) {}
    virtual void on_press(const Pointer&) {}
    virtual void on_drag(const Pointer&) {}
    // False leaves the click to the inspector.
    virtual bool on_click(const Pointer&) { return false; }
    // The wheel or a pinch: positive is closer, and 1 is about twice as close.
    virtual void on_zoom(float /*amount*/) {}
    // Seconds for which keys were held: x is to the right, y forward.
    virtual void on_walk(vec2 /*seconds*/) {}
};

// Each sample defines this.
std::unique_ptr<Sample> make_sample();

}  // namespace lab
