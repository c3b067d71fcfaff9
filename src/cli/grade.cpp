#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "format/prose.hpp"
#include "generate/random.hpp"
#include "grade/gradebook.hpp"

namespace chessboard::cli {
namespace {

/// Uses every core. After an interrupt, each worker stops at its next tick and cleans up.
std::vector<grade::Grade> grades_of(const std::vector<grade::Student>& students,
                                    const grade::Rules& rules) {
  std::vector<grade::Grade> grades(students.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto take_turns = [&] {
    for (std::size_t k = next++; k < students.size(); k = next++, ++done) {
      grades[k] = grade_of(students[k], rules, [](std::string_view) { throw_if_interrupted(); });
      throw_if_interrupted();
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& worker : workers) worker = std::async(std::launch::async, take_turns);
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
      if (progress_is_due())
        show_progress(fmt::format("judged {} of {}", done.load(), grades.size()));
    }
    worker.get();
  }
  return grades;
}

}  // namespace

Status run(const GradeOptions& options) {
  const grade::Roster roster = grade::roster_of(options.export_path, options.layout);
  const std::vector<grade::Student>& students = roster.students;
  OutputFolder folder(options.output);
  folder.require_empty();
  grade::Rules rules{options.judging.settings, options.judging.form, {}};
  rules.settings.wants_score = true;
  if (!rules.settings.seed) rules.settings.seed = generate::drawn_seed();
  folder.write({{"seed.txt", fmt::format("{}\n", *rules.settings.seed)}});
  if (!options.judging.no_sandbox) {
    run::require_sandbox();
    rules.sandbox = {.hidden = {options.export_path}};
  }
  if (!roster.left_out.empty()) {
    note(fmt::format("left out, as no student's work: {}", fmt::join(roster.left_out, ", ")));
  }

  const std::vector<grade::Grade> grades = grades_of(students, rules);
  std::size_t open = 0;
  for (std::size_t k = 0; k < students.size(); ++k) {
    if (grades[k].score) continue;
    ++open;
    report(fmt::format("chessboard: {}: {}", students[k].name, grades[k].summary));
  }
  for (const auto& [path, text] : gradebook(roster, grades))
    folder.write({{path, printable(text)}});
  folder.commit();
  print(printable(fmt::format("See {}\nGraded {} of {}. {} {} your eye.\n",
                              folder.entry_of("grades.csv").string(), students.size() - open,
                              format::counted(students.size(), "student"), open,
                              open == 1 ? "needs" : "need")));
  return open == 0 ? Status::success : Status::failure;
}

}  // namespace chessboard::cli
