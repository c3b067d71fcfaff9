"""Times the judge."""

import json
import os
import re
import shutil
import statistics
import subprocess
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from rows import Command, Row, memory_row, time_row

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples/solutions"
RELEASE = os.environ.get("CHESSBOARD_RELEASE")

# Right, and about ten times as slow on a small board as plain Python.
WITH_NUMPY = """import numpy as np
def movesToChessboard(board):
    b = np.array(board)
    for lines, counts in [np.unique(m, axis=0, return_counts=True) for m in (b, b.T)]:
        if len(lines) != 2 or not np.all(lines[0] != lines[1]) or abs(counts[0] - counts[1]) > 1:
            return -1
    moves = 0
    for line in (b[0], b[:, 0]):
        wrong = [int(np.sum(line != (np.arange(len(b)) + s) % 2)) for s in (0, 1)]
        moves += min(w for w in wrong if w % 2 == 0) // 2
    return moves
"""

# Each takes two steps for each turn of its loop.
LOOP = "int k = 0; while (k < 150000 * b[0][0]) { k += 1; } return k + 1; }"
LONG_CALLS = {
    "py": "def movesToChessboard(b):\n for k in range(150000 * b[0][0]):\n  pass\n return 1",
    "cpp": "int movesToChessboard(vector<vector<int>>& b) {" + LOOP,
    "java": "int movesToChessboard(int[][] b) {" + LOOP}

# Keeps each board that the judge gives, and then times the example on those in a bare loop.
RECORDER = """
seen = open({log!r}, "a")
right = Solution.movesToChessboard
Solution.movesToChessboard = lambda self, b: (
    print(end=f"{{b}}\\n", file=seen, flush=True) or right(self, b))
"""
BARE_LOOP = """
import json, time
boards = [json.loads(line) for line in open({log!r})]
start = time.perf_counter()
for board in boards:
    Solution().movesToChessboard(board)
print(time.perf_counter() - start)
"""

CRASHING = """class Solution { public: int movesToChessboard(vector<vector<int>>& board) {
  return board[0][board.size()]; } };
"""

# The least that a teacher could compile for a student, with the judge's checks.
COMPILER = ["c++", "-std=gnu++2b", "-O1", "-g1", "-fsanitize=address,undefined"]
WHOLE_PROGRAM = """#include <bits/stdc++.h>
using namespace std;
{code}
int main(int n, char**) {{
  vector board(n, vector<int>(n));
  return Solution().movesToChessboard(board);
}}
"""

# Stands in for the compiler, and notes when each of its runs starts and ends.
TIMED_COMPILER = """#!/bin/sh
date +%s.%N > "{log}"
"{compiler}" "$@" || exit
date +%s.%N >> "{log}"
"""


def seconds(command: Command, status: int = 0, path: str = os.environ["PATH"]) -> float:
    start = time.perf_counter()
    env = {**os.environ, "PATH": path}
    if any(RELEASE and str(word).startswith(RELEASE) for word in command):
        env["XDG_CACHE_HOME"] = f"{RELEASE}/build/cache"  # We would remove its older cache.
    result = subprocess.run(command, capture_output=True, env=env)
    if result.returncode != status:
        raise SystemExit(f"{command} ended with status {result.returncode}: {result.stderr!r}")
    return time.perf_counter() - start


