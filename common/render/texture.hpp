// Pictures on the CPU. The renderer uploads a texture when it is first drawn.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "geometry/mesh.hpp"

namespace lab {

// Rows run from the bottom, as in GL.
template <typename Pixel>
struct Grid {
    ivec2 size{};
    std::vector<Pixel> pixels{};

    Grid() = default;
    explicit Grid(ivec2 extent, Pixel fill = {})
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    bool operator==(const Grid&) const = default;
};

using Image = Grid<PackedColor>;

// Filtered, with mipmaps, and clamped at its edges. It never changes, so copies share it.
class Texture {
public:
    // `color_at` is given each texel's centre, in 0..1. It is not called until the texture is first drawn.
    Texture(ivec2 size, std::function<Color(vec2)> color_at)
        : recipe_(std::make_shared<const Recipe>(Recipe{size, std::move(color_at)})) {}

    Image paint() const {
        Image image(recipe_->size);
        for (int y = 0; y < image.size.y; ++y) {
            for (int x = 0; x < image.size.x; ++x) {
                image.at(x, y) = pack(recipe_->color_at((vec2(x, y) + 0.5f) / vec2(image.size)));
            }
        }
        return image;
    }
    const auto& identity() const { return recipe_; }

private:
    struct Recipe {
        ivec2 size;
        std::function<Color(vec2)> color_at;
    };
    std::shared_ptr<const Recipe> recipe_;
};

}  // namespace lab
