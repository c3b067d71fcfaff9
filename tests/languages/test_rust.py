"""What is special to Rust."""

import pytest

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("impl Solution { pub fn moves_to_chessboard(board: Vec<Vec<i32>>) -> i32 {", "}}",
         'print!("seen");', "return board[0][1];", "std::process::exit(0)",
         "loop { vec![board.len() as u8; 1 << 24].leak().iter().for_each(|x| unsafe { "
         "std::ptr::read_volatile(x); }); }")
PROGRAM = 'fn main() { println!("0"); }\n'

FORMS = {
    "own struct and main": """#![allow(dead_code)]
pub struct Solution;
mod helper;
impl Solution { pub fn moves_to_chessboard(_: Vec<Vec<i32>>) -> i32 { helper::ZERO } }
fn main() { panic!(); }""",
    "bare, with overflow": """fn moves_to_chessboard(board: Vec<Vec<i32>>) -> i32 {
    i32::MAX + board.len() as i32 + i32::MIN
}""",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_accepted_as_people_keep_it(judge, form, tmp_path):
    (tmp_path / "helper.rs").write_text("pub const ZERO: i32 = 0;\n")
    judge("a.rs", FORMS[form], *TINY, verdict="accepted")
