#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/workers.hpp"
#include "format/prose.hpp"
#include "generate/random.hpp"
#include "grade/gradebook.hpp"

namespace chessboard::cli {

Status run(const GradeOptions& options) {
  const grade::Roster roster = grade::roster_of(options.export_path, options.layout);
  const std::vector<grade::Student>& students = roster.students;
  OutputFolder folder(options.output);
  folder.require_empty();
  grade::Rules rules{options.judging.settings, options.judging.form, {}};
  if (!rules.settings.seed) rules.settings.seed = generate::drawn_seed();
  folder.write("seed.txt", fmt::format("{}\n", *rules.settings.seed));
  if (!options.judging.no_sandbox) {
    run::require_sandbox();
    rules.sandbox = {.hidden = {options.export_path}};
  }
  if (!roster.left_out.empty()) {
    report(fmt::format("chessboard: note: left out, as no student's work: {}",
                       fmt::join(roster.left_out, ", ")));
  }
  Workers<grade::Grade> workers(students.size(), [&](std::size_t index, const run::Tick& tick) {
    return grade::grade_of(students[index], rules, tick);
  });

  std::string gradebook = grade::gradebook_header();
  std::string upload = grade::upload_header(roster.importer);
  grade::FeedbackNames names;
  std::size_t graded = 0;
  for (std::size_t k = 0; k < students.size(); ++k) {
    const grade::Grade grade = workers.wait_for(k).get();
    gradebook += printable(gradebook_row(students[k], grade));
    upload += printable(upload_row(roster.importer, students[k], grade));
    folder.write("feedback/" + names.next(students[k]),
                 printable(feedback_text(students[k], grade)));
    if (grade.score) {
      ++graded;
    } else {
      report(fmt::format("chessboard: {}: {}", students[k].name, grade.summary));
    }
  }
  folder.write("grades.csv", gradebook);
  if (roster.importer != grade::Importer::none) folder.write("upload.csv", upload);
  folder.commit();
  const std::size_t open = students.size() - graded;
  print(printable(fmt::format(
      "See {}\nGraded {} of {}. {} {} your eye.\n", folder.entry_of("grades.csv").string(), graded,
      format::counted(students.size(), "student"), open, open == 1 ? "needs" : "need")));
  return open == 0 ? Status::success : Status::failure;
}

}  // namespace chessboard::cli
