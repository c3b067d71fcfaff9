"""The deciding line, warnings, crashes in plain words, and files whose own code stops early."""

import json

import pytest
from conftest import only_if_thorough

TINY = ("--sizes", "1")  # Both boards have the answer 0.

# Line 2 has a helper, and line 5 the outer function's return, which calls it.
SHAPES = {
    "py": "def helper(n):\n if n: return {}\n return 0\n"
          "def movesToChessboard(b):\n return helper(1)",
    "js": "function helper(n) {{\n if (n) return {}\n else return 0 }}\n"
          "class Solution {{ movesToChessboard(b) {{\n"
          " return [1].map(n => {{\nreturn helper(n) }})[0] }} }}",
    "ts": "function helper(n: number | null): number {{\n if (n) return {}\n return 0 }}\n"
          "function movesToChessboard(b: number[][]): number {{\n return helper(1) }}",
    "c": "int helper(int n) {{\n if (n) return {};\n else return 0; }}\n"
         "int movesToChessboard(int** b, int n, int* s) {{\n return helper(1); }}",
    "cpp": "#include <vector>\nconstexpr int helper(int n) {{ if (n) return {};\n"
           " else return 0; }} static_assert(helper(1));\n"
           "int movesToChessboard(std::vector<std::vector<int>>&) {{\n"
           " return [](int n) {{\n return helper(n); }}(1); }}",
    "java": "class Solution {{ int helper(int n) {{\n if (n > 0) return {};\n else return 0; }}\n"
            "int movesToChessboard(int[][] chessboard) {{\n return helper(1); }} }}",
    "go": "func helper(n int) int {{\n if n > 0 {{ return {} }}\n return 0 }}\n"
          "func movesToChessboard(b [][]int) int {{\n return helper(1)\n}}",
}


@pytest.mark.parametrize("extension", SHAPES)
@pytest.mark.parametrize("value, line", [("-1", 2), ("-1 + 8", 5)])
def test_the_line_is_a_helpers_minus_one_or_else_the_outer_return(judge, extension, value, line):
    if extension not in ("js", "py") and line == 5:
        only_if_thorough()  # test_trace.py has the outer return in each language.
    code = SHAPES[extension].format(value)
    assert judge(f"a.{extension}", code, *TINY, verdict="wrong-answer")["line"] == line


@pytest.mark.parametrize("value, line", [("n < 0 ? 3 : -1", 2), ("n > 0 ? -1 : 3", 2),
                                         ("Math.min(n ? -1 : 3, -1)", 5)])
def test_a_side_of_a_choice_counts_if_it_is_what_is_returned(judge, value, line):
    assert judge("a.js", SHAPES["js"].format(value), *TINY, verdict="wrong-answer")["line"] == line


def test_a_minus_one_from_arithmetic_is_not_the_deciding_line(judge):
    code = "def sign(c): return 1 - 2 * c\ndef movesToChessboard(b):\n sign(1)\n return -1"
    assert judge("a.py", code, *TINY, verdict="wrong-answer")["line"] == 4


def test_a_function_that_never_returns_is_not_given_a_helpers_line(judge):
    code = "function helper() { return 1 }\nfunction movesToChessboard() { helper() }"
    assert judge("a.js", code, *TINY, verdict="wrong-answer")["line"] == 2


UNTOUCHED = {
    "a.js": """#!/usr/bin/env node
        /* it's */ "use strict"
        function movesToChessboard() { // don't return
          if (this && this !== undefined) return 9
          const texts = ["\\" return", ' return ', `
            return`, /return/.source, { return: "ab" }.return]
          return texts.join("").replace(/\\s/g, "").length - 27
        }""",
    "a.cpp": """#include <vector>
        #define GIVE(x) return x
        int movesToChessboard(std::vector<std::vector<int>>&) {
          static_assert(1'0 == 10 && R"x(" return)x"[2] == 'r' && '"' && " return"[1] == 'r');
          GIVE(0);
        }""",
    "a.go": "func none() int8 { return -1 }\n"
            "func movesToChessboard(b [][]int) int { return int(none()) + 1 }",
}


