// What the probes of C and C++ call. It includes nothing, so that the solution meets no header.
#pragma once

// After a probe, the compiler may no longer see that a loop does not end.
#pragma GCC diagnostic ignored "-Wreturn-type"

#ifdef __cplusplus
using JudgeFlag = bool;
#else
typedef _Bool JudgeFlag;
typedef int JudgeLine;  // The solution may make `int` a macro.
#endif

// Each of these three starts an event. If it gives true, add the values, and call `judge_send`.
JudgeFlag judge_line(int line);
JudgeFlag judge_enter(const char* function);
JudgeFlag judge_result(void);  // NOLINT(modernize-redundant-void-arg)
JudgeFlag judge_send(void);    // NOLINT(modernize-redundant-void-arg)
void judge_leave(JudgeFlag has_raised);

// Starts a variable, and gives the place to which `judge_take_back` can return.
int judge_name(const char* name);
void judge_take_back(int place);
// Each says whether the value has room for more.
JudgeFlag judge_put(const char* format, ...);
JudgeFlag judge_put_character(char character);
JudgeFlag judge_put_text(const char* text, unsigned long size);
