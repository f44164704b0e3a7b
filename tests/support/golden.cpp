#include "support/golden.hpp"

#include <cstdlib>
#include <cstring>
#include <filesystem>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

#include "app/native/png.hpp"

namespace lab::test {
namespace {

std::string golden_path(const std::string& name) {
    return "tests/golden/" + name + ".png";
}

}  // namespace

Image read_png(const std::string& path) {
    ivec2 size{};
    stbi_set_flip_vertically_on_load(1);
    stbi_uc* bytes = stbi_load(path.c_str(), &size.x, &size.y, nullptr, 4);
    if (bytes == nullptr) return {};
    Image image(size);
    std::memcpy(image.pixels.data(), bytes, 4 * image.pixels.size());
    stbi_image_free(bytes);
    return image;
}

Image as_grey(const StencilImage& values) {
    Image image(values.size);
    for (std::size_t i = 0; i < values.pixels.size(); ++i) image.pixels[i].fill(values.pixels[i]);
    return image;
}

bool matches_golden(const std::string& name, const Image& picture, int tolerance) {
    // Drivers may round an edge differently. One pixel in a thousand is less than the thinnest outline
    // covers.
    const int allowed = static_cast<int>(picture.pixels.size() / 1000);
    return count_different(picture, read_png(golden_path(name)), tolerance) <= allowed;
}

void expect_golden(const std::string& name, const Image& picture, int tolerance) {
    if (std::getenv("LAB_UPDATE_GOLDENS") != nullptr &&
        std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES")) {
        EXPECT_EQ(write_png(golden_path(name), picture), Problem{});
    }
    if (matches_golden(name, picture, tolerance)) return;
    std::filesystem::create_directories("build/failed");
    write_png("build/failed/" + name + ".png", picture);
    ADD_FAILURE() << "build/failed/" << name << ".png does not match " << golden_path(name)
                  << ". If the change is meant: ./run test --update";
}

}  // namespace lab::test
