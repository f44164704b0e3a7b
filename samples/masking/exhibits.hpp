// The objects and pictures of the smaller scenes.
#pragma once

#include "render/draw.hpp"

namespace lab {

// Its alpha is 0.5 at the butterfly's edge, and falls off steadily outside it.
Texture butterfly_texture();
Texture sunset_texture();

class Exhibits {
public:
    Exhibits();

    Draw window_frame, glass;
    Draw cube(float time) const;

    Draw wall, garden;
    Draw sphere(float time) const;
    Draw treasure(float time) const;

    Draw model(float time) const;

private:
    Mesh cube_, sphere_, knot_;
    Texture tiles_;
};

}  // namespace lab
