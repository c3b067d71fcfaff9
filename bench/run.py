"""Times the library and the command beside their baselines, and prints a table of ratios."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL

import judging
import pictures
from plot import plot
from rows import HEADER, Command, Row, memory_row, speed_row, time_row


def time_library(build: Path) -> dict[str, float]:
    """The median seconds for each name. Of a baseline's builds, the fastest counts."""
    flags = ["format=json", "repetitions=21", "min_time=0.02", "enable_random_interleaving"]
    output = subprocess.check_output(
        [str(build / "bench/library_bench"), *(f"--benchmark_{flag}" for flag in flags)]
    )
    times: dict[str, float] = {}
    for run in json.loads(output)["benchmarks"]:
        if run.get("aggregate_name") == "median":
            seconds = run["real_time"] * 1e-9
            times[run["run_name"]] = min(seconds, times.get(run["run_name"], seconds))
    return times


def library_rows(times: dict[str, float]) -> Iterator[Row]:
    titles = {
        "moves": "`moves_to_chessboard`",
        "count": "`count_moves`",
        "to_board": "`solve(to_board(…))`",
        "solve": "`solve(Board)`",
        "corner_xor": "corner-XOR loop",
        "row_mask": "row masks",
        "read_rows": "bare read",
        "read_words": "bare read",
    }
    for ours, theirs, kind, side, target in [
        ("count", "corner_xor", "bytes", 4000, 10),
        ("count", "read_rows", "bytes", 4000, 0),
        ("to_board", "corner_xor", "bytes", 4000, 3),
        ("count", "corner_xor", "solvable", 30, 6),
        ("count", "corner_xor", "solvable", 4, 1),
        ("count", "corner_xor", "flipped", 30, 4),
        ("count", "corner_xor", "random", 30, 1),
        ("count", "corner_xor", "flipped", 4, 1),
        ("count", "corner_xor", "random", 4, 1),
        ("moves", "corner_xor", "solvable", 30, 5),
        ("moves", "row_mask", "solvable", 30, 0),
        ("moves", "read_rows", "solvable", 2000, 0.9),
        ("solve", "read_words", "solvable", 2000, 0),
        ("solve", "read_words", "solvable", 20000, 0.9),
        ("moves", "corner_xor", "solvable", 4, 1),
        ("moves", "corner_xor", "random", 30, 0),
        ("moves", "corner_xor", "random", 2000, 0),
    ]:
        work = f"{titles[ours]}, n={side}" + ("" if kind == "solvable" else f", {kind}")
        case = f"/{kind}/{side}"
        yield speed_row(work, times[ours + case], titles[theirs], times[theirs + case], target)


def race(commands: list[Command], file: Path, rounds: int) -> list[float]:
    """Each command's median seconds on `file`, taken in turns so that all meet the same noise."""
    os.sync()  # Or the disk would still be busy while we measure.
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, samples in zip(commands, times):
            with file.open() as text:
                start = time.perf_counter()
                subprocess.run(command, stdin=text, stdout=DEVNULL, stderr=DEVNULL, check=True)
                samples.append(time.perf_counter() - start)
    return [statistics.median(samples) for samples in times]


def through_pipe(source: Command, command: Command, status: int = 0) -> tuple[float, int]:
    """The seconds and the peak KiB of `command`, fed by `source`."""
    with subprocess.Popen(source, stdout=subprocess.PIPE) as producer:
        start = time.perf_counter()
        timed: Command = ["time", "--format=%M", *command]
        result = subprocess.run(timed, stdin=producer.stdout, capture_output=True)
        if result.returncode != status:
            raise SystemExit(f"{command} ended with status {result.returncode}: {result.stderr!r}")
        return time.perf_counter() - start, int(result.stderr.split()[-1])


def with_pandas_index(csv: str) -> str:
    """The table as DataFrame.to_csv writes it, with its columns and rows numbered."""
    rows = csv.splitlines()
    header = "".join(f",{c}" for c in range(rows[0].count(",") + 1))
    return header + "\n" + "".join(f"{r},{row}\n" for r, row in enumerate(rows))


