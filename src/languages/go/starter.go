func movesToChessboard(board [][]int) int {
	// Your code goes here.
	return 0
}
