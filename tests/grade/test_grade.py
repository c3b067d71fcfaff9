"""Whole exports, as course systems make them."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from files import grades_in, write_all, zipped

pytestmark = pytest.mark.usefixtures("sandbox")

SIZES = ("--sizes", "2-3")
READ = "n = int(input()); board = [list(map(int, input().split())) for _ in range(n)]\n"
USES_HELPER = "from helper import solve\ndef movesToChessboard(board): return solve(board)\n"
TEST = "from solution import *\nassert Solution().movesToChessboard([[0, 1], [1, 0]]) == 0\n"


@pytest.fixture
def right(example):
    return example("py")


@pytest.fixture
def helper(right):
    return right.replace("movesToChessboard", "f") + "solve = Solution().f\n"


@pytest.fixture
def grade(chessboard, tmp_path):
    def run(export, status=0, **options):
        if isinstance(export, dict):
            export = zipped(export)
        if isinstance(export, bytes):
            (tmp_path / "export.zip").write_bytes(export)
            export = "export.zip"
        chessboard("grade", export, "--output", "marks", *SIZES, status=status, **options)
        rows = grades_in(tmp_path / "marks")
        assert len(list((tmp_path / "marks/feedback").iterdir())) == len(rows)
        return rows

    return run


def brief(rows):
    return [tuple(row.values())[:5] for row in rows]


def test_each_student_of_a_moodle_zip_gets_one_row(grade, right, helper, root, tmp_path):
    notebook = json.dumps({"cells": [
        {"cell_type": "markdown", "source": ["Not code"]},
        {"cell_type": "code", "source": ["%pip install x"]},
        {"cell_type": "code", "source": right.splitlines(True)}]})
    files = {
        "A_1_assignsubmission_file/solution.py": right + "a = 1",
        "A_1_assignsubmission_file/test_solution.py": TEST,
        "A_1_assignsubmission_onlinetext/onlinetext.html": "<p>Hello</p>",
        "B_2_assignsubmission_file_/work.zip": zipped({
            "hw/mine.py": USES_HELPER + "b = 1", "hw/helper.py": helper, "hw/__init__.py": "",
            "__MACOSX/hw/._mine.py": "\0"}),
        "C_3_assignsubmission_file_solution.py.txt": right,
        "D_4_assignsubmission_file/work.ipynb": notebook,
        "E_5_assignsubmission_file/report.pdf": "%PDF",
        "F_6_assignsubmission_file/": "",
        "G_7_assignsubmission_file/hw.py": READ + "from helper import *\nprint(solve(board))",
        "G_7_assignsubmission_file/helper.py": helper,
        "H_8_assignsubmission_file/a.py": "def movesToChessboard(b): return -1",
        "I_9_assignsubmission_file/a.py":
            (root / "src/languages/python/starter.py").read_text(),
        "J_10_assignsubmission_file/a.py": right.replace("min(on_even, on_odd)", "on_even"),
        "K_11_assignsubmission_file/a.py": USES_HELPER,
        "K_11_assignsubmission_file/helper.py": "def solve(board): 1 / 0",
        "É_12_assignsubmission_file/a.py": "def movesToChessboard(b) return 0",
    }
    rows = grade({f"Student {name}": content for name, content in files.items()}, status=2)
    assert brief(rows) == [
        ("Student A", "1", "100", "accepted", "solution.py"),
        ("Student B", "2", "100", "accepted", "work.zip/hw/mine.py"),
        ("Student C", "3", "100", "accepted", "solution.py.txt"),
        ("Student D", "4", "100", "accepted", "work.ipynb"),
        ("Student E", "5", "", "nothing-to-judge", ""),
        ("Student F", "6", "", "nothing-to-judge", ""),
        ("Student G", "7", "100", "accepted", "hw.py"),
        ("Student H", "8", "", "wrong-answer", "a.py"),
        ("Student I", "9", "", "wrong-answer", "a.py"),
        # It miscounts one of the two solvable 2x2 boards: a quarter of one size of two.
        ("Student J", "10", "87", "wrong-answer", "a.py"),
        ("Student K", "11", "", "runtime-error", "a.py"),
        ("Student É", "12", "", "compile-error", "a.py"),
    ]
    assert "report.pdf" in rows[4]["summary"] and "SyntaxError" in rows[-1]["summary"]
    assert "2x2 board" in rows[9]["summary"] and "start colour" in rows[9]["summary"]
    assert (tmp_path / "marks/grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,id,")
    feedback = (tmp_path / "marks/feedback/Student K_11.txt").read_text()
    assert 'File "helper.py", line 1' in feedback and "Score" not in feedback
    assert '"/' not in feedback and feedback.count("Student") == 1


def test_a_flat_canvas_zip_gives_each_file_its_name_back(grade, right, helper):
    assert brief(grade({
        "studenta_11_900_main.py": USES_HELPER,
        "studenta_11_901_helper-1.py": helper,
        "studentb_LATE_12_999_solution.py": "def movesToChessboard(b): return 0",
        "studentb_LATE_12_1000_solution-1.py": right + "own = 1",
        "studentb_13_903_work.zip": zipped({"a.py": right}),
        "studentc_14_text.html": "<p>Hello</p>",
    }, status=2)) == [
        ("studenta", "11", "100", "accepted", "main.py"),
        ("studentb", "12", "100", "accepted", "solution-1.py"),
        ("studentb", "13", "100", "accepted", "work.zip/a.py"),
        ("studentc", "14", "", "nothing-to-judge", ""),
    ]


def test_a_folder_of_git_clones_has_one_row_a_clone(grade, right, tmp_path):
    write_all(tmp_path / "clones", {
        "hw_1_2_a/src/chess.py": right + "own = 1", "hw_1_2_a/tests/test_chess.py": TEST,
        "hw_1_2_a/.git/hooks/x.py": "", "hw_1_2_a/run.sh": "#!/bin/sh\nexit 1",
        "hw_1_2_b/venv/lib/site-packages/x.py": right, "hw_1_2_b/node_modules/x/x.js": "",
        "hw_1_2_b/README": "To do", "hw_1_2_c/.git/HEAD": "", "hw_1_2_d/a.py": right})
    (tmp_path / "clones/hw_1_2_b/README").chmod(0o755)
    assert brief(grade("clones", status=2)) == [
        ("hw_1_2_a", "", "100", "accepted", "src/chess.py"),
        ("hw_1_2_b", "", "", "nothing-to-judge", ""),
        ("hw_1_2_c", "", "", "nothing-to-judge", ""),
        ("hw_1_2_d", "", "100", "accepted", "a.py"),
    ]


def test_an_export_that_was_zipped_again_is_unwrapped(grade, right):
    rows = grade({f"export/Student {x}_1_assignsubmission_file/a.py": right for x in "AB"})
    assert [row["student"] for row in rows] == ["Student A", "Student B"]


def test_a_missing_toolchain_is_no_zero(grade, right, tmp_path):
    (tmp_path / "bin").mkdir()
    for program in ("bwrap", "prlimit"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    rows = grade({"a.py": right, "b.rb": "#!/usr/bin/env absent\n"}, status=2,
                 env={**os.environ, "PATH": str(tmp_path / "bin")})
    assert [(row["score"], row["verdict"]) for row in rows] == [("", "error")] * 2
    assert "python3" in rows[0]["summary"]


def test_names_in_a_zip_from_windows_keep_their_accents(grade):
    export = zipped({"Student X/a.pdf": "", "b/a.pdf": ""})
    rows = grade(export.replace(b"Student X", "Student é".encode("cp437")), status=2)
    assert [row["student"] for row in rows] == ["Student é", "b"]


def test_no_name_is_a_formula(grade, tmp_path):
    rows = grade(zipped({"=1+1/a.pdf": "", "x;=1+1/a;@b.pdf": ""}), status=2)
    assert [row["student"] for row in rows] == ["'=1+1", "x;'=1+1"]
    with open(tmp_path / "marks/grades.csv", encoding="utf-8") as file:
        cells = [cell for line in file for cell in line.split(";")]
    assert not any(cell.strip('" ').startswith(tuple("=+-@")) for cell in cells)


def test_earlier_marks_are_kept_and_a_damaged_export_leaves_nothing(chessboard, right, tmp_path):
    write_all(tmp_path, {"marks/grades.csv": "old", "class/a.py": right, "bad.zip": "PK"})
    assert "already exists" in chessboard("grade", "class", "--output", "marks", status=2).stderr
    assert "damaged" in chessboard("grade", "bad.zip", "--output", "new", status=2).stderr
    assert sorted(os.listdir(tmp_path)) == ["bad.zip", "class", "marks"]
    assert (tmp_path / "marks/grades.csv").read_text() == "old"


@pytest.mark.parametrize("user", [None, "nobody"])
def test_cheating_works_only_without_the_sandbox(chessboard, right, user):
    if user and os.geteuid() != 0:
        pytest.skip("the other case already runs as a user who is not root")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        command = shutil.copy(chessboard.path, home)
        write_all(home, {
            "model.py": right,
            "class/a/solution.py": right,
            "class/b/x.py": f"exec(open('{home}/model.py').read())  # movesToChessboard",
            "class/c/x.py": f"sys.path.append('{home}/class/a')\n"
                            "from solution import *  # movesToChessboard",
            "class/d/x.py": "exec(open(os.environ['MODEL']).read())  # movesToChessboard",
            "class/e/x.py": f"import subprocess\ndef movesToChessboard(b):\n  return int("
                            f"subprocess.check_output(['{command}', 'solve', str(b)]))",
            "class/f/notes.txt": ""})
        (home / "class/f/solution.py").symlink_to("../a/solution.py")
        home.chmod(0o777)
        env = {"PATH": "/usr/bin:/bin", "HOME": name, "MODEL": f"{name}/model.py"}
        for flags, scores in [([], "100,,,,,"), (["--no-sandbox"], "100,100,100,100,100,")]:
            output = home / f"marks{len(flags)}"
            subprocess.run([command, "grade", "class", "--output", output, "--sizes", "2", *flags],
                           cwd=home, env=env, user=user, check=False)
            assert [row["score"] for row in grades_in(output)] == scores.split(",")
