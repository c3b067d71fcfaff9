#include "grade/students.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <regex>
#include <stdexcept>
#include <tuple>

#include "format/prose.hpp"
#include "languages/language.hpp"

namespace chessboard::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries = 1'000'000;
constexpr std::uint64_t most_export_mib = 1 << 16;
/// No file system has longer names, and std::regex needs a bound.
constexpr std::size_t longest_name = 1024;

/// What the name of an entry at the top says. A part that it does not state is empty.
struct Label {
  std::string student;
  std::string id{};
  std::string upload{};  ///< Its date.
  std::string file{};    ///< The name that the student gave it.
  std::string prefix{};  ///< All before that.
};

/// None if the entry is not named as the layout says.
std::optional<Label> label_of(const Layout& layout, const std::string& top, bool is_folder) {
  if (layout.pattern.empty()) {
    if (is_folder) return Label{top};
    const fs::path stem = fs::path(top).stem();
    return Label{.student = stem.extension() == ".tar" ? stem.stem() : stem, .file = top};
  }
  if (top.size() > longest_name || (is_folder && !layout.has_folders)) return std::nullopt;
  static std::map<const char*, std::regex> compiled;
  const char* const pattern = layout.pattern.data();
  std::smatch match;
  if (!std::regex_match(top, match, compiled.try_emplace(pattern, pattern).first->second))
    return {};
  const bool id_first = layout.has_id_first;
  return Label{match[id_first ? 2 : 1], match[id_first ? 1 : 2], match[3], match[4],
               top.substr(0, top.size() - static_cast<std::size_t>(match.length(4)))};
}

std::string top_of(const Entry& entry) { return *entry.name.begin(); }

fs::path below_top(const fs::path& name) {
  return name.has_parent_path() ? name.lexically_relative(*name.begin()) : fs::path();
}

std::optional<Label> label_in(const Layout& layout, const Entry& entry) {
  return label_of(layout, top_of(entry),
                  entry.type == Entry::Type::folder || entry.name.has_parent_path());
}

/// Whether only a course system would give this name.
bool is_from_system(const std::string& name) {
  return std::ranges::any_of(layouts, [&](const Layout& layout) {
    return !layout.is_ordinary && label_of(layout, name, false);
  });
}

/// A student may be called "target" or ". Name", so the top loses only what is never a person.
bool is_clutter_in_export(const fs::path& name) {
  constexpr std::array never_people = {"__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"};
  const std::string last = name.filename();
  if (last.starts_with("._") || std::ranges::count(never_people, last) > 0) return true;
  return name.has_parent_path() && is_made_by_tools(name) && !is_from_system(last);
}

void leave_out(std::vector<Entry>& entries, Roster& roster, auto test) {
  std::erase_if(entries, [&](const Entry& entry) {
    if (entry.name.has_parent_path() || !test(entry)) return false;
    roster.left_out.insert(entry.name);
    return true;
  });
}

bool is_clutter(const Entry& entry) { return entry.type == Entry::Type::clutter; }

bool fits_a_system(const Entry& entry) {
  return std::ranges::any_of(layouts, [&](const Layout& layout) {
    return !layout.pattern.empty() && label_in(layout, entry);
  });
}

/// An export that was unpacked and zipped again has one folder around its students.
void unwrap(std::vector<Entry>& entries) {
  const auto is_outside = [&](const Entry& entry) { return top_of(entry) != top_of(entries[0]); };
  if (std::ranges::any_of(entries, is_outside) || fits_a_system(entries[0])) return;
  std::vector<Entry> inner = entries;
  for (Entry& entry : inner) entry.name = below_top(entry.name);
  std::erase_if(inner, [](const Entry& entry) { return entry.name.empty(); });
  if (std::ranges::any_of(inner, fits_a_system)) entries = std::move(inner);
}

/// The first that fits every entry. Plain would split the students of one that fits only some.
const Layout& layout_of(const std::vector<Entry>& entries, std::string_view asked) {
  std::string doubt;
  for (const Layout& layout : layouts) {
    if (!asked.empty() && layout.name != asked) continue;
    if (layout.pattern.empty() && !doubt.empty()) break;
    const auto fits = [&](const Entry& entry) { return label_in(layout, entry).has_value(); };
    const auto misfit = std::ranges::find_if(
        entries, [&](const Entry& entry) { return entry.name != layout.index && !fits(entry); });
    const auto fit = std::ranges::find_if(entries, fits);
    if (fit == entries.end()) continue;
    if (misfit == entries.end()) return layout;
    if (!doubt.empty()) continue;
    doubt = fmt::format(
        "\"{}\" fits the layout {}, but \"{}\" does not. Take out what does not belong or, if each "
        "entry at the top is one student, give --layout plain",
        top_of(*fit), layout.name, top_of(*misfit));
  }
  throw std::runtime_error(doubt.empty() ? fmt::format("no entry fits --layout {}", asked) : doubt);
}

