#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bits.hpp"
#include "text/lexer.hpp"

namespace chessboard::text {

InputError too_wide(Place place);

/// The cells of one row, packed as they are read.
class Row {
 public:
  /// Where the digits stand that decide the cells, when they are evenly spaced.
  struct Spacing {
    std::uint64_t first = 0;
    std::uint64_t stride = 1;
  };

  void add_cell(const Token& token, bool value);
  /// Adds a cell for each character of `token`, which must all be 0 or 1.
  void add_run(const Token& token);
  /// Keeps the place of a field that is no cell.
  void add_placeholder(Place place);
  void drop_first_cell();
  void clear();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] PackedRow packed() const { return words_; }
  [[nodiscard]] const std::optional<Spacing>& spacing() const { return spacing_; }

 private:
  void require_room(Place place) const;
  void push(bool value);

  std::vector<Word> words_;
  std::size_t size_ = 0;
  std::optional<Spacing> spacing_;
};

}  // namespace chessboard::text
