#include "grade/gradebook.hpp"

#include <fmt/format.h>

#include <set>

#include "format/prose.hpp"

namespace chessboard::grade {
namespace {

std::string feedback_text(const Student& student, const Grade& grade) {
  std::string text = fmt::format("Transform to Chessboard: {}\n", student.name);
  if (!grade.file.empty()) text += fmt::format("File: {}\n", grade.file);
  text += grade.score ? fmt::format("Score: {} of 100\n", *grade.score)
                      : "Your teacher gives the score.\n";
  if (grade.score && !grade.losses.empty()) {
    text += "   100  Full score\n";
    for (const auto& [reason, points] : grade.losses)
      text += fmt::format("{:6}  {}\n", -points, reason);
  }
  return format::printable(
      fmt::format("{}\n{}", text, grade.report.empty() ? grade.summary + '\n' : grade.report));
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

Files gradebook(const std::vector<const Student*>& students, const std::vector<Grade>& grades,
                Importer importer, std::optional<Worksheet> worksheet) {
  // Without the byte order mark, Excel does not take the file for UTF-8.
  std::string table = "\uFEFFstudent,id,score,verdict,file,summary\n";
  // Canvas refuses a file that lacks one of these columns, even one that stays empty.
  std::string for_canvas = "Student,ID,Section,Transform to Chessboard\n";
  Files files;
  Files feedback;
  std::set<std::string> taken;
  for (std::size_t k = 0; k < grades.size(); ++k) {
    const auto& [student, grade] = std::tie(*students[k], grades[k]);
    table += fmt::format("{},{},{},{},{},{}\n", csv_text(student.name), student.id,
                         grade.score ? std::to_string(*grade.score) : "", grade.verdict,
                         csv_text(grade.file), csv_text(grade.summary));
    // An empty cell would clear the score that Canvas already has.
    if (grade.score && !student.id.empty()) {
      for_canvas += fmt::format("{},{},,{}%\n", csv_text(student.name), student.id, *grade.score);
    }
    if (grade.score && worksheet) worksheet->enter(student, *grade.score);
    const std::string text = feedback_text(student, grade);
    files["feedback/" + feedback_name(student, taken)] = text;
    // Moodle would send a group's feedback to the student who has the group's number.
    if (!student.feedback_name.empty() && (!worksheet || worksheet->has(student)))
      feedback[student.feedback_name] = text;
  }
  files["grades.csv"] = format::printable(table);
  if (importer == Importer::canvas) files["upload.csv"] = format::printable(for_canvas);
  if (worksheet) files["upload.csv"] = worksheet->text();
  if (!feedback.empty()) files["feedback.zip"] = zipped(feedback);
  return files;
}

}  // namespace chessboard::grade
