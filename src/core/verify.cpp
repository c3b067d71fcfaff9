// Checks an answer cell by cell. It shares only Board with the solver, so that one mistake
// cannot hide in both.
#include <chessboard/verify.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace chessboard {
namespace {

using std::to_string;

Check accept() { return {.valid = true, .reason = ""}; }
Check reject(std::string reason) { return {.valid = false, .reason = std::move(reason)}; }

std::string line_name(Axis axis, std::size_t index) {
  return (axis == Axis::row ? "row " : "column ") + to_string(index);
}

Check reject_missing(Axis axis, std::size_t index) {
  return reject("the board has no " + line_name(axis, index));
}

std::vector<bool> line_cells(const Board& board, Axis axis, std::size_t index) {
  std::vector<bool> cells(axis == Axis::row ? board.columns() : board.rows());
  for (std::size_t k = 0; k < cells.size(); ++k) {
    cells[k] = axis == Axis::row ? board.at(index, k) : board.at(k, index);
  }
  return cells;
}

/// No plan makes `line` alternate in fewer swaps: each one fixes at most two cells, and trades
/// a 0 for a 1.
std::size_t lower_bound_on_swaps(const std::vector<bool>& line) {
  std::size_t bound = line.size();
  for (const bool start : {false, true}) {
    std::size_t wrong_ones = 0;
    std::size_t wrong_zeros = 0;
    for (std::size_t k = 0; k < line.size(); ++k) {
      const bool wanted = start != (k % 2 == 1);
      if (line[k] != wanted) ++(line[k] ? wrong_ones : wrong_zeros);
    }
    if (wrong_ones == wrong_zeros) bound = std::min(bound, wrong_ones);
  }
  return bound;
}

Check check(const Board& board, const Plan& plan) {
  std::vector<std::size_t> rows(board.rows());
  std::vector<std::size_t> columns(board.columns());
  std::iota(rows.begin(), rows.end(), std::size_t{0});
  std::iota(columns.begin(), columns.end(), std::size_t{0});
  for (const auto& [axis, a, b] : plan.swaps) {
    auto& order = axis == Axis::row ? rows : columns;
    if (std::max(a, b) >= order.size()) return reject_missing(axis, std::max(a, b));
    std::swap(order[a], order[b]);
  }

  const bool corner = board.at(rows[0], columns[0]);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
      if ((board.at(rows[r], columns[c]) == corner) != ((r + c) % 2 == 0)) {
        return reject("after the swaps, the cell at row " + to_string(r) + ", column " +
                      to_string(c) + " equals a neighbour");
      }
    }
  }

  const std::size_t fewest = lower_bound_on_swaps(line_cells(board, Axis::row, 0)) +
                             lower_bound_on_swaps(line_cells(board, Axis::column, 0));
  if (plan.swaps.size() > fewest) {
    return reject("the plan works but is not shortest: its length is " +
                  to_string(plan.swaps.size()) + ", and " + to_string(fewest) + " is enough");
  }
  return accept();
}

Check check(const Board& board, const OddRectangle& rectangle) {
  int ones = 0;
  for (const std::size_t r : rectangle.rows) {
    if (r >= board.rows()) return reject_missing(Axis::row, r);
    for (const std::size_t c : rectangle.columns) {
      if (c >= board.columns()) return reject_missing(Axis::column, c);
      ones += board.at(r, c) ? 1 : 0;
    }
  }
  if (ones % 2 == 1) return accept();
  return reject("the rectangle's corners hold " + to_string(ones) + " ones, an even number");
}

Check check(const Board& board, const UnbalancedLine& line) {
  if (line.index >= (line.axis == Axis::row ? board.rows() : board.columns())) {
    return reject_missing(line.axis, line.index);
  }
  const std::vector<bool> cells = line_cells(board, line.axis, line.index);
  const auto ones = static_cast<std::size_t>(std::count(cells.begin(), cells.end(), true));
  const std::size_t zeros = cells.size() - ones;
  const std::string name = line_name(line.axis, line.index);
  if (ones != line.ones) {
    return reject("the count of ones in " + name + " is " + to_string(ones) + ", not " +
                  to_string(line.ones));
  }
  if (ones > zeros + 1 || zeros > ones + 1) return accept();
  return reject(name + " is balanced");
}

}  // namespace

Check verify(const Board& board, const Answer& answer) {
  if (board.rows() == 0) return {false, "the board has no rows"};
  return std::visit([&](const auto& proof) { return check(board, proof); }, answer);
}

}  // namespace chessboard
