// The safety net: all text that is not read as a board comes through here. It knows nothing of
// brackets, quotes or layout, so a board in a form that nobody foresaw still shows.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>

#include "text/cell.hpp"
#include "text/symbol.hpp"

namespace chessboard::text {

/// The cells of a 2x2 board. Fewer are no sign of a board that was lost.
inline constexpr std::size_t smallest_board = 4;

/// The places in a text that look like cells.
struct UnreadCells {
  Place first{0, 0};
  std::size_t longest = 0;  ///< The widest row that one of them could be.
  std::size_t cells = 0;    ///< In all of them.
  bool has_words = false;   ///< On their line.

  void add(const UnreadCells& other) {
    if (other.cells > 0 && (cells == 0 || other.first < first)) first = other.first;
    longest = std::max(longest, other.longest);
    cells += other.cells;
  }
};

inline InputError lost_row(Place place) {
  return {place,
          R"(this may be a row, but it is outside the board; move it in, or put "# " before it)"};
}

class CellWatch {
 public:
  /// Looks through `text`, which follows the text before it and has no line end.
  void pass_over(std::string_view text, Place place) {
    while (!text.empty()) {
      const std::string_view word = first_word(text);
      const bool has_base = word.starts_with("0x") || word.starts_with("0b");
      const std::string_view digits = word.substr(has_base ? 2 : 0);
      if (is_run(digits) || parse_cell(digits)) {
        pass_over_cells(is_run(digits) && !has_base ? word.size() : 1, place);
      } else if (!word.empty() || starts_foreign_letter(static_cast<unsigned char>(text[0]))) {
        follows_cell_ = follows_cell_ && in_tag_;
        follows_word_ = true;
      } else if (text[0] != ' ') {
        in_tag_ = text[0] == '<' ? text.size() > 1 && text[1] != '=' : in_tag_ && text[0] != '>';
        follows_word_ = false;
      }
      const std::size_t length = std::max<std::size_t>(word.size(), 1);
      place.column += count_characters(text.substr(0, length));
      text.remove_prefix(length);
    }
  }
  /// The same for a word that is known to be `cells` cells.
  void pass_over_cells(std::size_t cells, Place place) {
    if (!follows_cell_ || adjacent_.first == Place{0, 0}) adjacent_ = {place};
    adjacent_.cells += cells;
    // Two digits are more often a number, as in a date, than a row.
    adjacent_.longest = cells == 1 ? adjacent_.longest + 1 : 0;
    const std::size_t width = cells < 3 ? adjacent_.longest : cells;
    if (std::exchange(follows_cell_, true) || cells >= 3)
      seen_.add({adjacent_.first, width, std::exchange(adjacent_.cells, 0)});
    if (!std::exchange(follows_word_, false) && ++cells_ == smallest_board) report_board(place);
  }
  /// Says that a whole board seems to stand at `place`.
  void report_board(Place place) { seen_.add({place, 0, smallest_board}); }

  /// What has been seen since the last call.
  UnreadCells take() {
    adjacent_ = {};
    cells_ = 0;
    in_tag_ = follows_word_ = false;
    return std::exchange(seen_, {});
  }
  /// Says that what comes next does not follow the text so far.
  void interrupt() { follows_cell_ = false; }

 private:
  /// A byte that starts a letter beyond ASCII. The other blocks of Unicode are mostly signs.
  static bool starts_foreign_letter(unsigned char byte) {
    return (byte >= 0xC3 && byte <= 0xE1) || (byte >= 0xE4 && byte <= 0xED);
  }

  /// The letters and digits that `text` starts with, a whole cell such as "1.0e+00", or
  /// a whole date or time such as "10:11".
  static std::string_view first_word(std::string_view text) {
    const auto prefix = [](std::string_view whole, auto belongs) {
      const auto end = std::find_if_not(whole.begin(), whole.end(), belongs);
      return whole.substr(0, static_cast<std::size_t>(end - whole.begin()));
    };
    const std::string_view word = prefix(text, is_alphanumeric);
    const std::string_view start = text.substr(0, 32);
    const auto time = prefix(start, [](char c) { return is_digit(c) || c == ':' || c == '-'; });
    const bool starts_time = word.size() == 2 || (word.size() == 4 && !is_run(word));
    if (starts_time && time.size() >= word.size() + 3) return time;
    // Three rows cannot share eight digits, so "01/10/2011" is no board.
    const auto date = prefix(start, [](char c) { return is_digit(c) || c == '/'; });
    if (starts_time && date.size() == 10 && std::count(date.begin(), date.end(), '/') == 2 &&
        date.find_first_not_of("01/") != std::string_view::npos)
      return date;
    const auto number =
        prefix(start, [](char c) { return is_alphanumeric(c) || c == '.' || c == '+'; });
    return word.size() == 1 && parse_cell(number) ? number : word;
  }

  bool follows_cell_ = false;
  bool follows_word_ = false;  // With only spaces between, as in "rows 0 and 1".
  bool in_tag_ = false;        // The words in "<td>" do not separate cells.
  std::size_t cells_ = 0;      // Those that do not follow a word.
  UnreadCells adjacent_;       // The cells that have stood together so far.
  UnreadCells seen_;
};

}  // namespace chessboard::text
