"""Files saved with a release, never to be regenerated.

damaged.txt and repaired.json are from 0.2.0, and the other loose files from 0.1.0. A folder has
its release's name. The browser tests open each link.txt, and storage.json.
"""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SAVED = [("boards.txt", "answers.json", []), ("damaged.txt", "repaired.json", ["--repair"]),
         ("0.3.0/boards.txt", "0.3.0/boards.json", []),
         ("0.3.0/literals.txt", "0.3.0/literals.json", ["--repair"]),
         ("0.3.0/codejam.txt", "0.3.0/codejam.json", []),
         ("0.3.0/restored.png", "0.3.0/restored.json", ["--grid", 8]),
         ("0.4.0/tables.csv", "0.4.0/tables.json", []),
         ("0.4.0/table.txt", "0.4.0/table.json", []),
         ("0.4.0/literals.txt", "0.4.0/literals.json", ["--repair"]),
         ("0.4.0/codejam.txt", "0.4.0/codejam.json", []),
         ("0.4.0/restored.png", "0.4.0/restored.json", ["--grid", 8]),
         ("0.5.0/tables.csv", "0.5.0/tables.json", []),
         ("0.5.0/literals.txt", "0.5.0/literals.json", ["--repair"]),
         ("0.5.0/codejam.txt", "0.5.0/codejam.json", []),
         ("0.5.0/restored.png", "0.5.0/restored.json", ["--cell", 32])]
pytestmark = pytest.mark.parametrize("boards, answers, flags", SAVED)


def test_saved_answers_still_verify(chessboard, boards, answers, flags):
    count = len((HERE / answers).read_text().splitlines())
    size = [flag for flag in flags if flag != "--repair"]
    assert chessboard("verify", HERE / boards, HERE / answers, *size).stdout == "valid\n" * count


def test_answers_keep_their_fields(chessboard, boards, answers, flags):
    saved = (HERE / answers).read_text().splitlines()
    printed = chessboard("solve", "--json", *flags, HERE / boards).stdout.splitlines()
    for old, new in zip(map(json.loads, saved), map(json.loads, printed), strict=True):
        assert old.keys() <= new.keys()
        assert (old["moves"], old.get("flips")) == (new["moves"], new.get("flips"))
