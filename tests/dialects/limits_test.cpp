// Input that is too large, too deep or built to be slow.
#include <ctime>

#include "support.hpp"

namespace lab::dialects {
namespace {

std::string repeated(std::string_view piece, std::size_t bytes) {
    std::string text;
    while (text.size() < bytes) text += piece;
    return text;
}

TEST(Limits, AreStated) {
    const std::string code = "glStencilMask(1);";
    EXPECT_FALSE(read(code + std::string(most_bytes - code.size(), ' ')).error);
    EXPECT_THAT(error_of(code + std::string(most_bytes, ' ')), HasSubstr("4 MB"));
    const auto nested = [](std::size_t levels) {
        return "glStencilMask" + std::string(levels, '(') + "1" + std::string(levels, ')');
    };
    EXPECT_FALSE(read(nested(64)).error);
    EXPECT_THAT(error_of(nested(65)), HasSubstr("64 levels"));
}

TEST(Limits, StopDefinitionsThatDoubleAtEachLevel) {
    std::string constants = "const int c0 = 0;", functions = "void f0() { glStencilMask(1); }";
    for (int i = 1; i <= 30; ++i) {
        const std::string n = std::to_string(i), previous = std::to_string(i - 1);
        constants += concat({"const int c", n, " = c", previous, " + c", previous, ";"});
        functions += concat({"void f", n, "() { f", previous, "(); f", previous, "(); }"});
    }
    EXPECT_THAT(error_of(constants + "glStencilMask(c30);"), HasSubstr("too often"));
    EXPECT_THAT(error_of(functions), HasSubstr("too often"));
}

double seconds_to_read(const std::string& code, Dialect dialect) {
    double best = 1e9;
    for (int run = 0; run < 2; ++run) {
        const std::clock_t start = std::clock();
        read(code, {dialect});
        best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

// Ten times the text would cost a hundred times as much if any search were repeated.
TEST(Limits, TimeIsLinearInAwkwardText) {
    for (const std::string_view piece :
         {"a = ", "a: ", "a.", "'\\", "= /", "if a ", "- ", "...a,", "x = 1; glStencilMask(x); ", "\n'",
          "m.stencilRef = 1; ", "Pass{}", "def f(): ", "#if a\n"}) {
        for (const Dialect dialect : {Dialect::Gl, Dialect::Unity, Dialect::ThreeJs}) {
            const double small = seconds_to_read(repeated(piece, 10'000), dialect);
            EXPECT_LT(seconds_to_read(repeated(piece, 100'000), dialect), 35 * small + 0.01)
                << piece << name(dialect);
        }
    }
}

}  // namespace
}  // namespace lab::dialects
