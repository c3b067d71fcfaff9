#include "judge/monitor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/bits.hpp"
#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

/// Starting a runtime is not the solution's doing.
constexpr Seconds loading_allowance{5};
constexpr std::size_t most_steps = 5000;
/// A driver tells fewer. This is for a solution that writes such lines itself.
constexpr std::size_t most_facts = 20;

std::size_t take_number(std::string_view& text) {
  return format::number_in<std::size_t>(format::take_until(text, ' ')).value_or(0);
}

Variables variables_in(std::string_view text) {
  Variables variables;
  while (!text.empty()) {
    const std::string_view name = format::take_until(text, '=');
    variables.emplace_back(name, format::take_until(text, '\t'));
  }
  return variables;
}

Step step_in(std::string_view text) {
  std::string_view numbers = format::take_until(text, '\t');
  return {take_number(numbers), take_number(numbers), take_number(numbers), variables_in(text)};
}

Call call_in(std::string_view text) {
  Call call{.number = take_number(text), .function = std::string(format::take_until(text, '\t'))};
  call.result = format::take_until(text, '\t');
  call.arguments = variables_in(text);
  return call;
}

}  // namespace

std::string driver_input(const Batch& batch) {
  std::string text;
  for (const Board& board : batch.boards) {
    text += fmt::format("{} ", board.rows());
    for (std::size_t r = 0; r < board.rows(); ++r) {
      const PackedRow row = board.row(r);
      for (std::size_t c = 0; c < board.columns(); ++c) text += bit_at(row, c) ? '1' : '0';
    }
    text += '\n';
  }
  return text;
}

Monitor::Monitor(const Batch& batch) : batch_(batch), board_start_(loading_allowance) {}

void Monitor::advance_to(Seconds now) {
  if (outcome_.is_loaded) outcome_.time += now - now_;
  now_ = now;
}

void Monitor::hear(std::string_view line) {
  const std::string_view word = format::take_until(line, ' ');
  if (is_over_) return;
  if (word == "=" || word == "ready") board_start_ = now_;
  if (word == "=") outcome_.answers.emplace_back(line);
  if (word == "ready") outcome_.is_loaded = true;
  hear_of_call(word, line);
  if (word == "note") outcome_.note = line;
  if (word == "error") outcome_.error = line;
  if (word == "dialect") outcome_.dialect = line;
  if (word == "invalid") end(Outcome::End::invalid);
  if (word == "absent") outcome_.error = line;
  if (word == "absent") end(Outcome::End::absent);
  if (word == "memory") end(Outcome::End::memory);
  if (outcome_.answers.size() == batch_.boards.size()) end(Outcome::End::complete);
  if (word == "=" && outcome_.time > batch_.run_limit) end(Outcome::End::run_time);
}

void Monitor::check_limits(std::size_t resident_bytes) {
  if (resident_bytes > memory_limit_mib << 20) end(Outcome::End::memory);
  if (now_ > board_start_ + batch_.board_limit) end(Outcome::End::board_time);
}

void Monitor::end(Outcome::End reason) {
  if (!std::exchange(is_over_, true)) outcome_.end = reason;
}

void Monitor::hear_of_call(std::string_view word, std::string_view text) {
  auto& [steps, minus_one, calls, caught, changed_board] = outcome_.trace;
  if (word == "step" && steps.size() == most_steps) steps.pop_back();
  if (word == "step") steps.push_back(step_in(text));
  if (word == "minus-one" && !minus_one) minus_one = step_in(text);
  if (word == "changed") changed_board = true;
  if (calls.size() + caught.size() == most_facts) return;
  if (word == "call") calls.push_back(call_in(text));
  if (word.starts_with("caught"))
    caught.push_back({take_number(text), std::string(text), word == "caught-slip"});
}

void Prints::add(std::string_view text, std::size_t skipped) {
  kept_ += text;
  bytes_ += skipped + text.size();
  if (kept_.size() > 2 * kept_bytes) kept_.erase(kept_bytes, kept_.size() - 2 * kept_bytes);
}

std::string Prints::text() const {
  if (bytes_ == kept_.size()) return kept_;
  return std::string(kept_).insert(std::min(kept_bytes, kept_.size()),
                                   fmt::format("\n[{} bytes left out]\n", bytes_ - kept_.size()));
}

}  // namespace chessboard::judge
