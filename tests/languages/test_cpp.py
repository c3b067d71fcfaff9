"""What is special to C++."""

import os
import shutil
import subprocess

from conftest import sizes

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("int movesToChessboard(vector<vector<int>>& board) {", "}",
         'ios::sync_with_stdio(false); cout << "seen";', "return board[0][1];", "exit(0);",
         "for (;;) memset(new char[1 << 24], 1, 1 << 24);")
PROGRAM = '#include <cstdio>\nint count; int main() { std::printf("%d", count); }\n'


def test_a_file_may_have_its_own_main_and_macros(judge):
    code = """#include <bits/stdc++.h>
        #define endl '\\n'
        #define n 5
        using namespace std;
        struct Solution { int movesToChessboard(vector<vector<int>> b) { new int; return 0; } };
        int main() { return 1; }
        #define int long long"""
    judge("a.cpp", code, *TINY, verdict="accepted")


def test_a_compiler_without_bits_stdcpp_will_do(judge, tmp_path):
    # This stand-in refuses until the judge has supplied the header.
    (tmp_path / "c++").write_text(
        '#!/bin/sh\n[ ! -f solution.cpp ] || [ -f bits/stdc++.h ] ||\n'
        '{ echo "bits/stdc++.h: No such file"; exit 1; }\n'
        f'exec {shutil.which("c++")} "$@"\n')
    (tmp_path / "c++").chmod(0o755)
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    code = f"#include <bits/stdc++.h>\n{PARTS[0]} return bitset<2>().count(); }}"
    judge("a.cpp", code, *TINY, verdict="accepted", env=env)


def test_the_librarys_single_header_is_accepted(judge, root):
    judge("a.cpp", subprocess.check_output(root / "scripts/single-header"), *sizes("30"),
          verdict="accepted")


def test_an_error_in_a_template_or_in_our_call_has_the_learners_line(judge):
    code = f"struct Row {{}};\n{PARTS[0]}\nRow rows[2]; sort(rows, rows + 2); return 0; }}"
    message = judge("a.cpp", code, verdict="compile-error")["message"]
    assert message.startswith("Line 3: no match for 'operator<'")
    code = f"class Solution {{\n{PARTS[0]} return 0; }} }};"
    message = judge("a.cpp", code, verdict="compile-error")["message"]
    assert message.startswith("Line 2: ") and "is private" in message
