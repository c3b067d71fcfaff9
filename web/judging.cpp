// The judge, for the page's Code tab. web/src/wasm-engine.d.ts declares the same class and types.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>

#include <array>
#include <optional>

#include "format/prose.hpp"
#include "judge/examination.hpp"
#include "judge/monitor.hpp"
#include "languages/compilation.hpp"
#include "languages/source.hpp"
#include "languages/syntax.hpp"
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

Language language_for_page(const std::string& file) {
  Language language = *languages::language_of(file);
  if (language.adapt_to_page != nullptr) language.adapt_to_page(language);
  return language;
}

judge::Settings settings_for(const val& own_board) {
  // The page shows the failure first, so the learner waits less for the rest.
  judge::Settings settings{.wants_steps = true, .patience = judge::Seconds{6}};
  if (!own_board.isUndefined()) settings.boards.push_back(board_of(own_board));
  return settings;
}

/// A call may have very many, so they are bare numbers.
Json steps_json(const std::vector<judge::Step>& steps) {
  Json json = {{"path", Json::array()}, {"variables", Json::object()}};
  Json& path = json["path"];
  for (const judge::Step& step : steps) {
    for (const std::size_t number : {step.number, step.line, step.depth}) path.push_back(number);
    if (step.variables) json["variables"][std::to_string(step.number)] = *step.variables;
  }
  return json;
}

Json headline_json(const judge::BoardReport& report) {
  Json json = {{"verdict", key_of(report.verdict)},
               {"title", title_of(report.verdict)},
               {"message", report.message}};
  if (report.actual) json["actual"] = report.actual->text;
  if (report.board) {
    json["board"] = cells_of(*report.board);
    json["expected"] = moves_of(solve(*report.board));
    json["parts"] = judge::parts_of(solve(*report.board));
  }
  return json;
}

Json report_json(const judge::Report& report) {
  const auto goal_json = [](const judge::Goal& goal) -> Json {
    constexpr std::array states = {"done", "failed", "not-fully-tried"};
    return {goal.words, states.at(static_cast<std::size_t>(goal.state))};
  };
  const auto crash_json = [&](const auto& crash) -> Json {
    return {summary_of_later(crash, report.source), crash.output};
  };
  Json json = {
      {"notes", report.notes},
      {"output", report.output},
      {"crash", report.crash},
      {"error", report.error},
      {"ending", ending_of(report, report.source)},
      {"excerpt",
       ending_of(report, report.source).empty() ? "" : report.source.excerpt(*report.line)},
      {"facts", facts_of(report, report.source)},
      {"steps", steps_json(report.trace.steps)},
      {"stepCount", report.trace.step_count},
      {"loops", Json::array()},
      {"warnings", report.warnings},
      {"goals", list(report.goals, goal_json)},
      {"slip", report.slip},
      {"diagnosis", report.diagnosis},
      {"laterCrashes", list(told_crashes(report), crash_json)},
      {"profile", Json::array()}};
  for (std::size_t kind = 0; kind < kinds_in_words.size() && !report.profile.is_empty; ++kind) {
    const auto& [even, odd] = report.profile.results.at(kind);
    json["profile"].push_back({kinds_in_words.at(kind), words_for(even), words_for(odd)});
  }
  if (report.line) json["line"] = *report.line;
  if (!report.trace.steps.empty()) {
    for (const auto [first, last] : report.source.outline().loops)
      json["loops"].push_back({first, last});
    // A crash may be at a line that has no step.
    const judge::Step step = report.deciding.value_or(judge::Step{report.trace.step_count});
    json["deciding"] = {{"number", step.number},
                        {"line", report.line.value_or(step.line)},
                        {"variables", step.variables.value_or(judge::Variables{})}};
  }
  json.update(headline_json(report));
  return json;
}

/// An examination, with its compilation and the monitor of the batch that is running.
class Judging {
 public:
  Judging(const std::string& file, const std::string& code, const val& own_board)
      : language_(language_for_page(file)),
        source_(languages::source_of(language_.solution_file(), languages::plain_code(code),
                                     *languages::language_of(file))),
        compilation_(language_, source_, judge::Form::function, true),
        examination_(source_, settings_for(own_board)) {}

  val next_compile() {
    for (const judge::Batch* batch = nullptr; (batch = examination_.next()) != nullptr;) {
      compilation_.prepare_for(*batch);
      if (const auto files = compilation_.next()) {
        return to_js({{"files", *files}, {"command", compilation_.command()}});
      }
      if (!compilation_.failure()) break;
      take(*compilation_.failure());
    }
    return val::undefined();
  }

  void prepare() const {
    trials_of(judge::thorough_boards, judge::Form::function, {}, {});
    languages::prepare_query(language_);
  }
  [[nodiscard]] val words() const { return to_js(languages::words_in(source_.code, language_)); }

  void take_compile(bool succeeded, const std::string& messages, const std::string& toolchain) {
    compilation_.take({succeeded, messages});
    toolchain_ = toolchain;
  }

  val begin_batch() {
    const judge::Batch* const batch = examination_.next();
    if (batch == nullptr) return val::undefined();
    monitor_.emplace(*batch);
    prints_ = {};
    return to_js({{"boards", judge::driver_input(*batch)},
                  {"share", batch->is_hasty ? "0" : ""},
                  {"count", batch->boards.size()},
                  {"boardSeconds", batch->board_limit.count()},
                  {"runSeconds", batch->run_limit.count()},
                  {"environment", compilation_.environment_for(*batch)},
                  {"showsPrints", batch->shows_prints()},
                  {"isTraced", batch->probes != judge::Probes::none},
                  {"keptBytes", judge::Prints::kept_bytes}});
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

  void end_batch(const std::string& late, const std::string& exit) {
    using End = judge::Outcome::End;
    if (!late.empty()) monitor_->end(late == "run" ? End::run_time : End::board_time);
    monitor_->end(End::exited);
    judge::Outcome& outcome = monitor_->outcome();
    outcome.output = prints_.text();
    outcome.exit = exit;
    take(compilation_.finished(std::move(outcome)));
  }

  void cut_short() { examination_.cut_short(); }
  [[nodiscard]] val failure_so_far() const {
    const auto failure = examination_.failure_so_far();
    return failure && failure->board ? to_js(headline_json(*failure)) : val::undefined();
  }
  [[nodiscard]] val report() const { return to_js(report_json(examination_.report())); }
  void ask_around(std::size_t step) { examination_.ask_around(step); }
  [[nodiscard]] val steps_around() const { return to_js(steps_json(examination_.steps_around())); }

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
      .constructor<std::string, std::string, val>()
      .function("nextCompile", &Judging::next_compile)
      .function("takeCompile", &Judging::take_compile)
      .function("beginBatch", &Judging::begin_batch)
      .function("print", &Judging::print)
      .function("hear", &Judging::hear)
      .function("answered", &Judging::answered)
      .function("endBatch", &Judging::end_batch)
      .function("cutShort", &Judging::cut_short)
      .function("prepare", &Judging::prepare)
      .function("failureSoFar", &Judging::failure_so_far)
      .function("words", &Judging::words)
      .function("askAround", &Judging::ask_around)
      .function("stepsAround", &Judging::steps_around)
      .function("report", &Judging::report);
}

}  // namespace chessboard::web
