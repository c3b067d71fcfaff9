#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "format/prose.hpp"
#include "grade/submission.hpp"

namespace chessboard::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_runs = 20;
constexpr std::size_t most_listed = 10;
/// A summary stands in a spreadsheet's cell.
constexpr std::size_t longest_quotation = 200;

/// One of a student's files that counts, and what came of it.
struct Work {
  fs::path place;
  Submission::File file;
  bool defines = false;      ///< The function, as far as a parser can tell.
  bool is_in_doubt = false;  ///< It may be the course's, since another student has it too.
  std::vector<std::string> same_as{};
  Grade grade{};
  std::optional<judge::Seconds> limit_for_sample{};
};

bool counts(const std::string& name, const std::string& pattern) {
  const auto matches = [](const std::string& glob, const fs::path& path) {
    return fnmatch(glob.c_str(), path.c_str(), FNM_CASEFOLD) == 0;
  };
  if (!format::mentions(pattern, {"/"}))
    return pattern.empty() || matches(pattern, fs::path(name).filename());
  // The path may start inside an archive, or inside an attempt's folder.
  return matches(pattern, name) || matches("*/" + pattern, name);
}

bool defines_function(const fs::path& path) try {
  const judge::SourceFile source = run::read_solution(path, std::nullopt).source;
  return source.outline().nearest_function == source.function;
} catch (const std::runtime_error&) {
  return false;
}

/// The likelier solutions come first. The text decides nothing else.
std::vector<Work> works_in(const Submission& submission, const Student& student,
                           const Rules& rules) {
  std::vector<Work> all;
  for (const auto& [place, file] : submission.files) {
    if (!counts(file.name, rules.file_pattern) || rules.templates.contains(file.hash)) continue;
    Work& work = all.emplace_back(Work{place, file});
    if (!file.is_code) continue;
    work.defines = defines_function(submission.folder() / place);
    if (!rules.owners.contains(file.hash)) continue;
    for (const Student* owner : rules.owners.at(file.hash)) {
      if (owner != &student) work.same_as.push_back(owner->name);
    }
    work.is_in_doubt =
        !work.same_as.empty() && rules.file_pattern.empty() && rules.templates.empty();
  }
  std::ranges::stable_sort(all, {}, [](const Work& work) {
    return std::tuple(!work.file.is_code, work.file.is_blank, work.is_in_doubt, !work.defines);
  });
  return all;
}

std::string listed(std::vector<std::string> names) {
  if (names.size() > most_listed) {
    names[most_listed] = fmt::format("and {} more", names.size() - most_listed);
    names.resize(most_listed + 1);
  }
  return fmt::to_string(fmt::join(names, ", "));
}

/// Documents and code that could not be run may hold the work that the student meant.
std::string what_was_not_judged(const Submission& submission, const std::vector<Work>& works,
                                const Work& best) {
  constexpr std::array documents = {".doc",  ".docx", ".heic", ".htm",   ".html", ".jpeg",
                                    ".jpg",  ".md",   ".odt",  ".pages", ".pdf",  ".png",
                                    ".pptx", ".rtf",  ".tex",  ".txt"};
  std::vector<std::string> names;
  for (const std::string& name : submission.listing) {
    const bool is_document = std::ranges::count(documents, languages::extension_of(name)) > 0;
    if (is_document && !may_hold_code(name)) names.push_back(name);
  }
  for (const Work& work : works) {
    const bool has_failed_to_run = !work.grade.summary.empty() && !work.grade.score;
    if (has_failed_to_run && &work != &best && !work.file.is_blank) names.push_back(work.file.name);
  }
  return names.empty() ? "" : fmt::format(" Not judged: {}.", listed(names));
}

/// The name that the file has on the student's machine. An attempt's folder is ours.
std::string own_name(const Submission::File& file, const Student& student) {
  const bool is_in_attempt = !student.attempts.empty() && file.own_name == file.name;
  return is_in_attempt ? file.name.substr(file.name.find('/') + 1) : file.own_name;
}

