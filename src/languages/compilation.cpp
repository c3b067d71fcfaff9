#include "languages/compilation.hpp"

#include <fmt/format.h>

#include <regex>
#include <utility>

#include "languages/errors.hpp"
#include "languages/messages.hpp"
#include "languages/probes.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

using judge::Form;
using judge::Outcome;
using judge::Probes;

constexpr int most_compiles = 6;

/// The warnings on lines of `file`, each with the code that it quotes.
std::string warnings_in(const std::string& messages, const std::string& file) {
  std::string kept;
  bool is_wanted = false;
  for (const std::string& line : lines_of(messages)) {
    if (!is_quotation(line)) {
      is_wanted = line.starts_with(file + ':') && mentions(line, {": warning: "});
    }
    if (is_wanted) kept += line;
  }
  return kept;
}

/// Clang's linker names a function that is never defined, but not the line that calls it.
std::string with_line_of_call(std::string messages, const judge::SourceFile& source,
                              const Language& language) {
  static const std::regex undefined(R"(undefined symbol: (?:\S*::)?(\w+)(\(.*))");
  std::smatch match;
  if (!std::regex_search(messages, match, undefined)) return messages;
  const Syntax syntax(source.code, language);
  for (const Node& call : syntax.all("call")) {
    if (call.text != match.str(1)) continue;
    return fmt::format("{}:{}: error: {}{} is declared, but never defined\n", source.name,
                       call.lines.first, call.text, match.str(2));
  }
  return messages;
}

/// Python counts a notebook's lines through all its cells.
std::string with_cells(const std::string& output, const judge::SourceFile& source) {
  const std::string start = fmt::format("  File \"{}\", line ", source.name);
  std::string text;
  for (std::string line : lines_of(output)) {
    if (line.starts_with(start)) {
      const std::string digits =
          line.substr(start.size(), line.find_first_of(",\n", start.size()) - start.size());
      const auto number = format::number_in<std::size_t>(digits);
      if (number) line.replace(start.size(), digits.size(), source.place_of(*number));
    }
    text += line;
  }
  return text;
}

/// Adds what its words say of the line and of the cause.
Outcome with_place(Outcome outcome, const judge::SourceFile& source) {
  using judge::Cause;
  outcome.line = line_blamed_in(outcome.output, source.name);
  if (outcome.end == Outcome::End::invalid) {
    // The error may be in our call of the learner's function.
    if (!outcome.line) outcome.line = line_blamed_in(outcome.output, source.name, true);
    outcome.error = first_error_in(outcome.output, source.name);
  }
  if (!source.cells.empty()) outcome.output = with_cells(outcome.output, source);
  const std::string& error = outcome.error;
  if (mentions(error, {"No module named", "ImportError", "Cannot find module"})) {
    outcome.cause = Cause::missing_module;
  } else if (mentions(error, {"RecursionError", "Maximum call stack", "much recursion",
                              "StackOverflowError"})) {
    outcome.cause = Cause::too_deep;
  } else if (mentions(outcome.output, {"Unexpected end of input", "missing } ", "at end of input",
                                       "error: expected '}'"})) {
    outcome.cause = Cause::unclosed_bracket;
  }
  return outcome;
}

std::string crash_in(const std::string& output, const Language& language) {
  for (const auto& [pattern, words] : language.crashes) {
    std::smatch match;
    if (std::regex_search(output, match, std::regex(pattern))) return match.format(words);
  }
  return "";
}

}  // namespace

Compilation::Compilation(const Language& language, const judge::SourceFile& source, Form form,
                         bool is_only_form)
    : language_(language),
      source_(source),
      form_(form),
      is_only_form_(is_only_form),
      files_(language.files) {
  // A function that only crashes is tried as a program too, which must not cost a vain compile.
  if (form != Form::function && language.needs_main && is_absent("") &&
      has_word(language.function)) {
    failure_ = Outcome{.end = Outcome::End::absent};
  }
  is_over_ = failure_ || language.extensions.empty();
  if (is_over_) return;
  files_[language.solution_file()] = source.code;
  if (language.supply != nullptr) language.supply(language, files_, "");
}

