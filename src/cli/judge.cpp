#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/interrupt.hpp"

namespace chessboard::cli {
namespace {

std::string read_code(const std::string& name) {
  Input input(name);
  std::string code(input.source().ahead(judge::max_code_bytes + 1));
  if (code.size() > judge::max_code_bytes) {
    throw input.locate(
        InputError(fmt::format("a solution may have at most {} MiB", judge::max_code_bytes >> 20)));
  }
  if (code.find('\0') != std::string::npos) {
    throw input.locate(InputError("this is not source code in UTF-8; save it in that encoding"));
  }
  return code;
}

judge::Solution read_solution(const std::string& name, std::optional<judge::Form> form) {
  const judge::Language* const language = judge::language_of(name);
  return language != nullptr ? judge::solution_of(name, *language, read_code(name), form)
                             : judge::executable(name, form);
}

}  // namespace

Status run(const JudgeOptions& options) {
  const judge::Solution solution = read_solution(options.solution, options.form);
  const judge::Report report = [&] {
    const DeferInterrupts defer;
    return judge::judge(solution, options.settings, [&](std::string_view activity) {
      throw_if_interrupted();
      if (progress_is_due()) show_progress(fmt::format("{}: {}", solution.name, activity));
    });
  }();
  throw_if_interrupted();
  print(options.json ? to_json(report) + '\n' : printable(to_text(report)));
  return report.verdict == judge::Verdict::accepted ? Status::success : Status::rejected;
}

}  // namespace chessboard::cli
