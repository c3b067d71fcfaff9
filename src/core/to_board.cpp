#include <chessboard/to_board.hpp>

#include <stdexcept>

namespace chessboard::detail {

using std::to_string;

void refuse_no_rows() { throw std::invalid_argument("the board has no rows"); }

void refuse_row(std::size_t row, std::size_t length, std::size_t columns) {
  if (row == 0) throw std::invalid_argument("row 0 has no cells");
  throw std::invalid_argument("row " + to_string(row) + " has length " + to_string(length) +
                              ", but row 0 has length " + to_string(columns));
}

void refuse_cell(std::size_t row, std::size_t column, const std::string& found) {
  throw std::invalid_argument("row " + to_string(row) + ", column " + to_string(column) +
                              ": expected 0 or 1, found " + found);
}

void refuse_third_value(std::size_t row, std::size_t column) {
  throw std::invalid_argument("row " + to_string(row) + ", column " + to_string(column) +
                              ": found a second value that is not the one given for 1");
}

}  // namespace chessboard::detail
