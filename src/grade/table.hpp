// CSV, as a spreadsheet saves it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::grade {

/// Its columns are found by their titles, in any order and any letter case.
class Table {
 public:
  struct Row {
    std::size_t number = 0;  ///< As a spreadsheet shows it.
    std::vector<std::string> cells{};
  };

  /// The header is the first row that has the first of these titles. Throws std::runtime_error.
  Table(std::string text, const std::vector<std::string_view>& needed);

  /// Those below the header that are not empty.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] bool has(std::string_view title) const { return column(title).has_value(); }
  /// Empty if there is no such column.
  [[nodiscard]] std::string cell(const Row& row, std::string_view title) const;
  /// As the header spells it.
  [[nodiscard]] const std::string& spelling(std::string_view title) const {
    return header_.at(column(title).value());
  }

 private:
  [[nodiscard]] std::optional<std::size_t> column(std::string_view title) const;

  std::vector<std::string> header_;
  std::vector<Row> rows_;
};

/// Throws std::runtime_error.
std::string text_in(const std::filesystem::path& file);

/// With a decimal point or a decimal comma.
std::optional<double> number_in(std::string cell);

/// A name without its signs and letter case, which an export or a spreadsheet may change.
std::string letters_of(std::string name);

/// In quotes, and such that no spreadsheet takes it for a formula.
std::string csv_text(std::string_view text);

}  // namespace chessboard::grade
