name: Transform to Chessboard
validation: default
