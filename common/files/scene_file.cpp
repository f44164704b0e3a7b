#include "files/scene_file.hpp"

#include <algorithm>
#include <set>

#include "files/scene_limits.hpp"
#include "files/scene_table.hpp"
#include "geometry/shapes.hpp"

namespace lab {
namespace {

constexpr Names<8> scene_keys{"title",  "background", "stencil_bits", "clear",
                              "frames", "camera",     "pass",         "version"};
constexpr Names<5> camera_keys{"eye", "target", "fov", "near", "far"};
constexpr Names<9> pass_keys{"name",  "state",    "dialect",  "shape", "triangles",
                             "scale", "rotation", "position", "color"};
constexpr Names<5> shape_names{"quad", "disc", "cube", "sphere", "torus"};

Draw shape(int index) {
    static const Draw draws[] = {{shapes::quad(), identity, white, programs::solid},
                                 {shapes::disc(), identity, white, programs::solid},
                                 {shapes::cube(), identity, white, programs::matte},
                                 {shapes::sphere(), identity, white, programs::glossy},
                                 {shapes::torus(), identity, white, programs::glossy}};
    return draws[index];
}

void read_color(SceneTable& table, std::string_view key, bool with_alpha, Color& color) {
    std::string text;
    if (!table.read(key, text)) return;
    const std::string digits = lowercase(trim(text).substr(trim(text).starts_with('#')));
    const bool fits = digits.size() == 3 || digits.size() == 6 || (digits.size() == 8 && with_alpha);
    if (!fits || digits.find_first_not_of("0123456789abcdef") != digits.npos) {
        return table.fail(key, concat({key, ": \"", text, "\" should look like \"#3366ff\"",
                                       with_alpha ? ", or \"#3366ff80\" to blend." : "."}));
    }
    const std::size_t width = digits.size() == 3 ? 1 : 2;
    for (std::size_t channel = 0; channel < digits.size() / width; ++channel) {
        const long value = std::strtol(digits.substr(channel * width, width).c_str(), nullptr, 16);
        color[static_cast<int>(channel)] = static_cast<float>(value) / (width == 1 ? 15 : 255);
    }
}

std::optional<Draw> read_triangles(SceneTable& table, const toml::node& node) {
    const toml::array* corners = node.as_array();
    if (!corners || corners->empty() || corners->size() % 3 != 0) {
        table.fail("triangles", "triangles: list three corners for each triangle, each as [x, y, z].");
        return {};
    }
    MeshData mesh;
    for (const toml::node& corner : *corners) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({table.point("triangles", corner)});
    }
    return Draw{std::move(mesh), identity, white, programs::solid};
}

std::optional<Draw> read_draw(SceneTable& table) {
    std::optional<Draw> draw;
    if (std::string name; table.read("shape", name)) {
        int index = 0;
        table.fail("shape", read_word("shape", name, shape_names, index));
        table.fail("triangles", "A pass has a shape or triangles, not both.");
        draw = shape(index);
    } else if (const toml::node* triangles = table.find("triangles")) {
        draw = read_triangles(table, *triangles);
    }
    if (!draw) {
        for (const std::string_view key : {"scale", "rotation", "position", "color"})
            table.fail(key, concat({"This pass has a ", key, " but nothing to draw. Add shape = \"quad\"."}));
        return {};
    }

    vec3 scale{1}, degrees{}, position{};
    if (const toml::node* node = table.find("scale"); node && node->is_number()) {
        table.read("scale", -SceneTable::largest, SceneTable::largest, scale.x);
        scale = vec3(scale.x);
    } else {
        table.read("scale", scale);
    }
    table.read("rotation", degrees);
    table.read("position", position);
    read_color(table, "color", true, draw->color);
    draw->model = translation(position) * rotation(degrees.z, z_axis) * rotation(degrees.y, y_axis) *
                  rotation(degrees.x, x_axis) * scaling(scale);
    return draw;
}

// TOML drops a line break that follows the opening quotes, and tells only where the quotes are.
SceneCode place_code(std::string text, const toml::source_region& quotes) {
    const auto breaks = static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    const auto line = static_cast<int>(quotes.begin.line), column = static_cast<int>(quotes.begin.column);
    const int dropped = static_cast<int>(quotes.end.line) - line - breaks;
    if (dropped == 1) return {std::move(text), line + 1, 1};
    const bool triple = breaks > 0 || quotes.end.column - quotes.begin.column == text.size() + 6;
    return {std::move(text), line, column + (triple && dropped == 0 ? 3 : 1), dropped == 0};
}

// "The mask" gives "the-mask". A key must not read as another pass's number, or as the `end` of an edit.
std::string unused_key(std::string_view name, const std::string& number, std::set<std::string>& taken) {
    constexpr std::size_t longest = 40;
    std::string key;
    for (const char letter : lowercase(name.substr(0, longest))) {
        const bool kept =
            (letter >= 'a' && letter <= 'z') || (!key.empty() && letter >= '0' && letter <= '9');
        if (kept || (!key.empty() && key.back() != '-')) key += kept ? letter : '-';
    }
    if (key.ends_with('-')) key.pop_back();
    if (key.empty()) key = "pass-" + number;
    while (!taken.insert(key).second) key += "-" + number;
    return key;
}

void read_passes(SceneTable& scene, const toml::node& node, SceneFile& file, Problem& problem) {
    const toml::array* tables = node.as_array();
    if (!tables || !(tables->empty() || tables->is_array_of_tables()))
        return scene.fail("pass", "Start each pass with [[pass]], in double brackets.");
    if (tables->size() > SceneFile::most_passes) {
        return scene.fail((*tables)[SceneFile::most_passes].source(),
                          "The scene has more than 10,000 passes, which is the limit.");
    }
    std::set<std::string> keys{"clear", "end"};
    for (const toml::node& entry : *tables) {
        SceneTable table(*entry.as_table(), pass_keys, problem, scene_keys);
        ScenePass pass{static_cast<int>(file.passes.size()) + 1};
        const std::string number = std::to_string(pass.number);
        const bool named = table.read("name", pass.name);
        pass.key = unused_key(pass.name, number, keys);
        if (!named && !table.read("shape", pass.name))
            pass.name = table.find("triangles") ? "triangles" : "no shape";
        if (std::string code; table.read("state", code))
            pass.code = place_code(std::move(code), table.find("state")->source());
        if (std::string name; table.read("dialect", name))
            table.fail("dialect",
                       read_enum("dialect", name, dialects::dialect_names, pass.dialect.emplace()));
        pass.draw = read_draw(table);
        if (problem) return;
        file.passes.push_back(std::move(pass));
    }
}

void read_camera(SceneTable& scene, const toml::node& node, SceneCamera& camera, Problem& problem) {
    if (!node.is_table()) return scene.fail("camera", "Start the camera with [camera], in single brackets.");
    SceneTable table(*node.as_table(), camera_keys, problem, scene_keys);
    table.read("eye", camera.eye);
    table.read("target", camera.target);
    table.read("fov", 1, 179, camera.fov);
    table.read("near", 1 / SceneTable::largest, SceneTable::largest, camera.near_plane);
    table.read("far", 1 / SceneTable::largest, SceneTable::largest, camera.far_plane);
    if (camera.eye == camera.target) scene.fail("camera", "The camera's eye and target must differ.");
    if (camera.far_plane <= camera.near_plane)
        scene.fail("camera", "The camera's far must be beyond its near.");
}

}  // namespace

