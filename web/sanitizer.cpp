// The runtime of AddressSanitizer, which the page's Clang lacks. Each 8 bytes of memory have a
// shadow byte: 0 if all may be used, 1 to 7 if only so many, or the reason why none may.
// Clang writes the checks, and the fences on the stack. This file is compiled without them.
#include <cstdint>
#include <cstdio>
#include <cstring>

enum Reason : uint8_t { heap = 0xFA, freed = 0xFD, global = 0xF9, ended = 0xF8, stack = 0xF2 };

constexpr size_t page_bytes = 1 << 16;
constexpr size_t shadow_bytes = 80 << 20;  // An eighth of the memory that entry.cpp allows.
constexpr size_t fence_bytes = 32;
// A block is used again only after so many others, or so many bytes, were freed.
constexpr size_t most_held_blocks = 1 << 12;
constexpr size_t most_held_bytes = 32 << 20;

struct Block {
  char* start;
  size_t size;  // What was asked for.
};

struct Global {
  char* start;
  size_t size, size_with_fence, others[5];
};

extern "C" {

uintptr_t __asan_shadow_memory_dynamic_address;
void* __real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void* start);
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

}  // namespace

extern "C" {

void __asan_init() {
  uintptr_t& start = __asan_shadow_memory_dynamic_address;
  if (start == 0) start = __builtin_wasm_memory_grow(0, shadow_bytes / page_bytes) * page_bytes;
}

/// The first byte that may not be used, if any.
const char* __asan_region_is_poisoned(const char* start, size_t size) {
  for (const char* at = start; at != start + size; ++at) {
    const uint8_t shadow = *shadow_of(at);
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
  block_of(start + front) = {start, size};
  return start + front;
}

void __wrap_free(char* memory) {
  static char* held[most_held_blocks];
  static size_t oldest = 0;
  static size_t count = 0;
  static size_t bytes = 0;
  if (memory == nullptr) return;
  if (*shadow_of(memory - 1) != heap || *shadow_of(memory) == freed) fail("attempting free");
  allow(memory, 0, block_of(memory).size, freed);
  held[(oldest + count++) % most_held_blocks] = memory;
  for (bytes += block_of(memory).size; count == most_held_blocks || bytes > most_held_bytes;
       --count) {
    const Block block = block_of(held[oldest++ % most_held_blocks]);
    bytes -= block.size;
    __real_free(block.start);
  }
}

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
void __asan_unregister_globals(void* /*all*/, size_t /*count*/) {}
void __asan_before_dynamic_init(void* /*file*/) {}
void __asan_after_dynamic_init() {}
// NOLINTBEGIN(readability-named-parameter)
void __sanitizer_annotate_contiguous_container(void*, void*, void*, void*) {}
void __sanitizer_annotate_double_ended_contiguous_container(void*, void*, void*, void*, void*,
                                                            void*) {}
// NOLINTEND(readability-named-parameter)
}
