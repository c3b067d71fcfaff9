import re
from xml.etree import ElementTree

import pytest

BOARD = "[[0,1,1],[1,0,0],[1,0,0]]"


def test_colour_appears_only_on_a_terminal_and_adds_no_words(chessboard):
    def shown(**variables):
        process, terminal = chessboard.on_terminal("explain", BOARD, **variables)
        text = terminal.read()
        assert process.wait() == 0
        return text.replace("\r", "")

    plain = chessboard("explain", BOARD).stdout
    assert "\x1b" not in plain and shown(NO_COLOR="1") == plain
    assert "\x1b" in shown() and re.sub("\x1b.*?m", "", shown()).split() == plain.split()


@pytest.mark.parametrize("flags", ["1", "5", "11 --moves 10", "40", "40 --kind near-miss"])
def test_the_svg_tells_the_same_story(chessboard, tmp_path, flags):
    board = chessboard("generate", "--size", *flags.split()).stdout
    text = chessboard("explain", "--svg", "out.svg", input=board).stdout
    drawn = ElementTree.parse(tmp_path / "out.svg").iterfind(".//*[@class='title']")
    assert [title.text for title in drawn] == re.findall(r"^\d+\. .*", text, re.MULTILINE)
    assert max(map(len, text.splitlines())) <= 100


def test_the_svg_never_replaces_the_input(chessboard, tmp_path):
    (tmp_path / "b").write_text(BOARD)
    chessboard("explain", "b", "--svg", "./b", status=2)
    assert (tmp_path / "b").read_text() == BOARD


def test_of_many_boards_it_explains_the_first_and_says_so(chessboard, root):
    result = chessboard("explain", root / "examples/leetcode.txt")
    assert "The answer is 2" in result.stdout and "the first of 3 boards" in result.stderr


def test_the_slide_may_go_to_standard_output(chessboard, tmp_path):
    chessboard("explain", "[[1]]", "--svg", "slide.svg")
    printed = chessboard("explain", "[[1]]", "--svg", "-").stdout
    assert printed == (tmp_path / "slide.svg").read_text()
