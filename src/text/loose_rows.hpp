#pragma once

#include <cstddef>

#include "text/lexer.hpp"

namespace chessboard::text {

/// Watches the tokens outside literals for a board in a form that we do not read, such as
/// "[array([0, 1]), array([1, 1])]". Passing over it as text would lose it in silence.
/// One bracket of cells may be anything; it takes a second, after a comma, to make a board.
class LooseRows {
 public:
  /// Whether `token`, which `depth` brackets enclose, completes a second row.
  bool completes_pair(const Token& token, std::size_t depth);
  void note_literal();

 private:
  enum class Before { nothing, row, literal };

  bool add_row();

  Before before_ = Before::nothing;
  bool after_comma_ = false;
  std::size_t cells_ = 0;   // In the innermost bracket, if it holds nothing else,
  std::size_t wanted_ = 0;  // and how many make it a row, or 0 if none do.
};

}  // namespace chessboard::text
