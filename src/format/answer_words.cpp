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

}  // namespace chessboard::format
