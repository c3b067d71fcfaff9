class Solution {
  public int movesToChessboard(int[][] board) {
    return 0;
  }
}
