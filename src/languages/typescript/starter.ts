function movesToChessboard(board: number[][]): number {
  return 0;
}
