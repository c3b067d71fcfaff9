// The examination, with a made-up solution and no process.
#include "judge/examination.hpp"

#include <chessboard/solve.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "generate/random.hpp"
#include "judge/monitor.hpp"
#include "judge/sizes_in_words.hpp"

namespace chessboard::judge {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What it returns on a board, or "slow ANSWER", "dull ANSWER" (a little slow), "crash LINE",
/// "hang" or "full". `call` counts from its start.
using MadeUp = std::function<std::string(const Board& board, std::size_t call)>;

std::string right_answer(const Board& board) { return std::to_string(moves_of(solve(board))); }

struct Judged {
  Report report;
  Seconds waited{};
};

Outcome run_made_up(const MadeUp& solution, const Batch& batch, Seconds& waited) {
  Monitor monitor(batch);
  monitor.hear("ready");
  for (std::size_t k = 0; !monitor.is_over(); ++k) {
    const std::string result = solution(batch.boards[k].get(), k);
    if (result == "hang") {
      waited += batch.board_limit;
      monitor.advance_to(batch.board_limit * 1.01);
      monitor.check_limits(0);
    } else if (result.starts_with("slow ")) {
      waited += batch.board_limit * 0.9;
      monitor.advance_to(batch.board_limit * 0.9 * static_cast<double>(k + 1));
      monitor.check_limits(0);
      monitor.hear("= " + result.substr(5));
    } else if (result.starts_with("dull ")) {
      waited += Seconds{0.02};
      monitor.advance_to(Seconds{0.02} * (k + 1));
      monitor.hear("= " + result.substr(5));
    } else if (result == "full") {
      monitor.hear("memory");
    } else if (result.starts_with("crash ")) {
      monitor.outcome().line = std::stoul(result.substr(6));
      monitor.end(Outcome::End::exited);
    } else {
      monitor.hear("= " + result);
    }
  }
  return monitor.outcome();
}

Judged judged(const MadeUp& solution) {
  Examination examination({.name = "a.c"}, {.sizes = {2, 9}});
  Seconds waited{};
  while (const Batch* batch = examination.next()) {
    examination.take(run_made_up(solution, *batch, waited));
  }
  return {examination.report(), waited};
}

/// The report on a right solution that gives `text` in place of `replaced`.
Report with_replaced(const std::string& replaced, const std::string& text) {
  return judged([&](const Board& board, std::size_t) {
           return right_answer(board) == replaced ? text : right_answer(board);
         })
      .report;
}

TEST(Examination, MinusZeroIsZero) {
  EXPECT_EQ(with_replaced("0", "-0").verdict, Verdict::accepted);
}

TEST(Examination, AValueThatIsNoAnswerBlamesNoPartOfTheMethod) {
  for (const char* text : {"False", "inf", "-2", "2147483647", "None", "'-1'", "-1.0", "0"}) {
    const Report report = with_replaced("-1", text);
    EXPECT_EQ(report.actual->text, text);
    EXPECT_NE(report.slip, "") << text;
    EXPECT_EQ(report.diagnosis, "") << text;
  }
}

TEST(Examination, OneAnswerToEveryBoardIsNamed) {
  const Report report = judged([](const Board&, std::size_t) { return "-1"; }).report;
  EXPECT_THAT(report.slip, HasSubstr("-1 on every board"));
  EXPECT_EQ(report.diagnosis, "");
}

TEST(Examination, AClassicMistakeIsNamedAtItsSmallestSize) {
  const Report report = judged([](const Board& board, std::size_t) {
                          const int moves = moves_of(solve(board));
                          return std::to_string(moves > 0 ? 2 * moves : moves);
                        }).report;
  EXPECT_EQ(report.board->rows(), 3);
  EXPECT_THAT(report.diagnosis, HasSubstr("no halving"));
  EXPECT_EQ(report.slip, "");
}

TEST(Examination, EachPlaceOfALaterCrashIsShownOnce) {
  const Report report = judged([](const Board& board, std::size_t) -> std::string {
                          if (board.rows() == 2) return "1";
                          return board.rows() % 2 == 1 ? "crash 7" : "crash 12";
                        }).report;
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  ASSERT_EQ(report.later_crashes.size(), 2);
  EXPECT_THAT(whole_diagnosis(report), HasSubstr("also crashes at line 7, on a 3x3 board"));
  EXPECT_THAT(whole_diagnosis(report), HasSubstr("also crashes at line 12, on a 4x4 board"));
}

TEST(Examination, AKindIsNotCalledRightIfSomeOfItsBoardsWereNotTried) {
  const Report report = judged([](const Board& board, std::size_t) {
                          return board.rows() > 2 ? "hang" : right_answer(board);
                        }).report;
  EXPECT_EQ(words_for(report.profile.results[0][0]), "2 right, 14 skipped");
  EXPECT_EQ(report.sizes_that_finish->largest, 2);
}

TEST(Examination, AnEndlessLoopWaitsOutTheWholeLimitOnlyOnce) {
  const auto [report, waited] = judged([](const Board&, std::size_t) { return "hang"; });
  EXPECT_EQ(report.verdict, Verdict::time_limit);
  EXPECT_LT(waited, 2 * Settings().time_limit);
  EXPECT_TRUE(report.later_crashes.empty());
}

TEST(Examination, StateIsSuspectedOnlyIfTheSameCallsFailAgain) {
  const Report leaking = judged([](const Board& board, std::size_t call) {
                           return call == 30 ? "3" : right_answer(board);
                         }).report;
  EXPECT_THAT(leaking.slip, HasSubstr("depends on the calls before it"));

  std::size_t calls = 0;
  const Report random = judged([&](const Board& board, std::size_t) {
                          return ++calls == 30 ? "3" : right_answer(board);
                        }).report;
  EXPECT_THAT(random.slip, HasSubstr("different answers"));
  EXPECT_THAT(random.slip, Not(HasSubstr("calls before it")));
}

TEST(Examination, GarbageIsNamedEvenIfTheBoardThenPassesByLuck) {
  std::size_t calls = 0;
  const Report report = judged([&](const Board& board, std::size_t) {
                          return ++calls == 30 ? "-279098668" : right_answer(board);
                        }).report;
  EXPECT_THAT(report.slip, HasSubstr("It gives -279098668"));
}

TEST(Examination, AcceptedSaysWhatItCovers) {
  const Report report = with_replaced("", "");
  EXPECT_THAT(report.message, HasSubstr("every board up to 4x4"));
  EXPECT_THAT(report.message, HasSubstr(std::to_string(report.passed_count)));
  EXPECT_GT(report.passed_count, 16 + 512 + 65536);
}

TEST(Examination, ASlowSolutionGetsFewerBoardsButEachKindAtEachSize) {
  const auto [report, waited] =
      judged([](const Board& board, std::size_t) { return "slow " + right_answer(board); });
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_THAT(report.message, HasSubstr("to 9x9: a sample"));
  EXPECT_THAT(report.message, HasSubstr("left out"));
  // A stage may take ten times the limit, and then once for each kind at each size.
  EXPECT_LT(waited, 2 * (10 + 8 * kind_names.size()) * Settings().time_limit);

  for (std::size_t n = 5; n <= 9; ++n) {
    for (const Kind kind : {Kind::column_swaps, Kind::odd_rectangle, Kind::unbalanced_row}) {
      const Report wrong = judged([&](const Board& board, std::size_t) {
                             const bool is_wrong = board.rows() == n && Trial(board).kind == kind;
                             return "slow " + (is_wrong ? "0" : right_answer(board));
                           }).report;
      EXPECT_EQ(wrong.verdict, Verdict::wrong_answer) << n;
    }
  }
}

TEST(Examination, ProbesGoOnlyIntoTheLastRunsAndCountOnlyIfTheAnswerIsTheSame) {
  for (const Probes harmless : {Probes::all, Probes::few, Probes::none}) {
    Examination examination({.name = "a.c", .has_probes = true, .traced_forms = {Form::function}},
                            {.sizes = {1, 1}});
    std::vector<Probes> asked;
    while (const Batch* batch = examination.next()) {
      asked.push_back(batch->probes);
      const bool is_harmed = batch->probes != Probes::none && batch->probes != harmless;
      Outcome outcome{.is_loaded = true};
      outcome.answers.assign(batch->boards.size(), is_harmed ? "0" : "7");
      outcome.trace.last = {.number = 1, .line = 3, .variables = Variables{}};
      examination.take(outcome);
    }
    const Report report = examination.report();
    std::vector expected = {Probes::none, Probes::none, Probes::none, Probes::all};
    if (harmless != Probes::all) expected.push_back(Probes::few);
    EXPECT_EQ(asked, expected);
    EXPECT_EQ(report.verdict, Verdict::wrong_answer);
    EXPECT_EQ(report.line.has_value(), harmless != Probes::none);
    EXPECT_THAT(report.slip, HasSubstr("7 on every board"));
  }
}

TEST(Examination, ASolutionThatHasFailedIsNotWaitedFor) {
  const auto [report, waited] = judged([](const Board&, std::size_t) { return "dull 7"; });
  EXPECT_EQ(report.board->rows(), 2);
  EXPECT_LT(waited, Seconds{3});
  EXPECT_THAT(report.notes, testing::Contains(HasSubstr("skipped")));
}

TEST(Examination, AnAnswerThatComesOnlyNowAndThenIsSeenAndNoCommandIsPromised) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    generate::Random random(seed);
    const Report report =
        judged([&](const Board& board, std::size_t) {
          return board.rows() == 3 && random.below(8) > 0 ? "1" : right_answer(board);
        }).report;
    EXPECT_THAT(report.slip, HasSubstr("change from run to run")) << seed;
    EXPECT_THAT(to_text(report, ""), Not(HasSubstr("chessboard judge")));
  }
}

