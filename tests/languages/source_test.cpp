#include "languages/source.hpp"

#include <gtest/gtest.h>

namespace chessboard::languages {
namespace {

judge::SourceFile read_as(const std::string& name, const std::string& code) {
  return source_of(name, code, *language_of(name));
}

TEST(Source, EachWayToDefineAFunctionIsSeen) {
  for (const char* value : {"b => {", "(b) => {", "async b => 0", "lambda b: 0", "function (b) {",
                            "(b: number[][]): number => {"}) {
    EXPECT_EQ(read_as("a.js", std::string("const moves = ") + value + "\n}").nearest_function,
              "moves")
        << value;
  }
  EXPECT_EQ(read_as("a.js", "const moves = (a + b) >= c;").nearest_function, std::nullopt);
  EXPECT_EQ(read_as("a.py", "x = 7 // 2 # def a(b):\n'''it's\ndef c(d):'''\ndef e(f): 0")
                .nearest_function,
            "e");
}

TEST(Source, AConditionIsFoundInEachStyleOfBraces) {
  EXPECT_EQ(read_as("a.c", "  if (a)\n  {\n    return -1;\n  }").excerpt(3),
            "1 | if (a)\n2 | {\n3 |   return -1;\n");
  EXPECT_EQ(read_as("a.go", "if a {\n\tb()\n} else {\n\treturn -1\n}").excerpt(4),
            "1 | if a {\n2 | \tb()\n3 | } else {\n4 | \treturn -1\n");
  EXPECT_EQ(read_as("a.js", "if (a) {\n  b();\n}\nreturn -1;").excerpt(4), "4 | return -1;\n");
}

TEST(Source, ALineIsBlamedOnlyInTheLearnersOwnFile) {
  EXPECT_EQ(line_blamed_in("File \"a.py\", line 3\nFile \"a.py\", line 8\n"
                           "File \"/x/data.py\", line 1\nFile \"/x/a.py\", line 2",
                           "a.py"),
            8);
  EXPECT_EQ(line_blamed_in("a.py:4: warning: x\na.py:5:1: error\na.py:6: error", "a.py"), 5);
}

}  // namespace
}  // namespace chessboard::languages
