int movesToChessboard(int** board, int boardSize, int* boardColSize) {
  // Your code goes here.
  return 0;
}
