class Solution {
 public:
  int movesToChessboard(vector<vector<int>>& board) {
    // Your code goes here.
    return 0;
  }
};
