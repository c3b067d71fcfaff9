"""Wrong solutions, each `solve` with one part replaced. They test the judge and the suite."""

from collections import Counter

BUGS = {}


def bug(first_size, diagnosis):
    """Registers a solution that first fails at this size, with words that its diagnosis holds."""

    def register(function):
        BUGS[function.__name__] = (function, first_size, diagnosis)
        return function

    return register


def transposed(board):
    return [list(column) for column in zip(*board)]


def opposite(row):
    return [1 - cell for cell in row]


def two_kinds(board):
    return all(row in (board[0], opposite(board[0])) for row in board)


def balanced(line):
    return abs(2 * sum(line) - len(line)) <= 1


def mismatches(line, start):
    return sum(cell != (start + k) % 2 for k, cell in enumerate(line))


def cost(line):
    counts = [mismatches(line, start) for start in (0, 1)]
    return min(count for count in counts if count % 2 == 0) // 2


def first_lines(board):
    return board[0], [row[0] for row in board]


def solve(board, two_kinds=two_kinds, balanced=balanced, cost=cost):
    lines = first_lines(board)
    return sum(map(cost, lines)) if two_kinds(board) and all(map(balanced, lines)) else -1


@bug(2, "no rectangle check")
def no_rectangle_check(board):
    return solve(board, two_kinds=lambda board: True)


@bug(2, "no balance check")
def no_balance_check(board):
    def closer(line):
        return min(mismatches(line, 0), mismatches(line, 1)) // 2

    return solve(board, balanced=bool, cost=lambda x: cost(x) if balanced(x) else closer(x))


@bug(2, "one start colour")
def one_start_colour(board):
    return solve(board, cost=lambda line: cost(line) if len(line) % 2 else mismatches(line, 0) // 2)


@bug(3, "one start colour")
def corner_keeps_its_colour(board):
    return solve(board, cost=lambda line: mismatches(line, line[0]) // 2)


@bug(3, "minimum is taken at odd size")
def minimum_at_odd_size(board):
    return solve(board, cost=lambda line: min(mismatches(line, 0), mismatches(line, 1)) // 2)


@bug(3, "no halving")
def no_halving(board):
    return solve(board, cost=lambda line: 2 * cost(line))


@bug(2, "last row is skipped")
def skips_last_row(board):
    return solve(board, two_kinds=lambda board: two_kinds(board[:-1]))


@bug(2, "last column is skipped")
def skips_last_column(board):
    return solve(board, two_kinds=lambda board: two_kinds([row[:-1] for row in board]))


@bug(6, "both axes together")
def one_minimum_over_both_axes(board):
    if solve(board) < 0 or len(board) % 2:
        return solve(board)
    return min(sum(mismatches(line, start) for line in first_lines(board)) for start in (0, 1)) // 2


@bug(2, "balance of column 0")
def balance_of_row_0_only(board):
    row, column = first_lines(board)
    if not two_kinds(board) or not balanced(row):
        return -1
    return cost(row) + (cost(column) if balanced(column) else 0)


@bug(3, "every odd size")
def balance_is_exact(board):
    return solve(board, balanced=lambda line: 2 * sum(line) == len(line))


@bug(2, "not opposites")
def two_kinds_need_not_be_opposite(board):
    return solve(board, two_kinds=lambda board: len(set(map(tuple, board))) == 2)


@bug(4, "neither row 0 nor its opposite")
def each_row_has_its_opposite(board):
    def paired(board):
        counts = Counter(map(tuple, board))
        return all(opposite(row) in board and abs(count - counts[tuple(opposite(row))]) <= 1
                   for row, count in counts.items())

    return solve(board, two_kinds=paired)


@bug(3, "only the ones in each line are counted")
def counts_ones_in_every_line(board):
    return solve(board, two_kinds=lambda board: all(map(balanced, board + transposed(board))))


@bug(3, "Only the larger")
def larger_axis_only(board):
    return max(map(cost, first_lines(board))) if solve(board) >= 0 else -1


@bug(9, "right up to 8x8")
def compares_8_bit_masks(board):
    return solve(board, two_kinds=lambda board: two_kinds([row[:8] for row in board]))


@bug(30, "right up to 29x29")
def row_29_is_not_checked(board):
    return solve(board, two_kinds=lambda board: two_kinds(board[:29]))


@bug(11, "right up to 10x10")
def search_gives_up_after_8_swaps(board):
    return solve(board) if solve(board) <= 8 else -1


@bug(8, "have an unbalanced line")
def balance_within_a_quarter(board):
    def roughly(line):
        return abs(2 * sum(line) - len(line)) <= max(1, len(line) // 4)

    return solve(board, balanced=roughly, cost=lambda line: cost(line) if balanced(line) else 0)


@bug(5, "counts too many")
def only_adjacent_lines_swap(board):
    def adjacent(line):
        ones = [k for k, cell in enumerate(line) if cell]
        targets = [range(start, len(line), 2) for start in (0, 1)]
        return min(sum(abs(a - b) for a, b in zip(ones, target))
                   for target in targets if len(target) == len(ones))

    return solve(board, cost=adjacent)


@bug(5, "neither row 0 nor its opposite")
def checks_only_near_the_diagonal(board):
    def banded(board):
        pairs = [(r, c) for r in range(1, len(board)) for c in range(1, len(board))]
        return not any(board[0][0] ^ board[r][0] ^ board[0][c] ^ board[r][c]
                       for r, c in pairs if abs(r - c) <= 2)

    return solve(board, two_kinds=banded)
