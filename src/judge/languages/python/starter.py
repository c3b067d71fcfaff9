def movesToChessboard(board: list[list[int]]) -> int:
    return 0
