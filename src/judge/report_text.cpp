// A report as text: what is wrong, then the board, then what the call did.
#include <chessboard/solve.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/answer_words.hpp"
#include "format/board_writer.hpp"
#include "format/prose.hpp"
#include "judge/report.hpp"
#include "judge/steps.hpp"

namespace chessboard::judge {
namespace {

/// About one screen. A report on a larger board than LeetCode's gets the room for that as well.
constexpr std::size_t most_bytes = 4000;
constexpr std::size_t least_room = 600;
constexpr std::size_t largest_literal = 10;

struct Section {
  std::string heading;
  std::string body{};
  bool may_be_cut = false;  ///< Its length is up to the solution.
};
using Sections = std::vector<Section>;

/// The heading, with the body indented below it.
std::string text_of(const Section& section) {
  std::string text = fmt::format("\n{}\n", section.heading);
  for (std::string_view rest = section.body; !rest.empty();) {
    const std::string_view line = format::take_until(rest, '\n');
    text += fmt::format("{}{}\n", line.empty() ? "" : "  ", line);
  }
  return text;
}

/// Keeps lines from both ends in turn, as far as there is room.
void cut_to(std::size_t room, Section& section) {
  constexpr std::size_t longest_line = 120;
  if (text_of(section).size() <= room) return;
  std::vector<std::string> lines;
  for (std::string_view rest = section.body; !rest.empty();) {
    lines.push_back(brief(std::string(format::take_until(rest, '\n')), longest_line) + '\n');
  }
  std::array<std::string, 2> ends;
  std::size_t kept = 0;
  const auto gap = [&] {
    return fmt::format("[{} more]\n", format::counted(lines.size() - kept, "line"));
  };
  for (std::size_t used = text_of({section.heading, gap()}).size(); kept < lines.size(); ++kept) {
    const bool is_first = kept % 2 == 0;
    const std::string& line = lines[is_first ? kept / 2 : lines.size() - 1 - kept / 2];
    used += line.size() + 2;
    if (used > room) break;
    ends.at(kept % 2).insert(is_first ? ends[0].size() : 0, line);
  }
  section.body = ends[0] + (kept < lines.size() ? gap() : "") + ends[1];
}

/// Shares the room that the other sections leave, shortest first.
void fit(Sections& sections, std::size_t room) {
  std::vector<Section*> flexible;
  for (Section& section : sections) {
    if (section.may_be_cut) flexible.push_back(&section);
    if (!section.may_be_cut) room -= std::min(room, text_of(section).size());
  }
  room = std::max(room, least_room);
  std::sort(flexible.begin(), flexible.end(),
            [](const Section* a, const Section* b) { return a->body.size() < b->body.size(); });
  for (std::size_t k = 0; k < flexible.size(); ++k) {
    cut_to(room / (flexible.size() - k), *flexible[k]);
    room -= std::min(room, text_of(*flexible[k]).size());
  }
}

void add(Sections& sections, Section section) {
  if (!section.body.empty()) sections.push_back(std::move(section));
}

/// Text that the solution chose gets a bar, so that it cannot pass for the judge's own words.
Section with_bars(std::string heading, std::string_view text) {
  std::string lines;
  while (!text.empty()) lines += fmt::format("| {}\n", format::take_until(text, '\n'));
  return {std::move(heading), lines, true};
}

std::string wrapped(std::string_view text) {
  return fmt::to_string(fmt::join(format::wrap(text, 76), "\n"));
}

/// Only the kinds that are not right at both parities. It is empty where it would say nothing.
std::string table_of(const Report& report) {
  const Profile& profile = report.profile;
  const auto has_a_pass = [](const auto& parities) {
    return std::any_of(parities.begin(), parities.end(), [](const Profile::Results& cell) {
      return cell.tried > 0 && cell.passed == cell.tried;
    });
  };
  const bool is_only_a_slip = !report.slip.empty() && report.diagnosis.empty();
  if (is_only_a_slip || std::none_of(profile.results.begin(), profile.results.end(), has_a_pass))
    return "";
  constexpr std::string_view layout = "{:19}{:28} {}\n";
  std::string text = fmt::format(layout, "", "even size", "odd size");
  std::size_t right_kinds = 0;
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    const auto& [even, odd] = profile.results.at(kind);
    if (even.passed == even.planned && odd.passed == odd.planned) {
      right_kinds += even.planned + odd.planned > 0 ? 1 : 0;
    } else {
      text += fmt::format(layout, kind_names.at(kind), words_for(even), words_for(odd));
    }
  }
  return right_kinds == 0 ? text : text + "It is right on every other kind.\n";
}

std::string variables_of(const BoardReport& report) {
  std::string text;
  if (report.deciding && report.deciding->variables) {
    for (const auto& [name, value] : *report.deciding->variables) {
      text += fmt::format("{} = {}\n", name, value_in(report, value));
    }
  }
  return text;
}

std::string answers_of(const BoardReport& report) {
  constexpr int most_listed_swaps = 4;
  const Answer answer = solve(*report.board);
  const int moves = moves_of(answer);
  std::string text = fmt::format("Expected: {}{}\n", moves, parts_of(answer));
  if (moves <= most_listed_swaps) text += format::describe(answer, size_of(*report.board), "  ");
  if (report.actual) text += fmt::format("Returned: {}\n", report.actual->text);
  text.pop_back();
  return text;
}

/// The board, its answer, and what the solution made of it.
void add_call(Sections& sections, const BoardReport& report, const SourceFile& source) {
  if (report.board) {
    add(sections, {fmt::format("Board, {0}x{0}:", report.board->rows()), to_string(*report.board)});
    sections.push_back({answers_of(report)});
  }
  if (const std::string ending = ending_of(report, source); !ending.empty()) {
    add(sections, {ending, source.excerpt(*report.line), true});
    add(sections, {"Its variables there:", variables_of(report), true});
  }
  add(sections,
      {"What the call did:", fmt::to_string(fmt::join(facts_of(report, source), "\n")), true});
  add(sections, with_bars(report.board ? "Output on this board alone:" : "Output:", report.output));
}

/// A small board is written as LeetCode writes it, so that it can be pasted there too.
std::string argument_for(const Board& board) {
  if (board.rows() <= largest_literal) return '\'' + format::to_literal(board) + '\'';
  std::string rows = to_string(board);
  std::replace(rows.begin(), rows.end(), '\n', '/');
  return rows;
}

void add_commands(Sections& sections, const Report& report, std::string_view flags) {
  const std::string& name = report.source.name;
  const std::string judge =
      fmt::format("chessboard judge {}{}",
                  format::shell_word(name.starts_with('-') ? "./" + name : name), flags);
  const auto on = [&](Sizes sizes) {
    return fmt::format("{} --sizes {}-{}", judge, sizes.smallest, sizes.largest);
  };
  if (report.sizes_that_finish) {
    add(sections, {"To judge only the sizes that it finishes:", on(*report.sizes_that_finish)});
  }
  std::string command = judge;
  for (const Board& board : report.failing_boards) command += " --board " + argument_for(board);
  if (report.failing_sizes) command = on(*report.failing_sizes);
  if (command == judge) return;
  // A board that was just over the time limit may be just under it in the next run.
  const bool is_timed = report.verdict == Verdict::time_limit;
  add(sections, {is_timed ? "To time it again:" : "To see it fail again:", command});
}

void add_next_steps(Sections& sections, const Report& report) {
  if (!report.board) return;
  const bool has_command = report.failing_boards.size() == 1;
  // A second copy of a large board would take the room of the facts.
  const bool is_small = report.board->rows() <= largest_literal;
  add(sections, {fmt::format("{}To see the method work on this board{}:",
                             has_command && report.deciding
                                 ? "Add --trace to that command to see each step of your call.\n"
                                 : "",
                             is_small ? "" : ", put it in place of BOARD"),
                 "chessboard explain " + (is_small ? argument_for(*report.board) : "BOARD")});
}

std::string heading_of(const BoardReport& report) {
  return fmt::format("{}. {}", title_of(report.verdict), report.message);
}

}  // namespace

