// Writing scenes as strings, and running them at 64 by 64 pixels.
#pragma once

#include <map>

#include <gmock/gmock.h>

#include "app/native/file_watch.hpp"
#include "support/studio.hpp"

namespace lab::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A white square of 1024 pixels, and behind it a blue one that shares 576 of them.
inline const std::string mask_shape = "shape = 'quad'\nscale = [0.5, 0.5, 1]\nposition = [0, 0, 0.5]\n";
inline const std::string content_shape =
    "shape = 'quad'\nscale = [0.5, 0.5, 1]\nposition = [0.25, -0.25, 0]\ncolor = '#0000ff'\n";

inline std::string pass(const std::string& code, const std::string& rest = "") {
    return "[[pass]]\nstate = '''\n" + code + "\n'''\n" + rest + "\n";
}
inline std::string mask(const std::string& code) {
    return pass(code, "name = 'Mask'\n" + mask_shape);
}
inline std::string content(const std::string& code) {
    return pass(code, "name = 'Content'\n" + content_shape);
}

// Names a colour as 0xRRGGBB, or a stencil value.
using Counts = std::map<int, int>;
constexpr int blue = 0x0000ff;

class Played : public Photo {
public:
    explicit Played(const std::string& scene) : Photo({"size 64x64"}) {
        EXPECT_EQ(figure.open("", scene), Problem{}) << scene;
    }

    Counts colors() {
        Counts counts;
        for (const PackedColor& color : picture().pixels) ++counts[color[0] << 16 | color[1] << 8 | color[2]];
        return counts;
    }

    Counts values() {
        Counts counts;
        for (const int value : stencil().pixels) ++counts[value];
        return counts;
    }

    // As a reader would, who presses the first finding's button until there is none.
    void mend() {
        for (int round = 0; round < 3; ++round) {
            const std::vector<Finding> found = stage.check();
            if (found.empty()) return;
            for (const Edit& edit : found.front().edits) set("edit " + edit.text());
        }
    }
};

inline std::string problem_with(const std::string& scene) {
    return make_sample()->open(scene).value_or("accepted");
}

inline std::string case_text(const std::string& name) {
    return read_text("tests/cases/scenes/" + name).value_or("");
}

}  // namespace lab::test
