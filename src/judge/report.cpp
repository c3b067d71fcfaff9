#include "judge/report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string_view>

#include "format/answer_json.hpp"
#include "format/answer_words.hpp"
#include "format/board_writer.hpp"
#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

struct VerdictWords {
  std::string_view key;
  std::string_view title;
};

VerdictWords words_for(Verdict verdict) {
  constexpr std::array<VerdictWords, 6> words = {{{"accepted", "Accepted"},
                                                  {"wrong-answer", "Wrong answer"},
                                                  {"runtime-error", "Runtime error"},
                                                  {"time-limit", "Time limit exceeded"},
                                                  {"memory-limit", "Memory limit exceeded"},
                                                  {"compile-error", "Compile error"}}};
  return words.at(static_cast<std::size_t>(verdict));
}

std::optional<std::int64_t> as_integer(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

/// A heading with `body` indented below it, or nothing if there is no body.
std::string section(std::string_view heading, std::string_view body) {
  if (body.empty()) return "";
  std::string text = fmt::format("\n{}\n", heading);
  while (!body.empty()) {
    const std::string_view line = body.substr(0, body.find('\n'));
    text += fmt::format("{}{}\n", line.empty() ? "" : "  ", line);
    body.remove_prefix(std::min(line.size() + 1, body.size()));
  }
  return text;
}

std::string paragraph(std::string_view heading, std::string_view body) {
  return section(heading, fmt::to_string(fmt::join(format::wrap(body, 76), "\n")));
}

}  // namespace

std::string to_text(const Report& report) {
  std::string text = fmt::format("{}. {}\n", words_for(report.verdict).title, report.message);
  for (const std::string& note : report.notes) text += paragraph("Note:", note);
  if (!report.board) return text + section("Output:", report.output);

  const Board& board = *report.board;
  const Answer answer = solve(board);
  text += section(fmt::format("Board, {0}x{0}:", board.rows()),
                  format::to_text(board, format::Format::grid));
  text += section("To paste:", format::to_text(board, format::Format::json));
  text += fmt::format("\nExpected: {}\n", format::moves_of(answer));
  text += format::describe(answer, size_of(board), "  ");
  if (report.actual) {
    text += fmt::format("Returned: {}{}\n", *report.actual,
                        as_integer(*report.actual) ? "" : ", which is not an integer");
  }
  text += section("Output on this board alone:", report.output);
  text += section("Errors in the full run:", report.crash);
  return text + paragraph("Diagnosis:", report.diagnosis);
}

std::string to_json(const Report& report) {
  using Json = nlohmann::ordered_json;
  std::string message = report.message;
  for (const std::string& note : report.notes) message += ' ' + note;
  Json json = {
      {"verdict", words_for(report.verdict).key}, {"message", message}, {"passed", report.passed}};
  if (report.board) {
    const Answer answer = solve(*report.board);
    json["board"] = Json::parse(format::to_text(*report.board, format::Format::json));
    json["expected"] = format::moves_of(answer);
    json["proof"] = Json::parse(format::to_json(size_of(*report.board), answer));
  }
  if (report.actual) {
    const auto integer = as_integer(*report.actual);
    json["actual"] = integer ? Json(*integer) : Json(*report.actual);
  }
  if (report.board || !report.output.empty()) json["output"] = report.output;
  if (!report.crash.empty()) json["crash"] = report.crash;
  if (!report.diagnosis.empty()) json["diagnosis"] = report.diagnosis;
  // A solution may print any bytes at all.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace chessboard::judge
