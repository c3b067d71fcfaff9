#include "judge/report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "format/board_writer.hpp"
#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

struct VerdictWords {
  std::string_view key;
  std::string_view title;
};

VerdictWords verdict_words(Verdict verdict) {
  constexpr std::array<VerdictWords, 6> words = {{{"accepted", "Accepted"},
                                                  {"wrong-answer", "Wrong answer"},
                                                  {"runtime-error", "Runtime error"},
                                                  {"time-limit", "Time limit exceeded"},
                                                  {"memory-limit", "Memory limit exceeded"},
                                                  {"compile-error", "Compile error"}}};
  return words.at(static_cast<std::size_t>(verdict));
}

/// " at line 7, on a 3x3 board".
std::string where(const BoardReport& crash, const SourceFile& source) {
  return (crash.line ? fmt::format(" at line {},", source.place_of(*crash.line)) : "") +
         (crash.board ? fmt::format(" on a {0}x{0} board", crash.board->rows()) : " later on");
}

std::string call_in_words(const Call& call, const BoardReport& report, const SourceFile& source) {
  std::vector<std::string> arguments;
  for (const auto& [name, value] : *call.arguments) {
    arguments.push_back(fmt::format("{}={}", name, value_in(report, value)));
  }
  std::string end = call.result->empty() ? "ended" : "gave " + value_in(report, *call.result);
  if (call.has_raised) end = "raised an error";
  return fmt::format("{}({}) {}{}", call.function, fmt::join(arguments, ", "), end,
                     call.line > 0 ? fmt::format(" at line {}", source.place_of(call.line)) : "");
}

}  // namespace

std::span<const BoardReport> told_crashes(const Report& report) {
  return {report.later_crashes.data(), std::min<std::size_t>(report.later_crashes.size(), 2)};
}

std::string_view key_of(Verdict verdict) { return verdict_words(verdict).key; }

std::string_view title_of(Verdict verdict) { return verdict_words(verdict).title; }

std::string brief(const std::string& text, std::size_t longest) {
  const std::string start = fmt::format("{:.{}}", text, longest);
  return start == text ? text : start + "...";
}

std::string value_in(const BoardReport& report, const std::string& value, std::size_t longest) {
  std::string bare = value;
  std::erase(bare, ' ');
  const bool is_board = report.board && bare == format::to_literal(*report.board);
  return is_board ? "the board above" : brief(value, longest);
}

std::string parts_of(const Answer& answer) {
  const auto* const plan = std::get_if<Plan>(&answer);
  if (plan == nullptr || plan->swaps.empty()) return "";
  const auto of_rows = static_cast<std::size_t>(std::count_if(
      plan->swaps.begin(), plan->swaps.end(), [](Swap swap) { return swap.axis == Axis::row; }));
  return fmt::format(", which is {} of rows and {} of columns", format::counted(of_rows, "swap"),
                     plan->swaps.size() - of_rows);
}

std::vector<std::string> facts_of(const BoardReport& report, const SourceFile& source) {
  std::vector<std::string> facts;
  const Trace& trace = report.trace;
  if (trace.changed_board) facts.emplace_back("It changed the board that it was given.");
  for (const CaughtError& caught : trace.caught) {
    facts.push_back(fmt::format("Line {} raised an error that was caught: {}",
                                source.place_of(caught.line), caught.words));
  }
  std::size_t last = 0;
  for (const Call& call : trace.calls) {
    if (!call.has_values()) continue;
    if (const std::size_t skipped = call.number - std::exchange(last, call.number) - 1;
        skipped > 0) {
      facts.push_back(fmt::format("... and {} ...", format::counted(skipped, "more call")));
    }
    facts.push_back(call_in_words(call, report, source));
  }
  if (last > 0 && !trace.is_whole_up_to(trace.step_count)) {
    facts.emplace_back("... Later calls are left out, because it ran for so many steps.");
  }
  return facts;
}

std::string ending_of(const BoardReport& report, const SourceFile& source) {
  if (!report.line || report.verdict == Verdict::compile_error) return "";
  const std::string line = source.place_of(*report.line);
  if (report.verdict == Verdict::time_limit) {
    return fmt::format("It was still running at line {}.", line);
  }
  if (!report.actual) return fmt::format("It stopped at line {}.", line);
  if (report.is_minus_one) {
    const std::size_t step = report.deciding->number;
    const bool is_first =
        step == report.trace.minus_ones[0].number && report.trace.is_whole_up_to(step);
    return fmt::format("Line {} {} -1.", line, is_first ? "was the first to return" : "returned");
  }
  if (report.actual->is_nothing()) {
    return fmt::format("It ended at line {}, with no answer.", line);
  }
  return fmt::format("It ended at line {}, with the answer {}.", line, report.actual->text);
}

std::string place_of_later(const BoardReport& crash, const SourceFile& source) {
  return "Its crash" + where(crash, source) + ':';
}

std::string summary_of_later(const BoardReport& crash, const SourceFile& source) {
  std::string text = "It also crashes";
  if (crash.verdict == Verdict::time_limit) text = "It also runs out of time";
  if (crash.verdict == Verdict::memory_limit) text = "It also runs out of memory";
  return text + where(crash, source) +
         (crash.error.empty() ? "." : fmt::format(" ({}).", brief(crash.error, 80)));
}

std::string words_for(const Profile::Results& results) {
  const auto [planned, tried, passed] = results;
  if (tried == 0) return planned == 0 ? "no such board" : "not tried";
  const std::size_t failed = tried - passed;
  if (failed == 0 && tried == planned) return "right";
  return (failed == 0 ? fmt::format("{} right", tried)
                      : fmt::format("{} of {} fail{}", failed, tried, failed == 1 ? "s" : "")) +
         (tried < planned ? fmt::format(", {} skipped", planned - tried) : "");
}

std::string summary_of(const Report& report) {
  if (report.board && report.verdict != Verdict::accepted) {
    const std::size_t n = report.board->rows();
    if (!report.actual) return fmt::format("On a {0}x{0} board: {1}", n, report.message);
    return fmt::format("On a {0}x{0} board it gives {1}, but the answer is {2}.", n,
                       report.actual->text, moves_of(solve(*report.board)));
  }
  return report.message;
}

std::string whole_diagnosis(const Report& report) {
  std::vector<std::string> sentences = {report.slip, report.diagnosis};
  for (const BoardReport& crash : told_crashes(report))
    sentences.push_back(summary_of_later(crash, report.source));
  // A crash is the surer fact, so it comes before what the answers suggest.
  std::rotate(sentences.begin() + 1, sentences.begin() + 2, sentences.end());
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace chessboard::judge
