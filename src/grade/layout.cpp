#include "grade/layout.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <regex>

namespace chessboard::grade {
namespace {

/// No file system has longer names, and std::regex needs a bound.
constexpr std::size_t longest_name = 1024;

constexpr std::array layout_table = {
    // Moodle turns a name's underscores into spaces.
    Layout{.name = "moodle",
           .pattern = R"(([^_]*)(?:_(\d+))?_assignsubmission_[a-z]+_?()(.*))",
           .has_folders = true,
           .importer = Importer::moodle},
    Layout{.name = "blackboard",
           .pattern = R"((.+?)()_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))"},
    // The date's form varies with the language, but it has a year and no " - ".
    Layout{.name = "brightspace",
           .pattern = R"((\d+)-\d+ - (.+?) - ((?:(?! - ).)*\d{4}.*?)(?: - (.+))?)",
           .has_id_first = true,
           .has_folders = true,
           .index = "index.html"},
    // A quiz's ID cannot be told from digits that end the name, so it is not fit to upload.
    Layout{.name = "canvas", .pattern = R"((.*?)(\d+)_question_\d+_\d+_()(.+))"},
    Layout{.name = "canvas",
           .pattern = R"((?:LATE_)?(anon)_([A-Za-z\d]+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))"},
    Layout{.name = "canvas",
           .pattern = R"((.*?)(?:_LATE)?_(\d+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))",
           .is_ordinary = true,
           .importer = Importer::canvas},
    Layout{.name = "plain", .is_ordinary = true},
};

const std::regex& compiled(std::string_view pattern) {
  thread_local std::map<std::string_view, std::regex> known;
  return known.try_emplace(pattern, pattern.begin(), pattern.end()).first->second;
}

}  // namespace

std::optional<Label> Layout::label_of(const std::string& top, bool is_folder) const {
  if (pattern.empty()) {
    if (is_folder) return Label{top};
    std::filesystem::path stem = std::filesystem::path(top).stem();
    if (stem.extension() == ".tar") stem = stem.stem();
    return Label{.student = stem, .file = top};
  }
  std::smatch match;
  if (top.size() > longest_name || (is_folder && !has_folders) ||
      !std::regex_match(top, match, compiled(pattern))) {
    return std::nullopt;
  }
  return Label{match[has_id_first ? 2 : 1], match[has_id_first ? 1 : 2], match[3], match[4]};
}

std::span<const Layout> layouts() { return layout_table; }

std::vector<std::string_view> layout_names() {
  std::vector<std::string_view> names;
  for (const Layout& layout : layout_table) {
    if (names.empty() || names.back() != layout.name) names.push_back(layout.name);
  }
  return names;
}

}  // namespace chessboard::grade
