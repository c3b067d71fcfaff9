name: Swap to a Chessboard
validation: default
