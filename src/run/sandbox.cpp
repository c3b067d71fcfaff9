#include "run/sandbox.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <map>
#include <system_error>

#include "format/prose.hpp"
#include "run/workspace.hpp"

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

/// Whether each place is shown or hidden. A folder sorts before all that it holds.
using View = std::map<fs::path, bool>;

bool holds(const fs::path& folder, const fs::path& path) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

/// Whether the folder holds all of the user's files, or is everyone's, as /tmp is.
bool is_too_wide(const fs::path& folder) {
  std::error_code absent;
  const char* const home = std::getenv("HOME");
  return holds(folder, fs::canonical(home != nullptr ? home : "/", absent)) ||
         !folder.has_relative_path() ||
         (fs::status(folder, absent).permissions() & fs::perms::sticky_bit) != fs::perms::none;
}

/// The user's home, and our own command and library, which would give the answer away.
std::vector<fs::path> always_hidden() {
  std::error_code absent;
  const char* const home = std::getenv("HOME");
  std::vector<fs::path> paths = {fs::read_symlink("/proc/self/exe", absent)};
  if (home != nullptr && fs::path(home).has_relative_path()) paths.emplace_back(home);
  for (const fs::path prefix : {"/usr", "/usr/local"}) {
    for (const char* part : {"bin", "include", "share"})
      paths.push_back(prefix / part / "chessboard");
  }
  return paths;
}

View view_of(const Sandbox& sandbox, const std::vector<fs::path>& toolchain) {
  std::vector<fs::path> hidden = always_hidden();
  hidden.insert(hidden.end(), sandbox.hidden.begin(), sandbox.hidden.end());
  View view;
  std::error_code absent;
  for (fs::path& path : hidden) {
    path = fs::canonical(path, absent);
    if (!absent) view[path] = false;
  }
  for (const char* system :
       {"/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store"}) {
    view.emplace(system, true);
  }
  for (const fs::path& folder : toolchain) {
    const fs::path real = fs::canonical(folder, absent);
    if (absent) continue;
    // A toolchain that was installed straight into a folder of the user's gets only its parts.
    const auto is_inside = [&](const fs::path& path) { return holds(real, path); };
    if (!is_too_wide(real) && std::ranges::none_of(hidden, is_inside) &&
        real.filename() != ".local") {
      view.insert({{folder, true}, {real, true}});
    } else if (!view.contains(real) || !view.at(real)) {
      for (const char* part : {"bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"}) {
        view.emplace(folder / part, true);
      }
    }
  }
  for (const fs::path& path : sandbox.shown) view[path] = true;
  return view;
}

bool shows(const View& view, const fs::path& path) {
  const auto nearest = std::find_if(view.rbegin(), view.rend(),
                                    [&](const auto& place) { return holds(place.first, path); });
  return nearest != view.rend() && nearest->second;
}

/// The way to a program may lead through a link in a folder that is not shown, such as ~/bin.
Words links_to(fs::path program, const View& view) {
  for (; fs::is_symlink(program);
       program = (program.parent_path() / fs::read_symlink(program)).lexically_normal()) {
    if (!shows(view, program)) return {"--symlink", fs::canonical(program), program};
  }
  return {};
}

/// Bubblewrap's own failure to start a script would pass for a failure of the script.
void require_interpreter(const std::string& name, const std::string& path, const View& view) {
  for (std::string_view rest = path; !rest.empty();) {
    const fs::path program = (fs::path(format::take_until(rest, ':')) / name).lexically_normal();
    if (shows(view, program) && access(program.c_str(), X_OK) == 0) return;
  }
  throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                          "cannot run " + name + " in the sandbox");
}

/// Adds to `covers` the empty folders that hide others.
Words mounts_for(const View& view, Words& covers) {
  Words words;
  std::vector<View::value_type> above;
  for (const auto& [path, is_shown] : view) {
    while (!above.empty() && !holds(above.back().first, path)) above.pop_back();
    if (is_shown == (!above.empty() && above.back().second) || !fs::exists(path)) continue;
    above.emplace_back(path, is_shown);
    // /bin and its like are mostly links, and a link is made faster than a mount.
    if (is_shown && path.parent_path() == "/" && holds("/usr", fs::canonical(path)) &&
        fs::is_symlink(path)) {
      words.insert(words.end(), {"--symlink", fs::canonical(path), path});
    } else if (is_shown || !fs::is_directory(path)) {
      words.insert(words.end(), {"--ro-bind", is_shown ? path : "/dev/null", path});
    } else {
      words.insert(words.end(), {"--tmpfs", path});
      covers.push_back(path);
    }
  }
  return words;
}

