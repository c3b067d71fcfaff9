class Solution {
 public:
  int movesToChessboard(vector<vector<int>>& board) {
    // Swaps keep rows equal or opposite, as they are in a chessboard.
    const vector<int>& top = board[0];
    vector<int> left;
    for (const vector<int>& row : board) {
      for (size_t c = 0; c < top.size(); ++c) {
        if ((row[c] ^ top[c]) != (row[0] ^ top[0])) return -1;
      }
      left.push_back(row[0]);
    }
    // Column swaps must make row 0 alternate, and row swaps column 0.
    const int across = cost(top);
    const int down = cost(left);
    return across < 0 || down < 0 ? -1 : across + down;
  }

 private:
  // Each swap moves one misplaced 1. At odd length, the majority takes the even places.
  static int cost(const vector<int>& line) {
    array<int, 2> ones{};  // At even places, and at odd ones.
    for (size_t k = 0; k < line.size(); ++k) ones[k % 2] += line[k];
    switch (2 * (ones[0] + ones[1]) - static_cast<int>(line.size())) {  // Ones less zeros.
      case 0: return min(ones[0], ones[1]);
      case 1: return ones[1];
      case -1: return ones[0];
      default: return -1;
    }
  }
};
