// --model, on the real programs.
#include <filesystem>
#include <fstream>

#include "measure.hpp"

namespace lab::test {
namespace {

class ModelOption : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder + "data"); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    void write(const std::string& name, std::string_view bytes) {
        std::ofstream(folder + name, std::ios::binary) << bytes;
    }

    // What it prints, and then its exit status.
    std::string run(std::string_view program, std::string_view name) {
        const std::string command = concat({"'", program, "' --model '", folder, name, "' --describe >",
                                            folder, "out 2>&1; echo status $? >>", folder, "out"});
        EXPECT_EQ(std::system(command.c_str()), 0);
        std::ifstream out(folder + "out");
        return {std::istreambuf_iterator<char>(out), {}};
    }

    const std::string folder = "build/model-option-test/";
};

auto says(const char* text, const char* status) {
    return testing::AllOf(testing::HasSubstr(text), testing::EndsWith(concat({"status ", status, "\n"})));
}

TEST_F(ModelOption, MakesTheFileTheSubject) {
    write("my cube.OBJ", cube_vertices + cube_faces);
    EXPECT_THAT(run(STENCIL_OUTLINE, "my cube.OBJ"), says("outline-model", "0"));
    EXPECT_THAT(run(STENCIL_DECALS, "my cube.OBJ"), says("takes no model", "2"));
    EXPECT_THAT(run(STENCIL_OUTLINE, "gone.obj"), says("gone.obj: It cannot be read", "2"));
    EXPECT_THAT(run(STENCIL_OUTLINE, "data"), says("data: It cannot be read", "2"));
}

TEST_F(ModelOption, LooksForABufferBesideTheFile) {
    write("sheet.gltf",
          R"({"asset": {"version": "2.0"}, "buffers": [{"byteLength": 9, "uri": "data/sheet.bin"}],
        "bufferViews": [{"buffer": 0, "byteLength": 9}],
        "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
    EXPECT_THAT(run(STENCIL_OUTLINE, "sheet.gltf"), says("data/sheet.bin, which is missing", "2"));
    write("data/sheet.bin", "aaabaaaba");
    EXPECT_THAT(run(STENCIL_OUTLINE, "sheet.gltf"), says("outline-model", "0"));
}

}  // namespace
}  // namespace lab::test
