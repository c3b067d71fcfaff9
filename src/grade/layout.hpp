// How each course system names the entries at the top of its export.
#pragma once

#include <array>
#include <string_view>

namespace chessboard::grade {

enum class Importer { none, moodle, canvas };

struct Layout {
  std::string_view name;
  std::string_view pattern{};  ///< Groups: student, ID, date and file. Empty for plain.
  bool has_id_first = false;
  bool has_folders = false;
  bool is_ordinary = false;  ///< Whether names that people choose can pass for it.
  std::string_view index{};  ///< A file of the system's own.
  Importer importer = Importer::none;
  bool takes_feedback = false;  ///< In a zip, under the names of its own export.
};

/// The stricter come first, and plain, which fits all, comes last. Canvas has three.
inline constexpr std::array layouts = {
    // Moodle turns a name's underscores into spaces.
    Layout{.name = "moodle",
           .pattern = R"(([^_]*)(?:_(\d+))?_assignsubmission_[a-z]+_?()(.*))",
           .has_folders = true,
           .importer = Importer::moodle,
           .takes_feedback = true},
    Layout{.name = "blackboard",
           .pattern = R"((.+?)()_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))"},
    // The date's form varies with the language, but it has a year and no "- ".
    Layout{.name = "brightspace",
           .pattern = R"((\d+)-\d+ - (.+?) ?- ((?:(?!- ).)*\d{4}.*?)(?: - (.+))?)",
           .has_id_first = true,
           .has_folders = true,
           .index = "index.html",
           .takes_feedback = true},
    // A quiz's ID cannot be told from digits that end the name, so it is not fit to upload.
    Layout{.name = "canvas", .pattern = R"((.*?)(\d+)_question_\d+_\d+_()(.+))"},
    Layout{.name = "canvas",
           .pattern = R"((?:LATE_)?(anon)_([A-Za-z\d]+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))"},
    // A group's name may end with a small number, as in red_1_501_9001_a.py.
    Layout{
        .name = "canvas",
        .pattern =
            R"((.*?(?:(?:_\d\d?)+(?=(?:_LATE)?_\d{3,}_\d{3,}_))?)(?:_LATE)?_(\d+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))",
        .is_ordinary = true,
        .importer = Importer::canvas,
        .takes_feedback = true},
    Layout{.name = "plain", .is_ordinary = true},
};

}  // namespace chessboard::grade
