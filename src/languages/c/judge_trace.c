#include "judge_trace.h"

#include <string.h>

#include "judge_events.c"  // NOLINT(bugprone-suspicious-include)

static int put_number(char kind, const char* at, size_t size) {
  if (kind == 'c') return judge_put_character(*at);
  if (kind == 'b') return judge_put(*at ? "true" : "false");
  if (kind == 'f' && size == sizeof(float)) return judge_put("%g", *(const float*)at);
  if (kind == 'f') return judge_put("%.15g", *(const double*)at);
  const long long number = size == 1   ? *(const signed char*)at
                           : size == 2 ? *(const short*)at
                           : size == 4 ? *(const int*)at
                                       : *(const long long*)at;
  return kind == 'i' ? judge_put("%lld", number)
                     : judge_put("%llu", number & ~0ULL >> (64 - 8 * size));
}

// NOLINTNEXTLINE(misc-no-recursion): a table holds rows.
static int put(char kind, const char* at, size_t size, size_t rows, size_t columns) {
  if (rows == 0) return put_number(kind, at, size);
  if (kind == 'c' && columns == 0 && *at >= ' ') return judge_put_text(at, strnlen(at, rows));
  int has_room = judge_put("[");
  size_t k = 0;
  for (; k < rows && has_room; ++k, at += size * (columns == 0 ? 1 : columns)) {
    if (k > 0) judge_put(", ");
    has_room = put(kind, at, size, columns, 0);
  }
  return judge_put(k < rows ? ", ...]" : "]");
}

void judge_show(const char* name, char kind, const volatile void* first, unsigned long size,
                unsigned long rows, unsigned long columns) {
  if (kind == 0) return;
  judge_name(name);
  put(kind, (const char*)first, size, rows, columns);
}