def command_rows(build: Path, file: Path) -> Iterator[Row]:
    chessboard = build / "chessboard"
    solve: Command = [chessboard, "solve"]

    def beside_wc(work: str, target: float) -> Row:
        ours, theirs = race([solve, ["wc", "-l"]], file, rounds=41)
        return time_row(work, ours, "`wc -l`", theirs, target)

    def generate(flags: str) -> None:
        subprocess.run([chessboard, "generate", *flags.split(), "--output", file], check=True)

    work = "Command, 50 boards of 2000×2000 in Code Jam form"
    generate("--size 2000 --count 50 --format codejam")
    rivals: list[Command] = [[*solve, "--codejam"], [build / "bench/cin_solver"]]
    if len({subprocess.check_output(rival, input=file.read_bytes()) for rival in rivals}) != 1:
        raise SystemExit("the command and the cin solver disagree")
    ours, theirs = race(rivals, file, rounds=5)
    yield speed_row(work, ours, "`cin` solver", theirs, 10)
    yield beside_wc(work, 1.3)
    yield memory_row(work, through_pipe(["cat", file], solve)[1])

    generate("--size 14000 --kind random --format grid")
    yield beside_wc("Command, 14,000×14,000 random digits", 1.5)
    generate("--size 10000 --format csv")
    yield beside_wc("Command, 10,000×10,000 CSV", 2)
    generate("--size 30 --count 100000")
    yield beside_wc("Command, 100,000 literals of 30×30", 2.5)
    generate("--size 4")
    yield beside_wc("Command, one 4×4 board", 2.5)
    generate("--size 5000 --kind random --format csv")
    file.write_text(with_pandas_index(file.read_text()))
    yield beside_wc("Command, 5000×5000 random CSV with pandas' index", 3)
    generate("--size 3000 --kind random --format csv")
    file.write_text(file.read_text().replace("0", "False").replace("1", "True"))
    yield beside_wc("Command, 3000×3000 random CSV of True and False", 40)

    # The board is cached first, so that the pipe is not waiting for the generator.
    piped: list[Command] = [[*solve, "--plan"], ["wc", "-l"]]
    for gigabytes, side in ((0.5, 22_361), (2, 44_722)):
        work = f"Command, a {gigabytes} GB board through a pipe, with its plan"
        generate(f"--size {side} --format grid")
        rounds = [[through_pipe(["cat", file], command) for command in piped] for _ in range(5)]
        (ours, peak), (theirs, _) = (sorted(runs)[2] for runs in zip(*rounds))
        yield time_row(work, ours, "`wc -l`", theirs)
    yield memory_row(work, peak)


def picture_rows(build: Path, file: Path) -> Iterator[Row]:
    solve: Command = [build / "chessboard", "solve", "--grid", "30"]
    board, rows = pictures.scan(width=6000, height=4000)
    answer = subprocess.check_output([*solve, "--json"], input=json.dumps(board).encode())
    jpeg = pictures.as_jpeg(rows)
    for form, data in [
        ("PNG", pictures.as_png(rows)),
        ("JPEG", jpeg),
        ("JPEG on its side", pictures.on_its_side(jpeg)),
        ("progressive JPEG", pictures.as_jpeg(rows, "-progressive")),
    ]:
        work = f"`--grid 30`, 24 megapixels, {form}"
        file.write_bytes(data)
        found = json.loads(subprocess.check_output([*solve, "--json", file]))
        if found["moves"] != json.loads(answer)["moves"]:
            raise SystemExit(f"{work}: the answer is wrong")
        ours, theirs = race([solve, [build / "bench/decode_picture"]], file, rounds=7)
        yield time_row(work, ours, "decoding alone", theirs, 2)
        twice_the_pixels = 2 * sum(map(len, rows)) >> 20
        yield memory_row(work, through_pipe(["cat", file], solve)[1], twice_the_pixels)

    def refusal_time(width: int, height: int) -> float:
        file.write_bytes(pictures.as_png(pictures.stripes(width, height)))
        return statistics.median(through_pipe(["cat", file], solve, status=2)[0] for _ in range(3))

    for width, side in [(64_000, 2024), (250_000, 4000)]:
        thin, square = refusal_time(width, 64), refusal_time(side, side)
        yield time_row(f"No board, {width:,}×64 pixels", thin, "a square as large", square, 2)


def verify_rows(build: Path, file: Path) -> Iterator[Row]:
    """The memory for answers near the limit of 24 MiB, with the status that each must give."""
    room = (24 << 20) - 100
    start = '{"rows":1,"columns":1,"moves":0,"swaps":['
    swap = '{"axis":"row","a":0,"b":0},'
    deep = "[" * 14 + "]" * 14 + ","
    for what, answer, status in [
        ("an unknown field", start + '],"x":[' + "{}," * (room // 3) + "0]}", 0),
        ("deep lists", start + '],"index":[' + deep * (room // len(deep)) + "0]}", 0),
        ("swaps", start + (swap * (room // len(swap)))[:-1] + "]}", 1),
        ("a broken string", start + '"' + "x" * room + '\n"]}', 2),
        ("blank lines before a fault", start + "\n" * room + "x]}", 2),
    ]:
        file.write_text(answer)
        verify: Command = [build / "chessboard", "verify", "[[0]]", "-"]
        _, peak = through_pipe(["cat", file], verify, status)
        yield memory_row(f"`verify`, 24 MiB of {what}", peak, 256)


def print_row(row: tuple[str, ...]) -> None:
    print("| " + " | ".join(row) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__, allow_abbrev=False)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", choices=["library", "command", "judge"])
    # scripts/bench acts on this one, when it builds.
    parser.add_argument("--no-avx512", action="store_true", help="leave out the AVX-512 kernel")
    parser.add_argument("--plot", type=Path, metavar="OUT.svg", help="plot the library's times")
    arguments = parser.parse_args()

    print_row(HEADER)
    print_row(("---",) * len(HEADER))
    if arguments.only in (None, "library"):
        times = time_library(arguments.build)
        for row in library_rows(times):
            print_row(row)
        if arguments.plot:
            plot(times, arguments.plot)
    if arguments.only in (None, "command"):
        with tempfile.TemporaryDirectory() as folder:
            for rows in (command_rows, picture_rows, verify_rows):
                for row in rows(arguments.build, Path(folder) / "input"):
                    print_row(row)
    if arguments.only in (None, "judge"):
        with tempfile.TemporaryDirectory() as folder:
            for row in judging.rows(arguments.build / "chessboard", Path(folder)):
                print_row(row)


if __name__ == "__main__":
    main()
