"""A 5x8 table as 0.3.0's `generate` saved it, and that release's answer. Never regenerate them."""

from pathlib import Path

import pytest

SAVED = Path(__file__).parent / "0.3.0"


@pytest.mark.parametrize("name", ["table.txt", "table.csv"])
def test_a_table_that_is_not_square_opens_whole_by_each_upgrade_step(chessboard, name):
    table, answer = SAVED / name, SAVED / "table.json"
    assert "--grid 5x8" in chessboard("solve", table, status=2).stderr
    for grid in ["auto", "5x8"]:
        assert chessboard("verify", table, answer, "--grid", grid).stdout == "valid\n"
    assert chessboard("verify", "-", answer, input="5 8\n" + table.read_text()).stdout == "valid\n"
