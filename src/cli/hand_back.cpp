#include "cli/hand_back.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "format/prose.hpp"
#include "grade/uploads.hpp"
#include "grade/worksheet.hpp"

namespace chessboard::cli {
namespace {

/// What the teacher has typed into one of our files must not be lost.
void require_only_ours(const std::filesystem::path& folder, const grade::Files& files,
                       const grade::Record& record) {
  for (const auto& [name, text] : files) {
    if (name == "record.json" || !is_taken(folder / name)) continue;
    if (record.written.contains(name) &&
        record.written.at(name) == grade::checksum_of(grade::text_in(folder / name)))
      continue;
    throw std::runtime_error(
        fmt::format("{} is not as chessboard wrote it, so nothing was written. Put your changes in "
                    "the score and "
                    "comment of grades.csv, and move that file away",
                    (folder / name).string()));
  }
}

}  // namespace

std::string worksheet_in(const std::string& file, grade::Importer importer) {
  std::string text = grade::text_in(file);
  const grade::Worksheet checked(text, file);
  if (importer == grade::Importer::moodle) return text;
  throw std::runtime_error("--worksheet is for an export from Moodle, and this is none");
}

Status hand_back(const HandBackOptions& options, grade::Record record, const std::string& grades,
                 const std::function<void(const grade::Files&)>& write) {
  const std::vector decisions = decisions_in(grades, record);
  auto [files, concerns] = uploads_for(record, decisions, options.replaces_grades);
  for (const auto& [name, text] : files) record.written[name] = grade::checksum_of(text);
  files["record.json"] = to_json(record);
  write(files);

  std::size_t scored = 0;
  std::size_t open = 0;
  for (std::size_t k = 0; k < decisions.size(); ++k) {
    const auto& [person, grade] = record.marks[k];
    if (!decisions[k].score)
      report(fmt::format("chessboard: {}: {}", person.name,
                         grade.score ? "The score is empty." : grade.summary));
    for (const std::string& concern : concerns[k])
      report(fmt::format("chessboard: {} {}", person.name, concern));
    if (decisions[k].score) ++scored;
    if (!decisions[k].score || !concerns[k].empty()) ++open;
  }
  const bool has_worksheet = !record.worksheet.empty();
  if (record.importer == grade::Importer::moodle && !has_worksheet) {
    note(
        fmt::format("for the uploads, download Moodle's grading worksheet, and run: chessboard "
                    "hand-back {} --worksheet FILE",
                    format::shell_word(options.folder)));
  }
  print(printable(
      fmt::format("See {}\nGraded {} of {}. {} {} your eye.{}\n",
                  (std::filesystem::path(options.folder) / "grades.csv").string(), scored,
                  format::counted(decisions.size(), "student"), open, open == 1 ? "needs" : "need",
                  has_worksheet ? " Give Moodle upload.csv first, and then feedback.zip." : "")));
  return open == 0 ? Status::success : Status::failure;
}

Status run(const HandBackOptions& options) {
  const std::filesystem::path folder = options.folder;
  if (!is_taken(folder / "record.json")) {
    throw std::runtime_error(fmt::format(
        "{} has no record.json, which grade writes from version 0.6.0. {}", options.folder,
        is_taken(folder / "command.txt")
            ? "Run the command in its command.txt, and copy your scores into the new grades.csv"
            : "Give the folder that was its --output"));
  }
  grade::Record record = grade::record_in(grade::text_in(folder / "record.json"));
  if (!options.worksheet.empty())
    record.worksheet = worksheet_in(options.worksheet, record.importer);
  return hand_back(options, record, grade::text_in(folder / "grades.csv"),
                   [&](const grade::Files& files) {
                     require_only_ours(folder, files, record);
                     replace_files(folder, files);
                   });
}

}  // namespace chessboard::cli
