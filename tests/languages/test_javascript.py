"""What is special to JavaScript."""

import os
import shutil

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("const movesToChessboard = (board) => {", "}",
         "console.log('seen');", "return board[1][0];", "process.exit(0);",
         "for (const all = [];;) all.push(Array(1 << 22).fill(0.5));")
PROGRAM = "if (require.main === module) console.log(0);\n"

FORMS = {
    "sloppy.js": """const assert = require("assert");
        function movesToChessboard(board) { total = _.sum([0]); return -total; }
        module.exports = movesToChessboard;
        if (require.main === module) assert(false); // end""",
    "module.mjs": """import assert from "node:assert";
import lodash from "lodash";
export default function movesToChessboard(board) { assert(board); return lodash.sum([0]); }""",
    "class.js": "class Queue {} class Solution { movesToChessboard() { for (_ of [0]) return _ } }",
}


@pytest.mark.parametrize("name", FORMS)
def test_a_file_is_accepted_as_people_keep_it(judge, name):
    judge(name, FORMS[name], *TINY, verdict="accepted")


@pytest.mark.parametrize("value", ["1.5", "undefined", "NaN", "'0'", "0n"])
def test_values_are_shown_as_returned(judge, value):
    code = f"const movesToChessboard = () => {value};"
    assert judge("a.js", code, *TINY, verdict="wrong-answer")["actual"] == value


@pytest.mark.parametrize("code", ["null.x;", "const movesToChessboard = () => null.x;"])
def test_a_trace_has_only_the_learners_frames(judge, code):
    output = judge("a.js", code, *TINY, verdict="runtime-error")["output"]
    frames = [line for line in output.splitlines() if line.startswith("    at ")]
    assert frames and all("a.js:1" in frame for frame in frames), output
    assert "linked" not in output


@pytest.mark.parametrize("start", ["const { zero } = require('./driver.cjs');",
                                   "import { zero } from './driver.cjs';"])
def test_a_module_beside_the_file_is_found(judge, tmp_path, start):
    (tmp_path / "driver.cjs").write_text("exports.zero = 0;")
    judge("a.js", start + "const movesToChessboard = () => zero;", *TINY, verdict="accepted")


def test_forced_colour_does_not_spoil_a_programs_answer(judge):
    judge("a.js", PROGRAM, *TINY, "--no-sandbox", verdict="accepted",
          env={**os.environ, "FORCE_COLOR": "1"})


def test_a_write_that_throws_does_so_in_every_run(judge):
    code = "const movesToChessboard = () => { process.stdout.write(5); return 0; };"
    assert "TypeError" in judge("a.js", code, *TINY, verdict="runtime-error")["message"]


def test_a_queue_is_found_on_the_users_node_path(judge, tmp_path):
    library = tmp_path / "site/@datastructures-js/queue.js"
    library.parent.mkdir(parents=True)
    library.write_text("exports.Queue = class { size() { return 0; } };")
    code = "const movesToChessboard = () => _.sum([new Queue().size()]);"
    env = {**os.environ, "NODE_PATH": str(tmp_path / "site")}
    judge("a.js", code, *TINY, verdict="accepted", env=env)


def test_a_missing_queue_is_named(chessboard, tmp_path):
    (tmp_path / "a.js").write_text("const movesToChessboard = () => new MinPriorityQueue().size();")
    result = chessboard("judge", "a.js", status=2, env={**os.environ, "NODE_PATH": ""})
    assert "@datastructures-js/priority-queue" in result.stderr


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
def test_packages_that_npm_installs_beside_node_are_found(judge, tmp_path_factory, flags):
    version = tmp_path_factory.mktemp("home") / ".nvm/versions/node/v20"
    library = version / "lib/node_modules/@datastructures-js/deque/index.js"
    for path in (library, version / "bin/node"):
        path.parent.mkdir(parents=True)
    library.write_text("exports.Deque = class { size() { return 0; } };")
    # The system's own works from any folder, as nvm's does. Others need libraries beside them.
    shutil.copy(shutil.which("node", path=f"/usr/bin:{os.environ['PATH']}"), version / "bin/node")
    code = """import { Deque as Own } from "@datastructures-js/deque";
const movesToChessboard = () => new Deque().size() + new Own().size();"""
    env = {**os.environ, "PATH": f"{version}/bin:{os.environ['PATH']}", "NODE_PATH": ""}
    judge("a.js", code, *TINY, *flags, verdict="accepted", env=env)


@pytest.mark.parametrize("name", ["a.js", "a.ts"])
def test_a_changed_board_is_told(judge, name):
    code = "function movesToChessboard(board) { board[0][0] ^= 1; return 5; }"
    assert judge(name, code, *TINY, verdict="wrong-answer")["changed_board"]


def test_a_crash_keeps_the_prints_that_look_like_our_own_words(judge):
    prints = ["we are at node:3", "(node: 5)", "driver.cjs: none", "Node.js variant"]
    code = f"const movesToChessboard = () => {{ {prints}.forEach((x) => console.log(x)); null.x; }}"
    assert judge("a.js", code, *TINY, verdict="runtime-error")["output"].splitlines()[:4] == prints
