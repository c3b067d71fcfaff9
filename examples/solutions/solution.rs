impl Solution {
    pub fn moves_to_chessboard(board: Vec<Vec<i32>>) -> i32 {
        // Swaps keep rows equal or opposite, as they are in a chessboard.
        let top = &board[0];
        let fits = |row: &Vec<i32>| row.iter().zip(top).all(|(a, b)| a ^ b == row[0] ^ top[0]);
        if !board.iter().all(fits) {
            return -1;
        }
        // Column swaps must make row 0 alternate, and row swaps column 0.
        let left: Vec<i32> = board.iter().map(|row| row[0]).collect();
        match (cost(top), cost(&left)) {
            (Some(across), Some(down)) => across + down,
            _ => -1,
        }
    }
}

// Each swap moves one misplaced 1. At odd length, the majority takes the even places.
fn cost(line: &[i32]) -> Option<i32> {
    let on_even: i32 = line.iter().step_by(2).sum();
    let on_odd: i32 = line.iter().skip(1).step_by(2).sum();
    let ones_less_zeros = 2 * (on_even + on_odd) - line.len() as i32;
    match ones_less_zeros {
        0 => Some(on_even.min(on_odd)),
        1 => Some(on_odd),
        -1 => Some(on_even),
        _ => None,
    }
}
