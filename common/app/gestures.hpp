// Turns raw mouse and finger events into a figure's hovers, clicks, drags and pinches.
#pragma once

#include "app/figure.hpp"

namespace lab {

class Gestures {
public:
    enum class Phase { Move, Down, Up, Cancel };

    explicit Gestures(Figure& figure) : figure_(figure) {}

    // `at` runs from (0, 0) at the picture's top left to (1, 1). `id` tells fingers apart.
    void pointer(Phase phase, int id, vec2 at, bool touch);
    void zoom(float amount);
    void walk(vec2 seconds);

    // While set, the next click picks a pixel even where the sample has a use for it.
    bool picking = false;
    ivec2 pixel_at(vec2 at) const;

private:
    struct Contact {
        int id;
        vec2 at;
    };

    void move(Contact& contact, vec2 at, bool touch);
    void click(vec2 at, bool touch);
    Pointer event(vec2 at, vec2 from, bool touch) const;

    Figure& figure_;
    std::vector<Contact> contacts_;
    bool dragged_ = false;
};

}  // namespace lab
