"""What one file sees in its sandbox, which toolchain runs it, and a machine that has none."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from files import grades_in

TINY = ("--sizes", "1")  # Both boards have the answer 0.
ZERO = "def movesToChessboard(b): return 0\n"
needs_sandbox = pytest.mark.usefixtures("sandbox")


def save(path, text, mode=0o644):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(mode)
    return path


def first_on_path(folder, **variables):
    return {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}", **variables}


def accept(chessboard, file, **options):
    assert chessboard("judge", file, *TINY, **options).stdout.startswith("Accepted")


def checking(seen=(), unseen=()):
    """A solution that is right only if the first files are there, and none of the others."""
    paths = [str(path) for path in (*seen, *unseen)]
    expected = [True] * len(seen) + [False] * len(unseen)
    return ("import os\ndef movesToChessboard(b):\n"
            f"  return int(list(map(os.path.exists, {paths})) != {expected})\n")


@needs_sandbox
def test_one_file_sees_its_own_folder_and_no_other(chessboard, tmp_path):
    own, other = save(tmp_path / "mine/data/notes.txt", ""), save(tmp_path / "marks.txt", "")
    file = save(tmp_path / "mine/a.py", checking([own], [other]))
    accept(chessboard, file)
    chessboard("judge", file, *TINY, "--no-sandbox", status=1)


@needs_sandbox
def test_it_cannot_change_that_folder(judge, tmp_path):
    code = f"def movesToChessboard(b): open('{tmp_path}/new', 'w'); return 0"
    assert "Read-only" in judge("a.py", code, *TINY, verdict="runtime-error")["message"]
    assert not (tmp_path / "new").exists()
    judge("a.py", code, *TINY, "--no-sandbox", verdict="accepted")


@needs_sandbox
@pytest.mark.parametrize("home, mode", [("wide", 0o755), ("wide/me", 0o755), ("else", 0o1777)])
def test_in_a_home_or_a_shared_folder_it_sees_only_the_code_that_it_names(
        chessboard, tmp_path, home, mode):
    (tmp_path / home).mkdir(parents=True)
    helper, *private = (save(tmp_path / "wide" / name, "")
                        for name in ("helper.py", "marks.txt", ".keys.py", "work/model.py"))
    (tmp_path / "wide/link.py").symlink_to("marks.txt")
    (tmp_path / "wide").chmod(mode)
    code = checking([helper], [*private, tmp_path / "wide/link.py"])
    accept(chessboard, save(tmp_path / "wide/a.py", code),
           env={**os.environ, "HOME": str(tmp_path / home)})


@needs_sandbox
@pytest.mark.parametrize("name", ["a.py", "a"])
@pytest.mark.parametrize("mode", [0o755, 0o1777])
def test_a_link_shows_its_file_but_not_that_files_folder(chessboard, tmp_path, name, mode):
    marks = save(tmp_path / "other/marks.txt", "")
    script = f"#!/bin/sh\ntest -e {marks} || echo 0"
    target = save(marks.with_name(name), checking([], [marks]) if "." in name else script, 0o755)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine").chmod(mode)
    (tmp_path / "mine" / name).symlink_to(target)
    accept(chessboard, f"mine/{name}")


@needs_sandbox
@pytest.mark.parametrize("line", ["{}", "/usr/bin/env {}", "/usr/bin/env tool"])
def test_a_first_line_does_not_choose_what_is_seen(chessboard, tmp_path, line):
    tool = tmp_path / "teacher/bin/tool"
    save(tool, "#!/bin/sh\necho 0", 0o755)
    file = save(tmp_path / "student/a", f"#!{line.format(tool)}\n", 0o755)
    env = first_on_path(tool.parent)
    assert "in the sandbox" in chessboard("judge", file, *TINY, status=2, env=env).stderr
    chessboard("judge", file, *TINY, "--no-sandbox", env=env)


@needs_sandbox
@pytest.mark.parametrize("kind", ["user", "path", "venv", "linked", "shim"])
def test_pythons_packages_are_seen_wherever_the_user_has_them(chessboard, tmp_path, kind):
    home, venv = tmp_path / "home", tmp_path / "home/venv"
    python = sys.executable
    if kind == "linked":
        python = home / "bin/python3"
        python.parent.mkdir(parents=True)
        python.symlink_to(sys.executable)
    subprocess.run([python, "-m", "venv", "--without-pip", venv], check=True)
    save(home / "shims/python3", '#!/bin/sh\nexec "$HOME/venv/bin/python3" "$@"', 0o755)
    programs = {"venv": venv / "bin", "linked": venv / "bin", "shim": home / "shims"}
    env = first_on_path(programs.get(kind, "/usr/bin"),
                        HOME=str(home), PYTHONPATH=f"{home}/modules:{home}")
    ask = "getusersitepackages()" if kind == "user" else "getsitepackages()[0]"
    site = subprocess.check_output(["python3", "-c", f"import site; print(site.{ask})"], env=env)
    save(home / ("modules" if kind == "path" else site.decode().strip()) / "mine.py", "zero = 0")
    code = checking([], [save(home / "marks.txt", "")]) + "from mine import zero\n"
    accept(chessboard, save(tmp_path / "work/a.py", code.replace("return", "return zero +")),
           env=env)


@needs_sandbox
def test_no_file_in_the_current_folder_runs_outside_the_sandbox(judge, tmp_path):
    save(tmp_path / "sitecustomize.py", f"open('{tmp_path}/ran', 'w')")
    judge("a.py", ZERO, *TINY, verdict="accepted", env={**os.environ, "PYTHONPATH": "."})
    assert not (tmp_path / "ran").exists()


@needs_sandbox
def test_a_run_that_works_makes_no_trial_of_the_sandbox(judge, tmp_path):
    log = tmp_path / "log"
    logging = f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which("bwrap")} "$@"'
    save(tmp_path / "bin/bwrap", logging, 0o755)
    judge("a.py", ZERO, *TINY, verdict="accepted", env=first_on_path(tmp_path / "bin"))
    assert {"driver.py" in line for line in log.read_text().splitlines()} == {True}


@pytest.mark.parametrize("name, code", [("-it's $(mine).py", ZERO), ("a b", "#!/bin/sh\necho 0")])
def test_with_no_sandbox_the_message_gives_the_command_that_works(chessboard, tmp_path, name, code):
    save(tmp_path / "bin/bwrap", "#!/bin/sh\necho 'bwrap: not permitted' >&2; exit 1", 0o755)
    save(tmp_path / name, code, 0o755)
    words = [chessboard.path, "judge", "--board", "[[0]]", "--", name]
    env = first_on_path(tmp_path / "bin")
    options = dict(cwd=tmp_path, env=env, capture_output=True, text=True)
    refusal = subprocess.run(words, **options)
    assert (refusal.returncode, refusal.stdout) == (2, "")
    assert refusal.stderr.count("bwrap: not permitted") == 1
    again = refusal.stderr.splitlines()[-1]
    assert shlex.split(again) == [*words[:2], "--no-sandbox", *words[2:]]
    assert subprocess.run(again, shell=True, **options).stdout.startswith("Accepted")


def test_the_reports_command_keeps_the_flag(chessboard, tmp_path):
    save(tmp_path / "a.py", ZERO)
    shown = chessboard("judge", "a.py", "--sizes", 2, "--no-sandbox", status=1).stdout
    assert "chessboard judge a.py --no-sandbox --board" in shown


# It gives the right answer only if it has no descriptor of the folder or of the file in it.
HOLDS_NOTHING = """import os
def holds(pid, descriptor):
    try:
        return "private" in os.readlink(f"/proc/{pid}/fd/{descriptor}")
    except OSError:
        return False
