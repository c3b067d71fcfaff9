#include "grade/gradebook.hpp"

#include <fmt/format.h>

#include "format/prose.hpp"

namespace chessboard::grade {
namespace {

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

std::string score_cell(const Grade& grade) {
  return grade.score ? std::to_string(*grade.score) : "";
}

}  // namespace

// Without the byte order mark, Excel does not take the file for UTF-8.
std::string gradebook_header() { return "\uFEFFstudent,id,score,verdict,file,summary\n"; }

std::string gradebook_row(const Student& student, const Grade& grade) {
  return fmt::format("{},{},{},{},{},{}\n", csv_text(student.name), student.id, score_cell(grade),
                     grade.verdict, csv_text(grade.file), csv_text(grade.summary));
}

// Each importer refuses a file that lacks one of these columns, even one that stays empty.
std::string upload_header(Importer importer) {
  if (importer == Importer::moodle) return "Identifier,Full name,Grade,Last modified (grade)\n";
  return "Student,ID,Section,Transform to Chessboard\nPoints Possible,,,100\n";
}

std::string upload_row(Importer importer, const Student& student, const Grade& grade) {
  const std::string name = csv_text(student.name);
  if (importer == Importer::moodle) {
    return fmt::format("Participant {},{},{},\n", student.id, name, score_cell(grade));
  }
  return fmt::format("{},{},,{}\n", name, student.id, score_cell(grade));
}

std::string feedback_text(const Student& student, const Grade& grade) {
  std::string text = fmt::format("Transform to Chessboard: {}\n", student.name);
  if (!grade.file.empty()) text += fmt::format("File: {}\n", grade.file);
  if (grade.score) text += fmt::format("Score: {} of 100\n", *grade.score);
  return fmt::format("{}\n{}", text, grade.report.empty() ? grade.summary + '\n' : grade.report);
}

std::string FeedbackNames::next(const Student& student) {
  constexpr std::size_t longest = 160;
  std::string stem = student.name + (student.id.empty() ? "" : '_' + student.id);
  for (char& letter : stem) {
    const bool is_control = static_cast<unsigned char>(letter) < ' ';
    if (is_control || format::mentions(R"(<>:"/\|?*)", {{&letter, 1}})) letter = '_';
  }
  // The cut must not fall inside a character.
  if (stem.size() > longest) stem.resize(format::valid_utf8_start(stem.substr(0, longest)).size());
  std::string name = stem + ".txt";
  for (int copy = 2; !taken_.insert(format::lower_case(name)).second; ++copy) {
    name = fmt::format("{} ({}).txt", stem, copy);
  }
  return name;
}

}  // namespace chessboard::grade
