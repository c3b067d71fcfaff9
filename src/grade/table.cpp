#include "grade/table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "format/prose.hpp"
#include "format/utf8.hpp"

namespace chessboard::grade {
namespace {

using Rows = std::vector<Table::Row>;

/// None, if the quotes are not in order.
Rows parsed(std::string_view text, char separator) {
  Rows rows = {{1}};
  const auto take_cell = [](void* cell, std::size_t size, void* all) {
    static_cast<Rows*>(all)->back().cells.emplace_back(size > 0 ? static_cast<char*>(cell) : "",
                                                       size);
  };
  const auto end_row = [](int, void* all) {
    static_cast<Rows*>(all)->push_back({static_cast<Rows*>(all)->size() + 1});
  };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
  const bool is_sound =
      csv_parse(&parser, text.data(), text.size(), take_cell, end_row, &rows) == text.size() &&
      csv_fini(&parser, take_cell, end_row, &rows) == 0;
  csv_free(&parser);
  std::erase_if(rows, [&](const Table::Row& row) {
    return !is_sound || std::ranges::count(row.cells, "") == std::ssize(row.cells);
  });
  return rows;
}

std::ptrdiff_t count_in(const std::vector<std::string>& cells, std::string_view title) {
  return std::ranges::count(cells, format::lower_case(std::string(title)), format::lower_case);
}

}  // namespace

Table::Table(std::string text, const std::vector<std::string_view>& needed) {
  if (format::valid_utf8_start(text) != text || text.find('\0') != std::string::npos) {
    throw std::runtime_error(R"(it is not text in UTF-8; save it as "CSV UTF-8")");
  }
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  format::replace_all(text, "\r\n", "\n");
  for (const char separator : {',', ';', '\t'}) {
    const Rows all = parsed(text, separator);
    const auto header = std::ranges::find_if(
        all, [&](const Row& row) { return count_in(row.cells, needed[0]) > 0; });
    if (header == all.end()) continue;
    header_ = header->cells;
    rows_.assign(header + 1, all.end());
    break;
  }
  if (header_.empty())
    throw std::runtime_error(fmt::format("it is not CSV with a column \"{}\"", needed[0]));
  for (const std::string_view title : needed) {
    if (const auto count = count_in(header_, title); count != 1) {
      throw std::runtime_error(
          fmt::format("it has {} column \"{}\"", count == 0 ? "no" : "more than one", title));
    }
  }
  for (const Row& row : rows_) {
    if (row.cells.size() <= header_.size()) continue;
    throw std::runtime_error(fmt::format(
        "row {} has more cells than the header; put a text with a comma in quotes", row.number));
  }
}

std::optional<std::size_t> Table::column(std::string_view title) const {
  const auto found =
      std::ranges::find(header_, format::lower_case(std::string(title)), format::lower_case);
  if (found == header_.end()) return std::nullopt;
  return found - header_.begin();
}

std::string Table::cell(const Row& row, std::string_view title) const {
  const std::size_t index = column(title).value_or(row.cells.size());
  return index < row.cells.size() ? row.cells[index] : "";
}

std::string text_in(const std::filesystem::path& file) {
  std::ostringstream text;
  if (text << std::ifstream(file, std::ios::binary).rdbuf()) return text.str();
  throw std::runtime_error(file.string() + " cannot be read, or is empty");
}

std::optional<double> number_in(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return format::decimal_in(cell);
}

std::string letters_of(std::string name) {
  std::erase_if(name, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return format::lower_case(std::move(name));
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
