#include "format/answer_words.hpp"

#include <fmt/format.h>

#include "format/prose.hpp"

namespace chessboard::format {

std::string describe(const Swap& swap) {
  return fmt::format("swap {}s {} and {}", name_of(swap.axis), swap.a, swap.b);
}

std::string describe(const Answer& answer, Size size, std::string_view indent) {
  if (const auto* rectangle = std::get_if<OddRectangle>(&answer)) {
    return fmt::format(
        "{}impossible: rows {} and {} cross columns {} and {} at an odd number of ones\n", indent,
        rectangle->rows[0], rectangle->rows[1], rectangle->columns[0], rectangle->columns[1]);
  }
  if (const auto* line = std::get_if<UnbalancedLine>(&answer)) {
    const std::size_t length = line->axis == Axis::row ? size.columns : size.rows;
    return fmt::format("{}impossible: {} {} has {} and {}, so it cannot alternate\n", indent,
                       name_of(line->axis), line->index, counted(line->ones, "one"),
                       counted(length - line->ones, "zero"));
  }
  std::string text;
  for (const Swap& swap : std::get<Plan>(answer).swaps) {
    text += fmt::format("{}{}\n", indent, describe(swap));
  }
  return text.empty() ? fmt::format("{}already a chessboard\n", indent) : text;
}

}  // namespace chessboard::format