/// Whether a crash may come from code that this machine lacks, or that was left out.
bool may_lack_code(const judge::Report& report) {
  const auto is_suspect = [&](const judge::BoardReport& run) {
    return run.verdict == judge::Verdict::runtime_error &&
           (report.is_loaded_in_part || run.cause == judge::Cause::missing_module);
  };
  return is_suspect(report) || std::ranges::any_of(report.later_crashes, is_suspect);
}

/// It gets no score if it could not be run.
void run_one(Work& work, const Student& student, const fs::path& folder, const Rules& rules,
             const run::Tick& tick) try {
  run::Solution solution = run::read_solution(folder / work.place, rules.form);
  solution.source.name = own_name(work.file, student);
  solution.sandbox = rules.sandbox;
  if (solution.sandbox) solution.sandbox->shown = {folder};
  const judge::Report report = run::judge_solution(solution, rules.settings, tick);
  std::string summary = fmt::format("{:.{}}", summary_of(report), longest_quotation);
  if (const std::string more = whole_diagnosis(report); !more.empty()) summary += ' ' + more;
  if (report.is_loaded_in_part && report.verdict != judge::Verdict::accepted)
    summary += ' ' + report.notes.front();
  work.grade = {may_lack_code(report) ? std::nullopt : report.score,
                std::string(key_of(report.verdict)), work.file.name, summary,
                to_text(report, run::flags_for(rules.settings, rules.form))};
  work.grade.measured = report.score;
  for (const auto& [reason, points] : report.losses) {
    work.grade.losses.emplace_back(reason, points);
    if (reason != judge::lost_to_time) continue;
    work.grade.summary +=
        fmt::format(" It lost {} to time, so its score can differ on a busy machine.",
                    format::counted(static_cast<std::size_t>(points), "point"));
  }
  if (report.verdict == judge::Verdict::accepted) work.limit_for_sample = report.limit_for_sample;
} catch (const std::runtime_error& error) {
  work.grade = {{}, "error", work.file.name, error.what()};
}

/// A file that may hold better work than `best`, and why it was not measured.
std::optional<Submission::Fault> unmeasured(const std::vector<Work>& works, const Work& best,
                                            const Submission& submission, const Student& student,
                                            const Rules& rules) {
  std::vector<Submission::Fault> faults = submission.faults;
  std::erase_if(faults, [&](const auto& fault) {
    return !is_archive(fault.name) && !counts(fault.name, rules.file_pattern);
  });
  for (const Work& work : works) {
    if (work.grade.score || !(work.defines || work.file.may_define)) continue;
    faults.push_back(
        {work.file.name, work.file.is_code
                             ? work.grade.summary
                             : "it has the function's name, but its own name gives no language."});
  }
  const auto fault = std::ranges::find_if(
      faults, [&](const auto& one) { return !student.is_older(one.name, best.file.name); });
  return fault == faults.end() ? std::nullopt : std::optional(*fault);
}

/// Why the best result is no score, if it is none. docs/teaching.md has these rules as a table.
std::string doubt_about(const Work& best, const std::vector<Work>& works,
                        const Submission& submission, const Student& student, const Rules& rules) {
  const std::string would =
      fmt::format("{} would score {}", best.file.name, best.grade.score.value_or(0));
  const auto is_other_code = [&](const Work& work) {
    return work.file.is_code && !work.file.is_blank && work.file.hash != best.file.hash;
  };
  if (best.is_in_doubt && best.grade.score > 0 &&
      (best.grade.score < 100 || std::ranges::any_of(works, is_other_code))) {
    return fmt::format(
        "{}, but {} handed in the same code, so it may be the course's. Name the course's files "
        "with --template.",
        would, best.same_as[0]);
  }
  if (best.limit_for_sample) {
    return fmt::format(
        "Nothing failed, but it is too slow for all the boards of the sample. To finish, run: {}",
        rules.command_for(student, *best.limit_for_sample));
  }
  if (!best.grade.score) return best.grade.summary;
  if (const auto fault = best.grade.score < 100
                             ? unmeasured(works, best, submission, student, rules)
                             : std::nullopt) {
    return fmt::format("{}, but another file may be better. {}: {}", would, fault->name,
                       fault->reason);
  }
  return best.grade.score == 0 ? fmt::format("{}. {}", would, best.grade.summary) : "";
}

