/**
 * @param {number[][]} board
 * @return {number}
 */
var movesToChessboard = function (board) {
  return 0;
};