std::string to_text(const Report& report, std::string_view flags) {
  Sections sections;
  for (const BoardReport& one : report.each_board) {
    sections.push_back({heading_of(one)});
    add_call(sections, one, report.source);
  }
  if (sections.empty()) sections.push_back({heading_of(report)});
  if (report.shows_steps && report.board) {
    add(sections, {"Step by step:", steps_in_words(report, report.source)});
  }
  add(sections, {"Diagnosis:", wrapped(whole_diagnosis(report))});
  if (report.each_board.empty()) add_call(sections, report, report.source);
  add(sections, with_bars("Errors in the full run:", report.crash));
  for (const BoardReport& crash : told_crashes(report)) {
    add(sections, with_bars(place_of_later(crash, report.source), crash.output));
  }
  add(sections, with_bars("The compiler warns:", report.warnings));
  for (const std::string& note : report.notes) add(sections, {"Note:", wrapped(note)});
  if (report.verdict != Verdict::accepted && report.each_board.empty()) {
    add(sections, {"Kinds of board:", table_of(report)});
    add_commands(sections, report, flags);
    add_next_steps(sections, report);
    // The command to fail again shows all of a call.
    if (report.board) fit(sections, most_bytes);
  }
  std::string text;
  for (const Section& section : sections) text += text_of(section);
  return text.substr(1);
}

}  // namespace chessboard::judge
