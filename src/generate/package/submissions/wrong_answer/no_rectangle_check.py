#!/usr/bin/env python3
"""Wrong: it looks only at row 0 and column 0."""

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
lines = board[0], [row[0] for row in board]
misplaced = [sum(cell != k % 2 for k, cell in enumerate(line)) for line in lines]
swaps = sum(m if m % 2 == 0 and (n % 2 or 2 * m < n) else n - m for m in misplaced) // 2
print(swaps if all(abs(2 * sum(line) - n) <= 1 for line in lines) else -1)
