#include "run/usage.hpp"

#include <fmt/format.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

/// The fields of a `stat` file, from the one that proc(5) numbers 3. None if the process is gone.
std::vector<std::string> fields_in(const fs::path& folder) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line, '\0');
  std::istringstream after_name(line.substr(line.rfind(')') + 1));
  return {std::istream_iterator<std::string>(after_name), {}};
}

/// Adds one process, and lists its children.
void add_process(const fs::path& process, Usage& usage, std::vector<int>& children) {
  const std::vector<std::string> fields = fields_in(process);
  if (fields.size() < 22) return;
  // 14 to 17 are its time and its finished children's, 20 its threads, and 24 its pages.
  const auto field = [&](std::size_t number) { return std::stoull(fields[number - 3]); };
  usage.time += Seconds(field(14) + field(15) + field(16) + field(17)) / sysconf(_SC_CLK_TCK);
  usage.threads += field(20);
  usage.bytes += field(24) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));

  std::error_code gone;
  for (fs::directory_iterator thread(process / "task", gone);
       thread != fs::directory_iterator() && usage.threads <= most_threads;
       thread.increment(gone)) {
    const std::vector<std::string> own = fields_in(*thread);
    if (!own.empty() && own[0] == "R") usage.is_waiting = false;
    std::ifstream list(thread->path() / "children");
    for (int child = 0; list >> child;) children.push_back(child);
  }
}

/// What a sandbox's first process has in its `folder`. An empty file costs memory too.
std::size_t bytes_in(int pid, const fs::path& folder) {
  constexpr std::size_t bytes_for_a_name = 1024;
  const std::string path = fmt::format("/proc/{}/root{}", pid, folder.string());
  struct statvfs mount {};
  struct statvfs ours {};
  // While the sandbox is being made, that path may lead to our own folder at any moment. So one
  // look must show both whose it is and how full.
  if (statvfs(path.c_str(), &mount) != 0 ||
      mount.f_blocks * mount.f_frsize != file_limit_mib << 20 ||
      (statvfs(folder.c_str(), &ours) == 0 && ours.f_fsid == mount.f_fsid)) {
    return 0;
  }
  return (mount.f_blocks - mount.f_bfree) * mount.f_frsize +
         (mount.f_files - mount.f_ffree) * bytes_for_a_name;
}

}  // namespace

std::optional<Usage> usage_of(int pid, const std::vector<fs::path>& folders) {
  Usage usage;
  std::vector<int> tree = {pid};
  for (std::size_t k = 0; k < tree.size() && usage.threads <= most_threads; ++k) {
    add_process(fmt::format("/proc/{}", tree[k]), usage, tree);
  }
  if (usage.threads == 0) return std::nullopt;
  if (tree.size() > 1) {
    for (const fs::path& folder : folders) usage.file_bytes += bytes_in(tree[1], folder);
  }
  return usage;
}

}  // namespace chessboard::run
