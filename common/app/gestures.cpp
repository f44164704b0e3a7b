#include "app/gestures.hpp"

#include <cmath>

namespace lab {

ivec2 Gestures::pixel_at(vec2 at) const {
    const ivec2 size = figure_.moment().size;
    // A mouse reports its pixel's corner, which rounding could put in the pixel before.
    return glm::clamp(ivec2(at * vec2(size) + 0.01f), ivec2(0), size - 1);
}

Pointer Gestures::event(vec2 at, vec2 from, bool touch) const {
    const Moment moment = figure_.moment();
    return {moment, (2.0f * at - 1.0f) * vec2(1, -1), (at - from) * vec2(moment.aspect(), -1), touch};
}

void Gestures::pointer(Phase phase, int id, vec2 at, bool touch) {
    const auto contact =
        std::find_if(contacts_.begin(), contacts_.end(), [&](const Contact& one) { return one.id == id; });
    if (contact != contacts_.end()) {
        if (phase == Phase::Move) return move(*contact, at, touch);
        contacts_.erase(contact);
        if (phase == Phase::Up && !dragged_) click(at, touch);
    } else if (phase == Phase::Move && !picking && !figure_.pixel()) {
        // Otherwise the frame would change under a pointer that is on its way to a pixel.
        figure_.change([&](Sample& sample) { sample.on_hover(event(at, at, touch)); });
    }
    if (phase == Phase::Down) {
        contacts_.push_back({id, at});
        dragged_ = contacts_.size() > 1;
        figure_.change([&](Sample& sample) { sample.on_press(event(at, at, touch)); });
    }
}

void Gestures::move(Contact& contact, vec2 at, bool touch) {
    const Pointer drag = event(at, contact.at, touch);
    const float tremble = touch ? 0.03f : 0.008f;
    if (!dragged_ && glm::length(drag.moved) < tremble) return;
    dragged_ = true;
    if (contacts_.size() == 1) {
        contact.at = at;
        return figure_.change([&](Sample& sample) { sample.on_drag(drag); });
    }
    const auto spread = [&] {
        return glm::length(event(contacts_[0].at, contacts_[1].at, touch).moved) + 0.01f;
    };
    const float before = spread();
    contact.at = at;
    zoom(1.44f * std::log(spread() / before));
}

void Gestures::click(vec2 at, bool touch) {
    bool taken = false;
    if (!picking && !figure_.pixel())
        figure_.change([&](Sample& sample) { taken = sample.on_click(event(at, at, touch)); });
    if (taken) return;
    picking = false;
    const ivec2 pixel = pixel_at(at);
    figure_.set("explain", concat({std::to_string(pixel.x), ",", std::to_string(pixel.y)}));
}

void Gestures::zoom(float amount) {
    figure_.change([&](Sample& sample) { sample.on_zoom(amount); });
}

void Gestures::walk(vec2 seconds) {
    if (seconds != vec2(0)) figure_.change([&](Sample& sample) { sample.on_walk(seconds); });
}

}  // namespace lab
