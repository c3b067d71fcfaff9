#include <chessboard/board.hpp>

#include <string>

namespace chessboard {
namespace {

std::string name_of(Axis axis) { return axis == Axis::row ? "row" : "column"; }

std::string both(std::size_t a, std::size_t b) {
  return std::to_string(a) + " and " + std::to_string(b);
}

}  // namespace

std::string to_string(const Board& board) {
  std::string text;
  for (std::size_t r = 0; r < board.rows(); ++r) {
    if (r > 0) text += '\n';
    for (std::size_t c = 0; c < board.columns(); ++c) text += board.at(r, c) ? '1' : '0';
  }
  return text;
}

std::string to_string(const Answer& answer) {
  if (const auto* odd = std::get_if<OddRectangle>(&answer)) {
    return "impossible: rows " + both(odd->rows[0], odd->rows[1]) + " cross columns " +
           both(odd->columns[0], odd->columns[1]) + " at an odd number of ones";
  }
  if (const auto* line = std::get_if<UnbalancedLine>(&answer)) {
    return "impossible: " + name_of(line->axis) + ' ' + std::to_string(line->index) + " has " +
           std::to_string(line->ones) + (line->ones == 1 ? " one" : " ones") +
           ", so it cannot alternate";
  }
  std::string text;
  for (const auto& [axis, a, b] : std::get<Plan>(answer).swaps) {
    if (!text.empty()) text += '\n';
    text += "swap " + name_of(axis) + "s " + both(a, b);
  }
  return text.empty() ? "already a chessboard" : text;
}

}  // namespace chessboard
