"""Commands of 0.2.0, with what that release printed. Never regenerate them."""

import json
from pathlib import Path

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
    if "--json" in words:
        return [json.loads(line) for line in lines]
    return bool(lines) if words[0] == "explain" else lines


def test_each_command_keeps_its_status_its_values_and_its_files(chessboard, root, tmp_path):
    (tmp_path / "examples").symlink_to(root / "examples")
    (tmp_path / "saved").symlink_to(SAVED)
    for line in (SAVED / "commands.jsonl").read_text().splitlines():
        saved = json.loads(line)
        words = saved["command"].split()
        print(saved["command"])
        printed = chessboard(*words, status=saved["status"]).stdout
        assert_kept(values_in(saved["printed"], words), values_in(printed, words))
        assert all((tmp_path / name).exists() for name in saved["wrote"])
