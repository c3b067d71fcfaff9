#include "text/text_reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/text/reading.hpp"

namespace chessboard::text {
namespace {

/// The outcome, which must not depend on the path or on how the bytes arrive.
std::string read(std::string_view text) {
  std::string plain = outcome(text, nullptr);
  EXPECT_EQ(outcome(text, pack_rows_vector), plain);
  EXPECT_EQ(outcome(text, pack_rows_portable, [] { return std::size_t{1}; }), plain);
  return plain;
}

void expect_all(std::string_view cells, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) EXPECT_EQ(read(text), cells) << text;
}

/// Each outcome starts as given.
void expect_outcomes(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [text, start] : cases) {
    const std::string got = read(text);
    EXPECT_TRUE(got.starts_with(start)) << text << "\ngave " << got << "\nnot  " << start;
  }
}

TEST(Brackets, AnyBracketsSeparatorsAndWrappingGiveTheSameCells) {
  expect_all("011/000",
             {"[[0,1,1],[0,0,0]]", "{{0, 1, 1},\n {0, 0, 0},\n}", "((0,1,1,),(0,0,0,))",
              "[[0 1 1] [0 0 0]]", "[\n[\n0,\n1,\n1\n],\n[0\n0\n0]]", "[(0,1,1),(0,0,0)]",
              R"(["011","000"])", "['011'\n '000']", R"([["0","1","1"],["0","0","0"]])",
              "[0 1 1; 0 0 0]", "[0,1,1;0,0,0;]", "b = [\n0 1 1\n0 0 0\n];", "[[0;1;1];[0;0;0]]",
              "[0, 1, 1]\n[0, 0, 0]\n", "['0', '1', '1']\n['0', '0', '0']"});
}

TEST(Brackets, OneRowWithANameIsCodeAndStartsNoTable) {
  expect_outcomes({{"np.array([0, 1])\n[[0,1,1],[0,0,0]]", "011/000 1:11: note:"},
                   {"np.array([0, 1])\nb = 2\n[[0,1,1],[0,0,0]]", "011/000 1:11: note:"},
                   {"array([0, 1])\nb = 2\narray([1, 1])", "2:1: expected 0 or 1"}});
}

TEST(Tables, ALongRowOfWordsKeepsItsCellsAndPlaces) {
  std::string words;
  std::string cells;
  for (int k = 0; k < 30; ++k) {
    words += "True,False,0,";
    cells += "100";
  }
  EXPECT_EQ(read(words + "true"), cells + "1");
  EXPECT_EQ(read(words + "Tru,1"), R"(1:391: expected 0 or 1, found "Tru")");
  EXPECT_EQ(read(words + ",1"), "1:391: expected 0 or 1, found an empty cell");
}

