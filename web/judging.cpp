// The judge, for the page's Code tab. web/src/wasm-engine.d.ts declares the same class and types.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>

#include <optional>
#include <vector>

#include "format/answer_words.hpp"
#include "format/prose.hpp"
#include "judge/examination.hpp"
#include "judge/monitor.hpp"
#include "values.hpp"

namespace chessboard::web {
namespace {

judge::SourceFile source_of(const val& job) {
  return {.name = job["file"].as<std::string>(),
          .code = judge::marked_part(judge::plain_code(job["code"].as<std::string>())),
          .starter = job["starter"].as<std::string>()};
}

judge::Settings settings_of(const val& job) {
  judge::Settings settings{.can_trace = job["canTrace"].as<bool>()};
  if (const val cells = job["board"]; !cells.isUndefined()) {
    const auto n = cells["length"].as<std::size_t>();
    Board& board = settings.boards.emplace_back(n, n);
    for (std::size_t k = 0; k < n * n; ++k)
      board.set(k / n, k % n, cells[k / n][k % n].as<int>() != 0);
  }
  return settings;
}

val cells_to_js(const Board& board) {
  std::vector<std::vector<int>> rows(board.rows());
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) rows[r].push_back(board.at(r, c) ? 1 : 0);
  }
  return list(rows, [](const auto& row) { return list(row, [](int cell) { return val(cell); }); });
}

val step_to_js(const judge::Step& step) {
  return object(
      {{"line", val(step.line)}, {"variables", list(step.variables, [](const auto& variable) {
                                    return val(variable.first + " = " + variable.second);
                                  })}});
}

val profile_to_js(const judge::Profile& profile) {
  val rows = val::array();
  for (std::size_t kind = 0; kind < judge::kind_names.size() && !profile.is_empty; ++kind) {
    const auto& [even, odd] = profile.results.at(kind);
    const std::vector<std::string> cells = {std::string(judge::kind_names.at(kind)),
                                            words_for(even), words_for(odd)};
    rows.call<void>("push", list(cells, string_to_js));
  }
  return rows;
}

val later_crash_to_js(const judge::BoardReport& crash) {
  return object({{"summary", val(summary_of_later(crash))}, {"output", val(crash.output)}});
}

val report_to_js(const judge::Report& report) {
  val result = object({{"verdict", string_to_js(key_of(report.verdict))},
                       {"title", string_to_js(title_of(report.verdict))},
                       {"message", val(report.message)},
                       {"notes", list(report.notes, string_to_js)},
                       {"output", val(report.output)},
                       {"crash", val(report.crash)},
                       {"error", val(report.error)},
                       {"ending", val(ending_of(report))},
                       {"steps", list(report.trace.steps, step_to_js)},
                       {"areStepsCut", val(report.trace.is_cut)},
                       {"slip", val(report.slip)},
                       {"diagnosis", val(report.diagnosis)},
                       {"laterCrashes", list(report.later_crashes, later_crash_to_js)},
                       {"profile", profile_to_js(report.profile)}});
  if (report.line) result.set("line", *report.line);
  if (report.actual) result.set("actual", report.actual->text);
  if (report.board) {
    result.set("board", cells_to_js(*report.board));
    result.set("expected", moves_of(solve(*report.board)));
  }
  return result;
}

/// An examination, with the monitor of the batch that is running.
class Judging {
 public:
  explicit Judging(const val& job)
      : examination_(source_of(job), settings_of(job)), code_(source_of(job).code) {}

  val begin_batch() {
    batch_ = examination_.next();
    if (batch_ == nullptr) return val::undefined();
    monitor_.emplace(*batch_);
    prints_ = {};
    return object({{"code", val(code_)},
                   {"boards", val(judge::driver_input(*batch_))},
                   {"count", val(batch_->boards.size())},
                   {"boardSeconds", val(batch_->board_limit.count())},
                   {"isTraced", val(batch_->is_traced)},
                   {"inDialect", val(batch_->in_dialect)},
                   {"showsPrints", val(batch_->shows_prints())},
                   {"keptBytes", val(judge::Prints::kept_bytes)}});
  }

  void print(const std::string& text, double skipped, double unseen) {
    prints_.add(text, static_cast<std::size_t>(skipped));
    monitor_->outcome().printed_bytes += text.size() + static_cast<std::size_t>(skipped + unseen);
  }

  bool hear(const std::string& line, double seconds, double bytes) {
    monitor_->advance_to(judge::Seconds(seconds));
    monitor_->hear(line);
    monitor_->check_limits(static_cast<std::size_t>(bytes));
    return monitor_->is_over();
  }

  [[nodiscard]] std::size_t answered() { return monitor_->outcome().answers.size(); }

  void end_batch(bool is_late, const std::string& exit, const std::string& toolchain) {
    monitor_->end(is_late ? judge::Outcome::End::board_time : judge::Outcome::End::exited);
    judge::Outcome& outcome = monitor_->outcome();
    outcome.output = prints_.text();
    outcome.exit = exit;
    outcome.toolchain = toolchain;
    examination_.take(outcome);
  }

  [[nodiscard]] bool has_verdict() const { return examination_.has_verdict(); }
  [[nodiscard]] val report() const { return report_to_js(examination_.report()); }

 private:
  judge::Examination examination_;
  std::string code_;
  const judge::Batch* batch_ = nullptr;
  std::optional<judge::Monitor> monitor_;
  judge::Prints prints_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(judging) {
  emscripten::class_<Judging>("Judging")
      .constructor<const val&>()
      .function("beginBatch", &Judging::begin_batch)
      .function("print", &Judging::print)
      .function("hear", &Judging::hear)
      .function("answered", &Judging::answered)
      .function("endBatch", &Judging::end_batch)
      .function("hasVerdict", &Judging::has_verdict)
      .function("report", &Judging::report);
}

}  // namespace chessboard::web