TEST(Examination, MemoryThatFillsOnlyAfterVeryManyCallsIsNoFault) {
  const auto full_after = [](std::size_t calls) {
    return judged([=](const Board& board, std::size_t call) {
             return call == calls ? "full" : right_answer(board);
           })
        .report.verdict;
  };
  EXPECT_EQ(full_after(3000), Verdict::accepted);
  EXPECT_EQ(full_after(100), Verdict::memory_limit);
}

TEST(Examination, TheBoardThatIsShownIsExplainedFirst) {
  const Report report = judged([](const Board& board, std::size_t) -> std::string {
                          if (right_answer(board) == "1") return "-1";
                          if (board.rows() == 8) return "crash 4";
                          return board.rows() == 7 ? "777" : right_answer(board);
                        }).report;
  EXPECT_EQ(report.slip, "");
  EXPECT_THAT(report.diagnosis, testing::StartsWith("It gives -1 on some boards that need"));
  EXPECT_THAT(report.diagnosis, HasSubstr("777"));
  const std::string text = whole_diagnosis(report);
  EXPECT_LT(text.find("also crashes at line 4"), text.find("It gives -1 on some"));
}

std::vector<bool> goals_reached_by(const MadeUp& solution) {
  const Report report = judged(solution).report;
  std::vector<bool> reached(report.goals.size());
  for (std::size_t k = 0; k < reached.size(); ++k)
    reached[k] = report.goals[k].state == Goal::State::done;
  return reached;
}

