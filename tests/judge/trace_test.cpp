#include "judge/trace.hpp"

#include <gmock/gmock.h>

#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

Trace trace_of(std::string_view events) {
  TraceReader reader;
  while (!events.empty()) {
    std::string_view event = format::take_until(events, ';');
    const std::string_view word = format::take_until(event, ' ');
    reader.hear(word, event);
  }
  return reader.finish();
}

TEST(Trace, ACallEndsAtItsReturnAndNotAtTheFinallyAfterIt) {
  const Trace trace = trace_of(
      "enter f\t;line 1 9\ta=b = c\tn=2\t;enter g\tx=1\t;line 2 3;gave -1\t;line 3 5;leave;"
      "gave -1\t;leave;end 3 1 9");
  ASSERT_EQ(trace.calls.size(), 1);
  EXPECT_EQ(trace.calls[0].line, 3);
  EXPECT_EQ(trace.steps[1].depth, 2);
  EXPECT_EQ(trace.minus_ones[0].line, 3);
  EXPECT_EQ(trace.last->variables, (Variables{{"a", "b = c"}, {"n", "2"}}));
}

TEST(Trace, WhatALambdaWithNoNameGivesIsNoCallAndNoMinusOne) {
  const Trace trace = trace_of("enter f;line 1 9;enter ;line 2 3;gave -1;leave;gave 4;leave");
  EXPECT_TRUE(trace.calls.empty());
  EXPECT_TRUE(trace.minus_ones.empty());
}

TEST(Trace, ARunThatIsStoppedIsAtTheLineOfTheFunctionThatStillRuns) {
  EXPECT_EQ(trace_of("enter f;line 1 9;enter g;line 2 3;gave 0;leave").last->line, 9);
  EXPECT_EQ(trace_of("enter f;line 1 9;enter g;line 2 3;enter h").last->line, 3);
}

TEST(Trace, NoCallIsCountedAfterStepsWereLeftOut) {
  std::string events = "enter f;";
  for (int k = 1; k <= 9; ++k) events += "enter g;line " + std::to_string(k) + " 3;leave;";
  EXPECT_EQ(trace_of(events + "leave;end 9 0 0").calls.back().number, 9);
  const Trace trace = trace_of(events + "line 70 8;enter g;line 71 3;leave;end 90 70 8");
  EXPECT_EQ(trace.calls.back().number, 4);
  EXPECT_EQ(trace.step_count, 90);
  EXPECT_EQ(trace.last->line, 8);
}

}  // namespace
}  // namespace chessboard::judge
