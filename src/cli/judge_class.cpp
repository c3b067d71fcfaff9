#include "cli/judge_class.hpp"

#include <csignal>

#include "cli/console.hpp"
#include "cli/interrupt.hpp"
#include "cli/solutions.hpp"
#include "cli/workers.hpp"
#include "judge/table.hpp"
#include "run/judge.hpp"
#include "run/sandbox.hpp"

namespace chessboard::cli {
namespace {

/// The table, the CSV or the JSON.
class Rows {
 public:
  Rows(const JudgeOptions& options, std::span<const std::string> files)
      : json_(options.json), csv_(options.csv), table_(files) {}

  [[nodiscard]] std::string header() const {
    if (json_) return "";
    return csv_ ? judge::csv_header() : table_.header();
  }
  [[nodiscard]] std::string of(const judge::Report& report) const {
    if (json_) return to_json(report) + '\n';
    return printable(csv_ ? csv_row(report) : table_.row(report));
  }
  [[nodiscard]] std::string of_error(const std::string& file, const std::string& message) const {
    if (json_) return judge::error_to_json(file, message) + '\n';
    return printable(csv_ ? judge::csv_error_row(file, message) : table_.error_row(file, message));
  }

 private:
  bool json_;
  bool csv_;
  judge::Table table_;
};

}  // namespace

Status judge_class(const JudgeOptions& options, const judge::Settings& settings) {
  const bool sandboxed = !options.judging.no_sandbox;
  const std::vector<SolutionFile> solutions = solution_files(options.solutions);
  std::vector<std::string> files(solutions.size());
  std::ranges::transform(solutions, files.begin(), &SolutionFile::name);
  const DeferInterrupts defer;
  // If the reader leaves, as `head` does, let the write fail, so that the workers clean up.
  std::signal(SIGPIPE, [](int) {});
  if (sandboxed) run::require_sandbox();
  Workers<judge::Report> workers(files.size(), [&](std::size_t index, const run::Tick& tick) {
    run::Solution solution = run::read_solution(files[index], options.judging.form);
    if (sandboxed) {
      solution.sandbox = {own_files(solutions[index]),
                          {options.solutions.begin(), options.solutions.end()}};
    }
    return run::judge_solution(solution, settings, tick);
  });

  const Rows rows(options, files);
  print(rows.header());
  Status status = Status::success;
  for (std::size_t k = 0; k < files.size(); ++k) {
    flush();
    std::future<judge::Report> result = workers.wait_for(k);
    std::string row;
    try {
      const judge::Report report = result.get();
      if (report.verdict != judge::Verdict::accepted) status = Status::rejected;
      row = rows.of(report);
    } catch (const std::exception& error) {
      if (status == Status::success) status = Status::failure;
      row = rows.of_error(files[k], error.what());
    }
    print(row);
  }
  return status;
}

}  // namespace chessboard::cli
