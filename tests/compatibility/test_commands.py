"""Commands of 0.2.0, with what that release printed. Never regenerate them."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

SAVED = Path(__file__).parent / "0.2.0"
# Words may change, and so may the boards that the judge tries, and which proof is given.
MAY_CHANGE = {"message", "diagnosis", "output", "crash", "passed", "tried", "swaps", "witness"}


def assert_kept(old, new):
    if isinstance(old, dict):
        assert old.keys() <= new.keys()
        for key, value in old.items():
            assert isinstance(new[key], type(value)), key
            if key not in MAY_CHANGE:
                assert_kept(value, new[key])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair)
    else:
        assert old == new


def values_in(printed, words):
    lines = printed.splitlines()
    return [json.loads(line) for line in lines] if "--json" in words else lines


def test_each_command_keeps_its_status_its_values_and_its_files(chessboard, root, tmp_path):
    (tmp_path / "examples").symlink_to(root / "examples")
    (tmp_path / "saved").symlink_to(SAVED)
    for line in (SAVED / "commands.jsonl").read_text().splitlines():
        saved = json.loads(line)
        # The changelog's upgrade step: a picture needs its size.
        words = saved["command"].replace(".png --grid auto", ".png --grid 8").split()
        print(saved["command"])
        printed = chessboard(*words, status=saved["status"]).stdout
        old, new = values_in(saved["printed"], words), values_in(printed, words)
        if words[0] == "judge" and saved["status"] == 1 and "--json" in words:
            # The board that is shown keeps its size, but is of the kind that fails most.
            assert len(old[0].pop("board")) == len(new[0]["board"])
            assert isinstance(new[0]["actual"], type(old[0].pop("actual")))
        assert_kept(old, new)
        assert all((tmp_path / name).exists() for name in saved["wrote"])


def test_explain_reaches_the_saved_answer_in_words_and_in_a_slide(chessboard, root, tmp_path):
    answer = f"The answer is {json.loads((SAVED / 'picture.json').read_text())['moves']}"
    picture = root / "examples/scrambled.png"
    assert answer in chessboard("explain", picture, "--cell", 32, "--svg", "slide.svg").stdout
    printed = chessboard("explain", picture, "--grid", 8, "--svg", "-").stdout
    for slide in (printed, (tmp_path / "slide.svg").read_text()):
        assert answer in "".join(ElementTree.fromstring(slide).itertext())


def test_marks_of_an_earlier_release_stay_whole_and_get_the_step_to_upgrade(chessboard, tmp_path):
    marks = shutil.copytree(SAVED.parent / "0.5.0/marks", tmp_path / "marks")
    before = {path: path.read_bytes() for path in marks.rglob("*.*")}
    assert "command.txt" in chessboard("hand-back", "marks", status=2).stderr
    assert {path: path.read_bytes() for path in marks.rglob("*.*")} == before != {}
