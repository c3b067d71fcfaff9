// The runtime of AddressSanitizer, which the page's Clang lacks. Each 8 bytes of memory have a
// shadow byte: 0 if all may be used, 1 to 7 if only so many, or the reason why none may.
// Clang writes the checks, and the fences on the stack. This file is compiled without them.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

enum Reason : uint8_t { heap = 0xFA, freed = 0xFD, global = 0xF9, ended = 0xF8, stack = 0xF2 };

constexpr size_t page_bytes = 1 << 16;
constexpr size_t shadow_bytes = 80 << 20;  // An eighth of the memory that entry.cpp allows.
constexpr size_t fence_bytes = 32;
// A block is used again only after so many others, or so many bytes, were freed.
constexpr size_t most_held_blocks = 1 << 12;
constexpr size_t most_held_bytes = 32 << 20;

enum class Maker { malloc, one, array };

struct Block {
  char* start;
  size_t size;  // What was asked for.
  Maker maker;
};

struct Global {
  char* start;
  size_t size, size_with_fence, others[5];
};

extern "C" {

uintptr_t __asan_shadow_memory_dynamic_address;
void* __real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void* start);
size_t __real_strlen(const char* text);
int __real_memcmp(const void* a, const void* b, size_t size);
const char* __asan_region_is_poisoned(const char* start, size_t size);
}

namespace {

uint8_t* shadow_of(const char* at) {
  return reinterpret_cast<uint8_t*>(__asan_shadow_memory_dynamic_address + (uintptr_t(at) >> 3));
}

size_t rounded(size_t size) { return (size + fence_bytes - 1) & -fence_bytes; }

/// Of the `whole` bytes from `start`, only the first `size` may be used.
void allow(const char* start, size_t size, size_t whole, Reason reason) {
  uint8_t* const shadow = shadow_of(start);
  for (size_t at = 0; at < whole; at += 8) {
    shadow[at / 8] = at < size ? (size - at < 8 ? size - at : 0) : reason;
  }
}

[[noreturn]] void fail(const char* what) {
  fprintf(stderr, "\nERROR: AddressSanitizer: %s\n", what);
  __builtin_trap();
}

void check(const char* start, size_t size) {
  const char* const at = __asan_region_is_poisoned(start, size);
  if (at == nullptr) return;
  const uint8_t* shadow = shadow_of(at);
  switch (*shadow < 8 ? shadow[1] : *shadow) {
    case heap: fail("heap-buffer-overflow");
    case freed: fail("heap-use-after-free");
    case global: fail("global-buffer-overflow");
    case ended: fail("stack-use-after-scope");
    default: fail("stack-buffer-overflow");
  }
}

Block& block_of(char* memory) { return reinterpret_cast<Block*>(memory)[-1]; }

int checked_print(char* to, size_t room, const char* format, va_list values) {
  const int length = vsnprintf(to, room, format, values);
  if (length >= 0) check(to, size_t(length) < room ? length + 1 : room);
  return length;
}

void release(char* memory, Maker maker) {
  static char* held[most_held_blocks];
  static size_t oldest = 0;
  static size_t count = 0;
  static size_t bytes = 0;
  if (memory == nullptr) return;
  if (*shadow_of(memory - 1) != heap || *shadow_of(memory) == freed) fail("attempting free");
  if (block_of(memory).maker != maker) fail("alloc-dealloc-mismatch");
  allow(memory, 0, block_of(memory).size, freed);
  held[(oldest + count++) % most_held_blocks] = memory;
  for (bytes += block_of(memory).size; count == most_held_blocks || bytes > most_held_bytes;
       --count) {
    const Block block = block_of(held[oldest++ % most_held_blocks]);
    bytes -= block.size;
    __real_free(block.start);
  }
}

}  // namespace