def movesToChessboard(board):
    pids = ["self", 1] if os.getppid() == 1 else ["self"]  # 1 is the sandbox's own process.
    return sum(holds(pid, descriptor) for pid in pids for descriptor in range(300))
"""


@pytest.mark.parametrize("flags", [[], ["--no-sandbox"]])
def test_no_solution_or_compiler_gets_a_descriptor_that_the_caller_left_open(
        chessboard, tmp_path, flags):
    marks = save(tmp_path / "private/marks.txt", "87")
    save(tmp_path / "class/a.py", HOLDS_NOTHING)
    opened = [os.open(marks.parent, os.O_RDONLY), os.open(marks, os.O_RDWR)]
    opened.append(os.dup2(opened[1], 250))
    save(tmp_path / "class/b.c", f"""#if __has_include("/proc/self/fd/{opened[0]}/marks.txt")
        #error The compiler has the folder
        #endif
        #include <unistd.h>
        int movesToChessboard(int** b, int n, int* s) {{ return write(250, "0", 1) == 1; }}""")
    for file in ("class/a.py", "class/b.c"):
        chessboard("judge", file, *TINY, *flags, pass_fds=opened)
    chessboard("grade", "class", "--output", "marks", *TINY, *flags, pass_fds=opened)
    for descriptor in opened:
        os.close(descriptor)
    assert [row["score"] for row in grades_in(tmp_path / "marks")] == ["100", "100"]
    assert marks.read_text() == "87"
