#include "run/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "format/prose.hpp"
#include "run/cache.hpp"
#include "run/languages/messages.hpp"
#include "run/sandbox.hpp"

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;
using format::replace_all;

constexpr Usage compile_limit{Seconds{120}, std::size_t{2} << 30};
constexpr int most_compiles = 6;
/// With less room than this, a write of the compiler or the driver may have failed.
constexpr std::size_t least_free_bytes = 16 << 20;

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

}  // namespace

Build::Build(const Solution& solution, judge::Form form, Tick tick)
    : solution_(solution),
      form_(form),
      language_(solution.language),
      commands_(form == judge::Form::function ? language_.as_function : language_.as_program),
      tick_(std::move(tick)) {}

std::optional<judge::Outcome> Build::compile() {
  if (language_.extensions.empty()) return std::nullopt;
  using End = judge::Outcome::End;
  // A function that only crashes is tried as a program too, which must not cost a vain compile.
  if (form_ != judge::Form::function && language_.needs_main && is_absent("")) {
    return judge::Outcome{.end = End::absent};
  }
  if (!language_.shared.make.empty()) shared_ = shared_folder();
  if (const std::string& part = language_.shared.copied; !part.empty()) {
    fs::copy(shared_ / part, workspace_.path() / part, fs::copy_options::recursive);
  }
  Files files = language_.files;
  files[language_.solution_file()] = solution_.source.code;
  if (language_.supply != nullptr) language_.supply(files, "");
  bool has_marks = form_ == judge::Form::function && !language_.marks.for_return.empty();
  for (int round = 1;; ++round) {
    for (const auto& [name, text] : files) {
      const bool is_marked = has_marks && name == language_.solution_file();
      workspace_.write(name, is_marked ? marked(text, language_.marks) : text);
    }
    if (commands_.compile.empty()) return std::nullopt;
    const Result result = run_tool(commands_.compile, workspace_.path());
    if (result.succeeded) {
      warnings_ = warnings_in(tidy(result.output), solution_.source.name);
      return std::nullopt;
    }
    require_sound_machine(result.output);
    const Files before = files;
    if (language_.supply != nullptr) language_.supply(files, result.output);
    for (const auto& [name, text] : before) fs::remove(workspace_.path() / name);
    if (files != before && round < most_compiles) continue;
    // Errors must be about the learner's own text, and no code may fail because of a mark.
    if (std::exchange(has_marks, false) && !is_absent(result.output)) continue;
    return judge::Outcome{.end = is_absent(result.output) ? End::absent : End::invalid,
                          .output = tidy(result.output)};
  }
}

fs::path Build::shared_folder() const {
  Files files = language_.shared.files;
  files.insert(language_.files.begin(), language_.files.end());
  // No solution may have a part in it, so the toolchain sees none.
  Solution nobody = solution_;
  if (nobody.sandbox) nobody.sandbox->shown.clear();
  const Build maker(nobody, form_, tick_);
  const auto recipe = [&] {
    return fmt::format("{}{}{}{}", maker.version(), language_.shared.make, language_.environment,
                       files);
  };
  return cached(language_.extensions[0].substr(1), recipe, [&](const Workspace& folder) {
    for (const auto& [name, text] : files) folder.write(name, text);
    const Result result = maker.run_tool(language_.shared.make, folder.path());
    if (result.succeeded) return;
    throw std::runtime_error(
        fmt::format("cannot prepare {} on this machine (on Debian, the toolchain is {})\n{}",
                    language_.name, language_.package, result.output));
  });
}

void Build::require_sound_machine(const std::string& output) const {
  if (fs::space(workspace_.path()).available < least_free_bytes) {
    throw std::runtime_error(workspace_.path().parent_path().string() +
                             " is full; make room, or set TMPDIR to another folder");
  }
  // These are how bubblewrap, prlimit, GCC, a shell, Go, Java and node say that they cannot start.
  static const std::regex sign(
      "^(bwrap|prlimit): |^[^ ]+: .*([Rr]esource temporarily unavailable|Cannot fork)|"
      "failed to create new OS thread|pthread_create failed|uv_thread_create");
  const std::string first = output.substr(0, std::min<std::size_t>(output.find('\n'), 500));
  if (std::regex_search(first, sign)) {
    throw std::runtime_error("this machine could not start a program (" + first + ")");
  }
}

