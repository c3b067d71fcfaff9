// How each course system names the entries at the top of its export.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::grade {

enum class Importer { none, moodle, canvas };

/// What the name of such an entry says. A part that it does not state is empty.
struct Label {
  std::string student;
  std::string id{};
  std::string upload{};  ///< Its date.
  std::string file{};    ///< The name that the student gave it.
};

struct Layout {
  std::string_view name;
  std::string_view pattern{};  ///< Its four groups are the parts of a Label. Empty for plain.
  bool has_id_first = false;
  bool has_folders = false;
  bool is_ordinary = false;  ///< Whether names that people choose can pass for it.
  std::string_view index{};  ///< A file of the system's own.
  Importer importer = Importer::none;

  /// None if the entry is not named in this way.
  [[nodiscard]] std::optional<Label> label_of(const std::string& top, bool is_folder) const;
};

/// The stricter come first, and plain, which fits all, comes last. Canvas has three.
std::span<const Layout> layouts();

std::vector<std::string_view> layout_names();

}  // namespace chessboard::grade
