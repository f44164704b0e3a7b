#include <algorithm>
#include <regex>

#include "geometry/edges.hpp"
#include "geometry/shapes.hpp"
#include "measure.hpp"

namespace lab::test {
namespace {

const std::string cube = cube_vertices + cube_faces;

std::string replaced(const std::string& text, const char* pattern, const char* by) {
    return std::regex_replace(text, std::regex(pattern), by);
}

std::string vertex(vec3 point) {
    return concat(
        {"v ", format_number(point.x), " ", format_number(point.y), " ", format_number(point.z), "\n"});
}

TEST(Obj, ReadsACubeHoweverItIsWritten) {
    const std::pair<const char*, std::string> ways[] = {
        {"plain", cube},
        {"Blender", "# Blender 4.2\nmtllib missing.mtl\no Cube\n" + cube_vertices +
                        "vt 0 0\nvn 0 0 0\ns 0\nusemtl gone\n" + replaced(cube_faces, "(\\d)", "$1/1/1")},
        {"no texture coordinates", cube_vertices + replaced(cube_faces, "(\\d)", "$1//9")},
        {"negative indices", cube_vertices + "f -5 -6 -7 -8\nf -4 -3 -2 -1\nf -8 -7 -3 -4\nf -7 -6 -2 -3\n"
                                             "f -6 -5 -1 -2\nf -5 -8 -4 -1\nv 900 900 900"},
        {"faces first", cube_faces + cube_vertices},
        {"Windows", "\xef\xbb\xbf" + replaced(cube, "\n", "\r\n")},
        {"old Mac", replaced(cube, "\n", "\r")},
        {"spaced and commented", replaced(replaced(cube, " ", " \t "), "\n", "  # note\n\n  ")},
        {"continued lines", cube_vertices + replaced(cube_faces, " (\\d)\n", " \\\r\n $1\n")},
        {"colours", replaced(cube_vertices, "\n", " 0.5 0.25 1\n") + cube_faces},
        {"tiny", replaced(cube_vertices, "(\\d)", "+$1.0E-12") + cube_faces},
        {"far from the origin", replaced(cube_vertices, "(\\d)", "5400000.0$1") + cube_faces},
        {"degenerate faces", cube + "v 2 3 4\nf 1 1 2\nf 1 9 2\nf 1 2\nl 1 2\np 3\n"},
        {"inside out", cube_vertices + replaced(cube_faces, "(\\d) (\\d) (\\d) (\\d)", "$4 $3 $2 $1")},
    };
    for (const auto& [name, text] : ways) {
        SCOPED_TRACE(name);
        expect_cube({text});
    }
}

TEST(Obj, FillsConcavePolygonsFromAnyStartingCorner) {
    // A comb, and a square that is cut open to a hole. Each spans 0 to 4, so a unit square comes out as 1/4.
    const std::pair<std::vector<vec2>, double> polygons[] = {
        {{{0, 0}, {2, 0}, {4, 0}, {4, 4}, {3, 4}, {3, 1}, {2, 1}, {2, 3}, {1, 3}, {1, 4}, {0, 4}}, 12},
        {{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}, 12},
        {{{0, 0}, {4, 0}, {1, 1}, {0, 4}}, 4}};
    for (const auto& [corners, area] : polygons) {
        for (std::size_t start = 0; start < corners.size(); ++start) {
            std::string text, face = "f";
            for (std::size_t i = 0; i < corners.size(); ++i) {
                text += vertex({corners[i].y, 7, corners[i].x});
                face += " " + std::to_string((start + i) % corners.size() + 1);
            }
            const Measured flat({text + face});
            EXPECT_NEAR(flat.area, area / 4, 1e-5) << face;
            EXPECT_NEAR(flat.facing.y, area / 4, 1e-5) << face;
        }
    }
}

TEST(Obj, WeldsSplitVerticesAndSmoothsWhatIsRound) {
    const MeshData sphere = shapes::sphere(24);
    std::string text;
    for (std::size_t i = 0; i < sphere.triangle_count(); ++i) {
        for (const vec3& corner : sphere.triangle(i)) text += vertex(corner);
        text += "f -3 -2 -1\n";
    }
    const Measured read({text});
    EXPECT_EQ(read.mesh.vertices.size(), 24u * 11 + 2);
    for (const Vertex& one : read.mesh.vertices) ASSERT_GT(glm::dot(one.normal, one.position), 0.999);
}

TEST(Obj, UsesTheFilesNormalsOnTheSideThatTheFacesAreOn) {
    for (const double side : {1, -1}) {
        std::string text = cube_vertices + replaced(cube_faces, "(\\d)", "$1//$1");
        for (const int i : {0, 1, 3, 2, 4, 5, 7, 6}) {
            text += "vn";
            for (const int bit : {1, 2, 4}) text += " " + format_number(i & bit ? side : -side);
            text += "\n";
        }
        const Measured rounded({text});
        EXPECT_EQ(rounded.mesh.vertices.size(), 8u);
        for (const Vertex& one : rounded.mesh.vertices)
            EXPECT_LT(glm::distance(one.normal, glm::normalize(one.position)), 1e-5);
    }
}

TEST(Obj, KeepsItsProportionsAndLeavesAnOpenSheetFacingAsItDoes) {
    const Measured sheet({"v 0 5 0\nv 0 5 1\nv 4 4 1\nv 4 4 0\nv 2 4 0\nv 2 4 1\nf 1 2 6 5\nf 5 6 3 4\n"});
    EXPECT_EQ(sheet.bounds.max, vec3(1, 0.25f, 0.25f));
    EXPECT_GT(sheet.facing.y, 0);
}

TEST(Obj, NamesTheLineAndTheCause) {
    const std::pair<std::string, std::string> faults[] = {
        {"", "empty"},
        {"Dear reader,\nthis is a letter.", "not an OBJ"},
        {std::string("\x89PNG\r\n\x1a\n\0\0", 10), "not an OBJ"},
        {"PK\x03\x04", "ZIP"},
        {"\x1f\x8b\x08", "gzip"},
        {"Kaydara FBX Binary", "FBX"},
        {"version https://git-lfs.github.com/spec/v1", "git lfs pull"},
        {cube_vertices, "no faces"},
        {cube + "f 1 2 9\n", "Line 15: a face uses vertex 9"},
        {cube + "f 1 2 0\n", "Line 15: a face uses vertex 0"},
        {cube + "f 1 2 -9\n", "Line 15: a face uses vertex -9"},
        {cube + "f 1 2 4294967299\n", "Line 15: \"4294967299\""},
        {cube + "f 1 2", "Line 15: the last face"},
        {"# one\r\nv 1,5 2 3\r\n" + cube, "Line 2: \"1,5\" is not a number. Use a decimal point"},
        {"v 1 nan 3\n" + cube, "Line 1: \"nan\""},
        {"v 1 2\n" + cube, "Line 1: a vertex needs three"},
        {"v 1e999 2 3\n" + cube, "infinite"},
        {"v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3\n", "any area"},
    };
    for (const auto& [text, cause] : faults) expect_refused({text}, cause);
}

TEST(Obj, StopsAtTwoMillionTrianglesAndReportsItsProgress) {
    std::string face = "f 1";
    for (int i = 0; i < 26; ++i) face += " 2 3";  // 51 triangles
    std::string text = cube_vertices;
    for (int i = 0; i < 2'000'000 / 51 + 1; ++i) text += face + "\n";
    std::vector<float> shares;
    expect_refused({text, {}, [&](float share) { shares.push_back(share); }},
                   "more than 2 million triangles");
    EXPECT_GE(shares.size(), 2u);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
}

TEST(Edges, KnowWhetherTheMeshIsClosed) {
    MeshData mesh = shapes::cube();
    EXPECT_TRUE(EdgeGraph(mesh).closed);
    std::swap(mesh.indices[0], mesh.indices[1]);
    EXPECT_FALSE(EdgeGraph(mesh).closed);
    mesh.indices.erase(mesh.indices.begin(), mesh.indices.begin() + 3);
    EXPECT_FALSE(EdgeGraph(mesh).closed);
}

// Chained under the hub, these edges would take hours, and the test's time limit would end it.
TEST(Edges, AHugeFanIsNoHarderThanAnyOtherMesh) {
    constexpr std::uint32_t spokes = 500'000;
    MeshData fan;
    for (std::uint32_t i = 0; i < spokes; ++i) {
        fan.vertices.push_back({vec3(i, 1, 0)});
        fan.indices.insert(fan.indices.end(), {i, (i + 1) % spokes, spokes});
    }
    fan.vertices.push_back({vec3(0)});
    EXPECT_EQ(EdgeGraph(fan).edges.size(), 2 * spokes);
}

}  // namespace
}  // namespace lab::test
