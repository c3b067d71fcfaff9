import json

import pytest

DAMAGED = "1110/0110/1001/1001"  # LeetCode's first example, with its corner flipped.


def test_the_flips_are_named_in_a_note_and_in_the_plan(chessboard):
    assert chessboard("solve", DAMAGED).stdout == "-1\n"
    result = chessboard("solve", "--repair", "--plan", DAMAGED)
    assert result.stdout.startswith("2\n  flip row 0, column 0\n  swap ")
    assert "flipping 1 cell, as (row, column): (0, 0)" in result.stderr


def test_a_healthy_board_is_answered_as_without_the_flag(chessboard):
    result = chessboard("solve", "--repair", "--json", "011/100/100")
    assert result.stdout == chessboard("solve", "--json", "011/100/100").stdout
    assert result.stderr == ""


def test_beyond_the_bound_a_note_says_how_many_flips_are_too_few(chessboard):
    result = chessboard("solve", "--repair", "/".join(["00000"] * 5))
    assert result.stdout == "-1\n" and "needs more than 2 flips" in result.stderr


@pytest.mark.parametrize(
    "change, reason",
    [
        ({}, None),
        ({"flips": []}, "invalid"),
        ({"flips": [[0, 1]]}, "invalid"),
        ({"flips": [[0, 4]]}, "outside the board"),
        ({"flips": [[0, 0], [1, 1], [1, 1]]}, "more than 1 flip"),
    ],
)
def test_verify_checks_the_flips(chessboard, change, reason):
    answer = json.loads(chessboard("solve", "--repair", "--json", DAMAGED).stdout)
    assert answer["flips"] == [[0, 0]]
    text = json.dumps({**answer, **change})
    verdict = chessboard("verify", DAMAGED, "-", input=text, status=int(bool(reason))).stdout
    assert reason in verdict if reason else verdict == "valid\n"


def test_verify_rejects_flips_that_undo_each_other_or_lead_to_no_plan(chessboard):
    board = "01010/10101/01010/10101/01010"
    answer = {"rows": 5, "columns": 5, "moves": 0, "flips": [[1, 1], [1, 1]], "swaps": []}
    assert "twice" in chessboard("verify", board, "-", input=json.dumps(answer), status=1).stdout
    answer = json.loads(chessboard("solve", "--json", "1" + board[1:]).stdout) | {"flips": [[0, 0]]}
    assert "plan" in chessboard("verify", board, "-", input=json.dumps(answer), status=1).stdout


def test_explain_blames_the_damaged_cell_and_no_healthy_row(chessboard):
    text = chessboard("explain", DAMAGED).stdout
    assert "One cell is damaged" in text and "│[1] 1  1  0   ?" in text
    assert [line.split()[0] for line in text.splitlines() if line.endswith("?")] == ["0", "0"]
