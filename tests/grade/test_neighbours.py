"""One student cannot change another's mark, and a failure of the machine is no mark at all.

Each greedy solution stops by itself, so that a broken guard harms nothing but the test.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import IS_THOROUGH
from files import grades_in, write_all

pytestmark = pytest.mark.usefixtures("sandbox")

# If its greed goes unchecked, each of these goes on to give the right answer.
WRITER = """
for k in range({count}):
    with open(f"{folder}/junk{{k}}", "wb") as file:
        file.write(bytes({size}))
"""
FORKER = """
import subprocess, time
children = [subprocess.Popen(["sleep", "900"]) for _ in range(400)]
time.sleep(90)
"""
THREADS = """
import threading, time
for _ in range(400):
    threading.Thread(target=time.sleep, args=[900], daemon=True).start()
time.sleep(90)
"""
FULL = ("No space left", "64 MiB of files")
GREEDY = {
    "own": (WRITER.format(folder=".", count=100, size=2**20), FULL),
    "tmp": (WRITER.format(folder="/tmp", count=100, size=2**20), FULL),
    "shm": (WRITER.format(folder="/dev/shm", count=100, size=2**20), FULL),
    "empty": (WRITER.format(folder=".", count=150_000, size=0), FULL),
    "dev": (WRITER.format(folder="/dev", count=100, size=2**20), ["Read-only"]),
    "top": (WRITER.format(folder="", count=100, size=2**20), ["Read-only"]),
    "answers": ("open('answers.txt', 'ab').write(bytes(100 * 2**20))", ["exit status 1"]),
    "forker": (FORKER, ["256 processes and threads", "512 MiB"]),
    "threads": (THREADS, ["256 processes and threads"]),
}


def on_first_call(statements, right):
    """The right solution, which first runs the statements."""
    return (f"{right}\nsolve, pending = Solution.movesToChessboard, [{statements!r}]\n"
            "def first(self, board):\n"
            "    if pending: exec(pending.pop(), {})\n"
            "    return solve(self, board)\n"
            "Solution.movesToChessboard = first\n")


@pytest.fixture
def home(chessboard):
    """A folder with the command in it, which any user can reach."""
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(chessboard.path, Path(name, "chessboard"))
        os.chmod(name, 0o777)
        yield Path(name)


def grade(home, files, user=None, before=()):
    write_all(home / "class", files)
    subprocess.run([*before, home / "chessboard", "grade", "class", "--output", "marks", "--sizes",
                    "2", "--time-limit", "20"],
                   cwd=home, user=user, env={"PATH": f"{home}:/usr/bin:/bin", "HOME": str(home)})
    return {row["student"]: row for row in grades_in(home / "marks")}


@pytest.mark.parametrize("user", [None, "nobody"])
def test_a_student_who_writes_or_forks_changes_no_other_mark_and_gains_none(home, example, user):
    if user and os.geteuid() != 0:
        pytest.skip("the other case already runs as a user who is not root")
    if not user and os.geteuid() == 0 and not IS_THOROUGH:
        pytest.skip("the manual says not to grade as root")
    right = example("py")
    modest = "".join(WRITER.format(folder=folder, count=10, size=2**20)
                     for folder in (".", "/tmp", "/dev/shm"))
    files = {"modest/a.py": on_first_call(modest, right)}
    for name, (statements, _) in GREEDY.items():
        files[f"{name}/a.py"] = on_first_call(statements, right)
        files[f"{name}-neighbour/a.py"] = right
    rows = grade(home, files, user)
    assert rows["modest"]["score"] == "100"
    for name, (_, reasons) in GREEDY.items():
        assert (rows[name]["score"], rows[f"{name}-neighbour"]["score"]) == ("", "100"), rows[name]
        assert any(reason in rows[name]["summary"] for reason in reasons), rows[name]


def test_a_sandbox_that_cannot_start_gives_no_score(home, example):
    (home / "bwrap").write_text(
        '#!/bin/sh\ncase "$*" in *driver.py*) echo "bwrap: no more processes" >&2; exit 1; esac\n'
        f'exec {shutil.which("bwrap")} "$@"')
    (home / "bwrap").chmod(0o755)
    rows = grade(home, {"a/a.py": example("py"), "b/a.c": example("c")})
    assert (rows["a"]["score"], rows["b"]["score"]) == ("", "100")
    assert "this machine could not start a program" in rows["a"]["summary"]


def test_a_full_disk_gives_no_score(home, example):
    (home / "small").mkdir()
    small_disk = ["bwrap", "--dev-bind", "/", "/", "--size", str(2**20), "--tmpfs", home / "small",
                  "--setenv", "TMPDIR", home / "small"]
    filler = on_first_call("open('answers.txt', 'ab').write(bytes(2**21))", example("py"))
    rows = grade(home, {"a/a.py": filler, "b/notes.txt": ""}, before=small_disk)
    assert rows["a"]["score"] == "" and "is full" in rows["a"]["summary"]


def test_what_a_class_shares_is_made_again_only_if_damaged_and_no_solution_sees_it(home, example):
    looker = example("cpp") + f'int seen = filesystem::exists("{home}/.cache") ? throw 1 : 0;\n'
    rows = grade(home, {"a/a.cpp": example("cpp"), "b/a.cpp": looker})
    assert [row["score"] for row in rows.values()] == ["100", "100"]
    [header] = home.glob(".cache/chessboard/*/*.gch")
    made = header.stat().st_mtime_ns

    def judge():
        subprocess.run([home / "chessboard", "judge", home / "class/a/a.cpp", "--sizes", "2"],
                       env={"PATH": "/usr/bin:/bin", "HOME": str(home)}, check=True)
        return [path.stat().st_mtime_ns for path in home.glob(".cache/chessboard/*/*.gch")]

    assert judge() == [made]
    # Damage that changes neither the size nor the time.
    with open(header, "r+b") as file:
        file.seek(header.stat().st_size // 2)
        file.write(b"damaged" * 9999)
    os.utime(header, ns=(made, made))
    [again] = judge()
    assert again != made
