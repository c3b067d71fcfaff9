#include "languages/source.hpp"

#include <gtest/gtest.h>

#include "languages/errors.hpp"

namespace chessboard::languages {
namespace {

judge::SourceFile read_as(const std::string& name, const std::string& code) {
  return source_of(name, code, *language_of(name));
}

TEST(Source, EachWayToDefineAFunctionIsSeen) {
  for (const char* value : {"b => {}", "(b) => {}", "async b => 0", "function (b) {}",
                            "(b: number[][]): number => {}"}) {
    EXPECT_EQ(read_as("a.ts", std::string("const moves = ") + value).outline().nearest_function,
              "moves")
        << value;
  }
  EXPECT_EQ(read_as("a.js", "const moves = (a + b) >= c;").outline().nearest_function,
            std::nullopt);
  EXPECT_EQ(read_as("a.py", "moves = lambda b: 0").outline().nearest_function, "moves");
  EXPECT_EQ(read_as("a.py", "x = 7 // 2 # def a(b):\n'''it's\ndef c(d):'''\ndef e(f): 0")
                .outline()
                .nearest_function,
            "e");
}

TEST(Source, OnlyANameThatTheFileDoesNotDefineIsASignOfPython2) {
  const auto has_sign = [](const char* code) {
    return !read_as("a.py", code).outline().dialect_note.empty();
  };
  for (const char* code : {"x = sys.maxint", "for k in xrange(2): pass", "print x",
                           "class Solution(object): pass", "from itertools import izip"}) {
    EXPECT_TRUE(has_sign(code)) << code;
  }
  for (const char* code : {"a, maxint = 1, 2\nb = maxint", "# xrange\ns = 'print x'", "print(x)",
                           "def f(xrange): return xrange", "self.maxint = 1\nx = self.maxint",
                           "print (x)", "class Solution(object):\n def f(self) -> int: pass"}) {
    EXPECT_FALSE(has_sign(code)) << code;
  }
}

TEST(Source, AResultIsPlainIfItIsMinusOneOrANameOrASideThatIs) {
  const std::string code =
      "int f() {\nreturn -1;\nreturn (A::none);\nreturn a ? 0 : (b ? -1 : 2);\n"
      "return a - 1;\nreturn a ? 0 : b - c;\nreturn min(a, -1);\nreturn -a; }";
  EXPECT_EQ(read_as("a.cpp", code).outline().plain_results, (std::set<std::size_t>{2, 3, 4}));
}

TEST(Source, ALineStandsBelowAllItsConditionsWhateverItsIndent) {
  const std::string gap = "\n\n\n\n";
  EXPECT_EQ(read_as("a.py", "if a:\n x" + gap + "elif b:\n x" + gap + "else:\n if c: return 1" +
                                gap + "if d: pass")
                .excerpt(12),
            " 1 | if a:\n 6 | elif b:\n11 | else:\n12 |  if c: return 1\n");
  EXPECT_EQ(read_as("a.py", "if a:\n x" + gap + "elif b:\n x" + gap + "elif c:\n y").excerpt(7),
            "1 | if a:\n6 | elif b:\n7 |  x\n");
  EXPECT_EQ(read_as("a.java", "int f() { if (a) {" + gap + "} else if (b)" + gap + "return 1; }")
                .excerpt(9),
            "1 | int f() { if (a) {\n5 | } else if (b)\n9 | return 1; }\n");
  EXPECT_EQ(read_as("a.c", "int f() { if (a) {\n b(); } return -1;\n}").excerpt(2),
            "2 | b(); } return -1;\n");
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
