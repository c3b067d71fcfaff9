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

Step step_in(std::string_view text) {
  Step step;
  std::string_view numbers = format::take_until(text, '\t');
  for (std::size_t* field : {&step.line, &step.number, &step.depth}) {
    *field = format::number_in<std::size_t>(format::take_until(numbers, ' ')).value_or(0);
  }
  while (!text.empty()) {
    const std::string_view name = format::take_until(text, '=');
    step.variables.emplace_back(name, format::take_until(text, '\t'));
  }
  return step;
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
  if (word == "step") add_step(line);
  if (word == "minus-one" && !outcome_.trace.minus_one) outcome_.trace.minus_one = step_in(line);
  if (word == "note") outcome_.note = line;
  if (word == "error") outcome_.error = line;
  if (word == "dialect") outcome_.dialect = line;
  if (word == "invalid") end(Outcome::End::invalid);
  if (word == "absent") end(Outcome::End::absent);
  if (word == "memory") end(Outcome::End::memory);
  if (outcome_.answers.size() == batch_.boards.size()) end(Outcome::End::complete);
}

void Monitor::check_limits(std::size_t resident_bytes) {
  if (resident_bytes > memory_limit_mib << 20) end(Outcome::End::memory);
  if (now_ > board_start_ + batch_.board_limit) end(Outcome::End::board_time);
  if (outcome_.time > batch_.run_limit) end(Outcome::End::run_time);
}

void Monitor::end(Outcome::End reason) {
  if (!std::exchange(is_over_, true)) outcome_.end = reason;
}

void Monitor::add_step(std::string_view text) {
  std::vector<Step>& steps = outcome_.trace.steps;
  if (steps.size() == most_steps) steps.pop_back();
  steps.push_back(step_in(text));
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