TEST(Goals, OneAnswerToEveryBoardReachesNone) {
  for (const char* answer : {"-1", "0", "1", "None"}) {
    EXPECT_EQ(goals_reached_by([&](const Board&, std::size_t) { return answer; }),
              std::vector(5, false))
        << answer;
  }
}

TEST(Goals, ARightSolutionReachesAll) {
  EXPECT_EQ(goals_reached_by([](const Board& board, std::size_t) { return right_answer(board); }),
            std::vector(5, true));
}

TEST(Goals, ACountThatIsWrongOnlyAtOddSizeMissesThatGoal) {
  const auto one_too_many_from = [](int least) {
    return goals_reached_by([=](const Board& board, std::size_t) {
      const int moves = moves_of(solve(board));
      return std::to_string(board.rows() % 2 == 1 && moves >= least ? moves + 1 : moves);
    });
  };
  EXPECT_EQ(one_too_many_from(1), (std::vector{true, true, true, true, false}));
  // The first goal is to say 0 for a chessboard.
  EXPECT_EQ(one_too_many_from(0), (std::vector{false, true, true, true, false}));
}

TEST(Goals, OneThatNoBoardHasFailedIsNotCalledFailed) {
  const Report report =
      judged([](const Board& board, std::size_t) {
        return "dull " +
               (board.rows() == 3 && right_answer(board) == "2" ? "1" : right_answer(board));
      }).report;
  EXPECT_EQ(report.goals[1].state, Goal::State::done);
  EXPECT_EQ(report.goals[2].state, Goal::State::not_fully_tried);
  EXPECT_EQ(report.goals[4].state, Goal::State::failed);
  EXPECT_THAT(report.diagnosis, Not(HasSubstr("is right")));
}

