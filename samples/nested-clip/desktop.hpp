// The tree of panels to draw. It knows nothing of clipping: contents and children overhang freely.
#pragma once

#include "render/frame.hpp"

namespace lab {

// A rounded box about its own origin.
struct Box {
    vec2 half_size;
    float radius;
    Color color;
    Mesh mesh;
};

struct Pane {
    std::string_view key;
    Box box;
    mat4 place;                  // in its parent
    std::vector<Draw> contents;  // in the panel, in painting order
    std::vector<Pane> children{};
};

struct Pose {
    float scroll;
    float tilt;  // degrees
    bool tall;   // laid out for a phone
};

class Desktop {
public:
    Desktop();

    Pane window(const Pose& pose) const;

private:
    Pane card(int level, const Pose& pose) const;
    Pane list(const Pose& pose) const;
    Pane picture(const Pose& pose) const;

    Box window_[2], list_, picture_, porthole_;
    std::vector<Box> cards_;
    std::vector<Mesh> headings_;
    Mesh buttons_, rows_, dots_, hills_, sun_, stripes_;
};

}  // namespace lab
