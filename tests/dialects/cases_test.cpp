// The snippets in tests/cases, through the command line.
#include <unistd.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "support.hpp"

namespace lab::dialects {
namespace {

using Json = nlohmann::json;

struct Result {
    int status;
    std::string out, err;
};

Result convert(const std::string& arguments) {
    const std::string base = STENCIL_CONVERT "-test-" + std::to_string(getpid());
    const int status = std::system(
        concat({"'", STENCIL_CONVERT, "' ", arguments, " >'", base, ".out' 2>'", base, ".err'"}).c_str());
    Result result{WEXITSTATUS(status), file_text(base + ".out"), file_text(base + ".err")};
    for (const char* ending : {".out", ".err"}) std::filesystem::remove(base + ending);
    return result;
}

const std::string snippets = "tests/cases/snippets/";

TEST(Cases, GiveTheirStatesOrErrors) {
    const Json cases = Json::parse(file_text(snippets + "expected.json"));
    ASSERT_GE(cases.size(), 19U);
    for (const auto& [file, expected] : cases.items()) {
        SCOPED_TRACE(file);
        const Result result = convert(concat({snippets, file, " --to json"}));
        if (expected.contains("states")) {
            ASSERT_EQ(result.status, 0) << result.err;
            const Json json = Json::parse(result.out);
            EXPECT_EQ(json["dialect"], expected["dialect"]);
            EXPECT_EQ(json["states"], expected["states"]);
        } else {
            EXPECT_EQ(result.status, 2);
            EXPECT_EQ(result.out, "");
            for (const Json& word : expected["error_mentions"])
                EXPECT_THAT(result.err, HasSubstr(word.get<std::string>()));
        }
    }
}

TEST(CommandLine, PrintsCodeOnStandardOutputAndMessagesOnStandardError) {
    const Result result = convert("--to unity <" + snippets + "gl-fragment.c");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "Stencil\n{\n    Ref 255\n    WriteMask 1\n    Comp Equal\n}\n");
    EXPECT_THAT(result.err, HasSubstr("note: line 2, column 15: `GL_TRUE` is the number 1"));
    EXPECT_THAT(result.err, HasSubstr("warning: The reference 256 is printed as 255"));
}

TEST(CommandLine, ExplainsInWordsWithoutATarget) {
    EXPECT_THAT(convert(snippets + "gl-java.java").out,
                HasSubstr("Where the stencil & 0x0F is above 2, draw"));
}

TEST(CommandLine, ExitsWith2OnBadInput) {
    const std::string file = snippets + "webgl-separate.js";
    for (const std::string& arguments : {file + " --to threejs", file + " --to vulcan", file + " --from json",
                                         file + " --from xna", file + " --nonsense", std::string("missing.c"),
                                         snippets, std::string("</dev/null"), std::string("</dev/zero")}) {
        const Result result = convert(arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_NE(result.err, "") << arguments;
    }
    EXPECT_THAT(convert(file + " --to vulcan").err, HasSubstr("Did you mean \"vulkan\""));
    EXPECT_EQ(convert("--help").status, 0);
}

TEST(CommandLine, PrintsTheReference) {
    const Json apis = Json::parse(convert("--reference").out);
    ASSERT_EQ(apis.size(), dialect_names.size());
    EXPECT_EQ(apis[0]["operation"]["increment_clamp"], Json({{"name", "GL_INCR"}, {"number", 0x1E02}}));
    EXPECT_EQ(apis[2]["operation"]["increment_wrap"], Json({{"name", "D3DSTENCILOP_INCR"}, {"number", 7}}));
    EXPECT_EQ(apis[4]["fields"]["read_mask"], Json({"StencilMask"}));
    EXPECT_EQ(apis[5]["defaults"]["depth_compare"], "less_equal");
}

}  // namespace
}  // namespace lab::dialects
