#include "judge/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/prose.hpp"
#include "judge/diagnosis.hpp"
#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

/// Whether the last word of the prints is the right answer.
bool prints_answer(std::string_view output, int expected) {
  output = output.substr(0, output.find_last_not_of(" \n") + 1);
  return Value(output.substr(output.find_last_of(" \n") + 1)).integer == expected;
}

bool is_too_deep(const Report& report) {
  return format::mentions(report.error, {"RecursionError", "Maximum call stack", "much recursion",
                                         "StackOverflowError"});
}

/// For a board that had one result among the others, and another alone.
std::string why_it_varies(const Report& report, const Reruns& reruns) {
  if (reruns.fails_after_same_calls && report.verdict == Verdict::memory_limit) {
    return "This board passes when it is run alone. Is memory kept from earlier calls?";
  }
  // Chance would not fail on just the same board again.
  if (reruns.fails_after_same_calls) {
    return "This board passes when it is run alone, but it failed twice after the same earlier "
           "boards. Is state leaking between calls? Look for a static or global variable that is "
           "not reset, or for memory that is read before it is set.";
  }
  const auto result_of = [](const BoardReport& run) {
    return run.actual ? run.actual->text : "no answer";
  };
  return fmt::format(
      "The same board gets different answers: first {}, and then {} when it was run again. Look "
      "for random numbers, a variable that is never set, or one that is kept from an earlier call.",
      result_of(report), result_of(*reruns.alone));
}

/// For a solution that met a limit, and gave no wrong answer.
void explain_limit(const Trials& tried, const Trial& shown, Report& report) {
  const Trials smaller = where(tried, [&](const Trial& trial) { return trial.n < shown.n; });
  if (smaller.empty()) {
    report.slip =
        "It does not finish even at the smallest size. Is there a loop that never ends, or a "
        "function that calls itself for ever?";
    return;
  }
  report.sizes_that_finish = Sizes{smaller.front()->n, smaller.back()->n};
  report.diagnosis = fmt::format(
      "On the boards tried, it is right up to {0}x{0}. Does it search through the swaps, or loop "
      "for ever on a larger board? The method needs no search.",
      smaller.back()->n);
}

}  // namespace

/// It stops at the first thing that explains the board that is shown.
void explain(const Evidence& evidence, Report& report) {
  const auto& [planned, shown, reruns, form] = evidence;
  const Trials tried = where(planned, was_tried);
  const std::optional<Slip> slip = find_slip(tried, form);
  const auto& alone = reruns.alone;
  // A variable that is never set may hold the right answer by luck.
  const bool is_luck = slip && alone && (alone->verdict != Verdict::accepted || is_garbage(shown));

  if (alone && (report.actual || alone->actual) && !is_luck) {
    report.slip = why_it_varies(report, reruns);
  } else if (report.source.is_starter()) {
    report.slip = "This is still the starter, which gives 0 on every board. Write your code in it.";
  } else if (shown.answer && shown.answer->is_nothing() && form == Form::function &&
             prints_answer(report.output, shown.expected)) {
    report.slip = "It prints the right answer and returns nothing. Return the answer instead.";
  } else if (is_too_deep(report)) {
    report.slip = "Its calls go too deep. Does a function call itself without end?";
  } else if (is_limit(report.verdict) && where(where(tried, has_answer), has_failed).empty()) {
    explain_limit(tried, shown, report);
  } else if (slip && (!slip->is_about_values || is_no_answer(shown))) {
    report.slip = slip->words;
    if (slip->keeps_counts) report.diagnosis = named_mistakes(tried);
  } else {
    // Values that are no answers say nothing of the method, unless they are still counts.
    const Trials telling = where(tried, [&](const Trial& trial) {
      return !is_no_answer(trial) || (slip && slip->keeps_counts);
    });
    report.diagnosis = diagnose(telling, shown, telling.size() == planned.size());
    if (slip) report.diagnosis += " There is another fault too. " + slip->words;
  }
}

void explain_compile_error(Report& report) {
  if (format::mentions(report.output, {"Unexpected end of input", "missing } ", "at end of input",
                                       "error: expected '}'"})) {
    report.message = "The code ends too early. Is a closing bracket, such as }, missing?";
  }
  const std::string_view line = report.line ? report.source.line(*report.line) : "";
  const std::string_view name = invisible_character_in(line);
  if (name.empty()) return;
  report.message = fmt::format(
      "Line {} has an invisible character, {}, as code from a web page often has. Replace each one "
      "with a plain space, or delete it.",
      *report.line, name);
}

std::string what_accepted_covers(const Trials& planned, Form form) {
  const Trials tried = where(planned, was_tried);
  const std::size_t smallest = tried.front()->n;
  const std::size_t largest = tried.back()->n;
  std::size_t complete = std::min(largest, largest_complete_size(form));
  for (const Trial* trial : planned) {
    if (!trial->was_tried) complete = std::min(complete, trial->n - 1);
  }
  std::string text = fmt::format("All {0} boards passed, from {1}x{1} to {2}x{2}", tried.size(),
                                 smallest, largest);
  if (complete < smallest) {
    text += ": a sample of the boards of these sizes.";
  } else {
    text += fmt::format(": every board up to {0}x{0}{1}.", complete,
                        complete < largest ? ", and a sample of the larger ones" : "");
  }
  if (tried.size() == planned.size()) return text;
  return fmt::format("{} It is slow, so {} more were left out.", text,
                     planned.size() - tried.size());
}

}  // namespace chessboard::judge
