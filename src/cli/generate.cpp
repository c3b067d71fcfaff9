#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "generate/suite.hpp"

namespace chessboard::cli {
namespace {

/// What must stand above each board for a reader to tell the boards apart.
std::string size_line(const GenerateOptions& options) {
  const auto [rows, columns] = options.recipe.size;
  if (options.code_jam) return fmt::format("{}\n", rows / 2);
  if (options.format == format::Format::json || options.count == 1) return "";
  return fmt::format("{}{}{}\n", rows, options.format == format::Format::csv ? ',' : ' ', columns);
}

void write_boards(const GenerateOptions& options, const format::Write& write) {
  generate::Random random(options.seed);
  format::BoardWriter writer(options.format, write);
  if (options.code_jam) write(fmt::format("{}\n", options.count));
  for (std::uint64_t k = 0; k < options.count; ++k) {
    write(size_line(options));
    generate::write_board(options.recipe, random, writer);
  }
}

void write_suite(const std::filesystem::path& folder) {
  OutputFolder data(folder / "data");
  for (const auto& [path, text] : generate::suite()) data.write(path, text);
  data.commit();
}

}  // namespace

Status run(const GenerateOptions& options) {
  if (options.suite) {
    write_suite(*options.suite);
    return Status::success;
  }
  const auto [rows, columns] = options.recipe.size;
  if (rows == 0) throw std::runtime_error("generate needs --size, such as --size 8, or --suite");
  if (options.code_jam && (rows != columns || rows % 2 != 0)) {
    throw std::runtime_error("Code Jam's boards are square with an even side, such as --size 4");
  }
  generate::require_possible(options.recipe);

  if (!options.output || options.output == "-") {
    write_boards(options, print);
  } else {
    OutputFile file(*options.output);
    write_boards(options, [&](std::string_view text) { file.write(text); });
    file.commit();
  }
  return Status::success;
}

}  // namespace chessboard::cli
