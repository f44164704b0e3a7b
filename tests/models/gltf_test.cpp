#include <nlohmann/json.hpp>

#include "measure.hpp"

namespace lab::test {
namespace {

using nlohmann::json;

const std::vector<vec3> corners{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0},
                                {0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 1}};
const std::vector<std::uint16_t> triangles{3, 2, 1, 3, 1, 0, 4, 5, 6, 4, 6, 7, 0, 1, 5, 0, 5, 4,
                                           1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7};
constexpr int byte_type = 5121, short_type = 5123, int_type = 5125, float_type = 5126;

// Starts as a cube: accessor 0 has its corners, and accessor 1 its triangles.
struct Gltf {
    json document = json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]})");
    std::string bin, text;

    Gltf() {
        accessor(corners, float_type, "VEC3");
        accessor(triangles, short_type, "SCALAR");
    }

    template <typename Item>
    std::size_t view(const std::vector<Item>& items) {
        const std::size_t size = items.size() * sizeof(Item);
        document["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bin.size()}, {"byteLength", size}});
        bin.append(reinterpret_cast<const char*>(items.data()), size).append(-size % 4, '\0');
        return document["bufferViews"].size() - 1;
    }

    template <typename Item>
    std::size_t accessor(const std::vector<Item>& items, int component, const char* type) {
        const std::size_t index = view(items);
        document["accessors"].push_back(
            {{"bufferView", index}, {"componentType", component}, {"count", items.size()}, {"type", type}});
        return document["accessors"].size() - 1;
    }

    Gltf& set(const char* path, const char* value) {
        document[json::json_pointer(path)] = json::parse(value);
        return *this;
    }
    json& primitive() { return document["meshes"][0]["primitives"][0]; }

    ModelFile separate() {
        document["buffers"] = {{{"byteLength", bin.size()}, {"uri", "data/my%20cube.bin"}}};
        text = document.dump(1);
        return {text, [this](const std::string& path) {
                    return path == "data/my cube.bin" ? std::optional(bin) : std::nullopt;
                }};
    }

    ModelFile binary() {
        document["buffers"] = {{{"byteLength", bin.size()}}};
        std::string head = document.dump();
        head.append(-head.size() % 4, ' ');
        const auto word = [](std::size_t value) {
            return std::string{char(value), char(value >> 8), char(value >> 16), char(value >> 24)};
        };
        text = concat({"glTF",
                       word(2),
                       word(28 + head.size() + bin.size()),
                       word(head.size()),
                       "JSON",
                       head,
                       word(bin.size()),
                       {"BIN\0", 4},
                       bin});
        return {text};
    }
};

TEST(Gltf, ReadsEachContainer) {
    expect_cube(Gltf().separate());
    expect_cube(Gltf().binary());
    const Measured embedded({R"({"asset": {"version": "2.0"},
        "buffers": [{"byteLength": 12, "uri": "data:application/octet-stream;base64,AAAAAAQAAAAABAAA"}],
        "bufferViews": [{"buffer": 0, "byteLength": 12, "byteStride": 4}],
        "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})"});
    EXPECT_EQ(embedded.facing, glm::dvec3(0, 0, 2));
}

TEST(Gltf, NeedsNoMaterialsOrTextures) {
    Gltf gltf;
    gltf.primitive()["material"] = 7;
    gltf.set("/images", R"([{"uri": "gone.png"}, {"bufferView": 0, "mimeType": "image/ktx2"}, {}])")
        .set("/extensionsRequired", R"(["KHR_texture_basisu", "KHR_materials_unlit"])");
    expect_cube(gltf.separate());
}

TEST(Gltf, ReadsStripsFansAndUnindexedTrianglesAndSkipsLines) {
    Gltf strip;
    strip.primitive()["indices"] = strip.accessor(
        std::vector<std::uint8_t>{3, 2, 0, 1, 5, 2, 6, 3, 7, 0, 4, 5, 7, 6}, byte_type, "SCALAR");
    strip.primitive()["mode"] = 5;
    strip.set("/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}, "mode": 1})");
    expect_cube(strip.binary());

    Gltf fans;
    fans.accessor(std::vector<std::uint32_t>{0, 3, 2, 1, 5, 4, 7, 3}, int_type, "SCALAR");
    fans.accessor(std::vector<std::uint32_t>{6, 5, 1, 2, 3}, int_type, "SCALAR");
    fans.accessor(std::vector<std::uint32_t>{6, 3, 7, 4, 5}, int_type, "SCALAR");
    fans.set("/meshes/0/primitives", R"([{"attributes": {"POSITION": 0}, "mode": 6, "indices": 2},
        {"attributes": {"POSITION": 0}, "mode": 6, "indices": 3}, {"attributes": {"POSITION": 0}, "mode": 6, "indices": 4}])");
    expect_cube(fans.binary());

    Gltf split;
    std::vector<vec3> each;
    each.reserve(std::size(triangles));
    for (const int corner : triangles) each.push_back(corners[corner]);
    split.primitive() = {{"attributes", {{"POSITION", split.accessor(each, float_type, "VEC3")}}}};
    expect_cube(split.binary());
}

