// A round floor with columns, and casters of every awkward kind.
#pragma once

#include "render/frame.hpp"
#include "volume.hpp"

namespace lab {

struct Caster {
    Draw draw;
    Mesh volume = make_volume(draw.mesh.data());
};

class Rotunda {
public:
    Rotunda();

    const Draw& floor() const { return floor_; }
    std::vector<Caster> casters(float time) const;
    void set_subject(const Mesh& mesh);
    // Somewhere in the shadow that the tallest column throws, to look at the scene from.
    static vec3 hiding_place(vec3 lamp);

private:
    Draw floor_;
    Caster columns_, subject_, vane_, sail_;
};

}  // namespace lab