TEST(Diagnosis, TheLargestFailureLeadsAndIsShown) {
  const Report report =
      judged([](const Board& board, std::size_t) -> std::string {
        if (board.rows() > 2) return "-1";
        return Trial(board).kind == Kind::odd_rectangle ? "0" : right_answer(board);
      }).report;
  EXPECT_THAT(report.diagnosis,
              testing::MatchesRegex(
                  "It gives -1 on nearly all boards that can be solved.* a few .*only at 2x2.*"));
  EXPECT_EQ(report.board->rows(), 3);
}

TEST(Diagnosis, AFailureThatOnlyTheThoroughBoardsFindIsShownIfItIsSmaller) {
  const Report report = judged([](const Board& board, std::size_t) {
                          const bool is_wrong =
                              board.rows() == 9 || to_string(board) == "0000\n0001\n0111\n1011";
                          return is_wrong ? "1" : right_answer(board);
                        }).report;
  EXPECT_EQ(report.board->rows(), 4);
}

TEST(Diagnosis, ItNamesTheSizesThatFailed) {
  const std::set<std::size_t> tried = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
  for (const auto& [failed, words] : std::map<std::set<std::size_t>, std::string>{
           {tried, ""},
           {{9}, ", only at 9x9"},
           {{3, 9}, ", only at sizes 3 and 9"},
           {{3, 5, 9}, ", only at sizes 3, 5 and 9"},
           {{3, 5, 7, 9, 11}, ", only at odd size"},
           {{6, 8, 10}, ", only at even size, from 6x6 on"},
           {{2, 3, 4, 5, 6, 7, 8, 9, 10}, ", at every size but 11"},
           {{6, 7, 8, 9}, ", only at sizes 6 to 9"},
           {{3, 4, 7, 9}, ", at 4 of the sizes from 3 to 9"}}) {
    EXPECT_EQ(sizes_in_words(failed, tried, true), words);
    EXPECT_THAT(sizes_in_words(failed, tried, false), Not(testing::ContainsRegex("only|every")));
  }
}

TEST(Profile, ACellSaysHowManyFail) {
  EXPECT_EQ(words_for({.planned = 97, .tried = 97, .passed = 39}), "58 of 97 fail");
  EXPECT_EQ(words_for({.planned = 50, .tried = 44, .passed = 43}), "1 of 44 fails, 6 skipped");
}

}  // namespace
}  // namespace chessboard::judge
