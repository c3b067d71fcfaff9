#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "generate/distinct.hpp"
#include "generate/problem.hpp"
#include "languages/language.hpp"

namespace chessboard::cli {
namespace {

/// What must stand above each board for a reader to know where it ends.
std::string size_line(const GenerateOptions& options) {
  const auto [rows, columns] = options.recipe.size;
  const auto [style, code_jam] = options.style;
  if (code_jam) return fmt::format("{}\n", rows / 2);
  if (style == format::Format::json || (options.count == 1 && rows == columns)) return "";
  return fmt::format("{}{}{}\n", rows, style == format::Format::csv ? ',' : ' ', columns);
}

void write_boards(const GenerateOptions& options) {
  const auto [rows, columns] = options.recipe.size;
  if (rows == 0)
    throw std::runtime_error("generate needs --size, such as --size 8, or --suite or --starter");
  if (options.style.code_jam && (rows != columns || rows % 2 != 0)) {
    throw std::runtime_error("Code Jam's boards are square with an even side, such as --size 4");
  }
  generate::require_possible(options.recipe);
  std::optional<generate::DistinctBoards> distinct;
  if (options.distinct) distinct.emplace(options.recipe, options.count);
  generate::Random random(options.seed.value_or(0));
  write_file(options.output, [&](const format::Write& write) {
    format::BoardWriter writer(options.style.format, write);
    if (options.style.code_jam) write(fmt::format("{}\n", options.count));
    for (std::uint64_t k = 0; k < options.count; ++k) {
      write(size_line(options));
      if (distinct) {
        send(distinct->next(random), writer);
      } else {
        generate::write_board(options.recipe, random, writer);
      }
    }
  });
}

void write_package(const std::string& target, std::optional<std::uint64_t> given_seed) {
  const std::uint64_t seed = given_seed.value_or(generate::drawn_seed());
  OutputFolder folder(target);
  folder.write(generate::package_data(seed));
  // A teacher's own package gets only the data: ours would not fit their statement.
  const auto texts = generate::package_texts();
  const auto taken = std::ranges::find_if(
      texts, [&](const auto& file) { return is_taken(folder.entry_of(file.first)); });
  if (taken == texts.end()) folder.write(texts);
  folder.commit();
  if (taken != texts.end()) {
    note(folder.entry_of(taken->first).string() + " already exists, so only the data was written");
  }
  if (!given_seed) note(fmt::format("to make the same data again, add --seed {}", seed));
}

void write_starter(const std::string& name) {
  const languages::Language* language = languages::language_of(name);
  if (language == nullptr) {
    throw std::runtime_error(fmt::format("{} names no language; end the file's name with one of {}",
                                         name, languages::known_extensions()));
  }
  write_new_file(name,
                 generate::statement_as_comment(language->comment) + '\n' + language->starter());
}

}  // namespace

Status run(const GenerateOptions& options) {
  if (options.suite) {
    write_package(*options.suite, options.seed);
  } else if (options.starter) {
    write_starter(*options.starter);
  } else {
    write_boards(options);
  }
  return Status::success;
}

}  // namespace chessboard::cli
