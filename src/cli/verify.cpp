#include <chessboard/verify.hpp>

#include <fmt/format.h>

#include "cli/boards.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "format/answer_json.hpp"

namespace chessboard::cli {
namespace {

Check check_claim(const Board& board, const format::Claim& claim) {
  if (claim.size != size_of(board)) {
    return {false, fmt::format("the answer is for a {}x{} board, but this one is {}x{}",
                               claim.size.rows, claim.size.columns, board.rows(), board.columns())};
  }
  if (claim.moves != moves_of(claim.answer)) {
    return {false, fmt::format("\"moves\" is {}, but the proof is for {}", claim.moves,
                               moves_of(claim.answer))};
  }
  return verify(board, claim.answer);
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
      throw answers.locate(error);
    }
  };

  Status status = Status::success;
  std::uint64_t boards = 0;
  ShapeNote shape_note(input);
  BoardSink sink([&](const Board& board) {
    ++boards;
    const auto claim = next_claim();
    if (!claim) throw answers.locate(InputError(fmt::format("board {} has no answer", boards)));
    shape_note.consider(size_of(board));
    const Check check = check_claim(board, *claim);
    print(check ? "valid\n" : fmt::format("invalid: {}\n", check.reason));
    if (!check) status = Status::rejected;
  });
  read_boards(input, options.cell, sink);
  if (next_claim()) {
    throw answers.locate(InputError(fmt::format("answer {} has no board", boards + 1)));
  }
  return status;
}

}  // namespace chessboard::cli
