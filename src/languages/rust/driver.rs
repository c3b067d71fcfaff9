// Rust's own macros write once a line: too late for a crash.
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

    pub mod supplied {
        pub struct Solution;
    }

    #[allow(dead_code)]
    pub fn print(text: std::fmt::Arguments) {
        std::print!("{text}");
        std::io::stdout().flush().unwrap();
    }

    pub fn answer_each() {
        let share = std::env::var("CHESSBOARD_SHARE").unwrap_or_default();
        let boards = std::fs::read_to_string(format!("boards{share}.txt")).unwrap();
        let file = std::fs::OpenOptions::new()
            .append(true)
            .open(format!("answers{share}.txt"));
        let held = if share.is_empty() { 0 } else { 256 };
        let mut answers = std::io::BufWriter::with_capacity(held, file.unwrap());
        answers.write_all(b"ready\n").unwrap();
        for (size, cells) in boards.lines().filter_map(|line| line.split_once(' ')) {
            let rows = cells.as_bytes().chunks(size.parse().unwrap());
            let board: Vec<Vec<i32>> = rows
                .map(|row| row.iter().map(|cell| i32::from(cell - b'0')).collect())
                .collect();
            let value = crate::Solution::moves_to_chessboard(board);
            answers
                .write_all(format!("= {value:?}\n").as_bytes())
                .unwrap();
        }
    }
}
