#include "grade/uploads.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "format/prose.hpp"
#include "format/utf8.hpp"
#include "grade/worksheet.hpp"

namespace chessboard::grade {
namespace {

bool is_typed(const Mark& mark, const Decision& decision) {
  return decision.score != mark.grade.score;
}

std::string feedback_text(const Mark& mark, const Decision& decision) {
  const auto& [person, grade] = mark;
  std::string text = fmt::format("Transform to Chessboard: {}\n", person.name);
  if (!grade.file.empty()) text += fmt::format("File: {}\n", grade.file);
  if (!decision.score) {
    text += "Your teacher gives the score.\n";
  } else if (is_typed(mark, decision)) {
    text += fmt::format("Score: {:g} of 100, given by your teacher\n", *decision.score);
  } else {
    text += fmt::format("Score: {:g} of 100\n", *decision.score);
    if (!grade.losses.empty()) text += "   100  Full score\n";
    for (const auto& [reason, points] : grade.losses)
      text += fmt::format("{:6}  {}\n", -points, reason);
  }
  if (!decision.comment.empty())
    text += fmt::format("\nYour teacher writes:\n{}\n", decision.comment);
  std::string_view summary = grade.summary;
  if (summary.starts_with(not_graded)) summary.remove_prefix(not_graded.size());
  return format::printable(text + '\n' +
                           (grade.report.empty() ? std::string(summary) + '\n' : grade.report));
}

std::string as_notebook(const std::string& text) {
  const auto nothing = nlohmann::json::object();
  const nlohmann::json cell = {{"cell_type", "raw"}, {"metadata", nothing}, {"source", text}};
  return nlohmann::json{
      {"nbformat", 4}, {"nbformat_minor", 0}, {"metadata", nothing}, {"cells", {cell}}}
      .dump();
}

/// A name that no other student has, even on Windows.
std::string file_name(const Person& student, std::set<std::string>& taken) {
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

/// What one mark adds to the uploads.
struct Share {
  std::string lines{};
  std::vector<std::string> feedback_names{};
  std::vector<std::string> concerns{};
};

/// For the systems that need no worksheet. Only Canvas can lack an ID, or a name for the feedback.
Share share_by_id(const Person& person, const Decision& decision) {
  if (person.id.empty())
    return {.concerns = {"is not in the uploads: the files' names leave the ID in doubt"}};
  Share share;
  // An empty cell would clear the score that Canvas already has.
  if (decision.score)
    share.lines = fmt::format("{},{},,{:g}%\n", csv_text(person.name), person.id, *decision.score);
  if (!person.feedback_name.empty()) {
    share.feedback_names = {person.feedback_name};
  } else {
    share.concerns = {"is not in feedback.zip: Canvas needs a file of source code to attach it to"};
  }
  return share;
}

/// `claims` says how many hand-ins each row fits.
Share share_for_moodle(const Worksheet& worksheet,
                       const std::map<const Worksheet::Row*, int>& claims, const Person& person,
                       const Decision& decision, bool may_replace) {
  Share share;
  const std::vector rows = worksheet.rows_of(person);
  if (rows.empty()) {
    share.concerns = {"is not in the uploads: no row of the worksheet has this name and the ID " +
                      person.id + ", or this group"};
  }
  for (const Worksheet::Row* row : rows) {
    const bool is_new =
        decision.score && number_in(row->grade) != number_in(row->grade_for(*decision.score));
    std::string reason;
    if (claims.at(row) > 1) {
      reason = "another hand-in fits the same row of the worksheet";
    } else if (is_new && row->is_locked) {
      reason = "the worksheet says that the grade cannot be changed";
    } else if (is_new && !row->grade.empty() && !may_replace) {
      reason = fmt::format(
          "the worksheet has the grade {}. To replace it, type a score in grades.csv, or give "
          "hand-back --replace-grades",
          row->grade);
    }
    if (!reason.empty()) {
      share.concerns.push_back(fmt::format(
          "{} not in the uploads: {}",
          row->id == person.id ? "is" : fmt::format("has a member, {}, who is", row->name),
          reason));
      continue;
    }
    if (is_new) share.lines += Worksheet::upload_line(*row, *decision.score);
    // Moodle goes by this number alone, so a group's own would lead to a stranger.
    std::string& name = share.feedback_names.emplace_back(person.feedback_name);
    name.replace(name.find('_') + 1, person.id.size(), row->id);
  }
  return share;
}

}  // namespace

Uploads uploads_for(const Record& record, const std::vector<Decision>& decisions,
                    bool replaces_grades) {
  std::optional<Worksheet> worksheet;
  if (!record.worksheet.empty()) worksheet.emplace(record.worksheet, "the stored worksheet");
  std::map<const Worksheet::Row*, int> claims;
  for (const Mark& mark : record.marks) {
    if (!worksheet) break;
    for (const Worksheet::Row* row : worksheet->rows_of(mark.person)) ++claims[row];
  }
  // Canvas refuses a file that lacks one of these columns, even one that stays empty.
  std::string scores =
      worksheet ? worksheet->upload_header() : "Student,ID,Section,Transform to Chessboard\n";
  Uploads uploads;
  Files feedback;
  std::set<std::string> taken;
  for (std::size_t k = 0; k < decisions.size(); ++k) {
    const Mark& mark = record.marks[k];
    Share share;
    if (worksheet) {
      share = share_for_moodle(*worksheet, claims, mark.person, decisions[k],
                               replaces_grades || is_typed(mark, decisions[k]));
    } else if (record.takes_feedback && record.importer != Importer::moodle) {
      share = share_by_id(mark.person, decisions[k]);
    }
    const std::string text = feedback_text(mark, decisions[k]);
    uploads.files["feedback/" + file_name(mark.person, taken)] = text;
    for (const std::string& name : share.feedback_names) {
      feedback[name] = mark.person.is_feedback_a_notebook ? as_notebook(text) : text;
    }
    scores += share.lines;
    uploads.concerns.push_back(std::move(share.concerns));
  }
  if (worksheet || record.importer == Importer::canvas)
    uploads.files["upload.csv"] = format::printable(scores);
  if (!feedback.empty() || record.written.contains("feedback.zip"))
    uploads.files["feedback.zip"] = zipped(feedback);
  return uploads;
}

/// FNV-1a.
std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return sum;
}

}  // namespace chessboard::grade
