// Rust's own macros write once a line: too late for a crash, and too often for a quiet run.
#[allow(unused_macros)]
macro_rules! print {
    ($($words:tt)*) => { crate::judge::print(format_args!($($words)*)) };
}
#[allow(unused_macros)]
macro_rules! println {
    () => { print!("\n") };
    ($($words:tt)*) => { print!("{}\n", format_args!($($words)*)) };
}

include!("solution.rs");

// A name that comes by `*` gives way to the solution's own.
use judge::supplied::*;

fn main() {
    judge::answer_each()
}

mod judge {
    use std::io::Write;
    use std::sync::atomic::{AtomicBool, Ordering};

    pub mod supplied {
        pub struct Solution;
    }

    static IS_QUIET: AtomicBool = AtomicBool::new(false);

    #[allow(dead_code)]
    pub fn print(text: std::fmt::Arguments) {
        if !IS_QUIET.load(Ordering::Relaxed) {
            std::print!("{text}");
            std::io::stdout().flush().unwrap();
        }
    }

    pub fn answer_each() {
        let is_quiet = std::env::var_os("CHESSBOARD_QUIET").is_some();
        IS_QUIET.store(is_quiet, Ordering::Relaxed);
        let boards = std::fs::read_to_string("boards.txt").unwrap();
        let mut answers = std::io::LineWriter::new(std::fs::File::create("answers.txt").unwrap());
        writeln!(answers, "ready").unwrap();
        for (size, cells) in boards.lines().filter_map(|line| line.split_once(' ')) {
            let rows = cells.as_bytes().chunks(size.parse().unwrap());
            let board: Vec<Vec<i32>> = rows
                .map(|row| row.iter().map(|cell| i32::from(cell - b'0')).collect())
                .collect();
            let value = crate::Solution::moves_to_chessboard(board);
            writeln!(answers, "= {value:?}").unwrap();
        }
    }
}
