"""A table that does not state its shape must be square."""

import random
from itertools import product

import pytest
from files import expected_in


def table(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def scrambled(rng, side):
    """A solvable board, and its answer, counted from where its lines were put."""
    lines = [rng.sample([k % 2 for k in range(side)], side) for _ in range(2)]
    wrong = [sum(kind != k % 2 for k, kind in enumerate(line)) for line in lines]
    moves = sum(count if side % 2 else min(count, side - count) for count in wrong) // 2
    return [[r ^ c for c in lines[1]] for r in lines[0]], moves


# Each change gives the rows, how often the answer is due, and the share that must be read.
CHANGES = {
    "none": (lambda b: b, 1, 1),
    "cut": (lambda b: b[:-1], 1, 0),
    "cut_in_a_row": (lambda b: [*b[:-1], b[-1][:-1]], 1, 0),
    "doubled": (lambda b: [*b, [], *b], 2, 0),
    "doubled_with_sizes": (lambda b: [[len(b), len(b)], *b] * 2, 2, 1),
    "side_by_side": (lambda b: [row * 2 for row in b], 2, 0),
    "flattened": (lambda b: [[cell for row in b for cell in row]], 1, 0),
    "named_header": (lambda b: [[f"col{c}" for c in range(len(b))], *b], 1, 1),
    "numbered_header": (lambda b: [range(len(b)), *b], 1, 0.6),
    "row_of_totals": (lambda b: [*b, map(sum, zip(*b, strict=True))], 1, 0),
    "column_of_totals": (lambda b: [[*row, sum(row)] for row in b], 1, 0),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_changed_table_gives_the_true_answer_or_a_refusal(chessboard, name):
    change, copies, share = CHANGES[name]
    rng = random.Random(name)
    cases = list(product([2, 3, 4, 5, 8, 13], [",", ";", " ", "\t"]))
    read = 0
    for side, separator in cases:
        board, moves = scrambled(rng, side)
        text = table(change(board), separator)
        process = chessboard.start("solve", stdin=-1, stdout=-1, stderr=-1, text=True)
        answers, _ = process.communicate(text)
        assert (process.returncode, answers) in [(0, f"{moves}\n" * copies), (2, "")], text
        read += process.returncode == 0
    assert read >= share * len(cases)


@pytest.mark.parametrize(
    "text, doubt",
    [
        ("011\n100\n", "lost a row"),
        ("0,1\n0,1\n1,0\n", "a header or totals"),
        ("01\n10\n\n01\n10\n", "several boards"),
        ("[0, 1, 1, 0]\n", "flattened"),
    ],
)
def test_the_refusal_says_what_it_may_be_and_each_of_its_remedies_works(chessboard, text, doubt):
    message = chessboard("solve", input=text, status=2).stderr
    assert doubt in message
    answer = chessboard("solve", "--grid", "auto", input=text).stdout
    assert chessboard("solve", *message.split()[-2:], input=text).stdout == answer
    assert chessboard("solve", input=message.split('"')[1] + "\n" + text).stdout == answer


@pytest.mark.parametrize("text", ["01\n10\n", "2\n01\n10\n", "[[0,1],[1,0]]", "01/10"])
def test_a_board_in_any_form_must_have_the_shape_that_the_flag_states(chessboard, text):
    assert chessboard("solve", "--grid", 2, input=text).stdout == "0\n"
    result = chessboard("solve", "--grid", "2x3", input=text, status=2)
    assert result.stdout == "" and "--grid says 2x3, but the board is 2x2" in result.stderr


@pytest.mark.parametrize("form", ["grid", "csv"])
def test_a_generated_table_of_any_shape_is_read_with_no_flag(chessboard, form):
    for rows, columns in product([1, 2, 3, 10, 11], repeat=2):
        text = chessboard("generate", "--size", f"{rows}x{columns}", "--format", form).stdout
        answer = chessboard("solve", "--json", input=text).stdout
        assert answer.startswith(f'{{"rows":{rows},"columns":{columns},')


def test_each_shared_fault_gives_its_answers_or_an_error(chessboard, shared):
    folder = shared / "faults/text"
    cases = expected_in(folder)
    assert cases
    for case in cases:
        process = chessboard.start("solve", folder / case["file"], stdout=-1, stderr=-1, text=True)
        answers, message = process.communicate()
        if process.returncode == 0:
            assert (answers.split(), message) == (case["answers"].split(), ""), case
        elif case["otherwise"] == "an error at line 2":
            assert (process.returncode, answers) == (2, "0\n") and ".txt:2:" in message, case
        else:
            assert (process.returncode, answers, case["otherwise"]) == (2, "", "an error"), case
