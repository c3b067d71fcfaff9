#include "run/toolchain.hpp"

#include <unistd.h>

#include <cstdlib>
#include <map>
#include <mutex>
#include <system_error>

#include "format/prose.hpp"
#include "run/process.hpp"

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

/// A version manager puts a shim on PATH, so only the toolchain knows where it really is.
Toolchain ask_toolchain(const Words& question, const Tick& tick) {
  // In the current folder, a student's file such as rust-toolchain.toml could choose what runs.
  // Certificates would only slow Node's start.
  Process process({.command = question,
                   .environment = {"NODE_EXTRA_CA_CERTS"},
                   .folder = "/",
                   .output = Process::Output::apart});
  while (!process.poll()) tick("looking for the toolchain");
  const std::string printed = process.finish().apart;
  Toolchain toolchain;
  for (std::string_view rest = printed; !rest.empty();) {
    const std::string line(format::take_until(rest, '\n'));
    if (line.starts_with('/')) {
      toolchain.folders.emplace_back(line);
    } else if (line.starts_with("program ")) {
      toolchain.program = line.substr(line.find(' ') + 1);
    } else if (line.starts_with("set ")) {
      toolchain.environment.push_back(line.substr(line.find(' ') + 1));
    }
  }
  return toolchain;
}

Toolchain find_toolchain(const Language& language, const Tick& tick) {
  const fs::path program = find_program(language.version.at(0));
  if (!language.print_folders.empty()) {
    Toolchain toolchain = ask_toolchain(language.print_folders, tick);
    if (!toolchain.folders.empty()) return toolchain;
  }
  const fs::path real = fs::canonical(program).parent_path();
  return {
      program, {real.filename() == "bin" ? real.parent_path() : real, program.parent_path()}, {}};
}

/// The language of ours whose program a script's first line names, if any.
const Language* language_of_script(const Language& script) {
  for (const Language& language : languages::all_languages()) {
    if (!script.version.empty() && fs::path(script.version[0]).filename() == language.version[0]) {
      return &language;
    }
  }
  return nullptr;
}

}  // namespace

fs::path find_program(const std::string& name) {
  const char* const path = std::getenv("PATH");
  for (std::string_view rest = path != nullptr ? path : ""; !rest.empty();) {
    const fs::path program = fs::path(format::take_until(rest, ':')) / name;
    if (access(program.c_str(), X_OK) == 0) return fs::absolute(program);
  }
  throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                          "cannot run " + name);
}

Toolchain toolchain_of(const Language& language, const Tick& tick) {
  const Language* const ours =
      language.extensions.empty() ? language_of_script(language) : &language;
  if (ours == nullptr) return {};
  static std::mutex mutex;
  static std::map<std::string_view, Toolchain> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(ours->name)) known.emplace(ours->name, find_toolchain(*ours, tick));
  return known.at(ours->name);
}

}  // namespace chessboard::run