bool Build::is_absent(const std::string& messages) const {
  if (form_ != judge::Form::function) {
    return solution_.forms.size() > 1 && !format::mentions(solution_.source.code, {"main"});
  }
  // After an error at one of the learner's lines, the compiler may just have missed the function.
  return mentions_any(messages, language_.absent_signs) &&
         !solution_.source.line_blamed_in(tidy(messages));
}

Process Build::start(const judge::Batch& batch, Process::Output output,
                     const fs::path& input) const {
  const bool names_lines =
      batch.is_traced || batch.shows_prints() || form_ != judge::Form::function;
  Words environment;
  if (language_.run_environment != nullptr) environment = language_.run_environment(names_lines);
  environment.insert(environment.end(),
                     {batch.is_traced ? "CHESSBOARD_TRACE=1" : "CHESSBOARD_TRACE",
                      batch.in_dialect ? "CHESSBOARD_DIALECT=1" : "CHESSBOARD_DIALECT",
                      batch.shows_prints() ? "CHESSBOARD_UNSEEN" : "CHESSBOARD_UNSEEN=1"});
  return start({commands_.run, environment, workspace_.path(), input, output, true});
}

std::string Build::crash_in(const std::string& output) const {
  for (const auto& [pattern, words] : language_.crashes) {
    std::smatch match;
    if (std::regex_search(output, match, std::regex(pattern))) return match.format(words);
  }
  return "";
}

std::string Build::version() const {
  const std::string output = run_tool(language_.version, workspace_.path()).output;
  return output.substr(0, output.find('\n'));
}

std::string Build::tidy(std::string output) const {
  if (language_.extensions.empty()) return output;
  const std::string file = language_.solution_file();
  const std::string folder = workspace_.path().string() + '/';
  replace_all(output, "file://" + folder, "");
  replace_all(output, folder, "");
  replace_all(output, "./" + file, file);
  if (language_.tidy != nullptr) output = language_.tidy(std::move(output));
  const std::string& name = solution_.source.name;
  for (std::size_t at = 0; (at = judge::find_file_name(output, file, at)) != std::string::npos;) {
    output.replace(at, file.size(), name);
    at += name.size();
  }
  return output;
}

Process Build::start(Process::Options options) const {
  Words& environment = options.environment;
  // A compiler that we kill must leave its temporary files where we will remove them. Colours would
  // spoil a program's answer.
  environment.insert(environment.end(), {"TMPDIR={here}", "FORCE_COLOR", "CLICOLOR_FORCE"});
  environment.insert(environment.end(), language_.environment.begin(), language_.environment.end());
  const fs::path& file = solution_.path;
  for (Words* words : {&options.command, &environment}) {
    for (std::string& word : *words) {
      replace_all(word, "{here}", options.folder.string());
      replace_all(word, "{shared}", shared_.string());
      replace_all(word, "{file}", file.string());
      replace_all(word, "{beside}", file.parent_path().string());
    }
  }

  try {
    // Bubblewrap would hand a file of unknown form to the shell.
    if (language_.extensions.empty() && !is_program(file)) {
      throw std::system_error(std::make_error_code(std::errc::executable_format_error),
                              "cannot run " + file.string());
    }
    if (!solution_.sandbox) return Process(options);
    Sandbox sandbox = *solution_.sandbox;
    if (!shared_.empty() && !options.is_solution) sandbox.shown.push_back(shared_);
    return Process(in_sandbox(options, sandbox, language_));
  } catch (const std::system_error& error) {
    std::string advice;
    if (error.code() == std::errc::resource_unavailable_try_again) throw;
    if (language_.extensions.empty()) {
      advice = "a script needs a first line that names an installed program, as #!/bin/sh does";
    } else if (error.code() == std::errc::no_such_file_or_directory) {
      advice = fmt::format("for {}, install its toolchain (on Debian, {})", language_.name,
                           language_.package);
    } else if (workspace_.forbids_running()) {
      advice = workspace_.path().parent_path().string() +
               " forbids running programs; set TMPDIR to a folder that allows it";
    } else {
      throw;
    }
    throw std::runtime_error(fmt::format("{}; {}", error.what(), advice));
  }
}

Build::Result Build::run_tool(const Words& command, const fs::path& folder) const {
  Process process = start({command, {}, folder, "/dev/null", Process::Output::with_errors});
  while (process.usage().time < compile_limit.time && process.usage().bytes < compile_limit.bytes) {
    if (const auto exit = process.poll()) return {exit->is_success(), process.finish().errors};
    tick_("compiling");
  }
  return {false, process.finish().errors + "The compiler took too much time or memory.\n"};
}

}  // namespace chessboard::run