extern "C" {

void __asan_init() {
  uintptr_t& start = __asan_shadow_memory_dynamic_address;
  if (start == 0) start = __builtin_wasm_memory_grow(0, shadow_bytes / page_bytes) * page_bytes;
}

/// The first byte that may not be used, if any.
const char* __asan_region_is_poisoned(const char* start, size_t size) {
  __asan_init();
  for (const char* at = start; at < start + size; ++at) {
    const uint8_t shadow = *shadow_of(at);
    if (shadow == 0) at += 7 - uintptr_t(at) % 8;
    if (shadow != 0 && (shadow >= 8 || uintptr_t(at) % 8 >= shadow)) return at;
  }
  return nullptr;
}

void* __wrap_aligned_alloc(size_t alignment, size_t size) {
  __asan_init();
  const size_t front = rounded(alignment);
  const size_t whole = rounded(size) + fence_bytes;
  if (size > 8 * shadow_bytes) return nullptr;
  auto* const start = static_cast<char*>(__real_aligned_alloc(alignment, front + whole));
  if (start == nullptr) return nullptr;
  allow(start, 0, front, heap);
  allow(start + front, size, whole, heap);
  block_of(start + front) = {start, size, Maker::malloc};
  return start + front;
}

void __wrap_free(char* memory) { release(memory, Maker::malloc); }

void* __wrap_malloc(size_t size) { return __wrap_aligned_alloc(16, size); }

void* __wrap_calloc(size_t count, size_t size) {
  void* const memory = __builtin_mul_overflow(count, size, &size) ? nullptr : __wrap_malloc(size);
  return memory != nullptr ? memset(memory, 0, size) : nullptr;
}

void* __wrap_realloc(char* old, size_t size) {
  void* const memory = __wrap_malloc(size);
  if (memory == nullptr || old == nullptr) return memory;
  memcpy(memory, old, size < block_of(old).size ? size : block_of(old).size);
  __wrap_free(old);
  return memory;
}

int __wrap_posix_memalign(void** memory, size_t alignment, size_t size) {
  return (*memory = __wrap_aligned_alloc(alignment < 16 ? 16 : alignment, size)) == nullptr ? 1 : 0;
}

void* __asan_memset(char* to, int value, size_t size) {
  check(to, size);
  return memset(to, value, size);
}

void* __asan_memmove(char* to, const char* from, size_t size) {
  check(from, size);
  check(to, size);
  return memmove(to, from, size);
}

void* __asan_memcpy(char* to, const char* from, size_t size) {
  return __asan_memmove(to, from, size);
}

// The C library is compiled without checks, so its functions on text get them here.
size_t __wrap_strlen(const char* text) {
  const size_t length = __real_strlen(text);
  check(text, length + 1);
  return length;
}

char* __wrap_strcpy(char* to, const char* from) {
  return static_cast<char*>(__asan_memmove(to, from, __wrap_strlen(from) + 1));
}

char* __wrap_strncpy(char* to, const char* from, size_t size) {
  const size_t length = strnlen(from, size);
  __asan_memset(to + length, 0, size - length);
  return static_cast<char*>(__asan_memmove(to, from, length));
}

char* __wrap_strncat(char* to, const char* from, size_t most) {
  const size_t length = strnlen(from, most);
  char* const end = to + __wrap_strlen(to);
  __asan_memmove(end, from, length);
  __asan_memset(end + length, 0, 1);
  return to;
}

char* __wrap_strcat(char* to, const char* from) {
  return __wrap_strncat(to, from, __wrap_strlen(from));
}

int __wrap_memcmp(const char* a, const char* b, size_t size) {
  check(a, size);
  check(b, size);
  return __real_memcmp(a, b, size);
}

int __wrap_strcmp(const char* a, const char* b) {
  size_t same = 0;
  while (a[same] != 0 && a[same] == b[same]) ++same;
  return __wrap_memcmp(a, b, same + 1);
}

int __wrap_snprintf(char* to, size_t room, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = checked_print(to, room, format, values);
  va_end(values);
  return length;
}

int __wrap_sprintf(char* to, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = checked_print(to, 8 * shadow_bytes, format, values);
  va_end(values);
  return length;
}

// The length that stands before an array of objects.
size_t __asan_load_cxx_array_cookie(const size_t* cookie) { return *cookie; }

// For a variable whose size is not fixed, as its scope ends and starts.
void __asan_poison_stack_memory(char* start, size_t size) { allow(start, 0, size, ended); }
void __asan_unpoison_stack_memory(char* start, size_t size) { allow(start, size, size, ended); }

void __asan_register_globals(const Global* all, size_t count) {
  for (; count > 0; --count, ++all) allow(all->start, all->size, all->size_with_fence, global);
}

// For an array whose length is a variable.
void __asan_alloca_poison(char* start, size_t size) {
  allow(start - fence_bytes, 0, fence_bytes, stack);
  allow(start, size, rounded(size) + fence_bytes, stack);
}

void __asan_allocas_unpoison(const char* low, const char* high) {
  if (low != nullptr && low < high) memset(shadow_of(low), 0, (high - low) / 8);
}

#define ACCESS(name, size, ...)                                            \
  void __asan_report_load##name(char* at __VA_ARGS__) { check(at, size); } \
  void __asan_report_store##name(char* at __VA_ARGS__) { check(at, size); }
#define SHADOW(value) \
  void __asan_set_shadow_##value(char* shadow, size_t size) { memset(shadow, 0x##value, size); }

// clang-format off
ACCESS(1, 1) ACCESS(2, 2) ACCESS(4, 4) ACCESS(8, 8) ACCESS(16, 16) ACCESS(_n, size, , size_t size)
SHADOW(00) SHADOW(f1) SHADOW(f2) SHADOW(f3) SHADOW(f5) SHADOW(f8)

// These need no work. As in the command, a container's spare room has no fence.
void __asan_version_mismatch_check_v8() {}
// clang-format on
void __asan_handle_no_return() {}
void __asan_poison_cxx_array_cookie(void* /*cookie*/) {}
void __asan_unregister_globals(void* /*all*/, size_t /*count*/) {}
void __asan_before_dynamic_init(void* /*file*/) {}
void __asan_after_dynamic_init() {}
// NOLINTBEGIN(readability-named-parameter)
void __sanitizer_annotate_contiguous_container(void*, void*, void*, void*) {}
void __sanitizer_annotate_double_ended_contiguous_container(void*, void*, void*, void*, void*,
                                                            void*) {}
// NOLINTEND(readability-named-parameter)
}

namespace {

void* made_by(Maker maker, size_t size) {
  auto* const memory = static_cast<char*>(__wrap_malloc(size));
  if (memory != nullptr) block_of(memory).maker = maker;
  return memory;
}

void* surely(void* memory) {
  if (memory != nullptr) return memory;
  if (const std::new_handler handler = std::get_new_handler()) handler();
  abort();
}

}  // namespace

// They are weak, since a solution may have its own. The library's other forms call these.
// clang-format off
#define OPERATORS(brackets, maker)                                                                 \
  [[gnu::weak]] void* operator new brackets(size_t size) { return surely(made_by(maker, size)); }  \
  [[gnu::weak]] void* operator new brackets(size_t size, const std::nothrow_t&) noexcept {         \
    return made_by(maker, size);                                                                   \
  }                                                                                                \
  [[gnu::weak]] void operator delete brackets(void* memory) noexcept {                             \
    release(static_cast<char*>(memory), maker);                                                    \
  }
OPERATORS(, Maker::one)
OPERATORS([], Maker::array)
// clang-format on