TEST(Gltf, ReadsInterleavedQuantisedAndSparseAccessors) {
    Gltf interleaved;
    std::vector<std::array<std::int16_t, 6>> vertices;
    for (const vec3& corner : corners) {
        const glm::i16vec3 stored = (2.f * corner - 1.f) * 32767.f;
        vertices.push_back({99, 99, stored.x, stored.y, stored.z, 99});
    }
    interleaved.accessor(vertices, 5122, "VEC3");
    interleaved.set("/bufferViews/2/byteStride", "12").set("/accessors/2/byteOffset", "4");
    interleaved.set("/accessors/2/normalized", "true").set("/meshes/0/primitives/0/attributes/POSITION", "2");
    expect_cube(interleaved.binary());

    // The first corner is left at zero, with no buffer view at all.
    Gltf sparse;
    sparse.view(std::vector<std::uint8_t>{1, 2, 3, 4, 5, 6, 7});
    sparse.document["accessors"][0].erase("bufferView");
    sparse.set("/accessors/0/sparse", R"({"count": 7, "indices": {"bufferView": 2, "componentType": 5121},
        "values": {"bufferView": 0, "byteOffset": 12}})");
    expect_cube(sparse.binary());
    sparse.set("/accessors/0/count", "7");
    expect_refused(sparse.binary(), "replaces an element that it does not have");
}

TEST(Gltf, PlacesEachNodeOfTheSceneAndKeepsMirroredOnesRightSideOut) {
    // Under a quarter turn about z, one cube spans y 0 to 2, and its mirror image y -6 to -5.
    Gltf gltf;
    gltf.set("/nodes",
             R"([{"children": [1, 2], "rotation": [0, 0, 0.70710678, 0.70710678], "translation": [9, 9, 9]},
        {"mesh": 0, "scale": [2, 1, 1]}, {"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, -5,0,0,1]},
        {"mesh": 0, "translation": [100, 0, 0]}])");
    const Measured read(gltf.binary());
    EXPECT_LT(glm::distance(read.bounds.max, vec3(0.125f, 1, 0.125f)), 1e-5);
    EXPECT_NEAR(read.volume, 3.0 / 64, 1e-6);
}

TEST(Gltf, TurnsItsNormalsWithTheNode) {
    Gltf gltf;
    std::vector<vec3> normals;
    normals.reserve(std::size(corners));
    for (const vec3& corner : corners) normals.push_back(glm::normalize(corner - 0.5f));
    gltf.primitive()["attributes"]["NORMAL"] = gltf.accessor(normals, float_type, "VEC3");
    const Measured read(gltf.set("/nodes/0/scale", "[-2, 1, 1]").binary());
    EXPECT_EQ(read.mesh.vertices.size(), 8u);
    for (const Vertex& one : read.mesh.vertices)
        EXPECT_LT(glm::distance(one.normal, glm::sign(one.position) * vec3(1, 2, 2) / 3.f), 1e-5);
}

TEST(Gltf, PlacesASkinnedMeshByItsJoints) {
    Gltf gltf;
    gltf.accessor(std::vector{scaling({1, 1, 2})}, float_type, "MAT4");
    gltf.set("/nodes", R"([{"mesh": 0, "skin": 0, "scale": [9, 1, 1]}, {"scale": [1, 4, 1]}])")
        .set("/scenes/0/nodes", "[0, 1]")
        .set("/skins", R"([{"joints": [1], "inverseBindMatrices": 2}])");
    EXPECT_EQ(Measured(gltf.binary()).bounds.max, vec3(0.25f, 1, 0.5f));
}

TEST(Gltf, NamesTheCause) {
    const char* faults[][3] = {
        {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])",
         "compressed (KHR_draco_mesh_compression)"},
        {"/extensionsRequired", R"(["EXT_meshopt_compression"])", "compressed (EXT_meshopt_compression)"},
        {"/asset/version", R"("1.0")", "glTF 1"},
        {"/accessors/0/count", "9", "Accessor 0 reaches past the end"},
        {"/accessors/0/count", "7", "Accessor 1 has an index beyond the 7 vertices"},
        {"/accessors/0/count", "4000000000", "2 million"},
        {"/accessors/0/type", R"("VEC2")", "Accessor 0 has the wrong type"},
        {"/accessors/0/bufferView", "5", "Accessor 0 names a buffer"},
        {"/bufferViews/0/byteOffset", "4294967295", "reaches past the end"},
        {"/meshes/0/primitives/0/attributes/POSITION", "8", "Accessor 8 is used"},
        {"/meshes/0/primitives/0/mode", "0", "no faces"},
        {"/nodes/0/mesh", "3", "Mesh 3"},
        {"/nodes/0/children", "[0]", "own ancestor"},
        {"/scenes/0/nodes", "[4]", "Node 4"},
    };
    for (const auto& [path, value, cause] : faults) expect_refused(Gltf().set(path, value).separate(), cause);

    Gltf gltf;
    expect_refused({gltf.separate().bytes}, "data/my cube.bin, which is missing");
    expect_refused({gltf.separate().bytes, [](const std::string&) { return "short"; }}, "size mismatch");
    expect_refused({gltf.separate().bytes.substr(0, 200)}, "not valid glTF");
    expect_refused({gltf.binary().bytes.substr(0, 200)}, "cut short");
}

TEST(Gltf, CountsEveryInstanceAgainstTheLimit) {
    Gltf gltf;
    gltf.primitive()["indices"] = gltf.accessor(std::vector<std::uint8_t>(300'000), byte_type, "SCALAR");
    gltf.document.erase("scenes");
    for (int i = 0; i < 20; ++i) gltf.document["nodes"].push_back({{"mesh", 0}});
    expect_refused(gltf.binary(), "more than 2 million triangles");
}

TEST(Gltf, ADamagedFileGivesAMessageOrASoundMesh) {
    Gltf gltf;
    const std::string whole(gltf.binary().bytes);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const char wrong : {'9', '\xff'}) {
            std::string damaged = whole;
            damaged[at] = wrong;
            MeshData mesh;
            if (read_model({damaged}, mesh)) continue;
            for (const std::uint32_t index : mesh.indices)
                ASSERT_LT(glm::length(mesh.vertices.at(index).position), 1.74f) << at;
        }
    }
}

}  // namespace
}  // namespace lab::test