void Compilation::prepare_for(const judge::Batch& batch) {
  if (language_.probes.empty() || batch.probes == probes_) return;
  probes_ = batch.probes;
  failure_.reset();
  is_over_ = false;
}

std::optional<Files> Compilation::next() const {
  if (is_over_) return std::nullopt;
  Files files = files_;
  std::string& code = files.at(language_.solution_file());
  if (probes_ != Probes::none) code = probed(code, language_, probes_);
  return files;
}

Words Compilation::command() const {
  Words words = (form_ == Form::function ? language_.as_function : language_.as_program).compile;
  const Words& more = language_.compile_with_probes;
  if (probes_ != Probes::none) words.insert(words.end(), more.begin(), more.end());
  return words;
}

void Compilation::take(const Result& result) {
  if (result.succeeded) {
    if (probes_ == Probes::none) warnings_ = warnings_in(tidy(result.messages), source_.name);
    is_over_ = true;
    return;
  }
  const Files before = files_;
  if (language_.supply != nullptr && probes_ == Probes::none) {
    language_.supply(language_, files_, result.messages);
  }
  if (++compiles_ < most_compiles && files_ != before) return;
  failure_ = with_place(
      Outcome{.end = is_absent(result.messages) ? Outcome::End::absent : Outcome::End::invalid,
              .output = with_line_of_call(tidy(result.messages), source_, language_)},
      source_);
  is_over_ = true;
}

bool Compilation::has_word(std::string_view word) const {
  return languages::has_word(words_in(source_.code, language_), word);
}

bool Compilation::is_absent(const std::string& messages) const {
  if (form_ != Form::function) return !is_only_form_ && !has_word("main");
  // After an error at one of the learner's lines, the compiler may just have missed the function.
  return mentions_any(messages, language_.absent_signs) &&
         !line_blamed_in(tidy(messages), source_.name);
}

Words Compilation::environment_for(const judge::Batch& batch, std::size_t share) const {
  const bool names_lines = batch.probes == Probes::none &&
                           (batch.names_lines || batch.shows_prints() || form_ != Form::function);
  Words words;
  if (language_.run_environment != nullptr) words = language_.run_environment(names_lines);
  std::string trace = "CHESSBOARD_TRACE=";
  for (const auto& [step, detail] : batch.plan) {
    trace += fmt::format("{} {} ", step, static_cast<int>(detail));
  }
  words.insert(words.end(),
               {batch.is_hasty ? fmt::format("CHESSBOARD_SHARE={}", share) : "CHESSBOARD_SHARE",
                batch.plan.empty() ? "CHESSBOARD_TRACE" : trace + "0",
                batch.in_dialect ? "CHESSBOARD_DIALECT=1" : "CHESSBOARD_DIALECT",
                batch.shows_prints() ? "CHESSBOARD_UNSEEN" : "CHESSBOARD_UNSEEN=1"});
  return words;
}

Outcome Compilation::finished(Outcome outcome) const {
  // A run that has ended well has printed nothing but the learner's own words.
  if (outcome.end != Outcome::End::complete) outcome.output = tidy(std::move(outcome.output));
  outcome.warnings = warnings_;
  if (outcome.end == Outcome::End::exited && outcome.error.empty()) {
    outcome.error = crash_in(outcome.output, language_);
  }
  return with_place(std::move(outcome), source_);
}

std::string Compilation::tidy(std::string output) const {
  if (language_.extensions.empty()) return output;
  const std::string file = language_.solution_file();
  format::replace_all(output, "./" + file, file);
  if (language_.tidy != nullptr) output = language_.tidy(std::move(output));
  const std::string& name = source_.name;
  for (std::size_t at = 0; (at = find_file_name(output, file, at)) != std::string::npos;) {
    output.replace(at, file.size(), name);
    at += name.size();
  }
  return output;
}

}  // namespace chessboard::languages
