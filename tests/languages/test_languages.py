"""What holds in every language. These tests need every toolchain.

Each folder NAME of src/languages has a test_NAME.py here, which defines:
  PARTS    a function's start and end, then a print, a crash, an exit and an endless allocation
  PROGRAM  a whole program that prints 0
"""

import importlib
import re
from pathlib import Path

import pytest
from conftest import only_if_thorough, sizes
from files import grades_in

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


@pytest.fixture
def runtime(language):
    """CI takes one language that is interpreted, one with a virtual machine, and one compiled."""
    if language.extension not in ("py", "java", "cpp"):
        only_if_thorough()


def assert_points_at_line_3_and_at_nothing_of_ours(report, language):
    output = report["output"]
    assert report["line"] == 3
    assert re.search(re.escape(language.file) + r'(:|\(|", line )3\b', output), output
    assert not re.search(r"[Dd]river|supplied|solution\.", output), output


def test_the_example_is_accepted_as_windows_saves_it(judge, example, language):
    code = "\ufeff" + example(language.extension).replace("\n", "\r\n")
    # Size 10 is the first with two digits.
    judge(f"{ODD_NAME}.{language.extension.upper()}", code, *sizes("9-10"), verdict="accepted")


def test_the_starter_is_wrong_and_nothing_is_written_beside_it(
        chessboard, judge, language, runtime):
    chessboard("generate", "--starter", f"./{language.file}")
    code = (chessboard.folder / language.file).read_text()
    assert "fewest swaps" in code and "@lc" not in code
    report = judge(language.file, code, "--sizes", 2, verdict="wrong-answer")
    assert report["actual"] == 0 and "Python 2" not in str(report)
    assert "still the starter" in report["diagnosis"]
    assert [path.name for path in chessboard.folder.iterdir()] == [language.file]


def test_every_language_works_in_the_sandbox_of_a_class(chessboard, root, sandbox):
    chessboard("grade", root / "examples/solutions", "--sizes", "2-3", "--output", "marks")
    scores = [row["score"] for row in grades_in(chessboard.folder / "marks")]
    assert scores == ["100"] * len(STARTERS)


def test_a_whole_program_is_accepted(judge, language, runtime):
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
    assert re.fullmatch(r"Line 3: \w.{5,} The code was refused by [a-zA-Z].*\d\.\d.*",
                        report["message"])


def test_an_exit_with_status_0_is_a_runtime_error(judge, language, runtime):
    judge(language.file, language.function(language.exit), *TINY, verdict="runtime-error")


def test_memory_is_capped(judge, language, runtime):
    code = language.function(language.allocate)
    judge(language.file, code, *TINY, "--time-limit", 20, verdict="memory-limit")


def test_a_misspelt_function_is_told_both_names(judge, language, runtime):
    name = re.search(r"moves_?to_?chessboard", language.starter, re.IGNORECASE)[0]
    report = judge(language.file, language.starter.replace(name, "moves"), *TINY,
                   verdict="compile-error")
    assert report["message"] == f"It has no function {name}, but it has moves."
