#include "judge/slips.hpp"

#include <fmt/format.h>

namespace chessboard::judge {
namespace {

/// Whether the value is of a count's size. Even a wrong method counts fewer swaps than cells.
bool is_count_sized(const Trial& trial) {
  return trial.number() >= -1 && trial.number() <= static_cast<double>(trial.n * trial.n);
}

std::string on_nothing(Form form, bool is_always) {
  const std::string_view boards = is_always ? "every board that was tried" : "some boards";
  if (form != Form::function) return fmt::format("It prints no answer on {}.", boards);
  return fmt::format(
      "It ends without returning a value on {}. Every way through the function must end in a "
      "return with the answer.",
      boards);
}

/// Why one value is no answer.
std::string on_value(const Trial& trial, Form form) {
  const Value& value = *trial.answer;
  const std::string start = fmt::format("It gives {0} on a {1}x{1} board", value.text, trial.n);
  if (!value.number) {
    if (form == Form::function) return start + ", but an answer is an integer: a count, or -1.";
    return fmt::format("{}, but it must print only {}.", start,
                       form == Form::program ? "one integer: a count, or -1"
                                             : R"("Case #1: " and then a count or IMPOSSIBLE)");
  }
  if (is_count_sized(trial)) return start + ", but an answer is an integer.";
  return start + ", which is no possible answer.";
}

}  // namespace

bool is_no_answer(const Trial& trial) {
  return trial.answer && !(trial.answer->integer && is_count_sized(trial));
}

bool is_garbage(const Trial& trial) { return trial.number() && !is_count_sized(trial); }

bool is_constant(const Trials& trials) {
  return trials.size() > 1 && all(trials, [&](const Trial& trial) {
           return trial.answer && trial.answer == trials[0]->answer;
         });
}

std::optional<Slip> find_slip(const Trials& trials, Form form) {
  const Trials answered = where(trials, has_answer);
  if (answered.empty()) {
    return Slip{"It gave no answer on any board that was tried, so the method is not tested yet."};
  }
  const Trials wrong = where(answered, has_failed);
  const Trials invalid = where(wrong, is_no_answer);
  if (wrong.empty()) return std::nullopt;

  const Trial& first = invalid.empty() ? *wrong[0] : *invalid[0];
  const Value& value = *first.answer;
  const auto is_same = [&](const Trial& trial) { return trial.answer == value; };
  if (value.is_nothing()) return Slip{on_nothing(form, all(trials, is_same)), true};
  if (is_constant(trials)) {
    return Slip{fmt::format("It gives {} on every board that was tried.", value.text)};
  }
  if (all(wrong, [](const Trial& trial) { return trial.number() == trial.expected; })) {
    return Slip{
        fmt::format("The values are right, but {} is not written as an integer. "
                    "In Python, / gives such a number, and // an integer.",
                    value.text)};
  }
  const bool never_gives_minus_one =
      all(answered, [](const Trial& trial) { return trial.number() != -1; });
  const bool stands_for_minus_one =
      all(wrong, [&](const Trial& trial) { return trial.expected < 0 && is_same(trial); });
  if (stands_for_minus_one && (!invalid.empty() || never_gives_minus_one)) {
    return Slip{
        fmt::format("It gives {} where -1 belongs: a board that no swaps can solve must "
                    "get the number -1.",
                    value.text)};
  }
  if (invalid.empty()) return std::nullopt;
  const Trials wild = where(invalid, [](const Trial& trial) { return !is_count_sized(trial); });
  return Slip{on_value(wild.empty() ? first : *wild[0], form), true, wild.empty()};
}

}  // namespace chessboard::judge
