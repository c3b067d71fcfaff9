#include "judge/monitor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/bits.hpp"
#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

/// Starting a runtime is not the solution's doing.
constexpr Seconds loading_allowance{5};

}  // namespace

std::string driver_input(const Batch& batch) {
  std::string text;
  for (const Board& board : batch.boards) {
    const std::size_t n = board.rows();
    (text += std::to_string(n)) += ' ';
    text.append(n * n, '0');
    char* cell = &text[text.size() - n * n];
    for (std::size_t r = 0; r < n; ++r) {
      const PackedRow row = board.row(r);
      for (std::size_t c = 0; c < n; ++c) *cell++ = bit_at(row, c) ? '1' : '0';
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
  if (batch_.probes != Probes::none) reader_.hear(word, line);
  if (word == "note") outcome_.note = line;
  if (word == "error") outcome_.error = line;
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
  if (std::exchange(is_over_, true)) return;
  outcome_.end = reason;
  outcome_.trace = reader_.finish();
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
