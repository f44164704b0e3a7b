#include "support/unlit.hpp"

#include <map>

namespace lab::test {

std::unique_ptr<Sample> unlit(Frame frame) {
    std::map<const void*, Mesh> plain;
    for (Pass& pass : frame.passes) {
        for (Draw& draw : pass.draws) {
            if (draw.program == programs::glossy || draw.program == programs::matte)
                draw.program = programs::flat;
            if (draw.program != programs::flat) continue;
            const auto [entry, is_new] = plain.try_emplace(draw.mesh.identity().get());
            MeshData data = is_new ? faceted(draw.mesh.data()) : MeshData{};
            for (std::size_t i = 0; i < data.vertices.size(); ++i)
                data.vertices[i].color = data.vertices[i - i % 3].color;
            if (is_new) entry->second = std::move(data);
            draw.mesh = entry->second;
        }
    }
    return sample_of([frame](Frame& into) { into = frame; });
}

int count_unexpected(const Image& picture, const View& view,
                     const std::function<std::optional<Color>(const Line&)>& expected, int tolerance) {
    int count = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const std::optional<Color> color = expected(Line::through_pixel(view, x, y, picture.size));
            count += color && difference(picture.at(x, y), pack(*color)) > tolerance;
        }
    }
    return count;
}

Color background_of(const Frame& frame) {
    const auto color = *frame.passes.front().clears.front().color;
    return {color[0], color[1], color[2], color[3]};
}

void give_model(Photo& photo, const Mesh& model) {
    EXPECT_TRUE(photo.figure.sample().takes_model());
    photo.figure.change([&](Sample& sample) { sample.set_model(model); }, true);
}

}  // namespace lab::test
