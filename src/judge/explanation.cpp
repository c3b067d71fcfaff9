#include "judge/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <regex>

#include "format/prose.hpp"
#include "judge/diagnosis.hpp"
#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

void add_sentence(std::string& text, const std::string& sentence) {
  text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
}

/// Whether the last word of the prints is the right answer.
bool prints_answer(std::string_view output, int expected) {
  output = output.substr(0, output.find_last_not_of(" \n") + 1);
  return Value(output.substr(output.find_last_of(" \n") + 1)).integer == expected;
}

const CaughtError* slip_caught_in(const Trace& trace) {
  const auto found =
      std::find_if(trace.caught.begin(), trace.caught.end(), std::mem_fn(&CaughtError::is_slip));
  return found == trace.caught.end() ? nullptr : &*found;
}

/// For a board that did not always have the same result.
std::string how_it_varies(const Report& report, const Reruns& reruns) {
  if (reruns.fails_after_same_calls) {
    return fmt::format(
        "This board {} when it is run alone, but fails again after {}. So one call depends on the "
        "calls before it.",
        reruns.alone->verdict == Verdict::accepted ? "passes" : "has another result",
        report.failing_boards.empty() ? "the same earlier boards" : "one earlier board");
  }
  const auto result_of = [](const BoardReport& run) {
    return run.actual ? run.actual->text : "no answer";
  };
  const auto [first, second] = reruns.by_chance
                                   ? *reruns.by_chance
                                   : std::array{result_of(report), result_of(*reruns.alone)};
  return fmt::format(
      "Its answers change from run to run. The same board gets different answers: {} one time, and "
      "{} another.",
      first, second);
}

/// For a solution that met a limit, and gave no wrong answer.
void explain_limit(const Trials& planned, const Trial& shown, Report& report) {
  const Trials smaller =
      where(planned, [&](const Trial& trial) { return trial.was_tried && trial.n < shown.n; });
  if (smaller.empty()) {
    report.slip = fmt::format(
        "It does not finish even on this {0}x{0} board, of the smallest size that was tried.",
        shown.n);
    return;
  }
  report.sizes_that_finish = Sizes{smaller.front()->n, smaller.back()->n};
  report.diagnosis = fmt::format(
      "On the boards tried, it {2} up to {0}x{0}, but it does not finish this {1}x{1} board. "
      "The method needs no search through the swaps: it reads each cell once.",
      smaller.back()->n, shown.n, size_that_is_right(planned) ? "is right" : "finishes");
}

/// The compiler's own words are further down, where they are easy to miss.
std::string on_unset_variable(const Report& report) {
  static const std::regex warning(R"(:(\d+):\d+: warning: [^'\n]*'([^'\n]+)'[^\n]*uninitialized)");
  std::smatch match;
  if (!std::regex_search(report.warnings, match, warning)) return "";
  return match.format("The compiler warns that line $1 may read $2 before it has a value.");
}

void note_skipped(const Trials& planned, Report& report) {
  const Trials skipped = where(planned, [](const Trial& trial) { return !trial.was_tried; });
  if (skipped.empty()) return;
  const std::size_t smallest = skipped.front()->n;
  const std::size_t largest = skipped.back()->n;
  report.notes.push_back(fmt::format("The judge skipped {} of {}, after a crash or to save time.",
                                     format::counted(skipped.size(), "other board"),
                                     smallest == largest
                                         ? fmt::format("size {}", largest)
                                         : fmt::format("sizes {} to {}", smallest, largest)));
}

}  // namespace

/// It stops at the first thing that explains the board that is shown.
void explain(const Trials& planned, const Trial& shown, const Reruns& reruns, Form form,
             Report& report) {
  const Trials tried = where(planned, was_tried);
  const std::optional<Slip> slip = find_slip(tried, form);
  const auto& alone = reruns.alone;
  const bool varies = (alone && (report.actual || alone->actual)) || reruns.by_chance;
  note_skipped(planned, report);

  if (varies) {
    report.slip = how_it_varies(report, reruns);
    if (slip && is_garbage(shown)) report.slip.insert(0, slip->words + ' ');
  } else if (const CaughtError* caught = slip_caught_in(report.trace)) {
    report.slip = fmt::format(
        "On this board, line {} raised an error, and the code caught it and went on. The error is "
        "{}",
        report.source.place_of(caught->line), caught->words);
  } else if (report.source.outline().is_starter) {
    report.slip = "This is still the starter, which gives 0 on every board. Write your code in it.";
  } else if (shown.answer && shown.answer->is_nothing() && form == Form::function &&
             prints_answer(report.output, shown.expected)) {
    report.slip = "It prints the right answer and returns nothing. Return the answer instead.";
  } else if (report.cause == Cause::too_deep) {
    report.slip = "Its calls go too deep: there are too many calls within calls.";
  } else if (is_limit(report.verdict) && where(where(tried, has_answer), has_failed).empty()) {
    explain_limit(planned, shown, report);
  } else if (slip && (!slip->is_about_values || is_no_answer(shown))) {
    report.slip = slip->words;
    if (slip->keeps_counts) report.diagnosis = named_mistakes(tried);
  } else {
    // Values that are no answers say nothing of the method, unless they are still counts.
    const Trials telling = where(tried, [&](const Trial& trial) {
      return !is_no_answer(trial) || (slip && slip->keeps_counts);
    });
    report.diagnosis = diagnose(planned, telling);
    if (slip) add_sentence(report.diagnosis, slip->words);
  }
  add_sentence(report.slip, on_unset_variable(report));
  if (report.trace.changed_board) {
    add_sentence(report.slip, "The call changed the board that it was given.");
  }
}

void explain_compile_error(Report& report) {
  constexpr std::size_t longest_error = 200;
  const std::string_view line = report.line ? report.source.line(*report.line) : "";
  std::string& message = report.message;
  if (const std::string_view name = invisible_character_in(line); !name.empty()) {
    message = fmt::format(
        "Line {} has an invisible character, {}, as code from a web page often has. Replace each "
        "one with a plain space, or delete it.",
        *report.line, name);
  } else if (report.cause == Cause::unclosed_bracket) {
    message = "The code ends too early: a bracket, such as {, is still open.";
  } else if (!message.empty()) {
    message = brief(message, longest_error);
    if (!message.ends_with('.') && !message.ends_with('?')) message += '.';
    if (report.line) message.insert(0, fmt::format("Line {}: ", *report.line));
  }
  add_sentence(message, fmt::format("The code was refused by {}.", report.toolchain));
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
