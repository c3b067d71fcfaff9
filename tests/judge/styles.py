"""A right solution in each of four styles, and slips that a learner might make in it.

A slip is (old text, new text, words that its diagnosis must hold).
"""

CORNER_XOR = """
def movesToChessboard(b):
    n = len(b)
    for i in range(n):
        for j in range(n):
            if b[0][0] ^ b[i][0] ^ b[0][j] ^ b[i][j]: return -1
    top, left = sum(b[0]), sum(row[0] for row in b)
    if not n // 2 <= top <= (n + 1) // 2: return -1
    if not n // 2 <= left <= (n + 1) // 2: return -1
    rows = sum(b[i][0] == i % 2 for i in range(n))
    columns = sum(b[0][i] == i % 2 for i in range(n))
    if n % 2:
        if rows % 2: rows = n - rows
        if columns % 2: columns = n - columns
    else:
        rows = min(rows, n - rows)
        columns = min(columns, n - columns)
    return (rows + columns) // 2
"""

BIT_MASKS = """
def cost(mask, n):
    full = (1 << n) - 1
    ones = bin(mask).count("1")
    options = []
    if ones == n // 2: options.append(bin((mask ^ 0xAAAAAAAA) & full).count("1"))
    if ones == (n + 1) // 2: options.append(bin((mask ^ 0x55555555) & full).count("1"))
    return min(options) // 2 if options else -1

def movesToChessboard(b):
    n = len(b)
    masks = [sum(cell << k for k, cell in enumerate(row)) for row in b]
    for mask in masks:
        if mask != masks[0] and mask != masks[0] ^ ((1 << n) - 1): return -1
    left = sum(row[0] << k for k, row in enumerate(b))
    down, across = cost(left, n), cost(masks[0], n)
    if down < 0 or across < 0: return -1
    return down + across
"""

COUNTING_ROWS = """
def movesToChessboard(b):
    n, moves = len(b), 0
    for lines in (Counter(map(tuple, b)), Counter(zip(*b))):
        if len(lines) != 2: return -1
        if sorted(lines.values()) != [n // 2, (n + 1) // 2]: return -1
        first, second = lines
        if any(x == y for x, y in zip(first, second)): return -1
        starts = [int(2 * sum(first) > n)] if n % 2 else [0, 1]
        moves += min(sum((x - k) % 2 for k, x in enumerate(first, s)) for s in starts) // 2
    return moves
"""

STRINGS = """
def cost(line):
    n = len(line)
    patterns = [("01" * n)[:n], ("10" * n)[:n]]
    fitting = [p for p in patterns if p.count("1") == line.count("1")]
    return min(sum(x != y for x, y in zip(p, line)) for p in fitting) // 2

def movesToChessboard(b):
    rows = ["".join(map(str, row)) for row in b]
    opposite = rows[0].translate(str.maketrans("01", "10"))
    if any(row not in (rows[0], opposite) for row in rows): return -1
    lines = [rows[0], "".join(row[0] for row in rows)]
    if any(abs(line.count("1") - line.count("0")) > 1 for line in lines): return -1
    return sum(map(cost, lines))
"""

SLIPS = {
    CORNER_XOR: [
        ("for i in range(n):\n", "for i in range(n - 1):\n", "last row is skipped"),
        ("j in range(n)", "j in range(n - 1)", "last column is skipped"),
        ("j in range(n)", "j in range(i + 1)", "neither row 0 nor its opposite"),
        ("b[i][j]: return -1", "b[i][j]: break", "no rectangle check"),
        ("b[i][j]: return -1", "b[i][j]: return 0", "gives 0 in place of -1"),
        ("<= left <=", "<= top <=", "balance of column 0 is not checked"),
        ("<= top <=", "<= left <=", "balance of row 0 is not checked"),
        (" <= (n + 1) // 2", "", "too many ones"),
        ("(n + 1) // 2", "n // 2 + 1", "an unbalanced line, only at even size"),
        ("(n + 1) // 2", "n // 2", "only one of the two balanced counts"),
        ("// 2: return -1", "// 2: return 0", "gives 0 in place of -1"),
        ("if n % 2:", "if False:", "minimum is taken at odd size"),
        ("if n % 2:", "if True:", "one start colour"),
        ("if rows % 2:", "if rows % 2 == 0:", "wrong pattern is taken at odd size"),
        ("= min(columns", "= max(columns", "further away is taken"),
        ("(rows + columns) // 2", "rows + columns // 2", "only column 0"),
        ("(rows + columns) // 2", "(rows + columns) / 2", "not written as an integer"),
        ("(rows + columns) // 2", "max(rows, columns) // 2", "Only the larger"),
    ],
    BIT_MASKS: [
        ("0xAAAAAAAA", "0xAAAA", "right up to 17x17"),
        ("(1 << n) - 1\n", "(1 << n - 1) - 1\n", "counts too few"),
        ("^ ((1 << n) - 1)", "^ -1", "-1 on every board"),
        ("ones == (n + 1) // 2", "ones == n // 2", "at odd size"),
        ("min(options) // 2", "min(options)", "no halving"),
        ("min(options) // 2", "options[0] // 2", "one start colour"),
        ("cost(left, n)", "cost(masks[0], n)", "Row 0 is used for both"),
        ("down < 0 or", "down < 0 and", "unbalanced line"),
        ("down + across", "across", "left out of the count. This affects only column 0"),
        ("in masks:", "in masks[:3]:", "neither row 0 nor its opposite"),
        ("return down + across", "return down * across", "need swaps"),
    ],
    COUNTING_ROWS: [
        ("if any(x == y for", "if all(x == y for", "not opposites"),
        ("[n // 2, (n + 1) // 2]", "[n / 2, n / 2]", "-1 is returned at every odd size"),
        ("!= [n // 2, (n + 1) // 2]", "== []", "no balance check"),
        ("> n)]", "< n)]", "wrong pattern is taken at odd size"),
        ("[int(2 * sum(first) > n)]", "[first[0]]", "wrong pattern is taken at odd size"),
        ("else [0, 1]", "else [0]", "one start colour"),
        ("moves +=", "moves =", "left out of the count. This affects only row 0"),
        ("starts) // 2", "starts) // 4", "halved once too often"),
        ("len(b), 0", "len(b), 1", "counts too many"),
    ],
    STRINGS: [
        ("for p in fitting", "for p in patterns", "minimum is taken at odd size"),
        ('("10" * n)[:n]', '("01" * n)[:n]', "every impossible board is right"),
        ('* n)[:n]', '* 5)[:n]', "right up to 10x10"),
        ("> 1 for line", "> 0 for line", "-1 is returned at every odd size"),
        ("> 1 for line", "> 2 for line", "ValueError"),
        ("if any(abs", "if all(abs", "ValueError"),
        ("for row in rows): return", "for row in rows[:-1]): return", "last row is skipped"),
        ("if any(row not", "if all(row not", "no rectangle check"),
        ("return sum(map(cost, lines))", "sum(map(cost, lines))", "without returning a value"),
        ("x != y", "x == y", "at odd size"),
    ],
}
