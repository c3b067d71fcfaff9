// The probes of C. They show numbers, and arrays of numbers.
#include "judge_events.h"

#define register  // A probe takes a variable's address.

// clang-format off
#define JUDGE_KIND(x) _Generic((x), _Bool: 'b', char: 'c', float: 'f', double: 'f',                \
  signed char: 'i', short: 'i', int: 'i', long: 'i', long long: 'i', unsigned char: 'u',           \
  unsigned short: 'u', unsigned: 'u', unsigned long: 'u', unsigned long long: 'u', default: 0)
// clang-format on
#define JUDGE_SHOW(name, first, rows, columns) \
  judge_show(name, JUDGE_KIND(first), &(first), sizeof(first), rows, columns)
#define JUDGE_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// `rows` is 0 for a number, and `columns` for all but a table. With no name, it is a result.
void judge_show(const char* name, char kind, const volatile void* first, unsigned long size,
                unsigned long rows, unsigned long columns);

static inline void judge_left(const JudgeLine* frame) { (void)frame, judge_leave(0); }
static inline void judge_returned(const JudgeLine* line) { judge_line(*line); }
