#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "text/lexer.hpp"
#include "text/text_line.hpp"

namespace chessboard::text {

/// Fills in a TextLine from its tokens.
class LineBuilder {
 public:
  explicit LineBuilder(TextLine& line) : line_(line) {}

  [[nodiscard]] Lexer::DecimalComma decimal_comma() const;
  void add_separator(const Token& token);
  void add_bracket(const Token& token);
  void add_field(const Token& token, std::uint64_t end_column);
  void finish();

 private:
  void fault(const InputError& error);
  void add_empty_field(Place place);
  void check_gap(const Token& token);
  void count(const Token& token);
  void add_cells(const Token& token);

  TextLine& line_;
  char gap_ = '\0';        // The separator since the last field.
  char separator_ = '\0';  // The one after the first field.
  std::size_t separator_count_ = 0;
  std::size_t stretch_ = 0;  // The cells since the last field that was none.
  std::optional<Place> empty_field_;
  std::optional<Place> opened_at_;
  char closer_ = '\0';
  bool closed_ = false;
  bool bordered_ = false;
  bool tab_first_ = false;
  bool long_first_word_ = false;
  bool only_rules_ = true;
  std::string first_field_;  // If it is no cell. Its fault depends on whether it stands alone.
  std::optional<InputError> decimal_comma_fault_;
};

}  // namespace chessboard::text