/// Canvas adds "-1" or a UUID to a name that the student has used before.
void drop_suffixes(Student& student) {
  static const std::regex suffix(
      R"(-(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.[A-Za-z][A-Za-z.]*$))");
  const auto shortened = [](const Entry& entry) {
    return std::regex_replace(entry.name.string(), suffix, "");
  };
  std::map<std::string, int> uses;
  for (const Entry& entry : student.entries) ++uses[shortened(entry)];
  for (Entry& entry : student.entries) {
    if (uses[shortened(entry)] == 1) entry.name = shortened(entry);
  }
}

using Owned = std::vector<std::pair<Label, Entry>>;

/// Blackboard puts the assignment's name before each username. A receipt shows where it ends, since
/// its first line is "Name: Full Name (username)".
std::string assignment_in_receipts(const std::vector<Entry>& entries, const Layout& layout) {
  static const std::regex first_line(R"(.*\((.+)\)\s*)");
  for (const Entry& entry : entries) {
    const std::optional<Label> label = label_in(layout, entry);
    if (!label || !label->file.empty() || !entry.fault.empty() || is_too_large(entry)) continue;
    const std::string receipt = content_of(entry);
    const std::string line = receipt.substr(0, std::min(receipt.find('\n'), longest_name));
    std::smatch match;
    if (!std::regex_match(line, match, first_line) || !label->student.ends_with('_' + match.str(1)))
      continue;
    return label->student.substr(0, label->student.size() - match.str(1).size());
  }
  return "";
}

/// Blackboard's dates sort as they are, and Brightspace's are known only in English.
std::string sortable(const std::string& date) {
  static const std::regex words(R"((\w{3})\w* (\d+), (\d{4}) (\d\d?)(\d\d) ([AP])M)");
  std::smatch match;
  if (!std::regex_match(date, match, words))
    return date.find_first_not_of("0123456789-") == std::string::npos ? date : "";
  const std::size_t month =
      std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(match.str(1));
  if (month == std::string_view::npos) return "";
  return fmt::format("{} {:02} {:0>2} {} {:02} {}", match.str(3), month, match.str(2), match.str(6),
                     std::stoi(match[4]) % 12, match.str(5));
}

/// The name of one of the student's own entries, with our file in place of theirs.
std::string feedback_name(const Label& label, const Layout& layout) {
  std::string prefix = label.prefix;
  if (label.file.empty() && !prefix.ends_with(layout.after_folder)) prefix += layout.after_folder;
  // Moodle ignores a hidden file.
  if (prefix.starts_with('.') || prefix.starts_with('~')) prefix[0] = '-';
  if (layout.feedback == Feedback::as_attachment) {
    // Canvas takes the first two numbers for its IDs.
    std::replace(prefix.begin(), prefix.begin() + std::ssize(label.student), '_', '-');
  }
  return prefix + "feedback.txt";
}

/// Text under the name of a PDF or a zip could not be opened, so an attachment must be code.
void choose_feedback_name(Student& student, const Owned& own, const Layout& layout) {
  const auto fitness = [](const auto& each) {
    const std::string& file = each.first.file;
    if (languages::language_of(file) == nullptr) return 0;
    return languages::extension_of(file) == ".ipynb" ? 1 : 2;
  };
  const auto& best = *std::ranges::max_element(own, {}, fitness);
  const bool is_attached = layout.feedback == Feedback::as_attachment;
  if (layout.feedback == Feedback::none || student.id.empty() ||
      (is_attached && fitness(best) == 0))
    return;
  student.feedback_name = feedback_name(best.first, layout);
  student.is_feedback_a_notebook = is_attached && fitness(best) == 1;
}

/// In a_100_200_300_b.py, the first number may end the name, or the last may start the file's. The
/// ID stands only if the number after it is as long as the attachments' numbers that are sure.
void drop_unsure_canvas_ids(auto& all) {
  static const std::regex third_number(R"(\d{3,}_.*)");
  const auto digits_of = [](const Label& label) {
    return label.prefix.size() - label.prefix.rfind('_', label.prefix.size() - 2);
  };
  const auto is_sure = [](const Label& label) {
    return !std::regex_match(label.file, third_number);
  };
  std::set<std::size_t> usual;
  for (const auto& [key, own] : all) {
    for (const auto& [label, entry] : own) {
      if (is_sure(label)) usual.insert(digits_of(label));
    }
  }
  for (auto& [key, own] : all) {
    if (std::ranges::any_of(
            own, [&](const auto& each) { return usual.contains(digits_of(each.first)); }))
      continue;
    for (auto& [label, entry] : own) label.id.clear();
  }
}

