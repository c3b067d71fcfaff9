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

}  // namespace

Status run(const JudgeOptions& options) {
  const judge::Language& language = judge::language_of(options.solution);
  const judge::Solution solution{options.solution, read_code(options.solution)};
  const judge::Report report = [&] {
    const DeferInterrupts defer;
    return judge::judge(language, solution, options.settings, [&](std::string_view activity) {
      throw_if_interrupted();
      if (progress_is_due()) show_progress(fmt::format("{}: {}", solution.name, activity));
    });
  }();
  throw_if_interrupted();
  print(options.json ? to_json(report) + '\n' : printable(to_text(report)));
  return report.verdict == judge::Verdict::accepted ? Status::success : Status::rejected;
}

}  // namespace chessboard::cli