def one_file_rows(chessboard: Path, folder: Path) -> Iterator[Row]:
    file = folder / "solution.py"
    file.write_text("def movesToChessboard(board):\n    while True: pass\n")
    endless = seconds([chessboard, "judge", file], status=1)
    yield time_row("`judge`, an endless loop", endless, "the time limit", 2, 2.5)

    for kind, code in LONG_CALLS.items():
        long = folder / f"long.{kind}"
        long.write_text(code)
        one: list[Command] = [[chessboard, "judge", long, "--board", board]
                              for board in ("[[1]]", "[[0]]")]
        seconds(one[1], status=1)  # No row pays for a language's first use.
        yield time_row(f"`judge`, a failing call of 300,000 steps in a .{kind} file",
                       seconds(one[0], status=1), "a short one", seconds(one[1], status=1))

    file.write_text(WITH_NUMPY)
    rounds = [[seconds([chessboard, "judge", one]) for one in (file, EXAMPLES / "solution.py")]
              for _ in range(5)]
    ours, theirs = (statistics.median(times) for times in zip(*rounds))
    yield time_row("`judge`, a solution with numpy", ours, "the Python example", theirs)

    log, example = folder / "log", (EXAMPLES / "solution.py").read_text()
    file.write_text(example + RECORDER.format(log=str(log)))
    seconds([chessboard, "judge", "--no-sandbox", file])
    file.write_text(example + BARE_LOOP.format(log=str(log)))
    bare = statistics.median(float(subprocess.check_output(["python3", file])) for _ in range(5))
    yield time_row("`judge`, the Python example", theirs, "a bare loop on its boards", bare, 3)


def cpp_rows(chessboard: Path, folder: Path) -> Iterator[Row]:
    log, stand_in, crashing = folder / "log", folder / "c++", folder / "crashing.cpp"
    stand_in.write_text(TIMED_COMPILER.format(log=log, compiler=shutil.which("c++")))
    stand_in.chmod(0o755)
    crashing.write_text(CRASHING)
    for what, file, status, target in [("the C++ example", EXAMPLES / "solution.cpp", 0, 1.3),
                                       ("C++ that crashes", crashing, 1, 1.5)]:
        seconds([chessboard, "judge", "--no-sandbox", "--sizes", "2", file], status,
                path=f"{folder}:{os.environ['PATH']}")
        start, end = map(float, log.read_text().split())
        whole = seconds([chessboard, "judge", file], status)
        yield time_row(f"`judge`, {what}", whole, "compiling it once", end - start, target)


def beside(ours: Command, theirs: Command, status: int = 0, rounds: int = 5) -> list[float]:
    """The median seconds of each. A first round pays for what a language does only once."""
    times = [[seconds(command, status) for command in (ours, theirs)] for _ in range(rounds + 1)]
    return [statistics.median(own) for own in zip(*times[1:])]


def release_rows(chessboard: Path, folder: Path, release: Path) -> Iterator[Row]:
    """Beside another checkout, in which scripts/run and scripts/playground have built."""
    old = release / "build/release/chessboard"

    def row(what: str, file: Path, status: int, target: float, rounds: int = 5) -> Row:
        ours, theirs = beside([chessboard, "judge", file], [old, "judge", file], status, rounds)
        pairs.append((ours, theirs))
        return time_row(f"`judge`, {what}", ours, "the last release", theirs, target)

    pairs: list[tuple[float, float]] = []
    for example in sorted(EXAMPLES.iterdir()):
        yield row(f"a right {example.suffix} file", example, 0, 0.9)
    ours, theirs = (statistics.geometric_mean(times) for times in zip(*pairs))
    yield time_row("`judge`, the geometric mean of those", ours, "the last release", theirs, 0.6)
    (folder / "slow.py").write_text(WITH_NUMPY)
    yield row("a solution with numpy", folder / "slow.py", 0, 0.6, 3)
    for example in sorted(EXAMPLES.iterdir()):
        wrong = folder / f"wrong{example.suffix}"
        wrong.write_text(re.sub(r"return moves|across \+ down", r"\g<0> + 1", example.read_text()))
        yield row(f"a wrong {example.suffix} file", wrong, 1, 1.25)
    for name in ("new", "old"):
        (folder / name).mkdir()
    ours, theirs = (grade(command, folder / name, class_of(60), "2-30")[0]
                    for command, name in [(chessboard, "new"), (old, "old")])
    yield time_row("`grade`, 60 students", ours, "the last release", theirs, 0.8)