/// Linux holds all users but root to this, even between our counts. Before 5.14 it counts the
/// threads outside the sandbox too, so it leaves room for those.
rlim_t thread_ceiling() {
  rlim_t on_machine = 0;
  std::ifstream load("/proc/loadavg");
  load.ignore(std::numeric_limits<std::streamsize>::max(), '/') >> on_machine;
  rlimit ours{};
  getrlimit(RLIMIT_NPROC, &ours);
  return std::min<rlim_t>(ours.rlim_cur, on_machine + 2 * most_threads);
}

}  // namespace

Sandbox sandbox_for(const fs::path& file, const Words& words) {
  // If the file is a link, the folder that it leads to stays unseen.
  Sandbox sandbox{.shown = {file, fs::canonical(file)}};
  if (!is_too_wide(file.parent_path())) {
    sandbox.shown.push_back(file.parent_path());
    return sandbox;
  }
  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator(file.parent_path(), unlisted)) {
    const fs::path& path = entry.path();
    const std::string stem = path.stem();
    const auto names_it = [&](const fs::path& word) { return word.stem() == stem; };
    const bool is_code = languages::language_of(path) != nullptr || path.extension() == ".h" ||
                         path.extension() == ".hpp";
    if (is_code && !stem.starts_with('.') && std::ranges::any_of(words, names_it) &&
        fs::is_regular_file(entry.symlink_status())) {
      sandbox.shown.push_back(path);
    }
  }
  return sandbox;
}

Process::Options in_sandbox(Process::Options options, const Sandbox& sandbox,
                            const Language& language, const Tick& tick) {
  const Toolchain toolchain = toolchain_of(language, tick);
  const View view = view_of(sandbox, toolchain.folders);
  std::string path;
  for (const fs::path& folder : toolchain.folders) {
    if (std::error_code absent; fs::exists(folder / "bin", absent))
      path += (folder / "bin").string() + ':';
  }
  path += "/usr/local/bin:/usr/bin:/bin";
  if (!language.version.empty()) {
    const std::string& name = language.version[0];
    if (language.extensions.empty()) require_interpreter(name, path, view);
    if (options.command[0] == name && !toolchain.program.empty())
      options.command[0] = toolchain.program;
  }

  Words command = {find_program("bwrap")};
  const auto add = [&](const Words& words) {
    command.insert(command.end(), words.begin(), words.end());
  };
  add({"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"});
  const auto add_in_memory = [&](const fs::path& folder) {
    add({"--size", std::to_string(file_limit_mib << 20), "--tmpfs", folder});
    options.in_memory.push_back(folder);
  };
  add({"--dev", "/dev", "--proc", "/proc"});
  add_in_memory("/tmp");
  add_in_memory("/dev/shm");
  Words unbounded = {"/", "/dev"};
  add(mounts_for(view, unbounded));
  add(links_to(toolchain.program, view));
  if (options.is_solution) {
    add_in_memory(options.folder);
    for (const fs::path& file : fs::directory_iterator(options.folder)) {
      add({file.filename().string().starts_with("answers") ? "--bind" : "--ro-bind", file, file});
    }
  } else {
    add({"--bind", options.folder, options.folder});
  }
  for (const std::string& folder : unbounded) add({"--remount-ro", folder});
  add({"--chdir", options.folder, "--"});
  add({fs::canonical(find_program("prlimit")), fmt::format("--nproc={}", thread_ceiling()), "--"});
  add(options.command);
  options.command = std::move(command);

  Words environment = toolchain.environment;
  environment.insert(environment.end(),
                     {"PATH=" + path, "HOME=" + options.folder.string(), "LANG=C.UTF-8"});
  options.environment.insert(options.environment.begin(), environment.begin(), environment.end());
  options.is_sandbox = true;
  return options;
}

void require_sandbox() {
  const Workspace workspace;
  std::string reason;
  try {
    Process process(in_sandbox({{"/bin/sh", "-c", ":"}, {}, workspace.path()}, {}, {}, {}));
    std::optional<Process::Exit> exit;
    while (!exit) exit = process.poll();
    if (exit->is_success) return;
    reason = process.finish().errors;
  } catch (const std::system_error& error) {
    reason = error.what();
  }
  const bool is_apparmor =
      std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").get() == '1';
  throw NoSandbox(fmt::format(
      "solutions run in a sandbox, and this machine cannot make one ({})\n{}",
      reason.substr(0, reason.find('\n')),
      is_apparmor
          ? "AppArmor forbids user namespaces here. This allows them for bubblewrap alone:\n"
            "  sudo apt install bubblewrap apparmor-profiles\n"
            "  sudo ln -s /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
            "/etc/apparmor.d/\n"
            "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
          : "Install bubblewrap 0.7 or later, and let it make user namespaces."));
}

}  // namespace chessboard::run
