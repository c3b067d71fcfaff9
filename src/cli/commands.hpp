// The subcommands, one to a file. Each returns its exit status, or throws.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/input.hpp"
#include "format/board_writer.hpp"
#include "generate/generate.hpp"
#include "judge/settings.hpp"

namespace chessboard::cli {

enum class Status { success = 0, rejected = 1, failure = 2 };

/// Runs the subcommand that the arguments name.
Status run_arguments(int argc, const char* const* argv);

struct SolveOptions {
  std::vector<std::string> inputs{"-"};
  bool plan = false;
  bool repair = false;
  bool json = false;
  bool code_jam = false;
  ReadOptions reading;
  std::optional<std::string> restore;
};
Status run(const SolveOptions& options);

struct ExplainOptions {
  std::string input = "-";
  ReadOptions reading;
  std::optional<std::string> svg;
};
Status run(const ExplainOptions& options);

struct VerifyOptions {
  std::string input;
  std::string answers;
  ReadOptions reading;
};
Status run(const VerifyOptions& options);

struct BoardStyle {
  format::Format format = format::Format::json;
  bool code_jam = false;  ///< With Code Jam's counts above the boards.
};

struct GenerateOptions {
  generate::Recipe recipe;
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  bool distinct = false;
  BoardStyle style;
  std::string output = "-";
  std::optional<std::string> suite;
  std::optional<std::string> starter;
};
Status run(const GenerateOptions& options);

/// What `judge` and `grade` share.
struct JudgingOptions {
  std::optional<judge::Form> form;
  bool no_sandbox = false;
  judge::Settings settings;
};

struct JudgeOptions {
  std::string solution;
  std::vector<std::string> boards;  ///< Each is an INPUT.
  ReadOptions reading;
  bool json = false;
  JudgingOptions judging;
};
Status run(const JudgeOptions& options);

struct GradeOptions {
  std::string export_path;
  std::string layout;  ///< Empty if the names are to decide.
  std::string output;
  std::string file_pattern;
  std::string only;
  std::string worksheet;
  std::vector<std::string> templates;
  JudgingOptions judging;
};
Status run(const GradeOptions& options);

struct HandBackOptions {
  std::string folder;
  std::string worksheet;  ///< Empty for the one that was given last.
  bool replaces_grades = false;
};
Status run(const HandBackOptions& options);

}  // namespace chessboard::cli
