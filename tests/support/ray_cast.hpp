// A ray caster in double precision that shares no code with the renderer: the independent answer.
#pragma once

#include "render/frame.hpp"

namespace lab::test {

using glm::dvec3;

struct Line {
    dvec3 origin, direction;

    dvec3 at(double distance) const { return origin + distance * direction; }
    // From the eye through the pixel's centre, under a perspective projection.
    static Line through_pixel(const View& view, int x, int y, ivec2 size);
};

struct Hit {
    double distance;
    const Draw* draw;
    dvec3 normal;  // of the triangle, on its counter-clockwise side
    Color color;   // the draw's, times the triangle's first vertex's
};

class RayScene {
public:
    // The draws must outlive the scene.
    void add(const Draw& draw);
    void add(std::span<const Draw> draws);

    // Both faces of every triangle, nearest first.
    std::vector<Hit> all_hits(const Line& line, double from = 1e-6, double to = 1e9) const;
    std::optional<Hit> first_hit(const Line& line, double from = 1e-6, double to = 1e9) const;

private:
    struct Facet {
        dvec3 corner, side_1, side_2;
        Color color;
    };
    // A run of neighbouring triangles, and the box around them.
    struct Cluster {
        const Draw* draw;
        dvec3 low, high;
        std::vector<Facet> facets;
    };
    std::vector<Cluster> clusters_;
};

}  // namespace lab::test
