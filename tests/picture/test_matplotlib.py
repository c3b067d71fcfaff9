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
