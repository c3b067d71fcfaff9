#include "judge/report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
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

using Json = nlohmann::ordered_json;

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

std::string table_of(const Profile& profile) {
  if (profile.empty()) return "";
  std::string text = fmt::format("{:19}{:16}{}\n", "", "even size", "odd size");
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    const auto words = [&](std::size_t parity) -> std::string {
      const auto [tried, passed] = profile.scores.at(kind).at(parity);
      if (passed < tried) return fmt::format("X {}/{}", passed, tried);
      return tried > 0 ? "right" : "not tried";
    };
    text += fmt::format("{:19}{:16}{}\n", kind_names.at(kind), words(0), words(1));
  }
  return text;
}

/// `word` as one argument that a shell leaves alone, and that is no flag.
std::string for_shell(std::string word) {
  if (word.starts_with('-')) word = fmt::format("./{}", word);
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '_' || c == '-';
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  format::replace_all(word, "'", R"('\'')");
  return fmt::format("'{}'", word);
}

std::string literal_of(const Board& board) {
  std::string text = format::to_text(board, format::Format::json);
  text.pop_back();
  return text;
}

std::string heading_of(const auto& report) {
  return fmt::format("{}. {}\n", words_for(report.verdict).title, report.message);
}

/// The board, its answer, and what the solution made of it.
std::string board_text(const auto& report) {
  const Board& board = *report.board;
  const Answer answer = solve(board);
  std::string text = section(fmt::format("Board, {0}x{0}:", board.rows()), to_string(board));
  text += section("To paste:", literal_of(board));
  text += fmt::format("\nExpected: {}\n", moves_of(answer));
  text += format::describe(answer, size_of(board), "  ");
  if (report.actual) {
    text += fmt::format("Returned: {}{}\n", *report.actual,
                        as_integer(*report.actual) ? "" : ", which is not an integer");
  }
  return text + section("Output on this board alone:", report.output);
}

void add_board(const auto& report, Json& json) {
  if (report.board) {
    const Answer answer = solve(*report.board);
    json["board"] = Json::parse(literal_of(*report.board));
    json["expected"] = moves_of(answer);
    json["proof"] = Json::parse(format::to_json(size_of(*report.board), answer));
  }
  if (report.actual) {
    const auto integer = as_integer(*report.actual);
    json["actual"] = integer ? Json(*integer) : Json(*report.actual);
  }
  if (report.board || !report.output.empty()) json["output"] = report.output;
}

/// A solution may print any bytes at all.
std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string_view key_of(Verdict verdict) { return words_for(verdict).key; }

std::string to_text(const Report& report) {
  std::string text;
  for (const BoardReport& one : report.each_board) {
    if (!text.empty()) text += '\n';
    text += heading_of(one) + board_text(one);
  }
  if (text.empty()) {
    text = heading_of(report) +
           (report.board ? board_text(report) : section("Output:", report.output));
  }
  text += section("Errors in the full run:", report.crash);
  for (const std::string& note : report.notes) text += paragraph("Note:", note);
  if (report.verdict == Verdict::accepted) return text;

  text += section("Kinds of board (X passed/tried):", table_of(report.profile));
  text += paragraph("Diagnosis:", report.diagnosis);
  if (!report.board) return text;
  return text +
         section("To run this board again, and to see why it has its answer:",
                 fmt::format("chessboard judge {0}{1} --board '{2}'\nchessboard explain '{2}'",
                             for_shell(report.file), report.flag, literal_of(*report.board)));
}

std::string to_json(const Report& report) {
  std::string message = report.message;
  for (const std::string& note : report.notes) message += ' ' + note;
  Json json = {{"file", report.file},
               {"verdict", key_of(report.verdict)},
               {"message", message},
               {"passed", report.passed}};
  add_board(report, json);
  if (!report.crash.empty()) json["crash"] = report.crash;
  if (!report.diagnosis.empty()) json["diagnosis"] = report.diagnosis;
  json["profile"] = Json::array();
  for (std::size_t cell = 0; cell < 2 * kind_names.size() && !report.profile.empty(); ++cell) {
    const auto [tried, passed] = report.profile.scores.at(cell / 2).at(cell % 2);
    json["profile"].push_back({{"kind", kind_names.at(cell / 2)},
                               {"parity", cell % 2 == 0 ? "even" : "odd"},
                               {"tried", tried},
                               {"passed", passed}});
  }
  for (const BoardReport& one : report.each_board) {
    add_board(one, json["boards"].emplace_back(Json{{"verdict", key_of(one.verdict)}}));
  }
  return dump(json);
}

std::string error_to_json(std::string_view file, std::string_view message) {
  return dump({{"file", file}, {"error", message}});
}

}  // namespace chessboard::judge
