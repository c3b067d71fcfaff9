#include "grade/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "format/prose.hpp"

namespace chessboard::grade {
namespace {

constexpr std::string_view participant = "participant";

/// Moodle reads it, so it must stay as it is.
std::string quoted(std::string cell) {
  format::replace_all(cell, "\"", "\"\"");
  return '"' + cell + '"';
}

}  // namespace

Worksheet::Worksheet(const std::string& text, const std::string& file) try {
  const Table table(text, {"Identifier", "Grade", "Maximum Grade", "Last modified (grade)"});
  upload_header_ = fmt::format("\uFEFFIdentifier,Full name,Grade,{},Last modified (grade)\n",
                               table.spelling("Maximum Grade"));
  for (const Table::Row& row : table.rows()) {
    const auto cell = [&](std::string_view title) { return table.cell(row, title); };
    const std::string id = letters_of(cell("Identifier"));
    if (!id.starts_with(participant) || number_in(cell("Maximum Grade")).value_or(0) <= 0 ||
        cell("Last modified (grade)").empty()) {
      throw std::runtime_error(fmt::format(
          "the row of \"{}\" lacks a cell, or a number as its Maximum Grade", cell("Identifier")));
    }
    rows_.push_back({id.substr(participant.size()), cell("Full name"), cell("Group"), cell("Grade"),
                     cell("Maximum Grade"), cell("Last modified (grade)"),
                     letters_of(cell("Grade can be changed")) == "no",
                     format::mentions(format::lower_case(cell("Status")), {" late"})});
  }
} catch (const std::runtime_error& error) {
  throw std::runtime_error(
      fmt::format("{} is not a grading worksheet: {}. With Moodle in English, and grades in "
                  "points, choose \"Download grading worksheet\"",
                  file, error.what()));
}

std::vector<const Worksheet::Row*> Worksheet::rows_of(const Person& person) const {
  const std::string name = letters_of(person.name);
  std::vector<const Row*> members;
  for (const Row& row : rows_) {
    const std::string own = letters_of(row.name);
    // Under blind marking the export has no names, and the worksheet may have "Participant 7
    // (Name)".
    const bool is_blind = name == participant && (own.empty() || own.starts_with(name + row.id));
    // An older Moodle gives each member of a group a copy, as "Group-Name".
    if (row.id == person.id && (name == own || is_blind || name == letters_of(row.group) + own))
      return {&row};
    if (!row.group.empty() && name == letters_of(row.group)) members.push_back(&row);
  }
  return members;
}

std::string Worksheet::Row::grade_for(double score) const {
  if (score == 100) return maximum;
  std::string text = fmt::format("{:.2f}", number_in(maximum).value() * score / 100);
  if (format::mentions(maximum, {","})) std::ranges::replace(text, '.', ',');
  return text;
}

std::string Worksheet::upload_line(const Row& row, double score) {
  return fmt::format("Participant {},{},{},{},{}\n", row.id, csv_text(row.name),
                     quoted(row.grade_for(score)), quoted(row.maximum), quoted(row.modified));
}

}  // namespace chessboard::grade
