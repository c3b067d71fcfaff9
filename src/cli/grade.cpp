#include "grade/grade.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/workers.hpp"
#include "format/prose.hpp"
#include "generate/random.hpp"
#include "grade/gradebook.hpp"

namespace chessboard::cli {

Status run(const GradeOptions& options) {
  const std::vector<grade::Student> students = grade::students_of(options.export_path);
  OutputFolder folder(options.output);
  folder.require_empty();
  grade::Rules rules{options.judging.settings, options.judging.form, {}};
  if (!rules.settings.seed) rules.settings.seed = generate::drawn_seed();
  folder.write("seed.txt", fmt::format("{}\n", *rules.settings.seed));
  if (!options.judging.no_sandbox) {
    run::require_sandbox();
    rules.sandbox = {.hidden = {options.export_path}};
  }
  Workers<grade::Grade> workers(students.size(), [&](std::size_t index, const run::Tick& tick) {
    return grade::grade_of(students[index], rules, tick);
  });

  std::string gradebook = grade::gradebook_header();
  grade::FeedbackNames names;
  std::size_t graded = 0;
  for (std::size_t k = 0; k < students.size(); ++k) {
    const grade::Grade grade = workers.wait_for(k).get();
    gradebook += printable(gradebook_row(students[k], grade));
    folder.write("feedback/" + names.next(students[k]),
                 printable(feedback_text(students[k], grade)));
    if (grade.score) {
      ++graded;
    } else {
      report(fmt::format("chessboard: {}: {}", students[k].name, grade.summary));
    }
  }
  folder.write("grades.csv", gradebook);
  folder.commit();
  print(printable(fmt::format("Graded {} of {}. See {}\n", graded,
                              format::counted(students.size(), "student"),
                              folder.entry_of("grades.csv").string())));
  if (students.size() == 1 && students[0].id.empty()) {
    report(fmt::format(
        "chessboard: note: {} is the only entry at the top of the export, so it was taken as one "
        "student. If it holds a class, unpack it and grade the folder that holds the students.",
        students[0].name));
  }
  return graded == students.size() ? Status::success : Status::failure;
}

}  // namespace chessboard::cli
