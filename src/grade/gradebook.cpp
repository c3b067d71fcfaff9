#include "grade/gradebook.hpp"

#include <fmt/format.h>

#include <set>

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

// Each importer refuses a file that lacks one of these columns, even one that stays empty.
std::string upload_header(Importer importer) {
  if (importer == Importer::moodle) return "Identifier,Full name,Grade,Last modified (grade)\n";
  return "Student,ID,Section,Transform to Chessboard\nPoints Possible,,,100\n";
}

std::string upload_row(Importer importer, const Student& student, int score) {
  const std::string name = csv_text(student.name);
  return importer == Importer::moodle
             ? fmt::format("Participant {},{},{},\n", student.id, name, score)
             : fmt::format("{},{},,{}\n", name, student.id, score);
}

std::string feedback_text(const Student& student, const Grade& grade) {
  std::string text = fmt::format("Transform to Chessboard: {}\n", student.name);
  if (!grade.file.empty()) text += fmt::format("File: {}\n", grade.file);
  if (grade.score) text += fmt::format("Score: {} of 100\n", *grade.score);
  return fmt::format("{}\n{}", text, grade.report.empty() ? grade.summary + '\n' : grade.report);
}

/// A name that no other student has, even on Windows.
std::string feedback_name(const Student& student, std::set<std::string>& taken) {
  constexpr std::size_t longest = 160;
  std::string stem = student.name + (student.id.empty() ? "" : '_' + student.id);
  for (char& letter : stem) {
    const bool is_control = static_cast<unsigned char>(letter) < ' ';
    if (is_control || format::mentions(R"(<>:"/\|?*)", {{&letter, 1}})) letter = '_';
  }
  // The cut must not fall inside a character.
  if (stem.size() > longest) stem.resize(format::valid_utf8_start(stem.substr(0, longest)).size());
  std::string name = stem + ".txt";
  for (int copy = 2; !taken.insert(format::lower_case(name)).second; ++copy) {
    name = fmt::format("{} ({}).txt", stem, copy);
  }
  return name;
}

}  // namespace

std::map<std::string, std::string> gradebook(const Roster& roster,
                                             const std::vector<Grade>& grades) {
  // Without the byte order mark, Excel does not take the file for UTF-8.
  std::map<std::string, std::string> files{
      {"grades.csv", "\uFEFFstudent,id,score,verdict,file,summary\n"}};
  std::string upload = upload_header(roster.importer);
  std::set<std::string> taken;
  for (std::size_t k = 0; k < grades.size(); ++k) {
    const auto& [student, grade] = std::tie(roster.students[k], grades[k]);
    files["grades.csv"] +=
        fmt::format("{},{},{},{},{},{}\n", csv_text(student.name), student.id,
                    grade.score ? std::to_string(*grade.score) : "", grade.verdict,
                    csv_text(grade.file), csv_text(grade.summary));
    // An empty cell would clear the score that Canvas already has.
    if (grade.score) upload += upload_row(roster.importer, student, *grade.score);
    files["feedback/" + feedback_name(student, taken)] = feedback_text(student, grade);
  }
  if (roster.importer != Importer::none) files["upload.csv"] = upload;
  return files;
}

}  // namespace chessboard::grade
