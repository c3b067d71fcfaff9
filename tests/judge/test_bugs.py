import inspect
import re

import bugs
import pytest
from conftest import sizes


def code_of(name):
    return f"{inspect.getsource(bugs)}\nmovesToChessboard = {name}\n"


def test_the_solution_that_the_bugs_alter_is_accepted(judge):
    judge("right.py", code_of("solve"), *sizes("5-8"), verdict="accepted")


@pytest.mark.parametrize("name", bugs.BUGS)
def test_a_bug_is_caught_at_its_smallest_size_and_diagnosed(judge, name):
    function, size, diagnosis = bugs.BUGS[name]
    report = judge("wrong.py", code_of(name), verdict="wrong-answer")
    assert len(report["board"]) == size
    assert report["expected"] == bugs.solve(report["board"]) == report["proof"]["moves"]
    assert report["actual"] == function(report["board"])
    assert diagnosis.lower() in report["diagnosis"].lower()


def test_no_mistake_is_named_if_one_late_board_disagrees(judge):
    code = code_of("lambda board: solve(board) if len(board) == 30 else no_halving(board)")
    assert "halving" not in judge("wrong.py", code, verdict="wrong-answer")["diagnosis"]


def test_no_mistake_is_named_for_failures_that_it_does_not_predict(judge):
    code = code_of("lambda board: solve(board, balanced=lambda line: sum(line) == len(line) // 2)")
    report = judge("wrong.py", code, "--sizes", 5, verdict="wrong-answer")
    assert "colour" not in report["diagnosis"]


def test_sizes_outside_leetcodes_range_can_be_asked_for(judge):
    code = code_of("lambda board: solve(board, lambda b: two_kinds([row[:64] for row in b]))")
    judge("wide.py", code, "--sizes", "1-3", verdict="accepted")
    assert len(judge("wide.py", code, "--sizes", "60-100", verdict="wrong-answer")["board"]) == 65


def test_the_table_of_mistakes_in_the_docs_is_true(root):
    names = ["no_rectangle_check", "no_balance_check", "skips_last_row", "one_start_colour",
             "minimum_at_odd_size", "no_halving", "one_minimum_over_both_axes"]
    text = (root / "docs/algorithm.md").read_text().split("## Common mistakes")[1]
    rows = re.findall(r"`([01/]+)` \| (-?\d+) \| (-?\d+) \|", text)
    for name, (cells, right, given) in zip(names, rows, strict=True):
        function, size, _ = bugs.BUGS[name]
        board = [list(map(int, row)) for row in cells.split("/")]
        assert (len(board), bugs.solve(board), function(board)) == (size, int(right), int(given))


def test_the_balance_check_is_not_blamed_where_the_counts_do_not_decide(judge):
    # It loses the last cell of row 0, so it misses some lines that are one cell from balanced.
    code = code_of("lambda b: solve(b, balanced=lambda line: balanced([*line[:-1], 1 - line[0]]),"
                   " cost=lambda line: cost(line) if balanced(line) else sum(line))")
    assert "balance check" not in judge("wrong.py", code, verdict="wrong-answer")["diagnosis"]
