"""The profile, and what the judge concludes from it."""

import json
import re
import shlex
from collections import Counter

import bugs
import pytest
from conftest import command_in, only_if_thorough
from styles import COUNTING_ROWS, SLIPS, STRINGS

SIZES = ("--sizes", "8-18")  # Below 8, all the solvable boards would be tried.


def kind_of(board):
    row, column = bugs.first_lines(board)
    if bugs.solve(board) >= 0:
        needs = (bugs.cost(column) > 0) + 2 * (bugs.cost(row) > 0)
        return ["solved", "row-swaps", "column-swaps", "both-swaps"][needs]
    faults = {"odd-rectangle": not bugs.two_kinds(board), "unbalanced-row": not bugs.balanced(row),
              "unbalanced-column": not bugs.balanced(column)}
    found = [name for name in faults if faults[name]]
    return found[0] if len(found) == 1 else "several-faults"


@pytest.mark.parametrize("style", range(len(SLIPS)))
def test_each_slip_in_a_right_solution_gets_its_diagnosis(chessboard, tmp_path, style):
    if style > 0:
        only_if_thorough()  # test_bugs.py has like slips in one more style.
    code, slips = list(SLIPS.items())[style]
    # A count of rows lets few large boards through, so its slips need the small ones.
    sizes = ("--sizes", "3-6") if code == COUNTING_ROWS else SIZES
    for old, new, words in [("def", "def", ""), *slips]:
        assert old in code
        (tmp_path / "a.py").write_text(code.replace(old, new))
        result = chessboard("judge", "--json", *sizes, "a.py", status=int(old != new))
        report = json.loads(result.stdout)
        assert words.lower() in report.get("diagnosis", report["message"]).lower(), (old, new)


@pytest.mark.parametrize("flags", [(), ("--stdin",)])
def test_the_profile_counts_each_kind_and_each_size_has_them_all(judge, tmp_path, flags):
    record = f"print(b, file=open('{tmp_path}/seen', 'a'))"
    code = STRINGS.replace("rows =", f"{record}; rows =") + """
if __name__ == '__main__':
    print(movesToChessboard([[*map(int, input().split())] for _ in range(int(input()))]))"""
    report = judge("a.py", code, "--sizes", "11-12", "--no-sandbox", *flags, verdict="accepted")
    boards = list(map(json.loads, (tmp_path / "seen").read_text().splitlines()))
    counts = Counter((kind_of(board), ["even", "odd"][len(board) % 2]) for board in boards)
    assert len(counts) == 16
    assert {(row["kind"], row["parity"]): row["passed"] for row in report["profile"]} == counts


def test_a_crash_ends_only_its_own_kind_and_nothing_is_claimed_of_the_rest_of_it(judge):
    report = judge("a.py", STRINGS.replace("if any(abs", "if all(abs"), *SIZES,
                   verdict="runtime-error")
    failed = {row["kind"] for row in report["profile"] if row["passed"] < row["tried"]}
    assert failed == {"unbalanced-row", "unbalanced-column"}
    assert all(row["tried"] for row in report["profile"] if row["kind"] not in failed)
    assert "diagnosis" not in report


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
def test_a_brute_force_is_told_which_sizes_would_finish(chessboard, request, root, flags):
    if not flags:
        request.getfixturevalue("sandbox")
    # It takes a millisecond at size 3. Above that, it is made to search for ever.
    code = (root / "examples/brute_force.py").read_text()
    (chessboard.folder / "a.py").write_text(
        code + "search = movesToChessboard\ndef movesToChessboard(b):\n"
               "  while len(b) > 3: pass\n  return search(b)\n")
    shown = chessboard("judge", "a.py", "--time-limit", 0.3, *flags, status=1).stdout
    assert re.search(r"right up to 3x3.*search\s+through\s+the\s+swaps", shown, re.S)
    advice = ["judge", "a.py", "--time-limit", "0.3", *flags, "--sizes", "2-3"]
    assert f"  chessboard {' '.join(advice)}\n" in shown
    assert chessboard(*advice).stdout.startswith("Accepted")


def test_the_command_at_the_end_runs_that_board_again(chessboard, tmp_path):
    name = "-it's $(mine).py"
    (tmp_path / name).write_text("def movesToChessboard(b):\n    print('saw', b)\n    return -1\n")
    shown = chessboard("judge", "--sizes", 2, "--time-limit", 7.5, "--", name, status=1).stdout
    assert " --time-limit 7.5 " in shown and shown.count("chessboard explain") == 1
    assert chessboard(*shlex.split(shown.splitlines()[-1])[1:]).stdout
    shown = chessboard(*command_in(shown), status=1).stdout
    assert "Expected: 0" in shown and "Returned: -1" in shown and "saw [[0, 1], [1, 0]]" in shown


def test_each_of_the_learners_own_boards_is_shown(judge):
    report = judge("a.py", "def movesToChessboard(b): return 0",
                   "--board", "[[0,1],[1,0]] [[1,1],[1,1]]", verdict="wrong-answer")
    assert [(one["verdict"], one["expected"], one["actual"]) for one in report["boards"]] == [
        ("accepted", 0, 0), ("wrong-answer", -1, 0)]


@pytest.mark.parametrize("body, has_table", [
    ("return 7 * b[0][0]", False), ("return typo", False), ("return -(len(b) != 3)", True)])
def test_the_table_of_kinds_is_left_out_where_it_says_nothing(
        chessboard, tmp_path, body, has_table):
    (tmp_path / "a.py").write_text(f"def movesToChessboard(b): {body}")
    shown = chessboard("judge", "a.py", "--sizes", "2-3", status=1).stdout
    assert ("Kinds of board" in shown) == has_table
