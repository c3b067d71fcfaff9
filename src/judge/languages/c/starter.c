int movesToChessboard(int** board, int boardSize, int* boardColSize) { return 0; }
