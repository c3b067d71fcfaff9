// Tells the events of a call in C or C++.
#include "judge_events.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { judge_nothing, judge_lines, judge_values };
enum { judge_longest_value = 3000, judge_longest_event = 100000 };

static FILE* judge_answers;
static char judge_event[judge_longest_event + 2];
static int judge_length, judge_value_end;
// Only the thread that comes first is followed.
static __thread struct {
  char* plan;
  int detail, depth, outer_line;
  long long count, next_change, outer_step;
} judge;

static void judge_open(void) {
  if (judge_answers != NULL) return;
  judge_answers = fopen("answers.txt", "a");
  judge.next_change = strtoll(getenv("CHESSBOARD_TRACE"), &judge.plan, 10);
  judge.detail = (int)strtol(judge.plan, NULL, 10);
}

JudgeFlag judge_put(const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int room = judge_longest_event - judge_length;
  // NOLINTNEXTLINE(clang-analyzer-security.*): it is given the room.
  const int size = vsnprintf(judge_event + judge_length, room + 1, format, values);
  va_end(values);
  judge_length += size < room ? size : room;
  return judge_length < judge_value_end;
}

static void judge_write(void) {
  judge_event[judge_length] = '\n';
  fwrite(judge_event, 1, judge_length + 1, judge_answers);
  fflush(judge_answers);
  judge_length = 0;
}

JudgeFlag judge_send(void) {
  if (judge.detail == judge_values) judge_put("\t");
  judge_write();
  return 0;
}

JudgeFlag judge_line(int line) {
  if (judge.count == 0) judge_open();
  if (++judge.count == judge.next_change) {
    judge.detail = (int)strtol(judge.plan, &judge.plan, 10);
    judge.next_change = strtoll(judge.plan, &judge.plan, 10);
  }
  if (judge.depth == 1) judge.outer_step = judge.count, judge.outer_line = line;
  if (judge.detail == judge_nothing) return 0;
  judge_put("line %lld %d", judge.count, line);
  return judge.detail == judge_values || judge_send();
}

JudgeFlag judge_enter(const char* function) {
  if (judge.depth++ == 0) judge_open();
  if (judge.detail == judge_nothing) return 0;
  judge_put("enter %s", function);
  return judge.detail == judge_values || judge_send();
}

JudgeFlag judge_result(void) {
  if (judge.detail == judge_nothing) return 0;
  judge_put("gave ");
  judge_value_end = judge_length + (judge.detail == judge_values ? judge_longest_value : 0);
  return 1;
}

void judge_leave(JudgeFlag has_raised) {
  --judge.depth;
  if (judge.detail != judge_nothing)
    judge_put(has_raised ? "raise\nleave" : "leave"), judge_write();
  if (judge.depth > 0 || judge.plan == NULL) return;
  judge_put("end %lld %lld %d", judge.count, judge.outer_step, judge.outer_line);
  judge_write();
}

int judge_name(const char* name) {
  const int place = judge_length;
  if (name != NULL) judge_put("\t%s=", name), judge_value_end = judge_length + judge_longest_value;
  return place;
}

void judge_take_back(int place) { judge_length = place; }

static JudgeFlag judge_is_printable(char character) { return character >= ' ' && character <= '~'; }

JudgeFlag judge_put_character(char character) {
  return judge_put(judge_is_printable(character) ? "'%c'" : "%d", character);
}

JudgeFlag judge_put_text(const char* text, unsigned long size) {
  JudgeFlag has_room = judge_put("\"");
  for (; size > 0 && has_room; --size, ++text) {
    has_room = judge_put(judge_is_printable(*text) ? "%c" : "\\x%02x", (unsigned char)*text);
  }
  return judge_put(size > 0 ? "..." : "\"");
}
