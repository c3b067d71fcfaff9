// The judge, for the page's Code tab. web/src/wasm-engine.d.ts declares the same class and types.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>

#include <array>
#include <optional>
#include <vector>

#include "format/answer_words.hpp"
#include "format/prose.hpp"
#include "judge/examination.hpp"
#include "judge/monitor.hpp"
#include "languages/compilation.hpp"
#include "values.hpp"

namespace chessboard::web {
namespace {

using languages::Language;

constexpr std::array<std::string_view, judge::kind_names.size()> kinds_in_words = {
    "Is already a chessboard",
    "Needs only row swaps",
    "Needs only column swaps",
    "Needs both",
    "Has a row that is neither the first row nor its opposite",
    "Has too many ones or zeros in its first row",
    "Has too many ones or zeros in its first column",
    "Is impossible for several of these reasons"};

Language language_of(const val& job) {
  Language language = *languages::language_of(job["file"].as<std::string>());
  if (language.adapt_to_page != nullptr) language.adapt_to_page(language);
  return language;
}

judge::SourceFile source_of(const val& job, const Language& language) {
  return {.name = language.solution_file(),
          .code = judge::marked_part(judge::plain_code(job["code"].as<std::string>())),
          .starter = language.starter()};
}

judge::Settings settings_of(const val& job) {
  judge::Settings settings{.can_trace = true, .wants_steps = true};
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

val variable_to_js(const std::pair<std::string, std::string>& variable) {
  return object({{"name", val(variable.first)}, {"value", val(variable.second)}});
}

val step_to_js(const judge::Step& step) {
  return object({{"line", val(step.line)},
                 {"number", val(step.number)},
                 {"depth", val(step.depth)},
                 {"variables", list(step.variables, variable_to_js)}});
}

val goal_to_js(const judge::Goal& goal) {
  return object({{"words", string_to_js(goal.words)}, {"isReached", val(goal.is_reached)}});
}

val profile_to_js(const judge::Profile& profile) {
  val rows = val::array();
  for (std::size_t kind = 0; kind < kinds_in_words.size() && !profile.is_empty; ++kind) {
    const auto& [even, odd] = profile.results.at(kind);
    const std::vector<std::string> cells = {std::string(kinds_in_words.at(kind)), words_for(even),
                                            words_for(odd)};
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
                       {"warnings", val(report.warnings)},
                       {"goals", list(report.goals, goal_to_js)},
                       {"slip", val(report.slip)},
                       {"diagnosis", val(report.diagnosis)},
                       {"laterCrashes", list(report.later_crashes, later_crash_to_js)},
                       {"profile", profile_to_js(report.profile)}});
  if (report.line) result.set("line", *report.line);
  if (report.trace.minus_one) result.set("minusOne", step_to_js(*report.trace.minus_one));
  if (report.actual) result.set("actual", report.actual->text);
  if (report.board) {
    result.set("board", cells_to_js(*report.board));
    result.set("expected", moves_of(solve(*report.board)));
  }
  return result;
}

/// An examination, with its compilation and the monitor of the batch that is running.
class Judging {
 public:
  explicit Judging(const val& job)
      : language_(language_of(job)),
        source_(source_of(job, language_)),
        compilation_(language_, source_, judge::Form::function, true),
        examination_(source_, settings_of(job)) {}

  [[nodiscard]] val next_compile() const {
    const auto files = compilation_.next();
    if (!files) return val::undefined();
    val texts = val::object();
    for (const auto& [name, text] : *files) texts.set(name, text);
    return object(
        {{"files", texts}, {"command", list(language_.as_function.compile, string_to_js)}});
  }

  void take_compile(bool succeeded, const std::string& messages, const std::string& toolchain) {
    compilation_.take({succeeded, messages});
    toolchain_ = toolchain;
  }

  val begin_batch() {
    while (compilation_.failure() && examination_.next() != nullptr) take(*compilation_.failure());
    const judge::Batch* const batch = examination_.next();
    if (batch == nullptr) return val::undefined();
    monitor_.emplace(*batch);
    prints_ = {};
    return object({{"boards", val(judge::driver_input(*batch))},
                   {"count", val(batch->boards.size())},
                   {"boardSeconds", val(batch->board_limit.count())},
                   {"environment", list(compilation_.environment_for(*batch), string_to_js)},
                   {"showsPrints", val(batch->shows_prints())},
                   {"keptBytes", val(judge::Prints::kept_bytes)}});
  }

  void print(const std::string& text, double skipped, double unseen) {
    prints_.add(text, static_cast<std::size_t>(skipped));
    monitor_->outcome().printed_bytes += text.size() + static_cast<std::size_t>(skipped + unseen);
  }

  bool hear(const std::string& lines, double seconds, double bytes) {
    monitor_->advance_to(judge::Seconds(seconds));
    for (std::string_view rest = lines; !rest.empty();) {
      monitor_->hear(format::take_until(rest, '\n'));
    }
    monitor_->check_limits(static_cast<std::size_t>(bytes));
    return monitor_->is_over();
  }

  [[nodiscard]] std::size_t answered() { return monitor_->outcome().answers.size(); }

  void end_batch(bool is_late, const std::string& exit) {
    monitor_->end(is_late ? judge::Outcome::End::board_time : judge::Outcome::End::exited);
    judge::Outcome& outcome = monitor_->outcome();
    outcome.output = prints_.text();
    outcome.exit = exit;
    take(compilation_.finished(std::move(outcome)));
  }

  void cut_short() { examination_.cut_short(); }
  [[nodiscard]] val report() const { return report_to_js(examination_.report()); }

 private:
  void take(judge::Outcome outcome) {
    outcome.toolchain = toolchain_;
    examination_.take(outcome);
  }

  Language language_;
  judge::SourceFile source_;
  languages::Compilation compilation_;
  judge::Examination examination_;
  std::string toolchain_;
  std::optional<judge::Monitor> monitor_;
  judge::Prints prints_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(judging) {
  emscripten::class_<Judging>("Judging")
      .constructor<const val&>()
      .function("nextCompile", &Judging::next_compile)
      .function("takeCompile", &Judging::take_compile)
      .function("beginBatch", &Judging::begin_batch)
      .function("print", &Judging::print)
      .function("hear", &Judging::hear)
      .function("answered", &Judging::answered)
      .function("endBatch", &Judging::end_batch)
      .function("cutShort", &Judging::cut_short)
      .function("report", &Judging::report);
}

}  // namespace chessboard::web
