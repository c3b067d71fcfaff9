import functools
import json
import os
import pty
import re
import shlex
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
# scripts/release-check sets this, to judge on every size what CI judges on a few.
IS_THOROUGH = "CHESSBOARD_THOROUGH" in os.environ
# For a test that goes through the same code as its neighbours, many times over.
not_under_sanitizers = pytest.mark.skipif(
    "/sanitize/" in os.environ.get("CHESSBOARD", "") and not IS_THOROUGH,
    reason="the release build runs it")


def only_if_thorough():
    """For a case of a kind that another test has too."""
    if not IS_THOROUGH:
        pytest.skip("scripts/release-check runs it")


def sizes(enough):
    """The flags for the fewest sizes that show what a test claims."""
    return () if IS_THOROUGH else ("--sizes", enough)


def command_in(report):
    """The arguments of the command that shows the failure again."""
    return shlex.split(re.findall(r"^  chessboard (judge .*)", report, re.M)[-1])


def wait_until(condition):
    """It has no deadline, which a busy machine could miss. CTest ends a test that hangs."""
    while not condition():
        time.sleep(0.02)


@functools.cache
def has_sandbox():
    """A container or a chroot often forbids the namespaces that a sandbox needs."""
    probe = "bwrap --unshare-all --ro-bind / / --proc /proc true"
    return "CHESSBOARD_TEST_SANDBOX" in os.environ or subprocess.call(probe, shell=True) == 0


class Command:
    """The real binary, run in a folder of the test's own."""

    def __init__(self, path, folder):
        self.path = str(path)
        self.folder = folder

    def words(self, arguments):
        """The whole command. Where no sandbox can be made, solutions run without one."""
        words = [self.path, *map(str, arguments)]
        if words[1:2] in (["judge"], ["grade"]) and not has_sandbox():
            words.insert(2, "--no-sandbox")
        return words

    def __call__(self, *arguments, status=0, input="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        if "stdin" not in options:
            options["input"] = input
        result = subprocess.run(
            self.words(arguments),
            cwd=self.folder,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        assert result.returncode == status, (result.stdout, result.stderr)
        return result

    def start(self, *arguments, **options):
        return subprocess.Popen(self.words(arguments), cwd=self.folder, **options)

    def on_terminal(self, *arguments, **variables):
        """A process whose three streams are a terminal, and that terminal's other end."""
        ours, theirs = pty.openpty()
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        process = self.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        return process, Terminal(ours)


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor

    def type(self, text):
        os.write(self.descriptor, text.encode())

    def read(self, until=None):
        """What is shown up to `until`, or up to the end."""
        shown = b""
        while until is None or until.encode() not in shown:
            try:
                shown += os.read(self.descriptor, 4096)
            except OSError:
                break
        return shown.decode()


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def chessboard(tmp_path):
    return Command(os.environ.get("CHESSBOARD", ROOT / "build/release/chessboard"), tmp_path)


@pytest.fixture
def judge(chessboard, tmp_path):
    """Saves code under a name, judges it, and gives the report."""

    def run(name, code, *flags, verdict, **options):
        (tmp_path / name).write_bytes(code if isinstance(code, bytes) else code.encode())
        status = 0 if verdict == "accepted" else 1
        result = chessboard("judge", "--json", *flags, "--", name, status=status, **options)
        report = json.loads(result.stdout)
        assert report["verdict"] == verdict, report
        return report

    return run


@pytest.fixture
def example(root):
    """The code of the example solution with this extension."""
    return lambda extension: next(root.glob(f"examples/solutions/*.{extension}")).read_text()


@pytest.fixture
def sandbox():
    if not has_sandbox():
        pytest.skip("bubblewrap cannot make a sandbox here")


@pytest.fixture
def shared():
    """Sample data that is kept outside the project."""
    if "CHESSBOARD_SHARED" not in os.environ:
        pytest.skip("CHESSBOARD_SHARED does not name a folder of sample data")
    return Path(os.environ["CHESSBOARD_SHARED"])
