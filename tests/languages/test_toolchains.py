"""What a new version of a toolchain is most likely to break."""

import fcntl
import os
import shutil
import signal
from pathlib import Path

import pytest
from conftest import wait_until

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


def test_ctrl_c_ends_the_wait_for_a_shim_that_hangs(chessboard, tmp_path, sandbox):
    (tmp_path / "python3").write_text(f"#!/bin/sh\n: > {tmp_path}/started\nexec sleep 999")
    (tmp_path / "python3").chmod(0o755)
    (tmp_path / "a.py").write_text(BARE["py"])
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    process = chessboard.start("judge", "a.py", env=env,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until((tmp_path / "started").exists)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT


def test_the_cache_for_another_compiler_is_removed_unless_it_is_in_use(judge, tmp_path):
    old, in_use, other = (tmp_path / f"cache/chessboard/{name}-{os.geteuid()}-{number}"
                          for name, number in [("c", 1), ("c", 2), ("cpp", 1)])
    for folder in (old, in_use, other):
        (folder / "part").mkdir(parents=True)
    fcntl.flock(os.open(in_use, os.O_RDONLY), fcntl.LOCK_SH)
    judge("a.c", "int movesToChessboard(int** b, int n, int* s) { return 0; }", *TINY,
          verdict="accepted", env={**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert [folder.exists() for folder in (old, in_use, other)] == [False, True, True]
