"""Whatever a solution does, the judge gives a verdict and leaves nothing behind."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import only_if_thorough, wait_until

SMALL = ("--sizes", "2-3")


@pytest.fixture
def doing(example):
    """The right solution, which first does something else on each board."""
    start = "        # Swaps keep"
    return lambda statement: example("py").replace(start, f"        {statement}\n{start}")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def hang_with_a_child(pids):
    return (
        "import os, subprocess, time; child = subprocess.Popen(['sleep', '900']); "
        f"print(os.getpid(), child.pid, file=open({str(pids)!r}, 'a'), flush=True); "
        "time.sleep(900)"
    )


def test_the_report_shows_the_board_the_proof_and_the_prints(chessboard, tmp_path):
    code = "def movesToChessboard(board):\n    print('saw', board)\n    return -1\n"
    (tmp_path / "a.py").write_text(code)
    assert chessboard("judge", "a.py", *SMALL, status=1).stdout.startswith(
        "Wrong answer. On this 2x2 board it gives -1, but the answer is 0.\n\n"
        "Diagnosis:\n  It gives -1 on every board that was tried.\n\n"
        "Board, 2x2:\n  01\n  10\n\n"
        "Expected: 0\n  already a chessboard\nReturned: -1\n\n"
        "Line 3 was the first to return -1.\n  3 | return -1\n\n"
        "Its variables there:\n  board = the board above\n\n"
        "Output on this board alone:\n  | saw [[0, 1], [1, 0]]\n"
    )


@pytest.mark.parametrize("value", ["1.5", "None", "-1.0", "'-1'", "True", "[-1]"])
def test_a_value_that_is_no_integer_is_shown_as_returned(judge, doing, value):
    code = doing(f"return {value}")
    assert judge("a.py", code, *SMALL, verdict="wrong-answer")["actual"] == value


@pytest.mark.parametrize("leave", ["sys.exit(0)", "import os; os._exit(0)", "input()", "1 / 0"])
def test_leaving_early_is_a_runtime_error_that_keeps_the_prints(judge, doing, leave):
    code = doing(f"if len(board) == 3: print('last words', end=''); {leave}")
    report = judge("a.py", code, *SMALL, verdict="runtime-error")
    assert report["board"] == [[0] * 3] * 3
    assert report["output"].startswith("last words")


def test_no_print_changes_a_verdict(judge, doing):
    code = doing("print('= 7\\nmemory', end=''); print('absent' * 9999, file=sys.stderr)")
    judge("a.py", code, *SMALL, verdict="accepted")


@pytest.mark.parametrize("statement",
                         ["print(board, ends='')", "print(type('', (), {'__str__': 0})())"])
def test_a_print_that_raises_does_so_in_every_run(judge, doing, statement):
    report = judge("a.py", doing(statement), *SMALL, verdict="runtime-error")
    assert "TypeError" in report["message"] and report["line"] == 3


def test_a_print_about_a_missing_module_costs_no_verdict(judge, doing):
    code = doing("print(\"No module named 'sortedcontainers'\", file=sys.stderr); 1 / 0")
    judge("a.py", code, *SMALL, verdict="runtime-error")


def test_a_trace_keeps_the_names_of_other_files(judge, tmp_path):
    (tmp_path / "my_solution.py").write_text("def solve(board): 1 / 0")
    code = "from my_solution import solve\ndef movesToChessboard(b):\n  return solve(b)"
    report = judge("a.py", code, *SMALL, verdict="runtime-error")
    assert "my_solution.py" in report["output"] and report["line"] == 3


def test_a_mix_of_tabs_and_spaces_is_reported_once(judge):
    code = "def movesToChessboard(b):\n        n = 1\n\treturn n\n"
    report = judge("a.py", code, verdict="compile-error")
    assert report["output"].count("TabError") == 1 and report["line"] == 3


def test_output_is_capped_and_stays_text(judge, doing, chessboard):
    code = doing(r"sys.stdout.buffer.write(b'\xff\x1b[2J' + b'x' * 10**7); raise KeyError('end')")
    output = judge("a.py", code, "--sizes", 1, verdict="runtime-error")["output"]
    assert len(output) < 10_000 and "bytes left out" in output and "KeyError: 'end'" in output
    assert r"\xff\x1b[2J" in chessboard("judge", "a.py", "--sizes", 1, status=1).stdout


def test_endless_printing_meets_the_time_limit(judge, doing):
    report = judge("a.py", doing("while True: print('on')"), "--time-limit", 0.3, "--sizes", 1,
                   verdict="time-limit")
    assert report["output"].startswith("on\non\n") and "prints use time" in report["notes"][0]


def test_a_slow_solution_is_accepted_on_fewer_boards(judge, doing):
    # At 2 ms of processor time for a board, ten times the limit is enough for only 750.
    code = doing("import time; end = time.process_time() + 0.002\n"
                 "        while time.process_time() < end: pass")
    report = judge("a.py", code, "--sizes", "6-7", "--time-limit", 0.15, verdict="accepted")
    assert "to 7x7" in report["message"] and "left out" in report["message"]


def test_only_a_part_of_a_sleep_counts(judge, doing):
    code = doing("import time; time.sleep(1.1)")
    judge("a.py", code, "--board", "[[0]]", "--time-limit", 1, verdict="accepted")


def test_time_in_the_queue_for_a_processor_does_not_count(judge, doing):
    one_core = {min(os.sched_getaffinity(0))}
    rival = subprocess.Popen(["sh", "-c", "while :; do :; done"],
                             preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    # At the lowest priority it spends three times its limit in the queue, as Linux counts that.
    code = doing(f"import os; os.sched_setaffinity(0, {one_core}); os.nice(19)\n"
                 "        while int(open('/proc/self/schedstat').read().split()[1]) < 1.5e9: pass")
    try:
        judge("a.py", code, "--board", "[[0]]", "--time-limit", 0.5, "--no-sandbox",
              verdict="accepted")
    finally:
        rival.kill()
        rival.wait()


def test_an_ignored_sigchld_does_no_harm(judge, example):
    judge("a.py", example("py"), *SMALL, verdict="accepted",
          preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))


def test_a_missing_temporary_folder_is_named(chessboard, root, tmp_path):
    env = {**os.environ, "TMPDIR": str(tmp_path / "absent")}
    error = chessboard("judge", root / "examples/solutions/solution.py", status=2, env=env).stderr
    assert "TMPDIR" in error and "absent: No such file" in error


def test_a_broken_toolchain_is_not_the_learners_failure(chessboard, root, tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\necho out of order; exit 1")
    (tmp_path / "python3").chmod(0o755)
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    error = chessboard("judge", root / "examples/solutions/solution.py", status=2, env=env).stderr
    assert "even an empty function fails" in error and "out of order" in error


@pytest.mark.parametrize("grab", [
    "keep = [b'x' * 10**7 for _ in range(80)]; import time; time.sleep(90)", "[0] * 10**17"])
def test_memory_is_capped(judge, doing, grab):
    judge("a.py", doing(grab), "--sizes", 1, "--time-limit", 20, verdict="memory-limit")


def test_a_little_memory_left_unfreed_on_each_call_does_no_harm(judge, doing):
    code = doing("kept.append(b'x' * (60_000 + len(board)))") + "kept = []\n"
    report = judge("a.py", code, "--sizes", "5-6", "--time-limit", 20, verdict="accepted")
    assert report["passed"] * 60_000 > 2**29


def test_one_lucky_pass_alone_is_not_called_leaking_state(judge, doing, tmp_path):
    calls = tmp_path / "calls"
    code = doing(f"if len(board) == 1: print(file=open({str(calls)!r}, 'a')); "
                 f"return 0 if len(open({str(calls)!r}).read()) == 3 else 7")
    report = judge("a.py", code, "--sizes", 1, "--no-sandbox", verdict="wrong-answer")
    assert "calls before it" not in report["diagnosis"]


def test_state_that_leaks_between_calls_is_named(judge, doing):
    code = doing("seen.append(board); assert len(seen) < 9, 'too many'") + "seen = []\n"
    report = judge("a.py", code, *SMALL, verdict="runtime-error")
    assert "depends on the calls before it" in report["diagnosis"]
    assert "too many" in report["crash"]


def test_a_timeout_ends_the_whole_group_and_removes_the_files(judge, doing, scratch, tmp_path):
    pids = tmp_path / "pids"
    judge("a.py", doing(hang_with_a_child(pids)), "--sizes", 1, "--time-limit", 1,
          "--no-sandbox", verdict="time-limit")
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))
    assert not any(scratch.iterdir())


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_so_does_an_interrupt(chessboard, doing, scratch, tmp_path, interrupt):
    pids = tmp_path / "pids"
    (tmp_path / "a.py").write_text(doing(hang_with_a_child(pids)))
    process = chessboard.start("judge", "a.py", "--time-limit", 200, "--no-sandbox",
                               preexec_fn=lambda: signal.signal(interrupt, signal.SIG_DFL))
    wait_until(lambda: pids.exists() and pids.read_text())
    assert any(scratch.iterdir())
    process.send_signal(interrupt)
    assert process.wait() == -interrupt
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))
    assert not any(scratch.iterdir())


def test_a_terminal_is_shown_progress(chessboard, doing, tmp_path):
    (tmp_path / "a.py").write_text(doing("import time; time.sleep(0.1)"))
    process, terminal = chessboard.on_terminal("judge", "a.py", "--sizes", 2)
    shown = terminal.read()
    assert process.wait() == 0
    assert "a.py: size 2, board " in shown and "\x1b[KAccepted" in shown


def test_a_missing_toolchain_is_not_the_learners_failure(chessboard, root, tmp_path):
    for starter in root.glob("src/languages/*/starter.*"):
        result = chessboard("judge", starter, "--no-sandbox", status=2,
                            env={**os.environ, "PATH": str(tmp_path)})
        assert "install its toolchain (on Debian, " in result.stderr
        assert result.stdout == ""


@pytest.mark.parametrize(
    "name, content, flags, message",
    [
        ("a.rb", b"", [], "unsupported language"),
        ("a.py", "pass".encode("utf-16"), [], "not source code in UTF-8"),
        ("a.py", b"#" * (2**20 + 1), [], "at most 1 MiB"),
        ("a.py", b"", ["--sizes", "9-3"], "a rising range"),
        ("a.py", b"", ["--sizes", "0-3"], "within 1-128"),
        ("a.py", b"", ["--time-limit", "nan"], "a number of seconds"),
    ],
    ids=["language", "encoding", "length", "falling", "zero", "seconds"],
)
def test_bad_usage_is_refused(chessboard, tmp_path, name, content, flags, message):
    (tmp_path / name).write_bytes(content)
    assert message in chessboard("judge", name, *flags, status=2).stderr


LATE_BOARD = "[[0,1,1,1],[1,1,1,1],[1,1,1,1],[1,0,0,1]]"  # It is not in the sample.


@pytest.mark.parametrize("action, verdict", [
    ("return 9", "wrong-answer"), ("os.abort()", "runtime-error"),
    ("while True: pass", "time-limit")])
def test_a_late_board_is_found_exactly_with_any_number_of_cores(judge, example, action, verdict):
    if verdict == "time-limit":
        only_if_thorough()  # A crash also stops the run.
    code = example("py") + f"""
right = Solution.movesToChessboard
def late(self, board):
    if board == {LATE_BOARD}:
        {action}
    return right(self, board)
Solution.movesToChessboard = late"""
    reports = [judge("a.py", code, "--sizes", "2-4", "--time-limit", 0.5, verdict=verdict,
                     preexec_fn=lambda: os.sched_setaffinity(0, cores))
               for cores in ({min(os.sched_getaffinity(0))}, os.sched_getaffinity(0))]
    assert reports[0]["board"] == reports[1]["board"] == json.loads(LATE_BOARD)
    assert reports[0]["passed"] == reports[1]["passed"] > 30_000


def test_state_that_shows_only_among_the_shared_boards_is_caught_and_repeated(judge, example):
    code = example("py") + """
right, calls = Solution.movesToChessboard, itertools.count()
Solution.movesToChessboard = lambda self, board: right(self, board) + (next(calls) == 20_001)"""
    report = judge("a.py", code, "--sizes", "2-4", verdict="wrong-answer")
    assert "fails again after the same earlier boards" in report["diagnosis"]