def page_times(checkout: Path) -> dict[str, float]:
    rounds = [json.loads(subprocess.check_output(["node", ROOT / "bench/page.mjs", checkout]))
              for _ in range(3)]
    return {name: statistics.median(one[name] for one in rounds) for name in rounds[0]}


def page_rows() -> Iterator[Row]:
    times = page_times(ROOT)
    old = page_times(Path(RELEASE)) if RELEASE else {}
    for name, kind in [("Python", "py"), ("JavaScript", "js"), ("C++", "cpp")]:
        yield time_row(f"The page, {name}, first, after 20 s of writing", times[f"{kind} first"],
                       "again", times[f"{kind} again"], 1.25)
        for what, run, target in [("again", "again", 0.7), ("until a wrong answer", "wrong", 0.7),
                                  ("until its whole report", "wrong, whole", 0)] if old else []:
            yield time_row(f"The page, {name}, {what}", times[f"{kind} {run}"], "the last release",
                           old[f"{kind} {run}"], target)


def class_of(count: int) -> list[Path]:
    extensions = ["py"] * 6 + ["js", "js", "c", "go"]
    return [EXAMPLES / f"solution.{extensions[k % len(extensions)]}" for k in range(count)]


def grade(chessboard: Path, folder: Path, files: list[Path],
          sizes: str = "2-8") -> tuple[float, int]:
    """The seconds for a student a file, and the peak KiB of the command or of any one solution."""
    export, peak = folder / f"{len(files)}.zip", folder / "peak"
    with zipfile.ZipFile(export, "w") as archive:
        for k, file in enumerate(files):
            archive.write(file, f"Student {k}_{k}_assignsubmission_file/solution{file.suffix}")
    return seconds(["time", "--format=%M", f"--output={peak}", chessboard, "grade", export,
                    "--sizes", sizes, "--output", export.with_suffix("")]), int(peak.read_text())


def class_rows(chessboard: Path, folder: Path, count: int = 60) -> Iterator[Row]:
    """A class in its sandbox, beside the same files judged one by one with none."""
    files = class_of(count)
    seconds([chessboard, "judge", EXAMPLES / "solution.go"])  # No row pays for Go's first use.
    one_by_one = sum(seconds([chessboard, "judge", "--sizes", "2-8", "--no-sandbox", file])
                     for file in files)
    (few, few_peak), (many, many_peak) = (grade(chessboard, folder, files * k) for k in (1, 10))
    yield time_row(f"`grade`, {count} students in four languages", few, "one by one", one_by_one,
                   0.65)
    yield time_row(f"`grade`, {10 * count} students", many, f"{count} students", few, 11)
    yield memory_row(f"`grade`, {10 * count} students", many_peak, few_peak * 5 // 4 >> 10)


def cpp_class_row(chessboard: Path, folder: Path, count: int = 40) -> Row:
    """Making the precompiled header is part of the time. The compiles use every core too."""
    example, whole = EXAMPLES / "solution.cpp", folder / "whole.cpp"
    whole.write_text(WHOLE_PROGRAM.format(code=example.read_text()))
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(seconds, ([*COMPILER, whole, "-o", folder / f"program{k}"]
                                for k in range(count))))
    compiling = time.perf_counter() - start
    with mock.patch.dict(os.environ, XDG_CACHE_HOME=str(folder / "cache")):
        grading, _ = grade(chessboard, folder, [example] * count)
    return time_row(f"`grade`, {count} C++ students", grading, "compiling each once", compiling,
                    0.8)


def rows(chessboard: Path, folder: Path) -> Iterator[Row]:
    for part in ("one", "class"):
        (folder / part).mkdir()
    yield from one_file_rows(chessboard, folder / "one")
    yield from cpp_rows(chessboard, folder / "one")
    yield from page_rows()
    if RELEASE:
        yield from release_rows(chessboard, folder / "one", Path(RELEASE))
    yield from class_rows(chessboard, folder / "class")
    yield cpp_class_row(chessboard, folder / "class")
