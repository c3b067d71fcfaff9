#include "grade/worksheet.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <optional>
#include <stdexcept>

#include "format/prose.hpp"

namespace chessboard::grade {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// Empty rows are left out. None, if the quotes are not in order.
Rows parsed(std::string_view text, char separator) {
  Rows rows(1);
  const auto take_cell = [](void* cell, std::size_t size, void* all) {
    static_cast<Rows*>(all)->back().emplace_back(size > 0 ? static_cast<char*>(cell) : "", size);
  };
  const auto end_row = [](int, void* all) { static_cast<Rows*>(all)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  const bool is_sound =
      csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &rows) == text.size() &&
      csv_fini(&parser, take_cell, end_row, &rows) == 0;
  csv_free(&parser);
  std::erase_if(rows, [&](const auto& row) {
    return !is_sound || std::ranges::count(row, "") == std::ssize(row);
  });
  return rows;
}

/// An export's names have lost the signs that a file's name may not hold.
std::string letters_of(std::string name) {
  std::erase_if(name, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return format::lower_case(std::move(name));
}

std::optional<double> number_in(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return format::decimal_in(cell);
}

}  // namespace

Worksheet::Worksheet(const std::string& file) try {
  std::string text;
  if (!std::getline(std::ifstream(file, std::ios::binary), text, '\0'))
    throw std::runtime_error("it cannot be read, or is empty");
  if (format::valid_utf8_start(text) != text) throw std::runtime_error("it is not text in UTF-8");
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  for (const char separator : {',', ';', '\t'}) {
    rows_ = parsed(text, separator);
    rows_.erase(rows_.begin(), std::ranges::find(rows_, "identifier", [](const Row& row) {
                  return format::lower_case(row[0]);
                }));
    if (!rows_.empty()) break;
  }
  if (rows_.empty())
    throw std::runtime_error("it is not CSV with a header that starts with Identifier");
  for (const char* title : {"Grade", "Maximum Grade", "Last modified (grade)"}) {
    if (column(title) == rows_[0].size())
      throw std::runtime_error(fmt::format("it has no column \"{}\"", title));
  }
  for (std::size_t k = 1; k < rows_.size(); ++k) {
    if (rows_[k].size() == rows_[0].size() && number_in(rows_[k][column("Maximum Grade")]) > 0)
      continue;
    throw std::runtime_error(fmt::format(
        "the row of \"{}\" lacks a cell, or a number as its Maximum Grade", rows_[k][0]));
  }
} catch (const std::runtime_error& error) {
  throw std::runtime_error(
      fmt::format("{} is not a grading worksheet: {}. With Moodle in English, and grades in "
                  "points, choose \"Download grading worksheet\"",
                  file, error.what()));
}

std::size_t Worksheet::column(std::string_view title) const {
  const auto found =
      std::ranges::find(rows_[0], format::lower_case(std::string(title)), format::lower_case);
  return static_cast<std::size_t>(found - rows_[0].begin());
}

std::size_t Worksheet::row_of(const Student& student) const {
  const std::size_t names = column("Full name");
  for (std::size_t k = 1; k < rows_.size(); ++k) {
    // With anonymous submissions, neither the worksheet nor the export has names.
    const std::string name = names < rows_[k].size() ? rows_[k][names] : "Participant";
    if (letters_of(rows_[k][0]) == "participant" + student.id &&
        letters_of(name) == letters_of(student.name))
      return k;
  }
  return 0;
}

void Worksheet::enter(const Student& student, int score) {
  if (!has(student)) return;
  Row& row = rows_[row_of(student)];
  const std::string& maximum = row[column("Maximum Grade")];
  std::string& grade = row[column("Grade")];
  grade = score == 100 ? maximum : fmt::format("{:.2f}", *number_in(maximum) * score / 100);
  if (format::mentions(maximum, {","})) std::ranges::replace(grade, '.', ',');
}

std::string Worksheet::text() const {
  std::string text = "\uFEFF";
  for (const Row& row : rows_) {
    for (std::size_t k = 0; k < row.size(); ++k) {
      // Students write these two, and Moodle does not read them. The others must stay as they are.
      std::string cell(csv_write(nullptr, 0, row[k].data(), row[k].size()), '\0');
      csv_write(cell.data(), cell.size(), row[k].data(), row[k].size());
      text += k == column("Full name") || k == column("Online text") ? csv_text(row[k]) : cell;
      text += k + 1 < row.size() ? ',' : '\n';
    }
  }
  return text;
}

// Quotes alone do not stop a spreadsheet from running a formula; an apostrophe does. Where the
// separator is not a comma, our quotes are not seen, and a cell may start inside the text.
std::string csv_text(std::string_view text) {
  std::string cell = "\"";
  bool may_start_cell = true;
  for (const char letter : text) {
    const auto is_one_of = [&](std::string_view set) {
      return set.find(letter) != std::string_view::npos;
    };
    if (may_start_cell && is_one_of("=+-@\t\r")) cell += '\'';
    may_start_cell = is_one_of(";\t\r\n") || (may_start_cell && is_one_of(" \""));
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  return cell + '"';
}

}  // namespace chessboard::grade
