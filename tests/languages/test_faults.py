"""Solutions as learners write them, whose reports once misled."""

import csv
import json

import pytest

# What each report must say, and what it must not.
WORDS = {
    "two_kinds_not_opposite.py": (["Board, 4x4"], []),
    "skips_one_cell.py": (["rows 0 and 20 cross columns 0 and 23"], []),
    "right_but_slow.py": (["boards passed", "to 30x30"], ["search"]),
    "minus_one_in_a_helper.py": (["Line 12 was the first to return -1", " b = ", " l = "], []),
    "array_identity.js": (["Line 6 was the first to return -1"], []),
    "bitset_too_wide.cpp": (["Line 13 was the first to return -1"], []),
    "precedence.cpp": (["The compiler warns:", "precedence.cpp:7:", "parentheses"], []),
    "mask_too_short.py": (["Diagnosis:\n  It gives -1"], []),
    "parse_without_radix.java": (["also crashes at line 9", "Diagnosis:"], ["count the swaps"]),
    "dangling_reference.cpp": (["freed", "Board"], ["exit status"]),
    "no_break_spaces.cpp": (["invisible character"], ["no function"]),
    "own_test_fails.py": (["AssertionError"], []),
}


@pytest.mark.parametrize("name", WORDS)
def test_the_verdict_the_line_and_the_words_are_right(chessboard, shared, name):
    with open(shared / "faults/code/EXPECTED.tsv") as file:
        rows = {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}
    assert rows.keys() == WORDS.keys()
    verdict, line = rows[name]["verdict"], rows[name]["line"]
    # A short limit makes the slow solution use up its time sooner.
    flags = ["--time-limit", 0.5] if name == "right_but_slow.py" else []
    command = ["judge", shared / "faults/code" / name, *flags]
    status = int(verdict != "accepted")
    text = chessboard(*command, status=status).stdout
    said, unsaid = WORDS[name]
    rest = text
    for words in said:  # In this order.
        assert words in rest, text
        rest = rest[rest.index(words):]
    assert not any(words in text for words in unsaid), text
    if line == "-":
        assert text.lower().startswith(verdict.replace("-", " "))
    else:
        report = json.loads(chessboard(*command, "--json", status=status).stdout)
        assert (report["verdict"], report["line"]) == (verdict, int(line))
