"""What a new version of a toolchain is most likely to break."""

import os
import shutil
from pathlib import Path

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
BARE = {
    "go": "func movesToChessboard(board [][]int) int { return min(0, len(board)) }",
    "java": "public int movesToChessboard(int[][] b) { return new ArrayList<>().size(); }",
    "js": "function movesToChessboard(board) { return 0; }",
    "py": "def movesToChessboard(board: List[List[int]]) -> int: return len(Counter())",
    "rs": "fn moves_to_chessboard(_: Vec<Vec<i32>>) -> i32 { 0 }",
    "ts": "function movesToChessboard(board: number[][]): number { return 0; }",
}
ONLY_ON_LEETCODE = [
    ("rs", "use rand::Rng;\n{}", "rand"),
    ("rs", "use rand::seq::SliceRandom;\n{}", "rand"),
    ("rs", "extern crate itertools;\n{}", "itertools"),
    ("rs", 'fn f() {{ regex::Regex::new(""); }}\n{}', "regex"),
    ("go", 'import _ "github.com/emirpasic/gods/sets/hashset"\n{}', "gods"),
]


@pytest.mark.parametrize("extension", BARE)
def test_a_bare_method_is_accepted(judge, extension):
    judge(f"a.{extension}", BARE[extension], *TINY, verdict="accepted")


@pytest.mark.parametrize("extension, code, name", ONLY_ON_LEETCODE)
def test_a_library_of_leetcodes_is_no_compile_error(chessboard, tmp_path, extension, code, name):
    (tmp_path / f"a.{extension}").write_text(code.format(BARE[extension]))
    assert f"leave out {name}" in chessboard("judge", f"a.{extension}", status=2).stderr


def test_the_java_behind_a_shim_is_the_one_that_runs(judge, tmp_path_factory):
    manager = tmp_path_factory.mktemp("manager")
    home, system = manager / "versions/own", Path(shutil.which("javac")).resolve().parents[1]
    unneeded = shutil.ignore_patterns("jmods", "src.zip", "docs", "legal")
    shutil.copytree(system, home, ignore=unneeded, ignore_dangling_symlinks=True)
    for name in ("java", "javac"):
        (manager / name).write_text(f'#!/bin/sh\nexec "$CHOSEN/bin/{name}" "$@"')
        (manager / name).chmod(0o755)
    env = {**os.environ, "PATH": f"{manager}:{os.environ['PATH']}", "CHOSEN": str(home)}
    check = f'System.getProperty("java.home").compareTo("{home}")'
    code = BARE["java"].replace("new ArrayList<>().size()", check)
    judge("a.java", code, *TINY, verdict="accepted", env=env)


def test_the_tsc_on_path_is_the_one_that_runs(judge, root, tmp_path):
    # The playground's own is newer than Debian's, which has no `satisfies`.
    (tmp_path / "tsc").symlink_to(root / "web/node_modules/.bin/tsc")
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    code = BARE["ts"].replace("return 0", "return 0 satisfies number")
    judge("a.ts", code, *TINY, verdict="accepted", env=env)
