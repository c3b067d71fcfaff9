/**
 * @param {number[][]} board
 * @return {number}
 */
var movesToChessboard = function (board) {
  // Swaps keep rows equal or opposite, as they are in a chessboard.
  const top = board[0];
  const fits = (row) => row.every((cell, c) => (cell ^ top[c]) === (row[0] ^ top[0]));
  if (!board.every(fits)) return -1;

  // Column swaps must make row 0 alternate, and row swaps column 0.
  let moves = 0;
  for (const line of [top, board.map((row) => row[0])]) {
    const ones = [0, 0]; // At even places, and at odd ones.
    line.forEach((cell, k) => (ones[k % 2] += cell));
    const surplus = 2 * (ones[0] + ones[1]) - line.length; // Ones less zeros.
    if (Math.abs(surplus) > 1) return -1;
    // Each swap moves one misplaced 1. At odd length, the majority takes the even places.
    moves += surplus === 0 ? Math.min(...ones) : ones[surplus > 0 ? 1 : 0];
  }
  return moves;
};
