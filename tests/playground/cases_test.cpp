// tests/cases/scenes: a broken and a fixed scene for each finding.
#include <nlohmann/json.hpp>

#include "scenes.hpp"

namespace lab::test {
namespace {

nlohmann::json expected() {
    return nlohmann::json::parse(case_text("expected.json"));
}

std::string fixed_name(const std::string& broken) {
    return broken.substr(0, broken.rfind('.')) + ".fixed.toml";
}

TEST(SceneCases, GiveTheExpectedColoursValuesAndFirstFinding) {
    const nlohmann::json all = expected();
    ASSERT_EQ(all.size(), 24U);
    for (const auto& [name, answer] : all.items()) {
        SCOPED_TRACE(name);
        Played scene(case_text(name));
        const Image picture = scene.picture();
        for (const auto& [hex, pixels] : answer["colors"].items()) {
            const PackedColor color = pack(rgb(std::stoul(hex.substr(1), nullptr, 16)));
            const auto near = [&](const PackedColor& one) { return difference(one, color) <= 1; };
            EXPECT_EQ(std::count_if(picture.pixels.begin(), picture.pixels.end(), near), pixels.get<int>())
                << hex;
        }
        Counts values;
        for (const auto& [value, pixels] : answer["stencil"].items()) values[std::stoi(value)] = pixels;
        EXPECT_EQ(scene.values(), values);
        const std::vector<std::string> ids = scene.findings();
        EXPECT_EQ(ids.empty() ? nlohmann::json() : nlohmann::json(ids.front()), answer["finding"]);
    }
}

TEST(SceneCases, AreMendedByTheirFindingsEdits) {
    const nlohmann::json all = expected();
    for (const auto& [name, answer] : all.items()) {
        // No edit can give a target a stencil buffer.
        if (answer["finding"].is_null() || answer["finding"] == "no-stencil-buffer") continue;
        Played scene(case_text(name));
        scene.mend();
        EXPECT_THAT(scene.findings(), IsEmpty()) << name;
        EXPECT_EQ(scene.colors(), Played(case_text(fixed_name(name))).colors()) << name;
    }
}

}  // namespace
}  // namespace lab::test
