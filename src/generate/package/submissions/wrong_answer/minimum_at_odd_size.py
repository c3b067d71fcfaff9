#!/usr/bin/env python3
"""Wrong: it takes the closer pattern, but at odd size only one pattern can be reached."""

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
lines = board[0], [row[0] for row in board]
misplaced = [sum(cell != k % 2 for k, cell in enumerate(line)) for line in lines]
balanced = all(abs(2 * sum(line) - n) <= 1 for line in lines)
two_kinds = all(row in (board[0], [1 - cell for cell in board[0]]) for row in board)
print(sum(min(m, n - m) // 2 for m in misplaced) if balanced and two_kinds else -1)
