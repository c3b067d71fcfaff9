import re

import pytest


def test_version(chessboard):
    assert re.fullmatch(r"chessboard \d+\.\d+\.\d+\n", chessboard("--version").stdout)


@pytest.mark.parametrize("subcommand", ["", "solve", "explain", "verify", "generate", "judge"])
def test_help_has_examples(chessboard, subcommand):
    text = chessboard(*subcommand.split(), "--help").stdout
    assert re.search(rf"Examples:\n *chessboard {subcommand}", text)


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("", "Print the fewest swaps for each board"),
        ("slove", '"slove" is not a subcommand'),
        ("solve --plann", "--plann"),
        ("solve --plan --json", "excludes"),
        ("verify [[1]]", "ANSWER is required"),
        ("solve 0110.txt", "0110.txt: No such file"),
        ("solve a.png --restore -", "needs a file"),
        ("verify - -", "cannot both"),
        ("generate", "--size"),
        ("generate --suite a --size 4", "excludes"),
        ("generate --size 0", "sides from 1 to 1000000"),
        ("generate --size 4x", "N or MxN"),
        ("generate --size 4 --count -1", 'found "-1"'),
        ("generate --size 4 --kind odd", "near-miss"),
        ("generate --size 4 --kind random --moves 1", "only a solvable board"),
        ("generate --size 3 --format codejam", "even side"),
        ("generate --size 4 --output no/such", "cannot write no/such: No such file"),
    ],
)
def test_bad_usage_gets_a_message_and_status_2(chessboard, arguments, message):
    result = chessboard(*arguments.split(), status=2)
    assert message in result.stderr and result.stdout == ""


@pytest.mark.parametrize("arguments", ["solve [[1]]", "solve 01/10", "generate --size 300", "-h"])
def test_a_full_disk_gets_a_message_and_status_2(chessboard, arguments):
    with open("/dev/full", "w") as full:
        result = chessboard(*arguments.split(), stdout=full, status=2)
    assert "cannot write to standard output" in result.stderr
