"""What is special to Java."""

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("public int movesToChessboard(int[][] board) {", "}",
         'System.out.print("seen");', "return board[0][1];", "System.exit(0); return 0;",
         "for (List<int[]> all = new ArrayList<>();;) all.add(new int[1 << 22]);")
PROGRAM = """package school;
public class Main { public static void main(String[] args) { System.out.println(0); } }
"""

FORMS = {
    "package": """/* class Note { */ package my.leetcode;
        import javafx.util.Pair;
        import java.sql.*;
        public class Solution {
          Date clashesWithJavaUtil;
          public int movesToChessboard(int[][] b) { return new Pair<>(0, "}").getKey(); }
          public static void main(String[] args) { System.exit(1); }
        }""",
    "inner": """package java.homework;
        public final class TransformToChessboard {
          class Solution { int movesToChessboard(int[][] b) { return IntStream.of(0).sum(); } }
        }
        class Pair {}
        class Driver {}""",
    "bare": """import java.time.Duration;
        // class Solution {
        private int zero() { return new Pair<>(0, Duration.ZERO).getKey(); }
        public static int movesToChessboard(int[][] b) { return new Solution().zero(); } // end""",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_accepted_as_people_keep_it(judge, form):
    judge("a.java", FORMS[form], *TINY, verdict="accepted")


def test_an_error_shows_the_line_as_it_was_written(judge):
    code = "int movesToChessboard(int[][] b) { return new ArrayList<>().size() + typo; }"
    output = judge("a.java", code, verdict="compile-error")["output"]
    assert output.startswith("a.java:1: error: cannot find symbol")
    assert f"\n{code}\n{' ' * code.index('typo')}^" in output
    assert "import" not in output


def test_a_class_beside_the_file_is_found_and_its_neighbours_do_no_harm(judge, tmp_path):
    (tmp_path / "Helper.java").write_text("class Helper { static int zero; }")
    for name in ("Solution.java", "Driver.java"):
        (tmp_path / name).write_text("not Java")
    code = "class Solution { int movesToChessboard(int[][] b) { return Helper.zero; } }"
    judge("a.java", code, *TINY, verdict="accepted")
    assert not list(tmp_path.glob("*.class"))


def test_a_slow_leak_is_accepted(judge, example):
    leak = "static List<byte[]> kept = new ArrayList<>(); { kept.add(new byte[55000]); }"
    code = example("java").replace("class Solution {", "class Solution {" + leak)
    assert leak in code
    judge("a.java", code, "--sizes", "5-6", verdict="accepted")
