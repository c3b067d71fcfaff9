#include "judge/tracing.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace chessboard::judge {
namespace {

/// A call that never ends is followed step by step only this far, since that slows it down. From
/// there on it is looked at now and then, so that it gets about as far as it does unwatched.
constexpr std::size_t most_endless_steps = 5000;
/// Beside the shortened limit. Probes are slow until a runtime has compiled them.
constexpr Seconds time_for_looks{0.4};
constexpr std::size_t last_look = 2'000'000'000;
/// Beside twice the limit. Telling `most_steps` takes about half of it.
constexpr Seconds time_for_telling{3};

std::size_t before(std::size_t step, std::size_t count) { return step - std::min(step, count); }

}  // namespace

Tracing::Tracing(const SourceFile& source, Batch alone, BoardReport shown, Seconds limit)
    : source_(source),
      batch_(std::move(alone)),
      shown_(std::move(shown)),
      wanted_{{0, stretch_steps}} {
  batch_.probes = Probes::all;
  if (shown_.verdict == Verdict::time_limit) {
    batch_.board_limit += time_for_looks;
    for (std::size_t k = most_endless_steps; k < last_look; k += k / 10) wanted_.push_back({k, k});
  } else {
    batch_.board_limit = 2 * limit + time_for_telling;
  }
  ask();
}

void Tracing::ask() {
  std::size_t told = shown_.verdict == Verdict::time_limit ? most_endless_steps : most_steps;
  if (around_) told = 0;
  std::set<std::size_t> edges = {1, told + 1};
  for (const auto [first, last] : wanted_)
    edges.insert({std::max<std::size_t>(first, 1), last + 1});
  batch_.plan.clear();
  for (const std::size_t step : edges) {
    const auto holds = [&](Stretch one) { return one.first <= step && step <= one.last; };
    Detail detail = step <= told ? Detail::lines : Detail::nothing;
    if (std::any_of(wanted_.begin(), wanted_.end(), holds)) {
      detail = batch_.probes == Probes::all ? Detail::values : Detail::lines;
    }
    batch_.plan.emplace_back(step, detail);
  }
  is_over_ = false;
}

void Tracing::take(const Outcome& outcome) {
  is_over_ = true;
  const bool is_same = is_same_result(board_report(batch_, outcome, 0), shown_);
  if (around_) {
    if (is_same) around_ = outcome.trace.steps;
    return;
  }
  if (!is_same || !outcome.trace.last) {
    const bool may_try_fewer = source_.has_probes && batch_.probes == Probes::all && !has_trace_;
    if (may_try_fewer) batch_.probes = Probes::few;
    return may_try_fewer ? ask() : void();
  }
  add_trace(outcome.trace, source_, shown_);
  if (batch_.probes == Probes::few) {
    shown_.trace.steps.clear();  // They may be only some of the lines.
  } else if (!std::exchange(has_trace_, true) && want_values_for_report()) {
    ask();
  }
}

bool Tracing::want_values_for_report() {
  const std::size_t count = wanted_.size();
  const Trace& trace = shown_.trace;
  const auto want_up_to = [&](std::size_t step) {
    wanted_.push_back({before(step, stretch_steps), step});
  };
  if (shown_.verdict == Verdict::time_limit) {
    // The next run will be stopped at another step.
    const std::size_t step = trace.last->number;
    if (!trace.last->variables)
      wanted_.push_back({before(step, stretch_steps), step + stretch_steps});
  } else {
    if (shown_.deciding && !shown_.deciding->variables) want_up_to(shown_.deciding->number);
    if (trace.step_count > stretch_steps) {
      want_up_to(trace.step_count);
    }
  }
  for (const Call& call : trace.calls) {
    if (call.has_values()) continue;
    wanted_.push_back({call.entered_at, call.entered_at});
    wanted_.push_back({call.left_at, call.left_at});
  }
  return wanted_.size() > count;
}

void Tracing::ask_around(std::size_t step) {
  wanted_ = {{before(step, stretch_steps / 2), step + stretch_steps / 2}};
  around_.emplace();
  ask();
}

}  // namespace chessboard::judge
