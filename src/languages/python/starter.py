class Solution:
    def movesToChessboard(self, board: list[list[int]]) -> int:
        return 0
