"""Solutions as learners write them. Each is judged once, and its report is read."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import IS_THOROUGH, command_in, only_if_thorough, sizes
from files import expected_in

TITLES = {"time-limit": "time limit exceeded", "memory-limit": "memory limit exceeded"}
PASSED = "boards passed"
LOADS = ("2-3", [PASSED])  # The case is about its form, which any size shows.

# For each file: the sizes that show its case, what its report says, in this order, and what it
# does not say. Its folder's EXPECTED.tsv has the verdict, the line and the smallest size.
CASES = {
    "submissions": {
        "debug_print_no_newline.cpp": LOADS,
        "list_counter_without_import.py": LOADS,
        "plain.go": LOADS,
        "compile_error_missing_semicolon.cpp": ("2", []),
        "crash_null_opposite_row.c": ("2", []),
        "infinite_loop_unhandled_row.py": ("2-3", []),
        "mask_16_bit_overflow.cpp": ("2-17", []),
        "min_instead_of_parity_odd_n.js": ("2-3", []),
        "no_balance_check.c": ("2", []),
        "no_rectangle_check.py": ("2", []),
        "one_start_colour_only.java": ("2", []),
        "skips_last_column.go": ("2", []),
        "static_state_between_calls.java": ("2-3", []),
    },
    "cases/code": {
        **dict.fromkeys([
            "python2_division.py", "python2_xrange.py", "builtin_min.go", "variable_named_heap.go",
            "own_max.c", "rare_standard_header.cpp", "uses_os.py", "plugin_markers.py",
            "plugin_markers.go", "plugin_markers.cpp", "header_beside.c", "program.cpp"], LOADS),
        **dict.fromkeys(["program.py", "Main.java", "program_with_function.py",
                         "program_codejam.py"], ("2", [PASSED])),
        **dict.fromkeys(["balance_on_one_axis.py", "halving_on_one_axis.py",
                         "start_colour_on_one_axis.py", "one_start_for_both_axes.py"], ("2-6", [])),
        "deep_recursion.py": ("30", [PASSED]),
        "prints_every_cell.py": ("14", [PASSED]),
        "slow_leak.java": ("4", [PASSED]),
        "missing_return.cpp": ("2", []),
        "child_from_a_thread.py": (None, []),
        "brute_force.py": ("30", []),
    },
    "samples/code": {
        "always_minus_one.py": ("2-3", ["-1 on every board"]),
        "false_for_minus_one.py": ("2-3", ["False where -1 belongs"]),
        "inf_for_minus_one.py": ("2-3", ["inf where -1 belongs"]),
        "print_not_return.py": ("2-3", ["prints the right answer and returns nothing"]),
        "return_indented.py": ("2-3", ["ends without returning a value"]),
        "infinite_loop.py": ("2", ["It does not finish", "To time it again"], ["fail again"]),
        "hidden_crash.py": ("2-3", ["also crashes at line 15, on a 3x3 board (NameError"]),
        "right_but_untried.py": ("2-5", ["NameError"]),
        "bad_print.py": ("2", ["TypeError"]),
        "sometimes_wrong.py": ("2-4", ["same board gets different answers"]),
        "sentinel_added.js": ("2-3", ["-2 on a 2x2 board, which is no possible answer"]),
        "uninitialised.cpp": ("2-3", ["no possible answer", "r = -"], ["depends on"]),
        "name_typo.py": ("2", ["no function movesToChessboard, but it has movesToChessBoard"]),
        "snake_case.py": ("2", ["no function movesToChessboard, but it has moves_to_chessboard"]),
        "name_in_a_comment.py": ("2", ["run as a whole program"]),
        "function_and_program.py": LOADS,  # As a function, though its input() then fails.
        "right_with_numpy.py": LOADS,
        "bare_method.java": LOADS,
    },
    "faults/code": {
        "two_kinds_not_opposite.py": ("2-4", ["Board, 4x4"]),
        "skips_one_cell.py": ("30", ["rows 0 and 20 cross columns 0 and 23"]),
        "right_but_slow.py": ("29-30", [PASSED, "to 30x30"], ["search"]),
        "minus_one_in_a_helper.py": ("2-4",
                                     ["Line 12 was the first to return -1", " b = ", " l = "]),
        "array_identity.js": ("2-3", ["Line 6 was the first to return -1"]),
        "bitset_too_wide.cpp": ("2-3", ["Line 13 was the first to return -1"]),
        "precedence.cpp": ("2-3", ["The compiler warns:", "precedence.cpp:7:", "parentheses"]),
        "mask_too_short.py": ("2-30", ["Diagnosis: It gives -1"]),
        "parse_without_radix.java": ("2-12", ["Diagnosis: It also crashes at line 9"],
                                     ["count the swaps"]),
        "dangling_reference.cpp": ("2", ["freed", "Board"], ["exit status"]),
        "no_break_spaces.cpp": ("2", ["invisible character"], ["no function"]),
        "own_test_fails.py": ("2", ["AssertionError"]),
    },
    "misses/code": {
        "compares_eight_columns.py": ("2-10", ["Board, 9x9"]),
        "four_kinds_of_row.py": ("2-8", ["Board, 8x8"]),
        "slow_and_wrong_between.py": ("6-8", ["Board, 7x7"]),
        "adds_to_minus_one.py": ("2-5", ["check(lines=", "gave"], ["counts", "balance check"]),
        "swallows_an_error.py": ("2-5", ["Diagnosis:", "line 14 raised", "caught", "NameError"],
                                 ["balanced count"]),
        "changes_its_board.py": ("2-3", ["Diagnosis:", "changed the board"]),
        "keeps_state.py": ("2-3", ["passes when it is run alone", "--board", "--board"]),
        "boxed_equality.java": ("2-9", ["first fails at 8x8", "Board, 8x8"], ["mask", "array"]),
        "crashes_at_30.c": ("29-30", ["skipped", "of size 30", "fails,", "skipped"]),
        "map_order.go": ("2-5", ["answers change from run to run"], ["random", "--board"]),
        "other_class_name.py": ("2", ["named MySolution, but it must be named Solution"]),
        **dict.fromkeys(["marks/boxed.java", "marks/nested_template.js", "marks/raw_backslash.go",
                         "marks/regex_quote.js", "marks/stringify.c", "marks/u8raw.cpp"], LOADS),
    },
    "gaps/trace": {
        "queue_size_read_again.cpp": ("2-3", ['bfs(s="001") gave 1', 'bfs(s="011") gave 0']),
        "row_for_column.cpp": ("2-3", ["rowSwap = 2", "colSwap = 1"]),
        "boxed_integers.java": ("8", ["Line 24 was", "20 | if", "23 | } else if", "24 | return",
                                      "masks = [", " i = "]),
        "adds_minus_one.java": ("2-3", ["cost(v=[0, 0, 0]) gave -1", "cost(v=[0, 0, 1]) gave 1"]),
        "shallow_clone.java": ("2-7", ["It changed the board"]),
        "helper_gives_false.java": ("2-3", ["isValid(b=the board above) gave false at line 28"]),
        "one_shared_row.js": ("2", ["solve(g=the board above)", "solve(g=[[1, 0], [1, 0]])"]),
        "unsigned_wraps.rs": ("2-3", ["Line 17 was", "16 | if ones - zeros > 1 { 17 | return"]),
        "odd_indent.js": ("2", ["return -1. 8 | return -1; Its variables"]),
        "slip_then_index_error.py": ("2", ["Diagnosis:", "line 6", "NameError", "IndexError"]),
        "error_through_try.py": ("2", ["cost(line=[0, 1]) raised an error at line 17"], ["None"]),
        "private_helper.py": ("2", ["__cost(line=[0, 1]) raised an error"]),
        "named_minus_one.py": (None, ["Line 4 was the first to return -1"]),
        "arithmetic_minus_one.py": (None, ["Line 8 returned -1", "gave -1 at line 3"], ["first"]),
        "pool.py": (None, ["It ended at line 19"], ["more call"]),
        "repr_with_effect.py": ("2", ["line 30", "Tally(left=[3, 2, 1])"], ["depends", "alone"]),
        "middle_loop_at_17.py": ("17", ["Board, 17x17", "Its variables"]),
        "named_maxint.py": ("2", ["it gives 0.0"], ["Python 2"]),
        "import_in_comment.js": LOADS,
        "contest_macros.cpp": LOADS,
        "constexpr_helper.cpp": LOADS,
    },
    "gaps/verdicts": {
        "arrays_as_keys.java": ("2-6", [
            "Diagnosis: It gives -1 on nearly all", "boards that can be solved",
            "Returned: -1"]),
        "sum_of_places.py": ("2-8", [], ["even size is right", "every even size", "at odd size"]),
        "mirror_pairs.py": ("5-30", ["Board, 5x5"]),
        "shift_precedence.py": ("2-8", ["Diagnosis: It gives -1"], ["mistake"]),
        "helper_below_marker.py": ("2-4", ["NameError", "Only the part between the markers"],
                                   ["boards that", "impossible board"]),
        # The page's tests have its goals.
        "slow_and_wrong_at_odd.py": ("2-5", ["minimum is taken"]),
        "hash_codes.java": ("21", ["Board, 21x21", "Expected: -1"]),
        "spare_room.cpp": ("2-3", ["index out of range", "It stopped at line 11"]),
        "empty_string.cpp": ("2", ["index out of range", "It stopped at line 17"]),
        "returns_string.cpp": (None, ['it gives "0", but the answer is 0']),
        "prints_node.js": (None, ["start | looking at node: 3 | end"]),
        "submit_region.py": ("2-3", [PASSED, "between the markers"]),
        "online_judge.cpp": ("2", [PASSED]),
        "uses_sync.go": LOADS,
        "let_chain.rs": LOADS,
        "missing_name.ts": ("2", ["Line 2: Cannot find name 'missingHelper'", "by tsc Version"]),
    },
}
# With every size, a larger board catches these first.
SMALLEST_ONLY_IN_THEIR_SIZES = {"two_kinds_not_opposite.py", "compares_eight_columns.py"}
# A short limit makes these use up their time sooner. A board that they finish takes far less.
LIMITS = {"right_but_slow.py": 0.5, "infinite_loop.py": 0.5, "infinite_loop_unhandled_row.py": 0.5,
          "brute_force.py": 0.5, "slow_and_wrong_between.py": 0.2}
# The command at the end of these reports is run too.
REPEATED = {"keeps_state.py", "skips_one_cell.py", "static_state_between_calls.java",
            "infinite_loop.py", "infinite_loop_unhandled_row.py"}
# Each takes seconds, and a quicker case here, or a test of its language, is of the same kind.
SECOND_OF_A_KIND = {
    "debug_print_no_newline.cpp", "plugin_markers.cpp", "plugin_markers.go", "program.cpp",
    "Main.java", "one_start_colour_only.java", "static_state_between_calls.java",
    "parse_without_radix.java", "bitset_too_wide.cpp", "mask_16_bit_overflow.cpp",
    "missing_return.cpp", "compile_error_missing_semicolon.cpp", "infinite_loop_unhandled_row.py",
    "crash_null_opposite_row.c", "skips_last_column.go", "plain.go", "program_with_function.py",
    "slow_leak.java", "brute_force.py", "right_but_slow.py", "dangling_reference.cpp",
    "precedence.cpp", "constexpr_helper.cpp", "contest_macros.cpp", "row_for_column.cpp",
    "shallow_clone.java", "helper_gives_false.java", "adds_minus_one.java", "empty_string.cpp",
    "hash_codes.java", "arrays_as_keys.java", "boxed_equality.java", "missing_name.ts",
    "slow_and_wrong_between.py", "mask_too_short.py", "snake_case.py", "bad_print.py",
    "slow_and_wrong_at_odd.py", "middle_loop_at_17.py"}


def rust_version():
    words = subprocess.check_output(["rustc", "--version"], text=True).split()
    return tuple(map(int, words[1].split(".")[:2]))


def expected_of(folder):
    return {str(path.relative_to(folder)): row
            for row in expected_in(folder) for path in folder.glob(row["file"])}


@pytest.mark.parametrize("folder", CASES)
def test_no_solution_is_left_out(shared, folder):
    assert expected_of(shared / folder).keys() == CASES[folder].keys()


@pytest.mark.parametrize("folder, name", [(key, name) for key in CASES for name in CASES[key]])
def test_the_verdict_the_size_the_line_and_the_words_are_right(chessboard, shared, folder, name):
    if name in SECOND_OF_A_KIND:
        only_if_thorough()
    row = expected_of(shared / folder)[name]
    row["verdict"] = row["verdict"].split(" or ")[0]
    if name == "let_chain.rs" and rust_version() < (1, 88):
        assert "refused by rustc" in chessboard("judge", shared / folder / name, status=1).stdout
        return
    enough, said, unsaid = (*CASES[folder][name], [])[:3]
    file = shared.resolve() / folder / name
    if name == "sometimes_wrong.py":  # Seeded, and differently in the run alone.
        file = shutil.copyfile(file, chessboard.folder / name)
        file.write_text(file.read_text() + "random.seed(os.path.getsize('boards.txt'))\n")
    flags = [] if row.get("flags", "-") == "-" else row["flags"].split()
    if IS_THOROUGH and name in SMALLEST_ONLY_IN_THEIR_SIZES:
        assert "but the answer is -1" in chessboard("judge", file, status=1).stdout
        flags += ["--sizes", enough]
    elif enough and "--sizes" not in flags:
        flags += [*sizes(enough), "--time-limit", LIMITS.get(name, 2)]
    report = chessboard("judge", file, *flags, status=int(row["verdict"] != "accepted")).stdout

    assert report.lower().startswith(TITLES.get(row["verdict"], row["verdict"].replace("-", " ")))
    if row.get("smallest_n", "-") != "-":
        assert "Board, {0}x{0}:".format(row["smallest_n"]) in report
    if row.get("line", "-") != "-":
        first, _, last = row["line"].partition("-")
        line = re.findall(r"^ +(\d+) \| ", report, re.M)[-1]
        assert int(first) <= int(line) <= int(last or first), report
        assert "Its variables there:" in report or row["verdict"] == "compile-error", report
    assert not re.search(r"skipped\w", report), report
    words = " ".join(report.split())
    assert re.search(".*".join(map(re.escape, said)), words), report
    assert not any(phrase in words for phrase in unsaid), report
    # A question would be a guess at the cause.
    assert "?" not in "".join(re.findall(r"Diagnosis:(.*?)\n\n", report, re.S)), report
    assert len(report.encode()) <= 4000 or "Board" not in report
    if name == "adds_to_minus_one.py":
        assert sorted(re.findall(r"check\(.*\) gave (-?\d+)", report)) == ["-1", "1"]
    if name in REPEATED or IS_THOROUGH and "To see it fail again" in report:
        chessboard(*command_in(report), status=1)


def test_a_failure_that_only_the_boards_after_the_sample_find_is_shown(judge, shared):
    code = (shared / "gaps/verdicts/mirror_pairs.py").read_text()
    report = judge("a.py", code, verdict="wrong-answer")
    assert "even size" not in report["diagnosis"] and "odd size" not in report["diagnosis"]
    cells = {(cell["kind"], cell["parity"]): cell for cell in report["profile"]}
    even = [cells[kind, "even"] for kind in ("odd-rectangle", "several-faults")]
    assert sum(cell["tried"] - cell["passed"] for cell in even) >= 126


@pytest.mark.parametrize("name, right, line, variables", [
    ("contest_macros.cpp", "INF ? -1 : t", 28, {"t": "2", "r": "[0, 1, 1]", "n": "3"}),
    ("constexpr_helper.cpp", "*x + *y", 22, {"r": "6", "c": "6", "x": "1", "y": "1"})])
def test_code_that_is_hard_to_probe_has_its_line_and_variables(judge, shared, name, right, line,
                                                               variables):
    code = (shared / "gaps/trace" / name).read_text().replace(right, right + " + 5")
    report = judge(name, code, "--board", "011/100/100", verdict="wrong-answer")
    assert report["line"] == line and report["variables"].items() >= variables.items()


@pytest.mark.parametrize("folder, name", [(key, name) for key in CASES for name in CASES[key]])
def test_a_solution_gives_the_same_answer_with_its_probes(chessboard, shared, folder, name):
    only_if_thorough()
    words = chessboard.words(["judge", shared / folder / name, "--json", "--trace",
                              "--board", "0110/0110/1001/1001", "--time-limit", 1])
    report = json.loads(subprocess.run(words, capture_output=True).stdout)
    if "board" in report and name not in {"sometimes_wrong.py", "map_order.go"}:
        assert report["steps"]
