// What the probes of C and C++ call. It includes nothing, so that the solution meets no header.
#pragma once

// After a probe, the compiler may no longer see that a loop does not end.
#pragma GCC diagnostic ignored "-Wreturn-type"

typedef int JudgeLine;  // NOLINT(modernize-use-using): it is C too.

// Each of these three starts an event. If it gives 1, add the values, and call `judge_send`.
int judge_line(int line);
int judge_enter(const char* function);
int judge_result(void);  // NOLINT(modernize-redundant-void-arg)
int judge_send(void);    // NOLINT(modernize-redundant-void-arg)
void judge_leave(int has_raised);

// Starts a variable, and gives the place to which `judge_take_back` can return.
int judge_name(const char* name);
void judge_take_back(int place);
// Each says whether the value has room for more.
int judge_put(const char* format, ...);
int judge_put_character(char character);
int judge_put_text(const char* text, unsigned long size);
