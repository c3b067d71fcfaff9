#include "format/answer_words.hpp"

#include <fmt/format.h>

#include "format/prose.hpp"

namespace chessboard::format {

std::string describe(const Answer& answer, Size size, std::string_view indent) {
  std::string text = to_string(answer);
  if (const auto* line = std::get_if<UnbalancedLine>(&answer)) {
    // The answer alone does not know the line's length.
    const std::size_t length = line->axis == Axis::row ? size.columns : size.rows;
    text.insert(text.find(','), " and " + counted(length - line->ones, "zero"));
  }
  replace_all(text, "\n", fmt::format("\n{}", indent));
  return fmt::format("{}{}\n", indent, text);
}

std::string describe(const Flips& flips, std::size_t limit) {
  std::string text = "as (row, column):";
  for (std::size_t k = 0; k < flips.size(); ++k) {
    if (k == limit) return fmt::format("{}, and {} more", text, flips.size() - limit);
    text += fmt::format("{} ({}, {})", k > 0 ? "," : "", flips[k].row, flips[k].column);
  }
  return text;
}

}  // namespace chessboard::format
