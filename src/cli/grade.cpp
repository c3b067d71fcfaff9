#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/hand_back.hpp"
#include "cli/output_file.hpp"
#include "format/prose.hpp"
#include "generate/random.hpp"
#include "grade/worksheet.hpp"

namespace chessboard::cli {
namespace {

using grade::Student;
using Students = std::vector<const Student*>;

/// Uses every core. After an interrupt, each worker stops at its next tick and cleans up.
template <typename Job>
auto for_each(const Students& students, std::string_view verb, Job job) {
  std::vector<std::invoke_result_t<Job, const Student&>> results(students.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto take_turns = [&] {
    for (std::size_t k = next++; k < students.size(); k = next++, ++done) {
      results[k] = job(*students[k]);
      throw_if_interrupted();
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& worker : workers) worker = std::async(std::launch::async, take_turns);
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
      if (progress_is_due())
        show_progress(fmt::format("{} {} of {}", verb, done.load(), results.size()));
    }
    worker.get();
  }
  return results;
}

/// It writes to a new folder, since this run's is then taken.
std::string command_for(const GradeOptions& options, const judge::Settings& settings) {
  std::string command =
      "chessboard grade " + format::shell_word(std::filesystem::absolute(options.export_path));
  const std::string output = (std::filesystem::absolute(options.output) / "").parent_path();
  const std::string worksheet =
      options.worksheet.empty() ? "" : std::filesystem::absolute(options.worksheet).string();
  std::vector<std::pair<std::string_view, std::string>> flags = {{"output", output + "-again"},
                                                                 {"layout", options.layout},
                                                                 {"file", options.file_pattern},
                                                                 {"only", options.only},
                                                                 {"worksheet", worksheet}};
  for (const std::string& path : options.templates)
    flags.emplace_back("template", std::filesystem::absolute(path));
  for (const auto& [flag, value] : flags) {
    if (!value.empty())
      command += fmt::format(" --{}{}{}", flag, value.starts_with('-') ? '=' : ' ',
                             format::shell_word(value));
  }
  return fmt::format("{} --seed {} --sizes {}-{}{}{}", command, *settings.seed,
                     settings.sizes.smallest, settings.sizes.largest,
                     run::flags_for(settings, options.judging.form),
                     options.judging.no_sandbox ? " --no-sandbox" : "");
}

Students chosen_from(Students students, const std::string& only) {
  if (only.empty()) return students;
  std::erase_if(students, [&](const Student* student) {
    return student->id != only && format::lower_case(student->name) != format::lower_case(only);
  });
  if (students.empty())
    throw std::runtime_error(fmt::format("no student has the name or the ID \"{}\"", only));
  if (students.size() > 1 && !students[0]->id.empty()) {
    throw std::runtime_error(fmt::format("\"{}\" fits {} students; give an ID, such as {}", only,
                                         students.size(), students[0]->id));
  }
  return students;
}

/// Moodle says so in its worksheet, and Canvas in its names.
std::vector<bool> lateness_of(const Students& students, const std::string& sheet) {
  std::optional<grade::Worksheet> worksheet;
  if (!sheet.empty()) worksheet.emplace(sheet, "");
  std::vector<bool> late;
  for (const Student* student : students) {
    late.push_back(worksheet ? std::ranges::any_of(worksheet->rows_of(*student),
                                                   &grade::Worksheet::Row::is_late)
                             : student->is_late);
  }
  return late;
}

}  // namespace

Status run(const GradeOptions& options) {
  const grade::Roster roster = grade::roster_of(options.export_path, options.layout);
  grade::Record record{roster.importer, roster.takes_feedback};
  if (!options.worksheet.empty())
    record.worksheet = worksheet_in(options.worksheet, roster.importer);
  Students everyone;
  for (const Student& student : roster.students) everyone.push_back(&student);
  const Students students = chosen_from(everyone, options.only);
  OutputFolder folder(options.output);
  folder.require_empty();

  grade::Rules rules{options.judging.settings, options.judging.form, {}, options.file_pattern};
  for (const std::string& path : options.templates) {
    for (const std::size_t hash : grade::code_of_template(path)) rules.templates.insert(hash);
  }
  rules.settings.wants_score = true;
  if (!rules.settings.seed) rules.settings.seed = generate::drawn_seed();
  rules.command_for = [&](const Student& student, judge::Seconds limit) {
    std::pair again(options, rules.settings);
    again.first.only = student.id.empty() ? student.name : student.id;
    again.second.time_limit = limit;
    return command_for(again.first, again.second);
  };
  folder.write({{"seed.txt", fmt::format("{}\n", *rules.settings.seed)},
                {"command.txt", command_for(options, rules.settings) + '\n'}});
  if (!options.judging.no_sandbox) {
    run::require_sandbox();
    rules.sandbox = {.hidden = {options.templates.begin(), options.templates.end()}};
    rules.sandbox->hidden.emplace_back(options.export_path);
  }
  if (!roster.left_out.empty()) {
    note(fmt::format("left out, as no student's work: {}", fmt::join(roster.left_out, ", ")));
  }

  const auto code = for_each(everyone, "read", grade::code_of);
  for (std::size_t k = 0; k < everyone.size(); ++k) {
    for (const std::size_t hash : code[k]) rules.owners[hash].insert(everyone[k]);
  }
  const auto grades = for_each(students, "judged", [&](const Student& student) {
    return grade_of(student, rules, [](std::string_view) { throw_if_interrupted(); });
  });
  for (std::size_t k = 0; k < students.size(); ++k)
    record.marks.push_back({*students[k], grades[k]});
  const std::string table = grades_table(record, lateness_of(students, record.worksheet));
  return hand_back({.folder = options.output, .worksheet = ""}, record, table,
                   [&](const grade::Files& files) {
                     folder.write({{"grades.csv", table}});
                     folder.write(files);
                     folder.commit();
                   });
}

}  // namespace chessboard::cli