dialects::Message SceneCode::locate(dialects::Message message) const {
    if (message.line == 0 || !verbatim) return {std::move(message.text), line, column};
    return {std::move(message.text), line + message.line - 1,
            message.column + (message.line == 1 ? column - 1 : 0)};
}

Problem read_scene_file(std::string_view text, SceneFile& file) {
    Problem problem = check_scene_text(text);
    if (problem) return problem;
    const toml::parse_result parsed = toml::parse(text);
    if (!parsed) {
        const toml::source_position& place = parsed.error().source().begin;
        const std::string_view cause = parsed.error().description();
        return to_string(
            dialects::Message{cause.find("TOML_MAX_NESTED_VALUES") != cause.npos
                                  ? "Brackets are nested more than 64 levels deep, which is the limit."
                                  : concat({"This is not valid TOML. ", cause, "."}),
                              static_cast<int>(place.line), static_cast<int>(place.column)});
    }
    if (parsed.table().empty()) return "The scene is empty. Start a pass with [[pass]].";
    // Before the keys, since a later version may have others.
    if (parsed.table()["version"].value_or(0) > SceneFile::version)
        return "This scene needs a later version of Stencil Lab: this one reads version 1.";

    SceneTable table(parsed.table(), scene_keys, problem);
    int version = SceneFile::version, stencil_bits = 8;
    table.read("version", 1, SceneFile::version, version);
    table.read("title", file.title);
    read_color(table, "background", false, file.background);
    table.read("stencil_bits", 0, 64, stencil_bits);
    if (stencil_bits != 0 && stencil_bits != 8)
        table.fail("stencil_bits", "stencil_bits: write 8, or 0 for none.");
    file.has_stencil = stencil_bits != 0;
    table.read("clear", file.clear);
    table.read("frames", 1, SceneFile::most_frames, file.frames);
    if (const toml::node* camera = table.find("camera"))
        read_camera(table, *camera, file.camera.emplace(), problem);
    if (const toml::node* passes = table.find("pass")) read_passes(table, *passes, file, problem);
    return problem;
}

}  // namespace lab
