"""What would give a wrong answer does not compile."""

import subprocess

import pytest


@pytest.mark.parametrize("rows, call", [
    ("const char* rows[2][2]", "count_moves(rows)"),
    ("const wchar_t* rows[2][2]", "count_moves(rows)"),
    ("std::vector<std::vector<char*>> rows", 'to_board(rows, "B")')])
def test_cells_that_point_to_text_get_the_type_to_use(root, rows, call):
    def errors(declaration):
        code = (f"#include <chessboard/chessboard.hpp>\n{declaration};\n"
                f"auto result = chessboard::{call};")
        command = ["c++", "-std=c++20", "-fsyntax-only", f"-I{root}/include", "-xc++", "-"]
        return subprocess.run(command, input=code, capture_output=True, text=True).stderr

    assert "compared by address; use std::string_view" in errors(rows)
    assert errors("std::string_view rows[2][2]") == ""
