// stencil-playground as a script would call it.
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

#include <nlohmann/json.hpp>

#include "scenes.hpp"

namespace lab::test {
namespace {

struct Result {
    int status;
    std::string output;
};

Result run(const std::string& arguments) {
    FILE* pipe = popen(("'" STENCIL_PLAYGROUND "' " + arguments).c_str(), "r");
    std::string output;
    for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output += static_cast<char>(letter);
    const int status = pclose(pipe);
    return {WEXITSTATUS(status), output};
}

TEST(PlaygroundProgram, ChecksAndExplainsAFile) {
    const Result broken = run("--size 64x64 --check --json tests/cases/scenes/nothing-written.toml");
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(nlohmann::json::parse(broken.output)["findings"][0]["id"], "nothing-written");
    EXPECT_EQ(run("tests/cases/scenes/nothing-written.toml --size 8x8 --edit 1.pass=replace --check").status,
              0);

    const Result pixel = run("tests/cases/scenes/test-off.fixed.toml --explain 40,40 --size 64x64 --json");
    EXPECT_EQ(nlohmann::json::parse(pixel.output)["stencil"], 1);
}

TEST(PlaygroundProgram, RefusesWhatIsNoScene) {
    for (const auto& [file, words] : {std::pair{"", "Name the file"},
                                      {"missing.toml", "Cannot read missing.toml"},
                                      {"tests", "Cannot read"},
                                      {"LICENSE", "LICENSE: line 1"}}) {
        const Result result = run(concat({file, " --check 2>&1"}));
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.output, HasSubstr(words));
    }
}

TEST(PlaygroundProgram, NoticesEachSaveButNotTheEmptyFileInBetween) {
    const std::filesystem::path path = testing::TempDir() + "stencil-watched-" + std::to_string(getpid());
    auto time = std::filesystem::file_time_type::clock::now();
    const auto save = [&](const char* text) {
        std::ofstream(path) << text;
        std::filesystem::last_write_time(path, time += std::chrono::seconds(2));
    };
    FileWatch watch(path);
    save("first");
    EXPECT_EQ(watch.poll(), "first");
    EXPECT_EQ(watch.poll(), std::nullopt);
    save("");
    EXPECT_EQ(watch.poll(), std::nullopt);
    save("second");
    EXPECT_EQ(watch.poll(), "second");
    std::filesystem::remove(path);
    EXPECT_EQ(watch.poll(), std::nullopt);
}

}  // namespace
}  // namespace lab::test