@pytest.mark.parametrize("name, line", [("a.js", 7), ("a.cpp", 5), ("a.go", 2)])
def test_probes_leave_strings_and_comments_alone(judge, name, line):
    report = judge(name, UNTOUCHED[name], "--board", "[[1,1],[1,1]]", verdict="wrong-answer")
    assert (report["actual"], report.get("line")) == (0, line)


def test_code_that_probes_would_change_gets_its_own_answer_and_no_line(judge):
    code = 'const f = () => 10;\nconst movesToChessboard = () => { return `${f}`.length; };'
    report = judge("a.js", code, *TINY, verdict="wrong-answer")
    assert report["actual"] == 8 and "line" not in report and "different" not in report["diagnosis"]


def test_a_compile_error_quotes_the_learners_own_text(judge):
    code = "int movesToChessboard(int** b, int n, int* s) {\n n = 1 return -1; }"
    output = judge("a.c", code, *TINY, verdict="compile-error")["output"]
    assert "before 'return'" in output and "n = 1 return -1; }" in output


@pytest.mark.parametrize("name, code, words", [
    ("a.c", "int movesToChessboard(int** b, int n, int* s) {\n return b[0][n]; }",
     "a read or write outside an array (heap-buffer-overflow)"),
    ("a.c", "int movesToChessboard(int** b, int n, int* s) {\n return 1 / (n - 1); }",
     "undefined behaviour: division by zero"),
    ("a.cpp", "#include <vector>\nint movesToChessboard(std::vector<std::vector<int>>& b) "
     "{ return b[0].at(3); }", "an index outside a container: at(3), where the size is 1"),
    ("a.go", "func movesToChessboard(b [][]int) int {\n return b[0][3] }",
     "a panic: index out of range [3] with length 1"),
    ("a.rs", "fn moves_to_chessboard(b: Vec<Vec<i32>>) -> i32 {\n b[0][3] }",
     "a panic: index out of bounds: the len is 1 but the index is 3"),
], ids=["bounds", "division", "at", "go", "rust"])
def test_a_crash_is_told_in_plain_words(judge, name, code, words):
    report = judge(name, code, *TINY, verdict="runtime-error")
    assert f"with {words}" in report["message"]
    assert report["line"] == 2


def test_each_crash_at_another_place_keeps_its_own_line(judge):
    code = """int movesToChessboard(int** b, int n, int* s) {
        if (n == 2) return b[0][n];
        return b[1][n]; }"""
    report = judge("a.c", code, "--sizes", "2-3", verdict="runtime-error")
    assert report["line"] == 2 and "a.c:3" in report["crash"]


@pytest.mark.parametrize("name, code, cause", [
    ("a.py", "def movesToChessboard(b): return 0\nassert movesToChessboard([])", "AssertionError"),
    ("a.py", "def movesToChessboard(b): return 0\ninput()", "EOFError"),
    ("a.py", "def movesToChessboard(b): return 0\nsys.exit(3)", "exit()"),
    ("a.js", "const movesToChessboard = () => 0\nrequire('assert')(false)", "AssertionError"),
    ("a.mjs", "export const movesToChessboard = () => 0\nnull.x", "TypeError"),
    ("a.ts", "const movesToChessboard = (): number => 0\nprocess.exit(0)", "process.exit()"),
], ids=["assert", "input", "exit", "js", "module", "ts"])
def test_a_function_is_judged_though_its_file_then_stops(judge, name, code, cause):
    report = judge(name, code, *TINY, verdict="accepted")
    assert f"stopped at line 2, with {cause}" in json.dumps(report)


def test_warnings_quote_the_learners_lines_and_leave_out_the_noise(judge):
    code = """int movesToChessboard(int** b, int n, int* s) {
        for (unsigned k = 0; k < n; k++) if (n & 2 == 0) return -1;
        return 5; }"""
    warnings = judge("a.c", code, *TINY, verdict="wrong-answer")["warnings"]
    assert warnings.startswith("a.c:2:") and warnings.count("warning:") == 1
    assert "if (n & 2 == 0) return -1;" in warnings


def test_variables_have_a_dicts_own_order_and_the_fields_of_self(judge):
    code = """class Solution:
    def movesToChessboard(self, board):
        self.seen = {2: 0, 1: 0}
        return 5"""
    report = judge("a.py", code, *TINY, verdict="wrong-answer")
    assert report["variables"]["self.seen"] == "{2: 0, 1: 0}"