/// A student with several uploads gets a folder for each, so that their files do not mix.
Student student_from(Owned& own, const Layout& layout) {
  const Label& first = own[0].first;
  const bool has_several_uploads =
      std::ranges::any_of(own, [&](const auto& each) { return each.first.upload != first.upload; });
  Student student{{first.student, first.id}, {}};
  student.is_late = !layout.late_sign.empty() && format::mentions(first.prefix, {layout.late_sign});
  choose_feedback_name(student, own, layout);
  for (auto& [label, entry] : own) {
    if (entry.type == Entry::Type::folder) continue;
    if (has_several_uploads) student.attempts[label.upload] = sortable(label.upload);
    // What is left of "x_1_2_.." must not lead out of the student's folder.
    fs::path name = label.file == "." || label.file == ".." ? "file" : label.file;
    if (entry.name.has_parent_path()) name /= below_top(entry.name);
    if (name.empty()) name = "file";
    entry.name = has_several_uploads ? label.upload / name : name;
    student.entries.push_back(std::move(entry));
  }
  return student;
}

std::vector<Student> students_in(std::vector<Entry> entries, const Layout& layout) {
  using Key = std::tuple<std::string, std::string, std::size_t>;
  std::map<Key, Owned> owned;
  const std::string assignment = layout.has_receipts ? assignment_in_receipts(entries, layout) : "";
  std::size_t plain_files = 0;
  for (Entry& entry : entries) {
    Label label = label_in(layout, entry).value_or(Label{});
    if (label.student.starts_with(assignment)) label.student.erase(0, assignment.size());
    // Plain a.py and a.java are two entries, and so two students.
    const bool stands_alone = layout.pattern.empty() && !label.file.empty();
    owned[{label.student, label.id, stands_alone ? ++plain_files : 0}].emplace_back(
        label, std::move(entry));
  }
  if (layout.importer == Importer::canvas) drop_unsure_canvas_ids(owned);
  std::vector<Student> students;
  students.reserve(owned.size());
  for (auto& [key, own] : owned) students.push_back(student_from(own, layout));
  if (layout.adds_suffixes) std::ranges::for_each(students, drop_suffixes);
  return students;
}

/// Ordinary names can pass for Canvas's, and a folder that holds a class for one student.
void require_no_doubt(const std::vector<Student>& students, const Layout& layout) {
  const bool is_plain = layout.pattern.empty();
  std::set<std::string> ids;
  std::set<std::string> coders;
  std::vector<fs::path> code;
  std::string doubt;
  for (const Student& student : students) {
    if (!student.id.empty() && !ids.insert(student.id).second)
      doubt = "two names have the ID " + student.id;
    for (const Entry& entry : student.entries) {
      if (is_plain && is_from_system(top_of(entry))) {
        doubt = fmt::format("\"{}\" seems to hold a course system's export", student.name);
      }
      if (entry.type != Entry::Type::file || !may_hold_code(entry.name)) continue;
      coders.insert(student.name);
      code.push_back(entry.name);
    }
  }
  if (coders.size() == 1 && (code.size() > 1 || (is_plain && is_archive(code[0])))) {
    doubt = fmt::format("all the code would go to \"{}\"", *coders.begin());
  }
  if (doubt.empty()) return;
  throw std::runtime_error(
      is_plain ? doubt +
                     ". If that holds a class, unpack it and grade the folder with the "
                     "students in it. If it is one student, give --layout plain"
               : fmt::format("the names look like Canvas's, but {}. If they are from Canvas, give "
                             "--layout canvas. If each entry is one student, give --layout plain",
                             doubt));
}

}  // namespace

bool Student::is_older(const fs::path& file, const fs::path& other) const {
  const auto time_of = [&](const fs::path& path) {
    const auto attempt = attempts.find(path.empty() ? fs::path() : *path.begin());
    return attempt == attempts.end() ? "" : attempt->second;
  };
  return !time_of(file).empty() && time_of(file) < time_of(other);
}

Roster roster_of(const fs::path& export_path, std::string_view layout) try {
  if (!fs::exists(export_path)) throw std::runtime_error("there is no such file or folder");
  if (!fs::is_directory(export_path) && languages::language_of(export_path) != nullptr) {
    throw std::runtime_error(
        fmt::format("it is one solution, and grade takes the zip or the folder of a class. For "
                    "this file, run:\n  chessboard judge {}",
                    format::shell_word(export_path)));
  }
  Listing listing =
      read_listing(export_path, {is_clutter_in_export, most_entries, most_export_mib});
  if (!listing.fault.empty()) throw std::runtime_error(listing.fault);
  std::vector<Entry>& entries = listing.entries;
  Roster roster;
  leave_out(entries, roster, is_clutter);
  if (entries.empty()) throw std::runtime_error("it is empty");
  unwrap(entries);
  leave_out(entries, roster, is_clutter);

  const Layout& chosen = layout_of(entries, layout);
  leave_out(entries, roster, [&](const Entry& entry) { return entry.name == chosen.index; });
  roster.students = students_in(std::move(entries), chosen);
  if (layout.empty() && chosen.is_ordinary) require_no_doubt(roster.students, chosen);
  roster.importer = chosen.importer;
  roster.takes_feedback = chosen.feedback != Feedback::none;
  return roster;
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("cannot grade {}: {}", export_path.string(), error.what()));
}

}  // namespace chessboard::grade
