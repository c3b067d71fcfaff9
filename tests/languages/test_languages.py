"""What holds in every language. These tests need every toolchain, and skip none.

Each folder NAME of src/languages has a test_NAME.py here, which defines:
  PARTS    a function's start and end, then a print, a crash, an exit and an endless allocation
  PROGRAM  a whole program that prints 0
"""

import csv
import importlib
import json
import re
from pathlib import Path

import pytest

FOLDERS = Path(__file__).resolve().parents[2] / "src/languages"
STARTERS = sorted(FOLDERS.glob("*/starter.*"))
TINY = ("--sizes", "1")  # Both boards have the answer 0.
ODD_NAME = "-it's \"my\" $(file) é"


class Language:
    def __init__(self, starter):
        snippets = importlib.import_module(f"test_{starter.parent.name}")
        self.start, self.end, self.print, self.crash, self.exit, self.allocate = snippets.PARTS
        self.program = snippets.PROGRAM
        self.starter = starter.read_text()
        self.extension = starter.suffix[1:]
        self.file = f"{ODD_NAME}.{self.extension}"

    def function(self, *statements):
        return "\n".join([self.start, *statements, self.end, ""])


@pytest.fixture(params=STARTERS, ids=lambda starter: starter.parent.name)
def language(request):
    return Language(request.param)


def assert_points_at_line_3_and_at_nothing_of_ours(report, language):
    output = report["output"]
    assert report["line"] == 3
    assert re.search(re.escape(language.file) + r'(:|\(|", line )3\b', output), output
    assert not re.search(r"[Dd]river|supplied|solution\.", output), output


def rows_of(path):
    with open(path) as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    return rows


def test_the_example_is_accepted_as_windows_saves_it(judge, example, language):
    code = "\ufeff" + example(language.extension).replace("\n", "\r\n")
    judge(f"{ODD_NAME}.{language.extension.upper()}", code, verdict="accepted")


def test_the_starter_runs_and_nothing_is_written_beside_it(judge, language, tmp_path):
    judge(language.file, language.starter, *TINY, verdict="accepted")
    assert [path.name for path in tmp_path.iterdir()] == [language.file]


def test_every_language_works_in_the_sandbox_of_a_class(chessboard, root, sandbox):
    graded = chessboard("grade", root / "examples/solutions", "--sizes", "2-3", "--output", "marks")
    with open(chessboard.folder / "marks/grades.csv", encoding="utf-8-sig") as file:
        scores = [row["score"] for row in csv.DictReader(file)]
    assert scores == ["100"] * len(STARTERS), graded.stdout


def test_a_whole_program_is_accepted(judge, language):
    judge(language.file, language.program, *TINY, verdict="accepted")


def test_a_crash_keeps_the_prints_the_file_name_and_the_line(judge, language):
    code = language.function(language.print, language.crash)
    report = judge(language.file, code, *TINY, verdict="runtime-error")
    assert report["output"].startswith("seen")
    assert_points_at_line_3_and_at_nothing_of_ours(report, language)


def test_a_compile_error_keeps_the_file_name_and_the_line(judge, language):
    code = language.function("", " return 0 +* ;")
    report = judge(language.file, code, *TINY, verdict="compile-error")
    assert_points_at_line_3_and_at_nothing_of_ours(report, language)
    assert re.search(r"compiled with: .*\d\.\d", report["message"])


def test_an_exit_with_status_0_is_a_runtime_error(judge, language):
    judge(language.file, language.function(language.exit), *TINY, verdict="runtime-error")


def test_memory_is_capped(judge, language):
    code = language.function(language.allocate)
    judge(language.file, code, *TINY, "--time-limit", 20, verdict="memory-limit")


def test_a_misspelt_function_is_told_both_names(judge, language):
    name = re.search(r"moves_?to_?chessboard", language.starter, re.IGNORECASE)[0]
    report = judge(language.file, language.starter.replace(name, "moves"), *TINY,
                   verdict="compile-error")
    assert report["message"] == f"It has no function {name}, but it has moves."


def test_each_shared_submission_gets_its_verdict_and_smallest_size(judge, shared):
    for row in rows_of(shared / "submissions/EXPECTED.tsv"):
        code = (shared / "submissions" / row["file"]).read_bytes()
        report = judge(row["file"], code, verdict=row["verdict"])
        if row["smallest_n"] != "-":
            assert len(report["board"]) == int(row["smallest_n"]), row


SAMPLE_WORDS = {
    "always_minus_one.py": "-1 on every board",
    "false_for_minus_one.py": "False where -1 belongs",
    "inf_for_minus_one.py": "inf where -1 belongs",
    "print_not_return.py": "prints the right answer and returns nothing",
    "return_indented.py": "ends without returning a value",
    "infinite_loop.py": "a loop that never ends",
    "hidden_crash.py": "also crashes at line 15, on a 3x3 board (NameError",
    "right_but_untried.py": "NameError",
    "bad_print.py": "TypeError",
    "sometimes_wrong.py": "same board gets different answers",
    "sentinel_added.js": "-2 on a 2x2 board, which is no possible answer",
    "uninitialised.cpp": "no possible answer",  # Which value it gets is up to the compiler.
    "name_typo.py": "no function movesToChessboard, but it has movesToChessBoard",
    "snake_case.py": "no function movesToChessboard, but it has moves_to_chessboard",
    "name_in_a_comment.py": "run as a whole program",
    "function_and_program.py": "boards passed",  # As a function, though its input() then fails.
    "right_with_numpy.py": "boards passed",
    "bare_method.java": "boards passed",
}


def test_each_shared_sample_gets_its_verdict_line_and_words(judge, shared):
    for row in rows_of(shared / "samples/code/EXPECTED.tsv"):
        name = row["file"]
        sizes = ["--sizes", "2-3"] if "whole program" in SAMPLE_WORDS[name] else []
        code = (shared / "samples/code" / name).read_text()
        if name == "sometimes_wrong.py":  # Seeded, and differently in the run alone.
            code += "random.seed(os.path.getsize('boards.txt'))\n"
        report = judge(name, code, *sizes, verdict=row["verdict"])
        said = " ".join([report["message"], *report["notes"], report.get("diagnosis", "")])
        assert SAMPLE_WORDS[name] in said, report
        assert "leaking" not in said
        if name not in ("hidden_crash.py", "right_but_untried.py"):
            assert "see how you" not in said, report
        if row["line"] != "-":
            first, _, last = row["line"].partition("-")
            assert int(first) <= report["line"] <= int(last or first), report
            assert report["variables"]


# These start a runtime for each board, which would take a minute. program.cpp gets every size.
FEWER_SIZES = {"Main.java": "2-3", "program.py": "7-30", "program_with_function.py": "2-3"}


def test_each_shared_case_gets_its_verdict_where_it_lies(chessboard, shared):
    folder = shared.resolve() / "cases/code"
    for row in rows_of(folder / "EXPECTED.tsv"):
        flags = [] if row["flags"] == "-" else row["flags"].split()
        if row["file"] in FEWER_SIZES:
            flags += ["--sizes", FEWER_SIZES[row["file"]]]
        status = 0 if row["verdict"] == "accepted" else 1
        result = chessboard("judge", "--json", *flags, folder / row["file"], status=status)
        assert json.loads(result.stdout)["verdict"] == row["verdict"], row
