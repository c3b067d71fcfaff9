#include "text/row.hpp"

#include <fmt/format.h>

#include "stream/limits.hpp"

namespace chessboard::text {
namespace {

/// Whether the first character alone decides the cell, as in "1.0e+00" but not "0.1e+01".
bool first_digit_decides(std::string_view cell) {
  return (cell[0] == '0' || cell[0] == '1') &&
         cell.find_first_not_of("0.,eE+-", 1) == std::string_view::npos;
}

}  // namespace

InputError too_wide(Place place) {
  return {place, fmt::format("a row has at most {} cells", max_side)};
}

void Row::add_cell(const Token& token, bool value) {
  require_room(token.place);
  if (size_ == 0) spacing_ = Spacing{.first = token.offset};
  if (spacing_ && size_ == 1) spacing_->stride = token.offset - spacing_->first;
  if (spacing_ && (token.offset != spacing_->first + size_ * spacing_->stride ||
                   !first_digit_decides(token.text))) {
    spacing_.reset();
  }
  push(value);
}

void Row::add_run(const Token& token) {
  spacing_ = size_ == 0 ? std::optional(Spacing{.first = token.offset}) : std::nullopt;
  for (const char digit : token.text) push(digit == '1');
}

void Row::add_placeholder(Place place) {
  require_room(place);
  spacing_.reset();
  push(false);
}

void Row::drop_first_cell() {
  for (std::size_t w = 0; w < words_.size(); ++w) {
    const Word carry = w + 1 < words_.size() ? words_[w + 1] << (word_bits - 1) : 0;
    words_[w] = (words_[w] >> 1) | carry;
  }
  words_.resize(words_for(--size_));
  spacing_.reset();
}

void Row::clear() {
  words_.clear();
  size_ = 0;
  spacing_.reset();
}

void Row::require_room(Place place) const {
  // One more may be a row's label. Feed holds the cells themselves to the limit.
  if (size_ > max_side) throw too_wide(place);
}

void Row::push(bool value) {
  if (size_ % word_bits == 0) words_.push_back(0);
  words_.back() |= static_cast<Word>(value) << (size_ % word_bits);
  ++size_;
}

}  // namespace chessboard::text
