// How each course system names the entries at the top of its export.
#pragma once

#include <array>
#include <string_view>

namespace chessboard::grade {

enum class Importer { none, moodle, canvas };

/// How it takes feedback: in a zip, under the names of its own export.
enum class Feedback {
  none,
  beside_work,
  as_attachment,  ///< It shows our text under the name of one of the student's own files.
};

struct Layout {
  std::string_view name;
  std::string_view pattern{};  ///< Groups: student, ID, date and file. Empty for plain.
  bool has_id_first = false;
  bool has_folders = false;
  bool is_ordinary = false;  ///< Whether names that people choose can pass for it.
  std::string_view index{};  ///< A file of the system's own.
  Importer importer = Importer::none;
  Feedback feedback = Feedback::none;
  char after_folder = '/';  ///< Between the name of a student's folder and that of our file.
  std::string_view late_sign{};
  bool has_receipts = false;   ///< Each upload has one, which names the student.
  bool adds_suffixes = false;  ///< To a file's name that the student has used before.
};

/// The stricter come first, and plain, which fits all, comes last. Canvas has three.
inline constexpr std::array layouts = {
    // Moodle turns a name's underscores into spaces.
    Layout{.name = "moodle",
           .pattern = R"(([^_]*)(?:_(\d+))?_assignsubmission_[a-z]+_?()(.*))",
           .has_folders = true,
           .importer = Importer::moodle,
           .feedback = Feedback::beside_work,
           .after_folder = '_'},
    Layout{.name = "blackboard",
           .pattern = R"((.+?)()_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))",
           .has_receipts = true},
    // The date's form varies with the language, but it has a year and no "- ".
    Layout{.name = "brightspace",
           .pattern = R"((\d+)-\d+ - (.+?) ?- ((?:(?!- ).)*\d{4}.*?)(?: - (.+))?)",
           .has_id_first = true,
           .has_folders = true,
           .index = "index.html",
           .feedback = Feedback::beside_work},
    // A quiz's ID cannot be told from digits that end the name, so it is not fit to upload.
    Layout{.name = "canvas",
           .pattern = R"((.*?)(\d+)_question_\d+_\d+_()(.+))",
           .adds_suffixes = true},
    Layout{.name = "canvas",
           .pattern = R"((?:LATE_)?(anon)_([A-Za-z\d]+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))",
           .feedback = Feedback::as_attachment,
           .late_sign = "LATE_",
           .adds_suffixes = true},
    // A group's name may end with a small number, as in red_1_501_9001_a.py.
    Layout{
        .name = "canvas",
        .pattern =
            R"((.*?(?:(?:_\d\d?)+(?=(?:_LATE)?_\d{3,}_\d{3,}_))?)(?:_LATE)?_(\d+)_()(?:\d+_|(?=(?:text|link)\.html$))(.+))",
        .is_ordinary = true,
        .importer = Importer::canvas,
        .feedback = Feedback::as_attachment,
        .late_sign = "_LATE_",
        .adds_suffixes = true},
    Layout{.name = "plain", .is_ordinary = true},
};

}  // namespace chessboard::grade
