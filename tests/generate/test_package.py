import contextlib
import io
import resource
import runpy
import subprocess
import sys

import bugs
import pytest

ENTRIES = ["data", "input_validators", "problem.yaml", "problem_statement", "submissions"]


@pytest.fixture
def run_python(monkeypatch):
    """A program's output and exit status. It runs in this process, since there are many runs."""

    def run(program, text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        with contextlib.redirect_stdout(io.StringIO()) as output:
            try:
                runpy.run_path(str(program))
            except SystemExit as end:
                return output.getvalue(), end.code
        return output.getvalue(), 0

    return run


def cases_in(package):
    inputs = sorted(package.glob("data/*/*.in"))
    return [(path.read_text(), path.with_suffix(".ans").read_text()) for path in inputs]


def board_of(text):
    return [list(map(int, line.split())) for line in text.splitlines()[1:]]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("seed", [0, 1, 7, 2**64 - 1])
def test_the_data_is_right_and_catches_every_wrong_program(chessboard, tmp_path, run_python, seed):
    chessboard("generate", "--suite", ".", "--seed", seed)
    cases = cases_in(tmp_path)
    assert 100 < len(cases) <= 200
    for text, answer in cases:
        assert answer == f"{bugs.solve(board_of(text))}\n"
    for name, (function, *_) in bugs.BUGS.items():
        assert any(function(board_of(text)) != int(answer) for text, answer in cases), name
    programs = list(tmp_path.glob("submissions/wrong_answer/*"))
    assert len(programs) == 3
    for program in programs:
        is_right = (run_python(program, text) == (answer, 0) for text, answer in cases)
        assert next(is_right) and not all(is_right), program.name


def test_the_accepted_programs_give_every_answer(chessboard, tmp_path, run_python):
    chessboard("generate", "--suite", ".")
    accepted = tmp_path / "submissions/accepted"
    subprocess.run(["c++", accepted / "rectangles.cpp", "-o", tmp_path / "compiled"], check=True)
    for text, answer in cases_in(tmp_path):
        assert run_python(accepted / "two_kinds_of_row.py", text) == (answer, 0)
        assert subprocess.check_output(tmp_path / "compiled", input=text, text=True) == answer
    solved = chessboard("solve", *sorted(tmp_path.glob("data/*/*.in"))).stdout
    assert solved == "".join(answer for _, answer in cases_in(tmp_path))


def test_the_validator_takes_the_data_and_nothing_looser(chessboard, tmp_path, run_python):
    chessboard("generate", "--suite", ".")
    validator = tmp_path / "input_validators/validate.py"
    for text, _ in cases_in(tmp_path):
        assert run_python(validator, text) == ("", 42)
    for text in ["", "1\n0\n", "2\n0 1\n", "2\n0 1\n1 0", "2\n0 1\n1 2\n", "02\n0 1\n1 0\n",
                 "2\n0 1 \n1 0\n", "2\r\n0 1\r\n1 0\r\n", "2\n0 1\n1 0\n\n",
                 "31\n" + ("0 " * 30 + "0\n") * 31]:
        assert run_python(validator, text) == ("", 43), text


def test_a_seed_fixes_the_secret_data(chessboard, tmp_path):
    for name, seed in [("a", 1), ("b", 1), ("c", 2)]:
        chessboard("generate", "--suite", name, "--seed", seed)
    a, b, c = (cases_in(tmp_path / name) for name in "abc")
    assert a == b and a[:3] == c[:3]
    assert len(set(a) - set(c)) > 40


def test_the_package_and_the_starter_share_their_statement(chessboard, tmp_path):
    chessboard("generate", "--suite", "new/problem/")
    chessboard("generate", "--starter", "mine.py")
    comment = (tmp_path / "mine.py").read_text().split("\n\n")[0]
    statement = "\n".join(line[2:] for line in comment.splitlines())
    assert "fewest swaps" in statement and not set(statement) & set("#$%&_{}~^\\")
    assert statement in (tmp_path / "new/problem/problem_statement/problem.en.tex").read_text()
    assert names_in(tmp_path / "new/problem") == ENTRIES


def test_other_files_and_an_empty_data_folder_are_no_obstacle(chessboard, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "todo").write_text("mine")
    chessboard("generate", "--suite", ".")
    assert names_in(tmp_path) == [*ENTRIES, "todo"]


def test_a_teachers_own_package_gets_only_data(chessboard, tmp_path):
    (tmp_path / "problem.yaml").write_text("mine")
    assert "only the data was written" in chessboard("generate", "--suite", ".").stderr
    assert names_in(tmp_path) == ["data", "problem.yaml"]
    assert (tmp_path / "problem.yaml").read_text() == "mine"


def test_no_data_is_replaced(chessboard, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/mine.in").write_text("mine")
    assert "already exists" in chessboard("generate", "--suite", ".", status=2).stderr
    assert [path.name for path in tmp_path.rglob("*")] == ["data", "mine.in"]


@pytest.mark.parametrize("folder", [".", "problem"])
def test_a_failed_write_leaves_nothing(chessboard, tmp_path, folder):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    chessboard("generate", "--suite", folder, status=2, preexec_fn=limit_file_size)
    assert names_in(tmp_path) == []


def test_the_problem_has_the_name_that_it_has_everywhere(chessboard, tmp_path):
    chessboard("generate", "--suite", ".")
    for name in ("problem.yaml", "problem_statement/problem.en.tex"):
        assert "Transform to Chessboard" in (tmp_path / name).read_text()
