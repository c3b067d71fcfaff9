#include "judge/report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

#include "format/answer_json.hpp"
#include "format/answer_words.hpp"
#include "format/board_writer.hpp"
#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

using Json = nlohmann::ordered_json;

struct VerdictWords {
  std::string_view key;
  std::string_view title;
};

VerdictWords verdict_words(Verdict verdict) {
  constexpr std::array<VerdictWords, 6> words = {{{"accepted", "Accepted"},
                                                  {"wrong-answer", "Wrong answer"},
                                                  {"runtime-error", "Runtime error"},
                                                  {"time-limit", "Time limit exceeded"},
                                                  {"memory-limit", "Memory limit exceeded"},
                                                  {"compile-error", "Compile error"}}};
  return words.at(static_cast<std::size_t>(verdict));
}

/// A heading with `body` indented below it, or nothing if there is no body.
std::string section(std::string_view heading, std::string_view body) {
  if (body.empty()) return "";
  std::string text = fmt::format("\n{}\n", heading);
  while (!body.empty()) {
    const std::string_view line = format::take_until(body, '\n');
    text += fmt::format("{}{}\n", line.empty() ? "" : "  ", line);
  }
  return text;
}

/// Text that the solution chose gets a bar, so that it cannot pass for the judge's own words.
std::string with_bars(std::string_view text) {
  std::string lines;
  while (!text.empty()) lines += fmt::format("| {}\n", format::take_until(text, '\n'));
  return lines;
}

std::string paragraph(std::string_view heading, std::string_view body) {
  return section(heading, fmt::to_string(fmt::join(format::wrap(body, 76), "\n")));
}

std::string table_of(const Profile& profile) {
  if (profile.is_empty) return "";
  std::string text = fmt::format("{:19}{:20}{}\n", "", "even size", "odd size");
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    const auto& [even, odd] = profile.results.at(kind);
    text += fmt::format("{:19}{:20}{}\n", kind_names.at(kind), words_for(even), words_for(odd));
  }
  return text;
}

std::string literal_of(const Board& board) {
  std::string text = format::to_text(board, format::Format::json);
  text.pop_back();
  return text;
}

std::string heading_of(const BoardReport& report) {
  return fmt::format("{}. {}\n", title_of(report.verdict), report.message);
}

std::string brief(const std::string& value) {
  constexpr std::size_t longest = 100;
  const std::string start = fmt::format("{:.{}}", value, longest);
  return start == value ? value : start + "...";
}

/// The line where the call ended, with its variables.
std::string place_text(const BoardReport& report, const SourceFile& source) {
  constexpr std::size_t longest_line = 200;
  if (ending_of(report).empty()) return "";
  std::string text =
      fmt::format("{} | {}\n", *report.line, source.line(*report.line).substr(0, longest_line));
  if (const Step* step = report.deciding_step()) {
    for (const auto& [name, value] : step->variables) {
      text += fmt::format("  {} = {}\n", name, brief(value));
    }
  }
  return section(ending_of(report), text);
}

/// The board, its answer, and what the solution made of it.
std::string board_text(const BoardReport& report, const SourceFile& source) {
  if (!report.board)
    return section("Output:", with_bars(report.output)) + place_text(report, source);
  const Board& board = *report.board;
  const Answer answer = solve(board);
  std::string text = section(fmt::format("Board, {0}x{0}:", board.rows()), to_string(board));
  text += section("To paste:", literal_of(board));
  text += fmt::format("\nExpected: {}\n", moves_of(answer));
  text += format::describe(answer, size_of(board), "  ");
  if (report.actual) text += fmt::format("Returned: {}\n", report.actual->text);
  return text + section("Output on this board alone:", with_bars(report.output)) +
         place_text(report, source);
}

void add_board(const BoardReport& report, Json& json) {
  if (report.board) {
    const Answer answer = solve(*report.board);
    json["board"] = Json::parse(literal_of(*report.board));
    json["expected"] = moves_of(answer);
    json["proof"] = Json::parse(format::to_json(size_of(*report.board), answer));
  }
  if (const auto& actual = report.actual) {
    json["actual"] = actual->integer ? Json(*actual->integer) : Json(actual->text);
  }
  if (report.board || !report.output.empty()) json["output"] = report.output;
  if (report.line) json["line"] = *report.line;
  if (const Step* step = report.deciding_step()) {
    for (const auto& [name, value] : step->variables) json["variables"][name] = brief(value);
  }
}

