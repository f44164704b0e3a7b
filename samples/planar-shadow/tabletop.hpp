// A small floor, a leaning wall, and the objects that cast shadows on them.
#pragma once

#include "render/frame.hpp"

namespace lab {

struct Receiver {
    std::string_view name;
    int mark;
    Draw face;
    Color color;  // roughly as it looks when lit
    Plane plane;
    std::array<Plane, 4> edges;     // positive inside
    std::optional<Draw> shaded_by;  // another receiver's slab
};

class Tabletop {
public:
    Tabletop();

    const std::vector<Receiver>& receivers() const { return receivers_; }
    // The receivers' sides and backs.
    const std::vector<Draw>& slabs() const { return slabs_; }
    std::vector<Draw> objects(float time) const;
    // The reader's own model takes the objects' place. It may be open, and then its back faces count too.
    void set_model(const Mesh& model) { model_ = model; }
    Cull cull() const { return model_ ? Cull::None : Cull::Back; }
    std::vector<Draw> lamp(vec3 position) const;

private:
    std::vector<Receiver> receivers_;
    std::vector<Draw> slabs_;
    Mesh knot_, cube_, torus_, sphere_, rays_;
    std::optional<Mesh> model_;
};

}  // namespace lab
