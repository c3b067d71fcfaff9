#include "judge/steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "format/prose.hpp"
#include "judge/report.hpp"
#include "judge/tracing.hpp"

namespace chessboard::judge {

std::vector<Step> changes_in(const Trace& trace) {
  constexpr std::size_t from_each_end = stretch_steps / 2;
  std::vector<Step> steps;
  std::map<std::size_t, Variables> seen_at_depth;
  for (const Step& step : trace.steps) {
    if (step.number > from_each_end && step.number + from_each_end <= trace.step_count) {
      seen_at_depth.clear();
      continue;
    }
    Variables& seen = seen_at_depth[step.depth];
    if (step.starts_call) seen.clear();
    Variables changed = step.variables.value_or(Variables{});
    std::erase_if(changed, [&](const auto& variable) {
      return std::count(seen.begin(), seen.end(), variable) > 0;
    });
    steps.emplace_back(step).variables = std::move(changed);
    seen = step.variables.value_or(Variables{});
  }
  return steps;
}

std::string steps_in_words(const BoardReport& report, const SourceFile& source) {
  constexpr std::size_t deepest_indent = 10;
  constexpr std::size_t longest_line = 100;
  const std::vector<Step> steps = changes_in(report.trace);
  std::size_t width = 0;
  for (const Step& step : steps) width = std::max(width, std::to_string(step.line).size());
  std::string text;
  std::size_t last = 0;
  const auto skip_to = [&](std::size_t number) {
    const std::size_t skipped = number - std::exchange(last, number) - 1;
    if (skipped > 0) text += fmt::format("[{} left out]\n", format::counted(skipped, "step"));
  };
  for (const Step& step : steps) {
    skip_to(step.number);
    const std::string indent(4 * std::min(step.depth - 1, deepest_indent), ' ');
    for (const auto& [name, value] : *step.variables) {
      text += fmt::format("{}{:{}}     {} = {}\n", indent, "", width, name,
                          value_in(report, value, longest_line));
    }
    std::string_view code = source.line(step.line);
    code.remove_prefix(std::min(code.find_first_not_of(" \t"), code.size()));
    text += fmt::format("{}{:{}} | {:.{}}\n", indent, source.own_number(step.line), width, code,
                        longest_line);
  }
  if (!steps.empty()) skip_to(report.trace.step_count + 1);
  return text;
}

}  // namespace chessboard::judge
