"""What `judge` takes on its command line."""

import pytest


def test_the_boards_of_every_board_flag_are_run(judge, tmp_path, example):
    (tmp_path / "two.txt").write_text("[[0,1],[1,0]]\n[[1,1],[1,1]]\n")
    flags = ("--board", "two.txt", "--board", "[[0]]")
    assert judge("a.py", example("py"), *flags, verdict="accepted")["passed"] == 3


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--board", "[[0,1]]"], "board 1 is 1x2, but the problem has only square"),
        (["--board", "big.txt"], "at most 128x128"),
        (["--board", "[[0]]", "--codejam"], "only even sizes"),
        (["--board", "[[0]]", "--sizes", 2], "excludes"),
    ],
)
def test_bad_usage_is_refused(chessboard, tmp_path, example, flags, message):
    (tmp_path / "a.py").write_text(example("py"))
    (tmp_path / "big.txt").write_text(("0" * 129 + "\n") * 129)
    assert message in chessboard("judge", "a.py", *flags, status=2).stderr


@pytest.mark.parametrize("words, export", [
    (["my class"], "'my class'"), (["my class", "--csv"], "'my class'"),
    (["a.py", "b.py"], "FOLDER")])
def test_a_class_is_sent_to_grade(chessboard, tmp_path, words, export):
    (tmp_path / "my class").mkdir()
    assert f"chessboard grade {export} --output" in chessboard("judge", *words, status=2).stderr
