#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "generate/distinct.hpp"
#include "generate/problem.hpp"
#include "generate/suite.hpp"
#include "languages/language.hpp"

namespace chessboard::cli {
namespace {

/// What must stand above each board for a reader to know where it ends.
std::string size_line(const GenerateOptions& options) {
  const auto [rows, columns] = options.recipe.size;
  if (options.code_jam) return fmt::format("{}\n", rows / 2);
  if (options.format == format::Format::json || (options.count == 1 && rows == columns)) return "";
  return fmt::format("{}{}{}\n", rows, options.format == format::Format::csv ? ',' : ' ', columns);
}

void write_boards(const GenerateOptions& options, const format::Write& write) {
  std::optional<generate::DistinctBoards> distinct;
  if (options.distinct) distinct.emplace(options.recipe, options.count);
  generate::Random random(options.seed.value_or(0));
  format::BoardWriter writer(options.format, write);
  if (options.code_jam) write(fmt::format("{}\n", options.count));
  for (std::uint64_t k = 0; k < options.count; ++k) {
    write(size_line(options));
    if (distinct) {
      send(distinct->next(random), writer);
    } else {
      generate::write_board(options.recipe, random, writer);
    }
  }
}

void write_package(const std::filesystem::path& target, std::uint64_t seed) {
  OutputFolder folder(target);
  for (const auto& [path, text] : generate::suite(seed)) folder.write(path, text);
  // A teacher's own package gets only the data: ours would not fit their statement.
  const auto texts = generate::package_texts();
  const auto taken = std::ranges::find_if(
      texts, [&](const auto& file) { return is_taken(folder.entry_of(file.path)); });
  if (taken == texts.end()) {
    for (const auto& [path, text] : texts) folder.write(path, text);
  }
  folder.commit();
  if (taken != texts.end()) {
    report(fmt::format("chessboard: note: {} already exists, so only the data was written",
                       folder.entry_of(taken->path).string()));
  }
}

void write_starter(const std::string& name) {
  const languages::Language* language = languages::language_of(name);
  if (language == nullptr) {
    throw std::runtime_error(fmt::format("{} names no language; end the file's name with one of {}",
                                         name, languages::known_extensions()));
  }
  OutputFile file(name, OutputFile::Existing::refuse);
  file.write(generate::statement_as_comment(language->comment) + '\n' + language->starter());
  file.commit();
}

}  // namespace

Status run(const GenerateOptions& options) {
  if (options.suite) {
    const std::uint64_t seed = options.seed.value_or(generate::drawn_seed());
    write_package(*options.suite, seed);
    if (!options.seed) {
      report(fmt::format("chessboard: note: to make the same data again, add --seed {}", seed));
    }
    return Status::success;
  }
  if (options.starter) {
    write_starter(*options.starter);
    return Status::success;
  }
  const auto [rows, columns] = options.recipe.size;
  if (rows == 0)
    throw std::runtime_error("generate needs --size, such as --size 8, or --suite or --starter");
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
