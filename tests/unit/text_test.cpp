#include "text/text.hpp"

#include <gtest/gtest.h>

#include "stencil/names.hpp"

namespace lab {
namespace {

TEST(Text, ReadsWordsAsPeopleTypeThem) {
    Compare compare = Compare::Never;
    EXPECT_EQ(read_enum("compare", " Less-Equal ", compare_names, compare), Problem{});
    EXPECT_EQ(compare, Compare::LessEqual);
    EXPECT_TRUE(
        read_enum("compare", "eqaul", compare_names, compare).value_or("").ends_with("mean \"equal\"?"));
    EXPECT_EQ(compare, Compare::LessEqual);
}

TEST(Text, ReadsIntegersInThreeBases) {
    for (const char* text : {"15", "0x0f", "0X0F", "0b1111", " +15 ", "015"}) {
        int value = 0;
        EXPECT_EQ(read_integer("mask", text, 0, 255, value), Problem{}) << text;
        EXPECT_EQ(value, 15) << text;
    }
}

TEST(Text, RefusesWhatIsNoNumberInRange) {
    int value = 7;
    for (const char* text : {"", "nan", "inf", "1,5", "3px", "0b", "1.5", "-1"}) {
        EXPECT_TRUE(read_integer("mask", text, 0, 255, value)) << text;
    }
    EXPECT_EQ(read_integer("mask", "256", 0, 255, value),
              "mask: 256 is outside 0 to 255. The nearest value is 255.");
    EXPECT_EQ(value, 7);
}

}  // namespace
}  // namespace lab
