#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "format/prose.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"

namespace chessboard::languages {
namespace {

constexpr auto packages = std::to_array<std::string_view>(
    {"bufio",   "bytes",   "cmp",     "container/heap", "container/list", "errors",
     "fmt",     "maps",    "math",    "math/big",       "math/bits",      "math/rand",
     "os",      "reflect", "runtime", "runtime/debug",  "slices",         "sort",
     "strconv", "strings", "time",    "unicode"});

/// `min` or `max`, which are built in only from Go 1.21.
constexpr std::string_view extreme = R"(
func {}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
	~uintptr | ~float32 | ~float64 | ~string](best T, others ...T) T {{
	for _, other := range others {{
		if other {} best || other != other {{
			best = other
		}}
	}}
	return best
}}
)";

/// Where the package's name ends. Only comments can stand before its clause.
std::size_t end_of_package_clause(std::string_view code) {
  constexpr std::string_view space = " \t\n";
  std::size_t at = code.find_first_not_of(space);
  while (at < code.size() && code[at] == '/') {
    const std::string_view close = code.substr(at).starts_with("//") ? "\n" : "*/";
    at = std::min(code.find(close, at + 2), code.size()) + close.size();
    at = code.find_first_not_of(space, at);
  }
  const std::size_t name = code.find_first_not_of(space, code.find_first_of(space, at));
  return std::min(code.find_first_of(" \t\n;/", name), code.size());
}

void supply_go(Files& files, const std::string& messages) {
  std::string& code = files.at("solution.go");
  const auto lacks = [&](std::string_view name) {
    return mentions(messages, {fmt::format(": undefined: {}\n", name)});
  };
  if (mentions(messages, {"expected 'package'"})) code.insert(0, "package main; /*line :1:1*/");
  if (mentions(messages, {"found packages "})) {
    const std::size_t end = end_of_package_clause(code);
    const std::size_t begin = code.find_last_of(" \t\n", end - 1) + 1;
    code.replace(begin, end - begin, "main");
  }
  if (mentions(messages, {": main redeclared"})) {
    format::replace_all(code, "func main(", "func _   (");
  }
  for (const std::string_view path : packages) {
    const std::string_view name = path.substr(path.find('/') + 1);
    if (lacks(name) && mentions(code, {fmt::format("{}.", name)})) {
      code.insert(end_of_package_clause(code), fmt::format("; import \"{}\"", path));
    }
  }
  if (lacks("min")) files.at("supplied.go") += fmt::format(extreme, "min", '<');
  if (lacks("max")) files.at("supplied.go") += fmt::format(extreme, "max", '>');
}

std::string tidy_go(std::string messages) {
  format::replace_all(messages, "# command-line-arguments\n", "");
  Words kept;
  for (const std::string& line : lines_of(messages)) {
    const bool is_ours = mentions(line, {"driver.go:", "supplied.go:"});
    const bool is_frame =
        line.starts_with('\t') && mentions(line, {".go:", ".s:"}) && !mentions(line, {": "});
    if (is_frame && !mentions(line, {"solution.go:"}) && !kept.empty()) {
      kept.pop_back();  // A frame is two lines: the function, then its place.
    } else if (!is_ours) {
      kept.push_back(line);
    } else if (line.starts_with("./")) {
      // An error in our call is about the learner's function, so its words are kept.
      kept.push_back("solution.go:" + line.substr(line.find(": ") + 1));
    }
  }
  return fmt::to_string(fmt::join(kept, ""));
}

}  // namespace

Language go_language() {
  // With -e, the compiler lists every missing name, and not only ten.
  const Words program = {"go",     "build",       "-gcflags=-e", "-o",
                         "driver", "supplied.go", "solution.go"};
  Words function = program;
  function.insert(function.end() - 1, "driver.go");
  // Those that came with Go 1.21 are left out. They are small.
  Words warm_up = {"go", "build"};
  for (const std::string_view path : packages) {
    if (path != "cmp" && path != "maps" && path != "slices") warm_up.emplace_back(path);
  }
  return {
      .name = "Go",
      .extensions = {".go"},
      .package = "golang-go",
      .version = {"go", "version"},
      .print_folders = {"go", "env", "GOROOT"},
      .as_function = {function, {"./driver"}},
      .as_program = {program, {"./driver"}},
      .shared = {.make = warm_up, .copied = "cache"},
      .environment = {"CGO_ENABLED=0", "GOCACHE={here}/cache", "GOTOOLCHAIN=local", "GOPROXY=off"},
      .supply = supply_go,
      .tidy = tidy_go,
      .libraries = {{{"package cmp is not in", "package maps is not in",
                      "package slices is not in"},
                     "install golang-go 1.21 or later"},
                    {{"package github.com/emirpasic/gods"},
                     "the judge cannot add Go's modules, so leave out gods"}},
      .absent_signs = {"undefined: movesToChessboard"},
      .needs_main = true,
      .crashes = {{R"(panic: (?:runtime error: )?(.+))", "a panic: $1"},
                  {"fatal error: (.+)", "a fatal error: $1"}},
      .marks = {"defer judgeEnd({line}); return", "judgeMinusOne({line})"}};
}

}  // namespace chessboard::languages
