var movesToChessboard = function(board) { return 0; };
