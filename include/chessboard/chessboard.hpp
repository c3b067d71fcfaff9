// The fewest row and column swaps that make a board a chessboard, with a proof.
#pragma once

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/count_moves.hpp>
#include <chessboard/repair.hpp>
#include <chessboard/rows_of.hpp>
#include <chessboard/solve.hpp>
#include <chessboard/to_board.hpp>
#include <chessboard/verify.hpp>
#include <chessboard/version.hpp>
