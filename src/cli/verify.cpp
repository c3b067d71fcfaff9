#include <chessboard/verify.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "format/answer_json.hpp"
#include "format/prose.hpp"

namespace chessboard::cli {
namespace {

/// Flips within the bound that lead to a solvable board are the fewest.
Check check_repair(const Board& board, const format::Claim& claim) {
  if (claim.flips.size() > most_flips(board)) {
    return {false, fmt::format("more than {} cannot be proved the fewest on a board of this size",
                               format::counted(most_flips(board), "flip"))};
  }
  for (const Flip& flip : claim.flips) {
    const bool is_inside = flip.row < board.rows() && flip.column < board.columns();
    if (is_inside && std::ranges::count(claim.flips, flip) == 1) continue;
    return {false, fmt::format("the cell in row {}, column {} is {}", flip.row, flip.column,
                               is_inside ? "flipped twice" : "outside the board")};
  }
  if (claim.moves < 0) return {false, "flips must lead to a plan"};
  return verify(flipped(board, claim.flips), claim.answer);
}

Check check_claim(const Board& board, const format::Claim& claim) {
  if (claim.size != size_of(board)) {
    return {false, fmt::format("the answer is for a {}x{} board, but this one is {}x{}",
                               claim.size.rows, claim.size.columns, board.rows(), board.columns())};
  }
  if (claim.moves != moves_of(claim.answer)) {
    return {false, fmt::format("\"moves\" is {}, but the proof is for {}", claim.moves,
                               moves_of(claim.answer))};
  }
  return claim.flips.empty() ? verify(board, claim.answer) : check_repair(board, claim);
}

}  // namespace

Status run(const VerifyOptions& options) {
  if (options.input == "-" && options.answers == "-") {
    throw std::runtime_error("the board and the answer cannot both come from standard input");
  }
  Input input(options.input);
  Input answers(options.answers, "an answer in JSON");
  format::ClaimReader claims(answers.source());
  const auto next_claim = [&] {
    try {
      return claims.next();
    } catch (const InputError& error) {
      answers.fail(error.what(), error.place());
    }
  };

  Status status = Status::success;
  std::uint64_t boards = 0;
  BoardSink sink([&](const Board& board) {
    ++boards;
    const auto claim = next_claim();
    if (!claim) answers.fail(fmt::format("board {} has no answer", boards));
    const Check check = check_claim(board, *claim);
    print(check ? "valid\n" : fmt::format("invalid: {}\n", check.reason));
    if (!check) status = Status::rejected;
  });
  input.read_boards(options.reading, sink);
  if (next_claim()) answers.fail(fmt::format("answer {} has no board", boards + 1));
  return status;
}

}  // namespace chessboard::cli
