"""What a report shows of the failing call."""

import re

import pytest
from conftest import command_in

TINY = ("--sizes", "1")  # Both boards have the answer 0.


def test_the_first_and_last_calls_of_helpers_have_their_arguments_as_they_were_given(judge):
    code = """def grow(items, *, by=1):
    items.append(by)
    return len(items)
def fail(): raise KeyError("no")
def movesToChessboard(board):
    items = []
    sizes = [grow(items) for _ in range(10)]
    try: fail()
    except KeyError: pass
    return max(sizes, key=lambda size: size)"""
    report = judge("a.py", code, *TINY, verdict="wrong-answer")
    assert [call["number"] for call in report["calls"]] == [1, 2, 3, 4, 8, 9, 10, 11]
    assert report["calls"][1] == {"number": 2, "function": "grow", "result": "2", "line": 3,
                                  "arguments": {"items": "[1]", "by": "1"}}
    assert report["calls"][-1]["result"] is None
    assert report["caught"] == [{"line": 4, "error": "KeyError: 'no'"}]
    assert "caught" not in report["diagnosis"]  # That one may be raised on purpose.


def test_an_error_that_ends_the_call_or_a_loop_was_not_caught(judge):
    code = """def numbers(): yield 1
def movesToChessboard(board):
    for number in numbers(): any(k for k in numbers())
    try: return 1 // 0
    finally: number = 2"""
    report = judge("a.py", code, *TINY, verdict="runtime-error")
    assert "caught" not in report and "calls" not in report


@pytest.mark.parametrize("statement, is_changed", [
    ("board[0][0] ^= 1", True), ("board.pop()", True), ("board = [[7]]", False),
    ("board[0][0] ^= 1; board[0][0] ^= 1", False)])
def test_a_changed_board_is_told(judge, statement, is_changed):
    code = f"def movesToChessboard(board):\n    {statement}\n    return 5"
    report = judge("a.py", code, *TINY, verdict="wrong-answer")
    assert report.get("changed_board", False) == is_changed


@pytest.mark.parametrize("body, numbers", [
    (" if b:\n  return -1", [2, 3]),
    (" if (b and\n   len(b)):\n  return -1", [2, 3, 4]),
    (" if not b:\n  pass\n else:\n  return -1", [2, 3, 4, 5]),
    (" if not b:\n  return 0\n return -1", [4]),
    (" for row in b:\n  if row: return -1", [3]),
    (" try:\n  b.typo\n except AttributeError:\n\n  # Why\n  b = 0\n  return -1", [4, 8]),
])
def test_the_deciding_line_stands_below_its_condition(chessboard, tmp_path, body, numbers):
    (tmp_path / "a.py").write_text("def movesToChessboard(b):\n" + body)
    shown = chessboard("judge", "a.py", *TINY, status=1).stdout
    assert list(map(int, re.findall(r"^ +(\d+) \| ", shown, re.M))) == numbers


def test_the_answer_is_given_in_two_parts(chessboard, tmp_path):
    (tmp_path / "a.py").write_text("def movesToChessboard(b): return 0")
    board = "11100/00011/00011/11100/11100"
    shown = chessboard("judge", "a.py", "--board", board, status=1).stdout
    assert "Expected: 2, which is 1 swap of rows and 1 of columns" in shown


def test_a_report_on_the_largest_board_is_short_whatever_the_solution_does(chessboard, tmp_path):
    (tmp_path / "a.py").write_text("""def copy(rows, more): return [row[:] for row in rows]
def movesToChessboard(board):
    for k in range(40): globals()[f"v{k}"] = copy(board[1:], k); print(board[0] * 9)
    a, b, c, d, e, f, g, h = (v1, v2, v3, v4, v5, v6, v7, v8)
    board.reverse()
    if board[0][0]: raise ValueError("long " * 99)
    return 77""")
    shown = chessboard("judge", "a.py", "--sizes", 30, "--time-limit", 20, status=1).stdout
    assert len(shown.encode()) <= 4000 and "Board, 30x30" in shown
    assert re.search(r"\[\d+ lines more", shown)
    again = chessboard(*command_in(shown), status=1).stdout
    assert "v8 = " in again and "more]" not in again


def test_globals_and_any_number_of_variables_are_shown(judge):
    names = [f"v{k}" for k in range(40)]
    code = (f"total = 3\nunused = 4\ndef movesToChessboard(b):\n  {' = '.join(names)} = 1\n"
            "  return total")
    variables = judge("a.py", code, *TINY, verdict="wrong-answer")["variables"]
    assert variables.keys() == {"b", "total", *names}