std::string why_no_code(const Submission& submission, const Rules& rules) {
  if (submission.listing.empty()) return "No file was handed in.";
  if (!submission.faults.empty())
    return submission.faults[0].name + ": " + submission.faults[0].reason;
  std::vector<std::string> ours;
  for (const auto& [place, file] : submission.files) {
    if (rules.templates.contains(file.hash)) ours.push_back(file.name);
  }
  const std::string all = listed({submission.listing.begin(), submission.listing.end()});
  if (!ours.empty()) {
    return fmt::format(
        "No code of their own counts, since this is the course's: {}. They handed in: {}",
        listed(ours), all);
  }
  return fmt::format("No file {}is in a language that the judge knows: {}",
                     rules.file_pattern.empty() ? "" : "that --file names ", all);
}

Grade grade_of(const Submission& submission, const Student& student, const Rules& rules,
               const run::Tick& tick) {
  std::vector<Work> works = works_in(submission, student, rules);
  const auto count = static_cast<std::size_t>(
      std::ranges::count(works, true, [](const Work& work) { return work.file.is_code; }));
  if (count == 0)
    return {.score = {}, .summary = std::string(not_graded) + why_no_code(submission, rules)};
  for (std::size_t k = 0; k < count; ++k) {
    if (k < most_runs) {
      run_one(works[k], student, submission.folder(), rules, tick);
    } else {
      works[k].grade = {
          {}, "error", {}, fmt::format("only {} of {} files were run.", most_runs, count)};
    }
    if (works[k].grade.score == 100 && !works[k].limit_for_sample)
      break;  // No later one could win.
  }
  // The first wins a tie: the student's own file, and then one that defines the function.
  const Work& best = *std::ranges::max_element(works, {}, [](const Work& work) {
    return std::pair(work.grade.score, !work.limit_for_sample);
  });
  Grade grade = best.grade;
  grade.same_as = best.same_as;
  if (const std::string doubt = doubt_about(best, works, submission, student, rules);
      !doubt.empty()) {
    grade.score.reset();
    grade.summary = std::string(not_graded) + doubt;
  } else if (count > 1) {
    grade.summary += fmt::format(" This is the best of {} files.", count);
  }
  grade.summary += what_was_not_judged(submission, works, best);
  return grade;
}

std::vector<std::size_t> code_in(const Submission& submission) {
  std::vector<std::size_t> hashes;
  for (const auto& [place, file] : submission.files) {
    if (file.is_code) hashes.push_back(file.hash);
  }
  return hashes;
}

}  // namespace

std::vector<std::size_t> code_of(const Student& student) try {
  return code_in(Submission(student.entries));
} catch (const std::runtime_error&) {
  return {};  // `grade_of` meets the same error, and tells it.
}

std::vector<std::size_t> code_of_template(const fs::path& path) try {
  if (!fs::exists(path)) throw std::runtime_error("there is no such file or folder");
  std::vector<Entry> entries;
  if (fs::is_directory(path))
    entries = Submission::entries_in(path);
  else
    entries.push_back({.name = path.filename(), .size = fs::file_size(path), .file = path});
  const Submission course(entries);
  if (!course.faults.empty())
    throw std::runtime_error(course.faults[0].name + ": " + course.faults[0].reason);
  if (code_in(course).empty()) throw std::runtime_error("it holds no code");
  return code_in(course);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("--template {}: {}", path.string(), error.what()));
}

Grade grade_of(const Student& student, const Rules& rules, const run::Tick& tick) try {
  const Submission submission(student.entries);
  Grade grade = grade_of(submission, student, rules, tick);
  const char* const home = std::getenv("HOME");
  for (std::string* text : {&grade.summary, &grade.report}) {
    format::replace_all(*text, submission.folder().string() + '/', "");
    if (home != nullptr && home != std::string_view("/") && *home != '\0') {
      format::replace_all(*text, std::string(home) + '/', "~/");
    }
  }
  return grade;
} catch (const std::runtime_error& error) {
  return {.score = {}, .summary = std::string(not_graded) + error.what()};
}

}  // namespace chessboard::grade
