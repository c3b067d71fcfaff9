import resource
import signal

import pytest
from conftest import wait_until


@pytest.mark.parametrize("count", [1, 10])
@pytest.mark.parametrize("format", ["json", "grid", "csv", "codejam"])
def test_every_format_reads_back_with_the_moves_asked_for(chessboard, format, count):
    text = chessboard("generate", "--size", 10, "--moves", 3, "--count", count, "--format", format)
    assert chessboard("solve", input=text.stdout).stdout == "3\n" * count


def test_a_seed_fixes_the_boards(chessboard):
    def boards(seed):
        return chessboard("generate", "--size", "3x5", "--seed", seed).stdout

    # Pinned, so that no platform or later release changes what a seed means.
    assert boards(7) == "[[1,1,1,0,0],[1,1,1,0,0],[0,0,0,1,1]]\n"
    assert boards("010") == boards(10) != boards(8)


def test_too_many_moves_names_the_largest(chessboard):
    result = chessboard("generate", "--size", 7, "--moves", 7, status=2)
    assert "the largest possible is 6" in result.stderr


def test_a_failed_write_keeps_the_old_file(chessboard, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    (tmp_path / "out").write_text("old")
    arguments = ("generate", "--size", 100, "--output", "out")
    result = chessboard(*arguments, status=2, preexec_fn=limit_file_size)
    assert "cannot write out: File too large" in result.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out", "old")]


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/{}", "/proc/self/fd/{}", "link"])
@pytest.mark.parametrize("mode", ["ab", "wb"])
def test_a_file_that_is_already_open_is_continued(chessboard, tmp_path, name, mode):
    (tmp_path / "link").symlink_to("/dev/stdout")
    with open(tmp_path / "log", mode, buffering=0) as log:
        log.write(b"before\n")
        output = name.format(log.fileno())
        chessboard("generate", "--size", 2, "--output", output, stdout=log, pass_fds=[log.fileno()])
        log.write(b"after\n")
    board = chessboard("generate", "--size", 2).stdout
    assert (tmp_path / "log").read_text() == f"before\n{board}after\n"


def test_links_are_followed_whether_or_not_their_target_exists(chessboard, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "first").symlink_to("folder/second")
    (tmp_path / "folder/second").symlink_to("1")
    for size in (2, 3):
        chessboard("generate", "--size", size, "--output", "first")
        assert (tmp_path / "folder/1").read_text() == chessboard("generate", "--size", size).stdout
        assert (tmp_path / "first").is_symlink() and (tmp_path / "folder/second").is_symlink()


def test_a_loop_of_links_is_an_error(chessboard, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    result = chessboard("generate", "--size", 2, "--output", "loop", status=2)
    assert "cannot write loop: Too many levels" in result.stderr
    assert (tmp_path / "loop").is_symlink()


def test_an_interrupt_leaves_no_file(chessboard, tmp_path):
    process = chessboard.start("generate", "--size", 100_000, "--output", "out")
    wait_until(lambda: any(tmp_path.iterdir()))
    process.send_signal(signal.SIGTERM)
    assert process.wait() == -signal.SIGTERM
    assert not any(tmp_path.iterdir())


def test_distinct_gives_the_same_boards_without_the_repeats(chessboard):
    arguments = ("generate", "--size", 6, "--seed", 1, "--count")
    boards = chessboard(*arguments, 200).stdout.splitlines()
    distinct = chessboard(*arguments, 60, "--distinct").stdout.splitlines()
    assert boards[:60] != distinct == list(dict.fromkeys(boards))[:60]


@pytest.mark.parametrize("arguments, message", [
    ("--size 6 --count 201", "only 200 different 6x6 boards"),
    ("--size 2x3 --kind random --count 65 --format csv", "only 64 different 2x3 boards"),
    ("--size 1000000 --moves 0 --count 3", "only 2 different"),
    ("--size 8 --kind random --count 1000001", "remembers at most"),
    ("--size 1000000 --moves 250000", "remembers at most"),
])
def test_distinct_refuses_before_it_writes(chessboard, arguments, message):
    result = chessboard("generate", "--distinct", *arguments.split(), status=2)
    assert message in result.stderr and result.stdout == ""


@pytest.mark.parametrize("name", ["mine.py", "link.py", "folder.py"])
def test_a_starter_replaces_nothing(chessboard, tmp_path, name):
    (tmp_path / "mine.py").write_text("mine")
    (tmp_path / "link.py").symlink_to("nowhere")
    (tmp_path / "folder.py").mkdir()
    assert "already exists" in chessboard("generate", "--starter", name, status=2).stderr
    assert len(list(tmp_path.rglob("*"))) == 3 and (tmp_path / "mine.py").read_text() == "mine"


def test_of_several_starters_at_once_only_one_is_written(chessboard, tmp_path):
    processes = [chessboard.start("generate", "--starter", "mine.py") for _ in range(8)]
    assert sorted(process.wait() for process in processes) == [0] + [2] * 7
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


def test_a_starter_needs_a_known_extension(chessboard, tmp_path):
    assert ".java" in chessboard("generate", "--starter", "mine.txt", status=2).stderr
    assert not any(tmp_path.iterdir())
