#include "text/loose_rows.hpp"

#include <utility>

#include "text/cell.hpp"

namespace chessboard::text {

using Kind = Token::Kind;

void LooseRows::note_literal() {
  *this = {};
  before_ = Before::literal;
}

bool LooseRows::completes_pair(const Token& token, std::size_t depth) {
  if (token.kind == Kind::open || token.kind == Kind::call) {
    cells_ = 0;
    // In prose, "(0,1)" is a place. Deep in a list, "int64(0)" stands for a cell.
    wanted_ = token.is('(') && depth == 0 ? 0 : 2;
    if (token.kind == Kind::call && depth >= 2) wanted_ = 1;
  } else if (token.kind == Kind::close) {
    const std::size_t wanted = std::exchange(wanted_, 0);
    return wanted != 0 && cells_ >= wanted && add_row();
  } else if (token.kind == Kind::separator) {
    after_comma_ = after_comma_ || wanted_ == 0;
  } else if (wanted_ != 0 && parse_cell(token.text)) {
    ++cells_;
  } else {
    wanted_ = 0;
    const bool is_quoted_row = token.kind == Kind::quoted && depth > 0 &&
                               token.text.find_first_of(" ,") != std::string_view::npos &&
                               token.text.find_first_not_of("01 ,") == std::string_view::npos;
    if (is_quoted_row) return add_row();
    if (token.is_naming() || before_ == Before::literal) before_ = Before::nothing;
  }
  return false;
}

bool LooseRows::add_row() {
  const bool follows_another = std::exchange(before_, Before::row) != Before::nothing;
  return std::exchange(after_comma_, false) && follows_another;
}

}  // namespace chessboard::text
