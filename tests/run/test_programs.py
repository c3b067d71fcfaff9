"""Whole programs, which get one board a process on standard input."""

import json

import bugs
import pytest

SMALL = ("--sizes", "2")
# In seconds. Each board costs a start, Java's is the slowest, and a learner waits for them all.
SLOWEST_START, LONGEST_WAIT = 0.06, 60
READ = "n = int(input()); board = [list(map(int, input().split())) for _ in range(n)]\n"


@pytest.fixture
def right(example):
    """A right program that also has the function."""
    return example("py") + READ + "print(' \\n', Solution().movesToChessboard(board), '\\r\\n')\n"


def executable(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return path


def test_white_space_around_the_answer_does_not_matter(judge, right):
    assert judge("a.py", right, "--stdin", *SMALL, verdict="accepted")["passed"] == 16


def test_a_program_that_names_the_function_needs_no_flag(judge, right):
    # Its function takes the size too, so the judge cannot call it.
    code = right.replace("self, board", "self, n, board").replace("(board), ", "(n, board), ")
    assert "as a whole program" in judge("a.py", code, *SMALL, verdict="accepted")["notes"][0]


@pytest.mark.parametrize("end", ["", "print(moveToChessboard([[0]]))"])
def test_a_misspelt_function_is_told_both_names(judge, end):
    code = "def helper(): pass\ndef moveToChessboard(board):\n    return 0\n" + end
    message = judge("a.py", code, *SMALL, verdict="compile-error")["message"]
    assert "no function movesToChessboard, but it has moveToChessboard" in message


@pytest.mark.parametrize("read", ["input()", "open('/dev/stdin').read()"])
def test_a_program_that_reads_a_board_and_crashes_is_shown_its_crash(judge, read):
    code = f"def solve():\n    {read}\n    typo\nif __name__ == '__main__': solve()"
    report = judge("a.py", code, *SMALL, verdict="runtime-error")
    assert "NameError" in report["output"] and report["line"] == 3


@pytest.mark.parametrize("printed, actual", [("-1 -1", '"-1 -1"'), ("-1.0", "-1.0"), ("7", 7)])
def test_any_other_output_is_a_wrong_answer(judge, printed, actual):
    report = judge("a.py", f"print('{printed}')", *SMALL, verdict="wrong-answer")
    assert report["actual"] == actual


def test_a_failing_exit_is_a_runtime_error_even_after_the_right_answer(judge):
    report = judge("a.py", READ + "print(-1); exit(3)", *SMALL, verdict="runtime-error")
    assert "exit status 3" in report["message"] and report["output"] == "-1\n"


def test_a_program_has_a_time_limit(judge):
    judge("a.py", READ + "while True: pass", "--sizes", 1, "--time-limit", 0.1,
          verdict="time-limit")


@pytest.mark.parametrize("impossible, verdict",
                         [("IMPOSSIBLE", "accepted"), ("-1", "wrong-answer")])
def test_code_jams_form_is_read_and_written(judge, impossible, verdict):
    code = ("assert [input(), input()] == ['1', '1']\n"
            f"print('Case #1:', 0 if input() + input() in ('0110', '1001') else '{impossible}')")
    judge("a.py", code, "--codejam", "--sizes", "1-3", verdict=verdict)


def test_a_few_hundred_boards_still_catch_each_bug(chessboard, tmp_path):
    # It records each board, and has it solved.
    script = f'#!/bin/sh\ntee -a "{tmp_path}/seen" | "{chessboard.path}" solve\n'
    file = executable(tmp_path / "a", script)
    report = json.loads(chessboard("judge", "--json", "--no-sandbox", file).stdout)
    lines = iter((tmp_path / "seen").read_text().splitlines())
    boards = [[list(map(int, next(lines).split())) for _ in range(int(n))] for n in lines]
    assert len(boards) == report["passed"]
    assert len(boards) * SLOWEST_START <= LONGEST_WAIT
    sizes = [len(board) for board in boards]
    assert sum(a > b for a, b in zip(sizes, sizes[1:])) == 1  # The sample, and then the rest.
    assert len({str(board) for board in boards if len(board) == 2}) == 16
    assert len({str(b) for b in boards if len(b) == 3 and bugs.solve(b) >= 0}) == 18
    for name, (function, *_) in bugs.BUGS.items():
        assert any(function(board) != bugs.solve(board) for board in boards), name


@pytest.mark.parametrize("text", ["puts 0\n", "#!/no/such/ruby\nputs 0\n"])
def test_a_script_that_cannot_start_gets_no_verdict(chessboard, tmp_path, text):
    result = chessboard("judge", executable(tmp_path / "a.rb", text), status=2)
    assert "a first line that names an installed program" in result.stderr


def test_only_the_part_between_a_plugins_markers_is_judged(judge):
    code = ("import absent\n# @lc code=start\ndef movesToChessboard(b):\n    1 / 0\n"
            "# @lc code=end\n(")
    assert 'line 4' in judge("a.py", code, *SMALL, verdict="runtime-error")["output"]


def test_the_help_lists_each_languages_folder(chessboard, root):
    listed = chessboard("judge", "--help").stdout.split()
    starters = list(root.glob("src/languages/*/starter.*"))
    assert starters and all(starter.suffix in listed for starter in starters)
