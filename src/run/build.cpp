#include "run/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "format/prose.hpp"
#include "run/cache.hpp"
#include "run/sandbox.hpp"

namespace chessboard::run {

namespace fs = std::filesystem;
using format::replace_all;
using languages::Compilation;
using languages::Files;

constexpr Usage compile_limit{Seconds{120}, std::size_t{2} << 30};
/// With less room than this, a write of the compiler or the driver may have failed.
constexpr std::size_t least_free_bytes = 16 << 20;

Build::Build(const Solution& solution, judge::Form form, Tick tick)
    : solution_(solution),
      form_(form),
      language_(solution.language),
      commands_(form == judge::Form::function ? language_.as_function : language_.as_program),
      tick_(std::move(tick)),
      compilation_(language_, solution.source, form, solution.forms.size() == 1) {}

std::optional<judge::Outcome> Build::compile_for(const judge::Batch& batch) {
  compilation_.prepare_for(batch);
  if (compilation_.next() && !language_.shared.make.empty() && shared_.empty()) {
    shared_ = shared_folder();
    if (const std::string& part = language_.shared.copied; !part.empty()) {
      fs::copy(shared_ / part, workspace_.path() / part, fs::copy_options::recursive);
    }
  }
  while (const std::optional<Files> files = compilation_.next()) {
    workspace_.clear_but(language_.shared.copied);
    for (const auto& [name, text] : *files) workspace_.write(name, text);
    Compilation::Result result{true};
    if (!commands_.compile.empty()) result = run_tool(compilation_.command(), workspace_.path());
    if (!result.succeeded) require_sound_machine(result.messages);
    compilation_.take({result.succeeded, without_folder(result.messages)});
  }
  return compilation_.failure();
}

fs::path Build::shared_folder() const {
  Files files = language_.shared.files;
  files.insert(language_.files.begin(), language_.files.end());
  // No solution may have a part in it, so the toolchain sees none.
  Solution nobody = solution_;
  if (nobody.sandbox) nobody.sandbox->shown.clear();
  const Build maker(nobody, form_, tick_);
  const auto recipe = [&] {
    const Words& version =
        language_.shared.version.empty() ? language_.version : language_.shared.version;
    return fmt::format("{}{}{}{}", maker.run_tool(version, maker.workspace_.path()).messages,
                       language_.shared.make, language_.environment, files);
  };
  return cached(language_.extensions[0].substr(1), recipe, [&](const Workspace& folder) {
    const auto make = [&] {
      for (const auto& [name, text] : files) folder.write(name, text);
      return maker.run_tool(language_.shared.make, folder.path());
    };
    Compilation::Result result = make();
    if (!result.succeeded && language_.supply != nullptr) {
      files[language_.solution_file()] = "";
      language_.supply(language_, files, result.messages);
      result = make();
    }
    if (result.succeeded) return;
    throw std::runtime_error(
        fmt::format("cannot prepare {} on this machine (on Debian, the toolchain is {})\n{}",
                    language_.name, language_.package, result.messages));
  });
}

void Build::require_sound_machine(const std::string& output) const {
  if (workspace_.free_bytes() < least_free_bytes) {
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

Process Build::start(const judge::Batch& batch, Process::Output output, const fs::path& input,
                     std::size_t share) const {
  return start({commands_.run, compilation_.environment_for(batch, share), workspace_.path(), input,
                output, true});
}

std::string Build::version() const {
  const std::string output = run_tool(language_.version, workspace_.path()).messages;
  // node and tsc give only a number.
  const bool is_named = !format::lower_case(output).starts_with('v');
  return (is_named ? "" : language_.version[0] + ' ') + output.substr(0, output.find('\n'));
}

judge::Outcome Build::finished(judge::Outcome outcome) const {
  outcome.output = without_folder(std::move(outcome.output));
  return compilation_.finished(std::move(outcome));
}

std::string Build::without_folder(std::string output) const {
  const std::string folder = workspace_.path().string() + '/';
  replace_all(output, "file://" + folder, "");
  replace_all(output, folder, "");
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
    return Process(in_sandbox(options, sandbox, language_, tick_));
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

Compilation::Result Build::run_tool(const Words& command, const fs::path& folder) const {
  Process process = start({.command = command, .folder = folder});
  while (process.usage().time < compile_limit.time && process.usage().bytes < compile_limit.bytes) {
    if (const auto exit = process.poll()) return {exit->is_success, process.finish().errors};
    tick_("compiling");
  }
  const std::string limit = process.usage().time < compile_limit.time
                                ? fmt::format("{} GiB of memory", compile_limit.bytes >> 30)
                                : fmt::format("{:g} s", compile_limit.time.count());
  return {false, fmt::format("error: the compiler needed more than {}, which is the limit.\n{}",
                             limit, process.finish().errors)};
}

}  // namespace chessboard::run
