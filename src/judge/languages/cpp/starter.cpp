int movesToChessboard(vector<vector<int>>& board) { return 0; }
