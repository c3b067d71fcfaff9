"""Tries every sequence of swaps, shortest first. It is right, but only small boards finish."""

from collections.abc import Iterator
from itertools import combinations

Grid = tuple[tuple[int, ...], ...]


def is_chessboard(grid: Grid) -> bool:
    return all(cell == (grid[0][0] + r + c) % 2
               for r, row in enumerate(grid) for c, cell in enumerate(row))


def row_swaps(grid: Grid) -> Iterator[Grid]:
    for a, b in combinations(range(len(grid)), 2):
        rows = list(grid)
        rows[a], rows[b] = rows[b], rows[a]
        yield tuple(rows)


def one_swap_away(grid: Grid) -> Iterator[Grid]:
    yield from row_swaps(grid)
    for columns in row_swaps(tuple(zip(*grid))):
        yield tuple(zip(*columns))


def movesToChessboard(board: list[list[int]]) -> int:
    level = {tuple(tuple(row) for row in board)}
    seen = set(level)
    moves = 0
    while level:
        if any(map(is_chessboard, level)):
            return moves
        level = {after for grid in level for after in one_swap_away(grid)} - seen
        seen |= level
        moves += 1
    return -1
