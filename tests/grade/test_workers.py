"""A class at work: its sandbox, its progress and its end."""

import os
import select
import shutil
import signal
import socket
import subprocess

import pytest
from conftest import wait_until
from files import grades_in

pytestmark = pytest.mark.usefixtures("sandbox")

GRADE = ("grade", "c", "--output", "marks", "--sizes", 1)  # Both boards have the answer 0.


def doing(statement="pass"):
    return f"import os, time\ndef movesToChessboard(board):\n    {statement}\n    return 0\n"


@pytest.fixture
def hand_in(tmp_path):
    def save(*statements):
        (tmp_path / "c").mkdir()
        for k, statement in enumerate(statements):
            (tmp_path / f"c/s{k}.py").write_text(doing(statement))

    return save


@pytest.mark.parametrize("flags, reaches", [([], False), (["--no-sandbox"], True)])
def test_only_without_the_sandbox_are_a_file_and_a_server_reached(
        chessboard, hand_in, tmp_path, flags, reaches):
    victim = tmp_path / "marks.txt"
    victim.touch()
    with socket.create_server(("127.0.0.1", 0)) as server:
        hand_in(f"import socket; socket.create_connection({server.getsockname()})",
                f"os.remove({str(victim)!r})")
        chessboard(*GRADE, *flags, status=0 if reaches else 2)
        assert bool(select.select([server], [], [], 0)[0]) == reaches
    assert victim.exists() != reaches


def test_a_solution_cannot_put_links_in_place_of_the_judges_files(chessboard, hand_in, tmp_path):
    victim = tmp_path / "marks.txt"
    victim.write_text("= 0\n")
    link = f"[(os.remove(n), os.symlink({str(victim)!r}, n)) for n in os.listdir() if '.txt' in n]"
    hand_in(link + "; return 7")
    chessboard(*GRADE, status=2)
    assert "OSError" in grades_in(tmp_path / "marks")[0]["summary"]
    assert victim.read_text() == "= 0\n"


@pytest.mark.parametrize("statement, seconds, verdict", [
    ("os.abort()", 20, "runtime-error"),
    ("keep = [b'x' * 10**7 for _ in range(80)]; time.sleep(90)", 20, "memory-limit"),
    ("while True: pass", 0.2, "time-limit")])
def test_signals_memory_and_time_are_seen_in_the_sandbox(
        chessboard, hand_in, tmp_path, statement, seconds, verdict):
    hand_in(statement)
    chessboard(*GRADE, "--time-limit", seconds, status=2)
    assert grades_in(tmp_path / "marks")[0]["verdict"] == verdict


def test_what_the_machine_lacks_is_named(chessboard, hand_in, tmp_path):
    hand_in("pass")
    env = {**os.environ, "PATH": str(tmp_path)}
    refusal = chessboard(*GRADE, status=2, env=env)
    assert "--no-sandbox" in refusal.stderr and not (tmp_path / "marks").exists()
    for program in ("bwrap", "prlimit"):
        (tmp_path / program).symlink_to(shutil.which(program))
    assert "(on Debian, python3)" in chessboard(*GRADE, status=2, env=env).stderr


def test_an_interrupt_ends_every_worker_and_removes_its_files(chessboard, hand_in, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    hand_in(*["open('answers.txt', 'a').write('waiting'); time.sleep(900)"] * 5)
    process = chessboard.start(*GRADE, "--time-limit", 200, stdout=subprocess.DEVNULL,
                               env={**os.environ, "TMPDIR": str(scratch)},
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    search = ["grep", "-rqs", "--include=answers.txt", "waiting", scratch]  # Files come and go.
    wait_until(lambda: subprocess.call(search) == 0)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    assert not any(scratch.iterdir()) and sorted(os.listdir(tmp_path)) == ["c", "scratch"]


def test_a_terminal_is_shown_progress(chessboard, hand_in):
    hand_in("time.sleep(0.6)")
    process, terminal = chessboard.on_terminal(*GRADE)
    assert "judged 0 of 1" in terminal.read()
    assert process.wait() == 0
