// A report as JSON, with the fields that docs/judge.md lists.
#include <chessboard/solve.hpp>

#include <nlohmann/json.hpp>

#include "format/answer_json.hpp"
#include "format/board_writer.hpp"
#include "judge/report.hpp"
#include "judge/steps.hpp"

namespace chessboard::judge {
namespace {

using Json = nlohmann::ordered_json;

Json values_of(const Variables& variables) {
  constexpr std::size_t longest = 100;
  Json json = Json::object();
  for (const auto& [name, value] : variables) json[name] = brief(value, longest);
  return json;
}

void add_board(const BoardReport& report, Json& json) {
  if (report.board) {
    const Answer answer = solve(*report.board);
    json["board"] = Json::parse(format::to_literal(*report.board));
    json["expected"] = moves_of(answer);
    json["proof"] = Json::parse(format::to_json(size_of(*report.board), answer));
  }
  if (const auto& actual = report.actual) {
    json["actual"] = actual->integer ? Json(*actual->integer) : Json(actual->text);
  }
  if (report.board || !report.output.empty()) json["output"] = report.output;
  if (report.line) json["line"] = *report.line;
  if (const auto& step = report.deciding; step && step->variables && !step->variables->empty()) {
    json["variables"] = values_of(*step->variables);
  }
  for (const Call& call : report.trace.calls) {
    if (!call.has_values()) continue;
    json["calls"].push_back({{"number", call.number},
                             {"function", call.function},
                             {"arguments", values_of(*call.arguments)},
                             {"result", call.has_raised ? Json() : Json(*call.result)},
                             {"line", call.line > 0 ? Json(call.line) : Json()}});
  }
  for (const CaughtError& caught : report.trace.caught) {
    json["caught"].push_back({{"line", caught.line}, {"error", caught.words}});
  }
  if (report.trace.changed_board) json["changed_board"] = true;
}

}  // namespace

std::string to_json(const Report& report) {
  Json json = {{"file", report.source.name},
               {"verdict", key_of(report.verdict)},
               {"message", report.message},
               {"notes", report.notes},
               {"passed", report.passed_count}};
  add_board(report, json);
  for (const Step& step : report.shows_steps ? changes_in(report.trace) : std::vector<Step>{}) {
    json["steps"].push_back(
        {{"number", step.number}, {"line", step.line}, {"variables", values_of(*step.variables)}});
  }
  std::string crashes = report.crash;
  for (const BoardReport& crash : report.later_crashes) crashes += crash.output;
  if (!crashes.empty()) json["crash"] = crashes;
  if (const std::string text = whole_diagnosis(report); !text.empty()) json["diagnosis"] = text;
  if (!report.warnings.empty()) json["warnings"] = report.warnings;
  json["profile"] = Json::array();
  for (std::size_t cell = 0; cell < 2 * kind_names.size() && !report.profile.is_empty; ++cell) {
    const Profile::Results& results = report.profile.results.at(cell / 2).at(cell % 2);
    json["profile"].push_back({{"kind", kind_names.at(cell / 2)},
                               {"parity", cell % 2 == 0 ? "even" : "odd"},
                               {"tried", results.tried},
                               {"passed", results.passed}});
  }
  for (const BoardReport& one : report.each_board) {
    add_board(one, json["boards"].emplace_back(Json{{"verdict", key_of(one.verdict)}}));
  }
  // A solution may print any bytes at all.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace chessboard::judge
