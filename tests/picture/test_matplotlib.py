"""Boards as matplotlib draws them with its default settings."""

import json

import pytest
from matplotlib.figure import Figure


def with_digits(axes, board):
    axes.imshow(board)
    for r, row in enumerate(board):
        for c, value in enumerate(row):
            axes.text(c, r, value, ha="center", va="center", color="k" if value else "w")


PLOTS = {
    "imshow": lambda axes, board: axes.imshow(board),
    "grey with a title": lambda axes, board: (axes.imshow(board, "gray"), axes.set_title("Board")),
    "no axes": lambda axes, board: (axes.imshow(board, "gray"), axes.axis("off")),
    "grid": lambda axes, board: (axes.imshow(board), axes.grid()),
    "matshow": lambda axes, board: axes.matshow(board),
    "pcolormesh": lambda axes, board: axes.pcolormesh(board[::-1]),
    "digits": with_digits,
}


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_gives_its_own_board(chessboard, tmp_path, plot):
    # At 30x30, a digit is as large as its cell.
    for size in (3, 5, 8, 13, 20 if plot == "digits" else 30):
        literal = chessboard("generate", "--size", size, "--seed", 1).stdout
        figure = Figure()
        PLOTS[plot](figure.subplots(), json.loads(literal))
        figure.savefig(tmp_path / "b.png")
        expected = chessboard("solve", "--json", input=literal).stdout
        assert chessboard("solve", "b.png", "--grid", size, "--json").stdout == expected, size


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_with_plain_outer_lines_gets_no_count(chessboard, tmp_path, plot):
    read = 0
    for rows in ("0000 0100 0010 0000", "1111 1011 1101 1111", "0011 1100 0000 0000",
                 "111111 101011 110101 101011 110101 111111"):
        board = [list(map(int, row)) for row in rows.split()]
        figure = Figure()
        PLOTS[plot](figure.subplots(), board)
        figure.savefig(tmp_path / "b.png")
        process = chessboard.start("solve", "b.png", "--grid", len(board), stdout=-1, text=True)
        printed = process.communicate()[0]
        assert printed in ("", "-1\n"), rows
        read += printed != ""
    assert read >= (1 if plot == "no axes" else 3)
