#!/usr/bin/env python3
"""Every row must be row 0 or its opposite. Then row 0 and column 0 are fixed separately."""


def costs(line: list[int]) -> list[int]:
    """The swaps to each alternating pattern that has as many ones as the line."""
    patterns = [[(start + k) % 2 for k in range(len(line))] for start in (0, 1)]
    return [sum(a != b for a, b in zip(line, p)) // 2 for p in patterns if sum(p) == sum(line)]


board = [list(map(int, input().split())) for _ in range(int(input()))]
kinds = board[0], [1 - cell for cell in board[0]]
across, down = costs(board[0]), costs([row[0] for row in board])
print(min(across) + min(down) if across and down and all(row in kinds for row in board) else -1)
