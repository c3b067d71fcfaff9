#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <tuple>

#include "format/prose.hpp"
#include "grade/submission.hpp"

namespace chessboard::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_candidates = 20;
constexpr std::size_t most_listed = 10;
/// A summary stands in a spreadsheet's cell.
constexpr std::size_t longest_quotation = 200;

struct Candidate {
  run::Solution solution;
  std::string handed_in_as;
  bool has_function = false;

  /// The likelier solution comes first, and wins a tie.
  [[nodiscard]] auto rank() const {
    const fs::path path = solution.source.name;
    const std::string stem = format::lower_case(path.stem());
    return std::tuple(!has_function, format::mentions(format::lower_case(path), {"test"}),
                      solution.source.is_starter(),
                      !format::mentions(stem, {"sol", "main", "chess"}),
                      std::distance(path.begin(), path.end()));
  }
};

/// Reasons to think that the work may be better than what was measured.
using Doubts = std::vector<std::string>;

/// The files that define the function or, if none does, all that could be a whole program.
std::vector<Candidate> candidates_in(const Submission& submission, const Rules& rules,
                                     Doubts& doubts) {
  std::vector<Candidate> all;
  for (const auto& [place, name] : submission.files) {
    const fs::path path = submission.folder() / place;
    if (languages::language_of(path) == nullptr && !run::is_program(path)) continue;
    try {
      run::Solution solution = run::read_solution(path, rules.form);
      judge::SourceFile& source = solution.source;
      source.name = place;
      solution.sandbox = rules.sandbox;
      if (solution.sandbox) solution.sandbox->shown = {submission.folder()};
      const bool has_function =
          !rules.form && source.nearest_function() == source.function && !source.is_starter();
      all.push_back({std::move(solution), name, has_function});
    } catch (const std::runtime_error& error) {
      doubts.emplace_back(error.what());
    }
  }
  std::ranges::stable_sort(all, {}, &Candidate::rank);
  while (!all.empty() && all.front().has_function && !all.back().has_function) all.pop_back();
  return all;
}

/// A file that has the function, although its name gives no language, as solution.txt does.
std::optional<std::string> code_in_no_language(const Submission& submission) {
  for (const auto& [place, name] : submission.files) {
    if (languages::language_of(place) != nullptr) continue;
    judge::SourceFile source;
    std::getline(std::ifstream(submission.folder() / place), source.code, '\0');
    if (source.nearest_function() == source.function) return name;
  }
  return std::nullopt;
}

std::string listing_of(const Submission& submission) {
  std::vector<std::string> names(submission.listing.begin(), submission.listing.end());
  if (names.size() > most_listed) {
    names[most_listed] = fmt::format("and {} more", names.size() - most_listed);
    names.resize(most_listed + 1);
  }
  return fmt::to_string(fmt::join(names, ", "));
}

/// Whether a crash may come from code that this machine lacks, or that was left out.
bool may_lack_code(const judge::Report& report) {
  const auto is_suspect = [&](const judge::BoardReport& run) {
    return run.verdict == judge::Verdict::runtime_error &&
           (report.is_loaded_in_part ||
            format::mentions(run.error, {"No module named", "ImportError", "Cannot find module"}));
  };
  return is_suspect(report) || std::ranges::any_of(report.later_crashes, is_suspect);
}

Grade grade_for(const Candidate& candidate, const Rules& rules, const run::Tick& tick) {
  const std::string& file = candidate.handed_in_as;
  try {
    const judge::Report report = run::judge_solution(candidate.solution, rules.settings, tick);
    std::string summary = fmt::format("{:.{}}", summary_of(report), longest_quotation);
    if (const std::string more = whole_diagnosis(report); !more.empty()) summary += ' ' + more;
    return {may_lack_code(report) ? std::nullopt : report.score,
            std::string(key_of(report.verdict)), file, summary,
            to_text(report, run::flags_for(rules.settings, rules.form))};
  } catch (const std::runtime_error& error) {
    return {{}, "error", file, error.what()};
  }
}

Grade best_of(const Submission& submission, const Rules& rules, const run::Tick& tick) {
  if (submission.listing.empty()) return {.score = 0, .summary = "No file was handed in."};
  Doubts doubts = submission.faults;
  const std::vector<Candidate> candidates = candidates_in(submission, rules, doubts);
  std::vector<Grade> grades;
  while (grades.size() < std::min(candidates.size(), most_candidates)) {
    if (grades.emplace_back(grade_for(candidates[grades.size()], rules, tick)).score == 100) break;
  }
  if (grades.empty()) {
    doubts.push_back("No file is in a language that the judge knows: " + listing_of(submission));
    return {.score = {}, .summary = "Not graded. " + doubts.front()};
  }

  Grade best = *std::ranges::max_element(grades, std::less(), &Grade::score);
  if (candidates.size() > 1) {
    best.summary += fmt::format(" This is the best of {} files.", candidates.size());
  }
  for (const Grade& other : grades) {
    // Without the function, a file that never got a board is most likely a program's helper.
    const bool may_be_better =
        candidates[0].has_function || other.verdict == "error" || best.score == 0;
    if (!other.score && may_be_better)
      doubts.push_back(fmt::format("{}: {}", other.file, other.summary));
  }
  if (candidates.size() > most_candidates) {
    doubts.push_back(
        fmt::format("Only {} of {} files were tried.", most_candidates, candidates.size()));
  }
  if (const auto name = best.score == 0 ? code_in_no_language(submission) : std::nullopt) {
    doubts.push_back(*name + " has the function, but its name gives no language.");
  }

  if (!best.score) {
    best.summary = "Not graded. " + best.summary;
  } else if (best.score < 100 && !doubts.empty()) {
    best.summary = fmt::format("Not graded. {} would score {}, but another file may be better. {}",
                               best.file, *best.score, doubts.front());
    best.score.reset();
  }
  return best;
}

}  // namespace

Grade grade_of(const Student& student, const Rules& rules, const run::Tick& tick) {
  try {
    const Submission submission(student.entries);
    Grade grade = best_of(submission, rules, tick);
    const char* const home = std::getenv("HOME");
    for (std::string* text : {&grade.summary, &grade.report}) {
      format::replace_all(*text, submission.folder().string() + '/', "");
      if (home != nullptr && home != std::string_view("/") && *home != '\0') {
        format::replace_all(*text, std::string(home) + '/', "~/");
      }
    }
    return grade;
  } catch (const std::runtime_error& error) {
    return {.score = {}, .summary = fmt::format("Not graded. {}", error.what())};
  }
}

}  // namespace chessboard::grade
