"""What is special to C."""

import os
import shutil

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("int movesToChessboard(int** board, int n, int* sizes) {", "}",
         'printf("seen");', "return board[0][1];", "exit(0);",
         "for (;;) memset(malloc(1 << 24), 1, 1 << 24);")
PROGRAM = '#include <stdio.h>\nint y1; int main(void) { printf("%d", y1); }\n'

FORMS = {
    "own main": """#include <stdio.h>
        inline int same(int x) { return x; }
        int movesToChessboard(int** b, int n, int* s) { malloc(1); return same(MIN(0, INT_MAX)); }
        int main(void) { return 1; }""",
    "own names": """static long MIN(long a, long b) { return a < b ? a : b; }
        static int isset(int bits) { return bits; }
        int movesToChessboard(int** b, int n, int* s) { return MIN(isset(0), MAX(1, 2)); }""",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_accepted_as_people_keep_it(judge, form):
    judge("a.c", FORMS[form], *TINY, verdict="accepted")


@pytest.mark.parametrize("body", ["return min(0, 1);", "if (n) return 0;"])
def test_an_undefined_function_or_a_missing_return_has_its_line(judge, body):
    assert "a.c:2:" in judge("a.c", f"{PARTS[0]}\n{body} }}", verdict="compile-error")["output"]


def test_undefined_behaviour_is_a_runtime_error(judge):
    code = PARTS[0] + "return (n << (31 + n)) * 0; }"
    assert "shift exponent" in judge("a.c", code, *TINY, verdict="runtime-error")["output"]


def test_a_preloaded_library_does_no_harm(judge):
    judge("a.c", PROGRAM, *TINY, "--no-sandbox", verdict="accepted",
          env={**os.environ, "LD_PRELOAD": "libm.so.6"})


def test_a_compiler_that_passes_its_limit_is_told_the_limit(judge):
    output = judge("a.c", f'#include "/dev/zero"\n{PARTS[0]} }}', verdict="compile-error")["output"]
    assert "the compiler needed more than 2 GiB of memory, which is the limit" in output


def test_a_variable_that_is_never_set_has_one_value_and_a_warning(judge):
    code = PARTS[0] + "int count; for (int k = 0; k < n; k++) count += board[k][0]; return count; }"
    report = judge("a.c", code, "--board", "00/00", verdict="wrong-answer")
    assert abs(report["actual"]) > 1 << 20 and "uninitialized" in report["warnings"]
    report = judge("a.c", code, *TINY, verdict="wrong-answer")
    assert "line 1 may read count before it has a value" in report["diagnosis"]


def test_a_compiler_that_cannot_give_it_that_value_will_do(judge, tmp_path):
    (tmp_path / "cc").write_text(
        '#!/bin/sh\n! grep -s trivial optional.flags >&2 || exit 1\n'
        f'exec {shutil.which("cc")} "$@"\n')
    (tmp_path / "cc").chmod(0o755)
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    judge("a.c", PARTS[0] + "return 0; }", *TINY, verdict="accepted", env=env)