TEST(Brackets, TextAroundTheBoardIsPassedOver) {
  expect_all(
      "011/000",
      {"Example 1:\nInput: board = [[0,1,1],[0,0,0]]\nOutput: 1\nExplanation: swap rows 0 and 1.",
       "int b[10][11] = {{0,1,1}, // top\n /* [1] */ {0,0,0}};", "new int[][]{{0,1,1},{0,0,0}}",
       "array([[0,1,1],[0,0,0]], dtype=uint8)", "```json\n[[0,1,1],[0,0,0]]\n```",
       R"({"id":1,"size":[2,3],"tags":["a"],"note":":-(","board":[[0,1,1],[0,0,0]],"n":10})",
       "{\n\"at\": [\n2,\n1\n],\n\"board\": [[0,1,1],[0,0,0]]\n}",
       R"({"input": "board = [[0,1,1],[0,0,0]]", "output": "-1"})",
       "# was [[1]]\nBob's board, Case #1: [[0,1,1],[0,0,0]]", "[10][10]int{{0,1,1},{0,0,0}}",
       "12\n[[0,1,1],[0,0,0]]\n13\n", "x = np.zeros((2, 3))\nx = [[0,1,1],[0,0,0]]"});
}

TEST(Brackets, TypesSizesAndCodeAreNotTakenForTheBoard) {
  expect_all("011/000",
             {"let b: [[u8; 3]; 2] = [[0,1,1],[0,0,0]];", "2 3\n[[0,1,1],[0,0,0]]",
              "1\n[[0,1,1],[0,0,0]]", "b = [[0] * n for _ in range(n)]\n[[0,1,1],[0,0,0]]",
              "let b = [[0; 3]; 2];\n[[0,1,1],[0,0,0]]",
              "[[0,1,1],[0,0,0]]\nif c != [n // 2, (n + 1) // 2]:\n  print(b[0][1], [[x, y]])"});
}

TEST(Brackets, ACellOrARowMayCarryANameOrAType) {
  expect_all("011/000",
             {"vec![vec![0,1,1], vec![0,0,0]]", "[array([0, 1, 1]), array([0, 0, 0], dtype=int8)]",
              "{new int[]{0,1,1}, new int[]{0,0,0}}", "List.of(List.of(0,1,1),List.of(0,0,0))",
              "[[np.int64(0), np.int64(1), np.True_], [0u8, 0, 0]]",
              "array([0, 1, 1])\narray([0, 0, 0])", "new int[]{0,1,1},\nnew int[]{0,0,0}"});
}

TEST(Brackets, OtherSpellingsOfSignsStandForThePlainOnes) {
  expect_all("011/000",
             {"[“011”, ‘000’]", "【【0，1，1】，［0，0，0］】", R"(\[\[0,1,1\],\[0,0,0\]\])",
              R"({"b":"[\"011\",\"000\"]"})", R"(7,"[""011"",""000""]")"});
}

TEST(PassedOver, CellsThatChangeNoAnswerGetOneNoteWithTheirPlace) {
  const std::string note = ": note: what looks like cells was not read as a board";
  EXPECT_EQ(read("[[1]]\nswap (0,1)\n[[0]]"), "1 0 2:7" + note);
  EXPECT_EQ(read("[[1]]\n# [[0,1],[1,0]]\n[[0]]"), "1 0 2:5" + note);
  EXPECT_EQ(read("[[1]] # was 011\nswap (0,1)"), "1 1:13" + note);
  EXPECT_EQ(read("01\n// 1 1\n10"), "01/10 2:4" + note);
}

TEST(PassedOver, ADateOrATimeIsNoCells) {
  expect_all("011/000", {"2024-01-10\n011\n000", "2024-10-11 10:11:01 [[0,1,1],[0,0,0]]"});
}

TEST(PassedOver, WhatMayBeABoardIsAnErrorBeforeAnyLaterAnswer) {
  for (const std::string board :
       {R"(["BW","WB"])", "b = ('x.x',\n '...')", R"({"b":["XX","OO"]})", "[0,1],[1,1]",
        R"([["B","W"],["W","B"]])", "{{x, o},\n {o, x}}", "[[2 3] [3 2]]", "0x0 0x1\n0x1 0x0",
        "<td>0</td><td>1</td>\n<td>1</td><td>0</td>", "a=0 b=1 c=1 d=0", "01/10",
        "Case # 2: [[0,1],[1,0]]"}) {
    EXPECT_THAT(read("[[1]]\n" + board + "\n[[0]]"),
                testing::ContainsRegex("^1 [23]:[0-9]+: this looks like a board"));
    EXPECT_THAT(read(board + "\n[[0]]"), testing::ContainsRegex("^[12]:[0-9]+: ")) << board;
  }
  expect_all("1", {R"({"tags":["en","fr"],"columns":["V1","V2"],"aa":"ab","board":[[1]]})",
                   "Swap rows 0 and 1, then columns 0 and 1.\n[[1]]"});
}

TEST(PassedOver, CellsThatCouldChangeABoardAreAnError) {
  expect_outcomes({
      {"[[1]]\n01\n10\n", "1 2:1: this looks like a board"},
      {"2\n01\n10\nInput: 1 1", "4:1: the size line says 2x2, but more rows follow"},
      {"[0 1; 1 0]\n[0 1;", "01/10 2:6: the input is cut short"},
      {"[[0,1]],[1,0]]", "1:10: this may be a row"},
      {"[[1]]\n[", "1 2:2: the input is cut short"},
      {"3 3\n[[0,1],[1,0]]\n[[1]]", "1:1: the size line says 3x3, but the board is 2x2"},
      {"3\n[[0,1],[1,0]]", "1:1: the size line says 3x3, but the board is 2x2"},
  });
}

TEST(PassedOver, AFewCellsThatCouldBeARowOfTheBoardBesideThemAreAnError) {
  expect_outcomes({
      {"[1,0,0] [[0,1,1],[1,0,0]]", "1:2: this may be a row"},
      {"top: 1 0 0\n[[0,1,1],[1,0,0]]", "1:6: this may be a row"},
      {"0 1\n[[0,1],[1,0]]", "2:1: a board in brackets follows a table"},
      {"100\n011/100", "2:4: expected 0 or 1"},
      {"top 100\n011/100", "1:5: this may be a row"},
      {"[[0,1,1],[1,0,0]]\n[1,0,0]", "011/100 2:2: this may be a row"},
      {"[f([0,1], 1), f([1,0], 0)]", "1:11: expected \")\""},
      {"Room 101\n[[0,1,1],[1,0,0],[1,0,0]]", "011/100/100 1:6: note:"},
  });
}

TEST(PassedOver, NoBoardSaysWhatWasFoundInItsPlace) {
  expect_outcomes({
      {"", "1:1: found no board, and no word or number"},
      {"\nBW\nWB\n", R"(2:1: found no board, only "BW")"},
      {"[[x,y],[1,0]]", R"(1:3: found no board, only "[[x,y],[1,0]]")"},
      {"# to do", "1:1: found no board, only a comment"},
      {"// [[0,1],[1,0]]", "1:1: found no board, only a comment"},
  });
}

TEST(Brackets, AFileMayHoldManyBoards) {
  expect_all("01/11 1/0", {"[[0,1],[1,1]]\n[[1],[0]]\n", "[[[0,1],[1,1]],[[1],[0]]]",
                           R"([{"id":1,"b":[[0,1],[1,1]]},{"id":2,"b":[[1],[0]]}])"});
}

TEST(Brackets, DamageIsNeverPassedOver) {
  expect_outcomes({
      {"[[0,2],[1,0]]", R"(1:5: expected 0 or 1, found "2")"},
      {"[[0,,1],[1,0]]", "1:5: expected 0 or 1, found an empty cell"},
      {"[[0,1],,[1,0]]", R"(1:8: expected a row, found ",")"},
      {"[[0,1],[1]]", "1:8: row 1 has 1 cell, but row 0 has 2"},
      {"[[0,1],[1,0]", R"(1:13: the input is cut short: the "[" at 1:1 is never closed)"},
      {"[[0,1),[1,0]]", "1:6: expected \"]\", found \")\""},
      {"[[0,1;1,0]]", R"(1:6: expected 0 or 1, found ";")"},
      {"[[0 1]\n ...\n [1 0]]", R"(2:2: "..." means that the printer left cells out)"},
      {R"(["01","1x"])", R"(1:9: expected 0 or 1, found "x")"},
      {"[0 1; 1 2]", R"(1:9: expected 0 or 1, found "2")"},
      {"[[[0,1],[1,0]],", "01/10 1:16: the input is cut short"},
      {"[[1]]\n[[0]]\n[[1,2]]", R"(1 0 3:5: expected 0 or 1, found "2" (in board 3))"},
      {"np.array([0,1,1,0]).reshape(2,2)", "1:20: expected the row to end"},
      {"[\n0,1,\n1,0\n]", "2:1: these cells are in a bracket, but not in rows"},
  });
}

TEST(Tables, AnySeparatorAndLineEndGiveTheSameCells) {
  expect_all(
      "011/000",
      {"011\n000", "0 1 1\r0 0 0\r", "0,1,1,\r\n\r\n,,,\r\n0,0,0,\r\n", "\uFEFF0;1;1\n0;0;0",
       "0\t1\t1\n0\t0\t0", "\t0 1 1\n\t0 0 0", "0\u00A01\u00A01\n0\u202F0\u202F0", "0|1|1\n0|0|0",
       "| 0 | 1 | 1 |\n|:-:|---|--:|\n| 0 | 0 | 0 |", "\"0\",\"1\",\"1\"\n'0',' 0','0'",
       "\"011\"\n\"000\"", "|0|1|1|\n|-|-|-|\n|0|0|0|", "####\n## top\n011 ## first\n000",
       "```text\n011\n000\n```", "0 1 1 # top\n0 0 0 // bottom"});
}

TEST(Tables, TitlesSizesAndHeadersArePassedOver) {
  expect_all("011/000",
             {"Board 1\n011\n000", "Test case 1\n0 1 1\n0 0 0", "Two words\n0 1 1\n0 0 0",
              "  Two words\n0 1 1\n0 0 0", "2024-03-12\n10x10\n011\n000",
              "My board,,\n,,\n0,1,1\n0,0,0", "# 2\n% 3\n2 3\n011\n000", "a,b,c\n0,1,1\n0,0,0",
              "1,2,3\n0,1,1\n0,0,0", "col 0,col 1,col 2\n0,1,1\n0,0,0", "sep=;\n0;1;1\n0;0;0"});
  expect_all("01/00",
             {"2\n01\n00", "Board\n0 1\n0 0", "\"My board\"\n0,1\n0,0", "Example 1\n0 1\n0 0"});
}

TEST(Tables, TextThatIsNotReadNeedNotBeUtf8) {
  expect_all("01/00",
             {"R\xE9sultats\n0;1\n0;0", "# \xE2\x82 \n01\n00", "Gr\xF6\xDF\x65 \xA0\xE2\n01\n00",
              "\xE2\x94\n01\n00", ";\xE9;\xE8\n\xE0;0;1\n\xF9;0;0", "[[0,1],[0,0]] \xE3\x80"});
}

TEST(Tables, AHeaderWithABlankCornerImpliesAnIndexColumn) {
  expect_all("011/000",
             {",0,1,2\n0,0,1,1\n1,0,0,0", "\ta\tb\tc\n0\t0\t1\t1\n1\t0\t0\t0",
              "   0  1  2\n0  0  1  1\n1  0  0  0", ",col 0,col 1,col 2\nx,0,1,1\ny,0,0,0",
              "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,1\n\"2\",0,0,0", ",2,0,1\n11,0,1,1\n10,0,0,0",
              "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 1\n\"2\" 0 0 0",
              "     [,1] [,2] [,3]\n[1,]    0    1    1\n[2,]    0    0    0",
              "|    | a | b | c |\n|---:|---|---|---|\n|  0 | 0 | 1 | 1 |\n|  1 | 0 | 0 | 0 |"});
  expect_all("01/00", {",0,1\n0,0,1\n1,0,0", "   0  1\n0  0  1\n1  0  0"});
}

TEST(Tables, AHeaderWithANamedCornerImpliesRowsWithNames) {
  expect_all("011/000",
             {"id,A,B,C\nA,0,1,1\nB,0,0,0", "Title\nrow 1 2 3\nx 0 1 1\ny 0 0 0",
              "| id | a | b | c |\n|--|--|--|--|\n| x | 0 | 1 | 1 |\n| y | 0 | 0 | 0 |"});
  expect_outcomes({
      {"a,b,c\nx,0,1\n1,0,1\n0,1,1", R"(2:1: expected 0 or 1, found "x")"},
      {"a,b,c\nx,0,1\ny,0,1\n0,1,1", "4:1: expected row 2's label"},
      {"id,a,b\nx,0,1\ny,NaN,0", R"(3:3: expected 0 or 1, found "NaN")"},
      {"A,0,1,1\nB,1,0,0\nC,1,0,0", R"(1:1: expected 0 or 1, found "A")"},
      {"id,a,b\nx,1,NaN\ny,1,0", R"(2:5: expected 0 or 1, found "NaN")"},
      {"n a b c\nx 2 NA 7\ny 1 0 0", R"(2:3: expected 0 or 1, found "2")"},
  });
}

TEST(Tables, AnEmptyMarginIsPassedOverIfEveryRowHasIt) {
  expect_all("011/000", {";;;;\n;;0;1;1\n;;0;0;0\n", ",a,b,c\n,0,1,1\n,0,0,0",
                         "\t\t\t\n\ta\tb\tc\n\t0\t1\t1\n\t0\t0\t0", ",,a,b,c\n,x,0,1,1\n,y,0,0,0",
                         ",Title,,\n\"\",\"0\",\"1\",\"1\"\n\"\",\"0\",\"0\",\"0\""});
  expect_outcomes({{",0,1\n,0,1\n,0,1\n,0,1\n,0,1\n1,0", "1:1: expected 0 or 1, found an empty"},
                   {"0,1\n0,1\n0,1\n0,1\n0,1\n,1,0", "6:1: expected 0 or 1, found an empty"},
                   {"0,1/,1,0", "1:6: expected 0 or 1, found an empty cell"}});
}

TEST(Tables, WordsMayStandBelowIfTheyCouldBeNoRow) {
  expect_all("011/000",
             {"011\n000\nThanks!", "0,1,1\n0,0,0\n\nPlease, what is wrong?\nIt is 3 for me",
              ",a,b,c\nx,0,1,1\ny,0,0,0\nName: board, dtype: int64",
              "0 1 1\n0 0 0\nProcess finished with exit code 0\n"});
  for (const std::string below :
       {"x 1 0", "0 l O", "1O1", "Total 0 1 1", "Sum 2 1 1", "None None None", "Next\n1 1 0",
        "Next\n1 x 0", "Next\n[[0,1],[1,0]]", "or 01 10 11 if you like"}) {
    const std::string result = read("0 1 1\n0 0 0\n" + below);
    EXPECT_TRUE(result.starts_with("3:")) << below << " gave " << result;
  }
  expect_outcomes({{"0,1\n0,0\nyes,no", R"(3:1: expected 0 or 1, found "yes")"}});
}

TEST(Tables, ACountOfCasesMayStandAboveTheirSizeLines) {
  expect_all("01/11 011/000/111",
             {"2\n2\n01\n11\n3\n011\n000\n111", "2\n2 2\n0 1\n1 1\n3 3\n011\n000\n111"});
  expect_outcomes({{"2\n2\n01\n11\n", "01/11 5:1: the input promises 2 cases, but ends after 1"},
                   {"2\n2\n01\n11\n10\n2\n01\n11", "5:1: the size line says 2x2, but more rows"}});
}

TEST(Around, PromptsDatesAndScoresAreNoCells) {
  expect_all("011/000",
             {">>> b = [[0,1,1],\n...      [0,0,0]]\n>>> ", "11/10/2020 [[0,1,1],[0,0,0]]",
              ">>> for r in b:\n...     print(*r)\n...\n0 1 1\n0 0 0\n>>> quit()",
              "2021/01/10\n011\n000"});
  expect_outcomes({
      {"100 / 111 tests passed\n[[0,1,1],[0,0,0]]\nOutput\n10\nExpected\n11", "011/000 1:1: note:"},
      {"101 / 110 / 011 is mine\n[[0,1,1],[0,0,0]]", "1:1: this looks like a board"},
      {"[[0,1,1],[0,0,0]]\nAnd\n10\n11", "011/000 3:1: this looks like a board"},
      {">>> show(b)\n0 1\n...\n1 0", R"(3:1: "..." means)"},
      {"...\n0 1\n1 0", R"(1:1: "..." means)"},
  });
}

TEST(Tables, ABoxMayBeDrawnAroundTheCells) {
  expect_all("011/000", {"┌─┬─┬─┐\n│0│1│1│\n├─┼─┼─┤\n│0│0│0│\n└─┴─┴─┘", "── 1 ──\n011\n000",
                         "╔═════╗\n║ 011 ║\n║ 000 ║\n╚═════╝"});
}

TEST(OneLine, SlashesOrBracketsSeparateTheRows) {
  expect_all("011/000",
             {"011/000", "\uFEFF011/000\r\n", "0,1,1/0,0,0", "0 1 1 / 0 0 0/", "011//000",
              "My board\n011/000 // two rows", "[0,1,1],[0,0,0]", "{0 1 1} {0 0 0}"});
  expect_all("011/000 01/11", {"011/000\n\n01/11\n"});
  expect_outcomes({
      {"011/0x0", R"(1:6: expected 0 or 1, found "x")"},
      {"011/00", "1:5: row 1 has 2 cells, but row 0 has 3"},
      {"x11/000/011", "1:1: found no board"},
      {"10/11\nBW\nWB", R"(10/11 2:1: expected 0 or 1, found "BW")"},
  });
}

TEST(OneLine, ADateOrAFractionBesideABoardIsNoBoard) {
  expect_outcomes({{"01/10/11\n011\n000", "1:1: this looks like a board"},
                   {"1/1\n[[0,1,1],[0,0,0]]", "011/000 1:1: note:"},
                   {"[[0,1,1],[0,0,0]]\n01/10/11", "011/000 2:1: this looks like a board"}});
}

TEST(OneLine, ADateWithOtherWordsOnItsLineIsNeverABoard) {
  expect_outcomes({{"Date: 01/10/11\n011/000", "1:10: this looks like a board"},
                   {"Week 10/11\n011/000", "011/000 1:9: note:"},
                   {"01/10/11 Monday\n011/000", "1:7: expected 0 or 1"},
                   {"011/000\nDate: 01/10/11\n011/000", "011/000 2:1: expected 0 or 1"}});
}

TEST(OneLine, ASizeLineMustAgreeWithTheBoard) {
  expect_all("011/000", {"2 3\n011/000", "Title\n2 3\n[0,1,1],[0,0,0]"});
  expect_all("01/11", {"2\n01/11"});
  expect_all("011/000 01/11", {"2\n011/000\n01/11"});
  expect_outcomes({{"3\n01/11", "1:1: the size line says 3x3, but the board is 2x2"},
                   {"3 2\n[0,1,1],[0,0,0]", "1:1: the size line says 3x2, but the board is 2x3"}});
}

TEST(Tables, ASizeThatLooksLikeCellsIsASizeOnlyWhereItCannotBeARow) {
  std::string rows = "0000000001";
  std::string cells = rows;
  for (int k = 1; k < 10; ++k) {
    rows += "\n0110000000";
    cells += "/0110000000";
  }
  expect_all(cells, {"10\n" + rows, "10 10\n" + rows});
  expect_all("10/01", {"10\n01"});
  expect_all("1/0", {"1\n0"});
  expect_all("0", {"1 1\n0"});
}

TEST(Tables, SizeLinesSeparateBoards) {
  expect_all("01/11 011/000", {"2\n01\n11\n\nNext\n2 3\n011\n000\n"});
}

TEST(Tables, ADamagedFirstRowIsNoHeader) {
  expect_outcomes({
      {"0 1 x 0\n0 1 1 0", R"(1:5: expected 0 or 1, found "x")"},
      {"x 1\n0 1", R"(1:1: expected 0 or 1, found "x")"},
      {"01x0\n0110", R"(1:3: expected 0 or 1, found "x")"},
      {"O11O\n0110", R"(1:1: expected 0 or 1, found "O11O")"},
      {"1201\n0110", R"(1:2: expected 0 or 1, found "2")"},
      {"Input: 011\n100\n100", R"(1:1: expected 0 or 1, found "Input:")"},
      {"b=011\n100\n100", R"(1:1: expected 0 or 1, found "b=011")"},
      {"A = 0 1\n1 0", R"(1:1: expected 0 or 1, found "A")"},
      {"Ture False\nFalse True", R"(1:1: expected 0 or 1, found "Ture")"},
      {"1,0,###\n0,1,###", R"(1:5: expected 0 or 1, found "###")"},
      {"###,0\n1,0", R"(1:1: expected 0 or 1, found "###")"},
      {"NaN,NaN\n0,1", R"(1:1: expected 0 or 1, found "NaN")"},
      {"#N/A,1,0\n0,1,0", R"(1:1: expected 0 or 1, found "#N/A")"},
      {"0,1,#VALUE!,oops\n0,1,0,1", R"(1:5: expected 0 or 1, found "#VALUE!")"},
      {",1,1\n0,1,0", "1:1: expected 0 or 1, found an empty cell"},
      {",0,1\n1,0,1\n0,1,0", "1:1: expected 0 or 1, found an empty cell"},
      {",0,1\n0,1,0\n0,1,0", "3:1: expected row 1's label"},
      {",1,2,3\n0,1,1,0\n0,1,1,0\n1,0,0,1", "4:1: expected row 2's label"},
      {"0 1\n0 0 1\n1 1 0", "2:1: row 1 has 3 cells, but row 0 has 2"},
  });
}

TEST(Tables, FaultsNameThePlaceAndTheCause) {
  expect_outcomes({
      {"01\n10\n01\n01\n1\n", "5:1: row 4 has 1 cell, but row 0 has 2"},
      {"0,1\n0,1\n0,1\n0,1\n0,3\n", R"(5:3: expected 0 or 1, found "3")"},
      {"0,1,1\n0,,1", "2:3: expected 0 or 1, found an empty cell"},
      {"0\t1\n0\t\t1", "2:4: expected 0 or 1, found an empty cell"},
      {"0\u00A01\n0\u00A0é", R"(2:3: expected 0 or 1, found "é")"},
      {"0 1\n0 ...", R"(2:3: "..." means)"},
      {"01 10\n10 01", R"(1:1: expected 0 or 1, found "01")"},
      {"1,0\t0,0\n0,0\t1,0", "1:5: this row separates its cells by both"},
      {"3\n010\n101\n", "4:1: the size line says 3x3, but the input ends after 2 rows"},
      {"2\n01\n10\n01\n", "4:1: the size line says 2x2, but more rows follow"},
      {"3\n01\n10\n", "2:1: the size line says 3x3, but row 0 has 2 cells"},
      {"0,1,2,3\n0,1,1\n", "1:1: the header has 4 columns, but row 0 has 3 cells"},
      {"A,B,C\n0,1,\n1,0,", "1:1: the header has 3 columns, but row 0 has 2 cells"},
      {"A,B,C\n0,1\n1,0", "1:1: the header has 3 columns"},
      {"01\n10\n[[1]]", "3:1: a board in brackets follows a table"},
      {"01\n1\xE9", "2:2: expected 0 or 1"},
      {std::string_view("\xFF\xFE"
                        "0\0",
                        4),
       "1:4: byte 0x00 is a control character"},
      {"01\n\x1b[2J", "2:1: byte 0x1B is a control character"},
  });
}

TEST(Cells, NumbersEqualToZeroOrOneAndBooleansAreCells) {
  expect_all("011/000", {"0. 1. 1.\n-0. 0.0 0e5", "0.000e+00,1.000e+00,+1\n0,0,0",
                         "0.0E+00 0.1000E+01 1\n0 .0 0", "false TRUE True\nFALSE False fAlSe",
                         "0,0;1,0;1,00\n0;0,0;0,0;", "\"0,0\";\"1,0\";1\n0;0;0", "0,1,1;\n0,0,0;"});
}

TEST(Cells, AnyOtherValueIsAnError) {
  for (const std::string value : {"2", "-1", "0.5", "NaN", "1e1", "10", "1.00000000000000000001",
                                  "1e-999", "1e", "yes", "\"1,0\""}) {
    EXPECT_TRUE(read("0,1\n1," + value).starts_with("2:3: expected 0 or 1")) << value;
  }
  expect_outcomes({{"0;1\n1;0,5", R"(2:3: expected 0 or 1, found "0,5")"}});
}

TEST(CodeJam, CountsThatLookLikeCellsAreCounts) {
  expect_all("01/11", {"1\n1\n01\n11\n"});
  std::string text = "10\n";
  std::string cells;
  for (int k = 0; k < 10; ++k) {
    text += "1\n10\n11\n";
    cells += k == 0 ? "10/11" : " 10/11";
  }
  expect_all(cells, {text});
}

TEST(CodeJam, TheCountsMustAgreeWithTheRows) {
  expect_outcomes({
      {"2\n1\n01\n10\n", "01/10 5:1: the input promises 2 cases, but ends after 1"},
      {"1\n2\n0110\n0110\n", "5:1: N = 2 means 4x4, but the input ends after 2 rows"},
      {"1\n2\n011\n", "3:1: N = 2 means 4x4, but row 0 has 3 cells"},
      {"1\n1\n01\n10\n01\n", "5:1: N = 1 means 2x2, but more rows follow"},
      {"1\n1\n01\n10\n1\n01\n10\n", "01/10 5:1: the input promises 1 case, but more follows"},
  });
}

TEST(Limits, InputPastALimitIsRefused) {
  const auto repeat = [](std::string_view part, std::size_t count) {
    std::string text;
    for (std::size_t k = 0; k < count; ++k) text += part;
    return text;
  };
  const auto refusal = [](const std::string& text) { return outcome(text, pack_rows_vector); };
  EXPECT_EQ(refusal(repeat("0", max_side)).size(), max_side);
  EXPECT_TRUE(refusal(repeat("0", max_side + 1)).ends_with("at most 1000000 cells a side"));
  EXPECT_EQ(refusal(repeat("0,", max_side + 1)), "1:1: a row has at most 1000000 cells");
  EXPECT_EQ(refusal(repeat("0\n", max_side + 1)), "1000001:1: a board has at most 1000000 rows");
  for (const char* line : {"011/100/100\n", "[0,1],[1,0]\n", "0,1/1,0\n", "0110/"}) {
    EXPECT_THAT(refusal(repeat(line, max_side / 4)), testing::HasSubstr("at most 1000000 bytes"));
  }
  EXPECT_EQ(refusal(repeat("[", 100)), "1:17: brackets nest at most 16 deep");
  EXPECT_TRUE(refusal("99999999999\n01\n").ends_with("at most 1000000 cells a side"));
  EXPECT_EQ(refusal("0 1\n0 " + repeat("z", 999)),
            "2:3: expected 0 or 1, found \"" + repeat("z", 24) + "\"...");
}

}  // namespace
}  // namespace chessboard::text
