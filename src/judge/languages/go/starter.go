func movesToChessboard(board [][]int) int { return 0 }
