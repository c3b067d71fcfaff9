#include "text/row_pattern.hpp"

#include <algorithm>

namespace chessboard::text {
namespace {

// Bounds the memory of a pattern. The longest row, written as "0, 1", still fits.
constexpr std::size_t max_pattern_bytes = std::size_t{3} << 20;

}  // namespace

void RowPattern::learn(Lexer& lexer, const Lexer::Position& start, const Row& row) {
  const auto text = lexer.source().since(start.offset);
  // A final "\r" might, in a later row, be the first half of "\r\n". A comment must be watched.
  if (pack_ == nullptr || !row.is_even() || !text || text->size() > max_pattern_bytes ||
      text->ends_with('\r') || lexer.last_aside().offset > start.offset) {
    return;
  }
  layout_.length = text->size();
  layout_.first = static_cast<std::size_t>(row.first() - start.offset);
  layout_.stride = static_cast<std::size_t>(row.stride());
  layout_.columns = row.size();
  layout_.text.assign(*text).append(Source::padding, '\0');
  layout_.fixed.assign(text->size(), '\xFF').append(Source::padding, '\0');
  for (std::size_t c = 0; c < row.size(); ++c) {
    layout_.fixed[layout_.first + c * layout_.stride] = '\xFE';
  }

  const Place end = lexer.position().place;
  lines_ = end.line - start.place.line;
  characters_ = end.column - (lines_ == 0 ? start.place.column : 1);
}

std::size_t RowPattern::pack_ahead(Source& source, std::size_t at_most) {
  // The first byte is tested alone so that a board typed at a terminal is answered at once,
  // without a wait for a whole row that will not come.
  if (layout_.length == 0 || at_most == 0 ||
      ((source.peek() ^ layout_.text[0]) & layout_.fixed[0] & 0xFF) != 0) {
    return 0;
  }
  const std::string_view text = source.ahead(layout_.length);
  const std::size_t offered = std::min(at_most, text.size() / layout_.length);
  packed_.resize(std::max(packed_.size(), offered * words_for(layout_.columns)));
  return pack_(layout_, text.data(), offered, packed_.data());
}

std::size_t RowPattern::match(Lexer& lexer, std::size_t at_most) {
  const std::size_t rows = pack_ahead(lexer.source(), at_most);
  if (rows == 0) return 0;

  const Place start = lexer.position().place;
  lexer.jump(rows * layout_.length, lines_ == 0
                                        ? Place{start.line, start.column + rows * characters_}
                                        : Place{start.line + rows * lines_, 1 + characters_});
  return rows;
}

}  // namespace chessboard::text