std::string joined(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace

std::string_view key_of(Verdict verdict) { return verdict_words(verdict).key; }

std::string_view title_of(Verdict verdict) { return verdict_words(verdict).title; }

std::string ending_of(const BoardReport& report) {
  if (!report.line || report.verdict == Verdict::compile_error) return "";
  const std::size_t line = *report.line;
  if (report.verdict == Verdict::time_limit) {
    return fmt::format("It was still running at line {}.", line);
  }
  if (!report.actual) return fmt::format("It stopped at line {}.", line);
  if (report.trace.minus_one) return fmt::format("Line {} was the first to return -1.", line);
  if (report.actual->is_nothing()) {
    return fmt::format("It ended at line {}, with no answer.", line);
  }
  return fmt::format("It ended at line {}, with the answer {}.", line, report.actual->text);
}

std::string summary_of_later(const BoardReport& crash) {
  std::string text = "It also crashes";
  if (crash.verdict == Verdict::time_limit) text = "It also runs out of time";
  if (crash.verdict == Verdict::memory_limit) text = "It also runs out of memory";
  if (crash.line) text += fmt::format(" at line {},", *crash.line);
  text += crash.board ? fmt::format(" on a {0}x{0} board", crash.board->rows()) : " later on";
  return text + (crash.error.empty() ? "." : fmt::format(" ({}).", crash.error));
}

std::string words_for(const Profile::Results& results) {
  const std::size_t failed = results.tried - results.passed;
  if (failed > 0)
    return fmt::format("{} of {} fail{}", failed, results.tried, failed == 1 ? "s" : "");
  if (results.tried == 0) return "not tried";
  if (results.tried == results.planned) return "right";
  return fmt::format("tried up to {0}x{0}", results.largest);
}

std::string summary_of(const Report& report) {
  if (report.board && report.verdict != Verdict::accepted) {
    const std::size_t n = report.board->rows();
    if (!report.actual) return fmt::format("On a {0}x{0} board: {1}", n, report.message);
    return fmt::format("On a {0}x{0} board it gives {1}, but the answer is {2}.", n,
                       report.actual->text, moves_of(solve(*report.board)));
  }
  if (report.verdict != Verdict::compile_error || report.output.empty()) return report.message;
  std::string_view rest = report.output;
  const std::string_view first = rest.substr(0, rest.find('\n'));
  while (!rest.empty()) {
    const std::string_view line = format::take_until(rest, '\n');
    if (!format::mentions(line, {"error:", "error[", "error TS", "Error:"})) continue;
    const bool has_place = !report.line || format::mentions(line, {report.source.name});
    return has_place ? std::string(line) : fmt::format("Line {}: {}", *report.line, line);
  }
  return std::string(first);
}

std::string whole_diagnosis(const Report& report) {
  const std::vector<BoardReport>& crashes = report.later_crashes;
  std::vector<std::string> sentences(crashes.size());
  std::transform(crashes.begin(), crashes.end(), sentences.begin(), summary_of_later);
  sentences.insert(sentences.end(), {report.slip, report.diagnosis});
  return joined(sentences);
}

std::string to_text(const Report& report, std::string_view flags) {
  std::string text;
  for (const BoardReport& one : report.each_board) {
    if (!text.empty()) text += '\n';
    text += heading_of(one) + board_text(one, report.source);
  }
  if (text.empty()) text = heading_of(report) + board_text(report, report.source);
  text += section("Errors in the full run:", with_bars(report.crash));
  for (const std::string& note : report.notes) text += paragraph("Note:", note);
  if (report.verdict == Verdict::accepted) return text;

  for (const BoardReport& crash : report.later_crashes) {
    const std::string board = crash.board ? literal_of(*crash.board) + '\n' : "";
    text += section(summary_of_later(crash),
                    board + (board.empty() ? crash.message : with_bars(crash.output)));
  }
  text += section("The compiler warns:", with_bars(report.warnings));
  text += section("Kinds of board:", table_of(report.profile));
  text += paragraph("Diagnosis:", joined({report.slip, report.diagnosis}));
  const std::string& name = report.source.name;
  const std::string command =
      fmt::format("chessboard judge {}{}",
                  format::shell_word(name.starts_with('-') ? "./" + name : name), flags);
  if (const auto& sizes = report.sizes_that_finish) {
    text += section("To judge only the sizes that it finishes:",
                    fmt::format("{} --sizes {}-{}", command, sizes->smallest, sizes->largest));
  }
  if (!report.board) return text;
  return text + section("To run this board again, and to see why it has its answer:",
                        fmt::format("{0} --board '{1}'\nchessboard explain '{1}'", command,
                                    literal_of(*report.board)));
}

std::string to_json(const Report& report) {
  Json json = {{"file", report.source.name},
               {"verdict", key_of(report.verdict)},
               {"message", report.message},
               {"notes", report.notes},
               {"passed", report.passed_count}};
  add_board(report, json);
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
