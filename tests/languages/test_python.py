"""What is special to Python."""

import os

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("def movesToChessboard(board):", "",
         " print('seen', end='')", " return board[0][1]", " exit(0)",
         " return [b'x' * 2**24 for _ in range(50)] and __import__('time').sleep(90)")
PROGRAM = "print(0)\n"

FORMS = {
    "method": """    def zero(self):
        return 0
    def movesToChessboard(self, board):
        return self.zero()""",
    "imports": """from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Solution:
    zero: int = pow(2, 3, 4)
    def movesToChessboard(self, board: List[List[int]]) -> int:
        assert isinstance(pow(2, 2), int) and reduce(xor, Counter([inf > 0])) and math.gcd(2, 4)
        assert os.sep and array.array("b", [1])
        return self.zero
if __name__ == "__main__":
    input()""",
    # From Python 3.12, recursion through @cache has a lower limit, as docs/judge.md says.
    "deep": """def down(k): return k and down(k - 1)
if sys.version_info < (3, 12): down = cache(down)
def movesToChessboard(board): return down(30000)""",
    "captured prints": """import contextlib
def movesToChessboard(board):
    with contextlib.redirect_stdout(io.StringIO()) as text:
        print(0)
    return int(text.getvalue())""",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_accepted_as_people_keep_it(judge, form):
    judge("a.py", FORMS[form], *TINY, verdict="accepted")


def test_endless_recursion_is_named_and_only_the_learners_frames_show(judge):
    code = "def movesToChessboard(board):\n return movesToChessboard(board)"
    # Following 100,000 calls takes seconds.
    output = judge("a.py", code, *TINY, "--time-limit", 60, verdict="runtime-error")["output"]
    assert "RecursionError" in output
    assert output.count('File "') == output.count('File "a.py"') > 0


def test_python_2_has_its_meaning_and_the_report_says_so(judge):
    code = """from itertools import izip
class Solution(object):
    def movesToChessboard(self, board):
        half = 7
        half /= 2
        assert (half, -1 / 2, 1.0 / 2) == (3, -1, 0.5)
        assert range(2) + map(abs, [-2]) + filter(None, [0, 3]) == list(xrange(4))
        assert zip([1], [2]) == list(izip([1], [2])) == list({1: 2}.iteritems())
        return {0: 1}.keys()[0] / sys.maxint"""
    assert "Python 2" in str(judge("a.py", code, *TINY, verdict="accepted"))


def test_a_print_statement_gets_a_message_that_names_python_2(judge):
    code = "def movesToChessboard(board):\n print board\n return 0"
    assert "Python 2" in str(judge("a.py", code, *TINY, verdict="compile-error"))


def test_python_3_keeps_its_division(judge):
    code = "class Solution(object):\n def movesToChessboard(self, board) -> int: return 0 / 2"
    assert judge("a.py", code, *TINY, verdict="wrong-answer")["actual"] == "0.0"


@pytest.mark.parametrize("use", ["print(zero)", "def movesToChessboard(board): return zero"])
def test_a_module_beside_the_file_is_found_and_its_neighbours_do_no_harm(judge, tmp_path, use):
    (tmp_path / "leetcode.py").write_text("zero = 0")
    for name in ("driver.py", "random.py", "fractions.py"):
        (tmp_path / name).write_text("raise SystemExit(1)")
    judge("a.py", f"import fractions\nfrom leetcode import zero\n{use}", *TINY, verdict="accepted")
    assert not (tmp_path / "__pycache__").exists()


def test_sortedcontainers_is_supplied_or_else_named(chessboard, judge, tmp_path):
    code = "def movesToChessboard(board): return SortedList([0])[0]"
    library = tmp_path / "site/sortedcontainers.py"
    library.parent.mkdir()
    env = {**os.environ, "PYTHONPATH": str(library.parent)}
    library.write_text("SortedList = sorted")
    judge("a.py", code, *TINY, verdict="accepted", env=env)
    library.write_text("raise ImportError")
    assert "python3-sortedcontainers" in chessboard("judge", "a.py", status=2, env=env).stderr


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_worker_that_is_not_forked_finds_the_functions_of_the_file(judge, method):
    code = f"""def ones(row: List[int]): return Counter(row)[1]
def movesToChessboard(board):
    import multiprocessing
    with multiprocessing.get_context("{method}").Pool(1) as pool:
        counts = pool.map(ones, board)
    return 10 + sum(counts)"""
    report = judge("a.py", code, "--board", "11/10", "--time-limit", 20, verdict="wrong-answer")
    assert "gives 13," in report["message"] and report["variables"]["counts"] == "[2, 1]"
