#include "run/solution.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "languages/source.hpp"
#include "languages/syntax.hpp"

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;
using judge::Form;

constexpr std::uintmax_t max_notebook_bytes = 128 << 20;  // It holds its pictures too.

std::string start_of(const fs::path& path, std::size_t bytes) {
  std::string text(bytes, '\0');
  std::ifstream file(path, std::ios::binary);
  text.resize(static_cast<std::size_t>(file.read(text.data(), std::ssize(text)).gcount()));
  return text;
}

bool has_run_bit(const fs::path& path) {
  return fs::is_regular_file(path) &&
         (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

/// The language of a file that is run as it is. Its `version` names a script's interpreter.
Language any_language(const fs::path& path) {
  Language language{.as_program = {.run = {"{file}"}}};
  std::istringstream start(start_of(path, 256));
  std::string line;
  if (!std::getline(start, line) || !line.starts_with("#!")) return language;
  std::istringstream words(line.substr(2));
  std::string program;
  while (words >> program && (program.ends_with("/env") || program.starts_with('-'))) continue;
  language.version = {program};
  return language;
}

}  // namespace

Solution read_solution(const std::string& name, std::optional<Form> asked) {
  if (access(name.c_str(), R_OK) != 0)
    throw std::system_error(errno, std::generic_category(), name);
  const fs::path path = fs::canonical(fs::absolute(name).parent_path()) / fs::path(name).filename();
  const Language* const language = languages::language_of(name);
  if (language == nullptr && has_run_bit(path)) {
    return {{.name = name}, path, any_language(path), {asked.value_or(Form::program)}};
  }
  if (language == nullptr) {
    throw std::runtime_error(
        languages::extension_of(name) == ".zip"
            ? fmt::format("{0} is a zip; for a class, run: chessboard grade {0} --output DIR", name)
            : fmt::format("{} is in an unsupported language; the judge compiles {}\nIn any other "
                          "language, give a whole program that reads a board from standard input, "
                          "and set its run bit (chmod +x).",
                          name, languages::known_extensions()));
  }
  const bool is_notebook = languages::extension_of(name) == ".ipynb";
  std::string code = start_of(
      path, is_notebook ? std::min(fs::file_size(path), max_notebook_bytes) : max_code_bytes + 1);
  if (is_notebook) code = languages::code_of_notebook(code);
  if (code.size() > max_code_bytes) {
    throw std::runtime_error(
        fmt::format("{}: a solution may have at most {} MiB", name, max_code_bytes >> 20));
  }
  if (code.find('\0') != std::string::npos) {
    throw std::runtime_error(name + ": this is not source code in UTF-8; save it in that encoding");
  }
  judge::SourceFile source =
      languages::source_of(name, languages::plain_code(std::move(code)), *language, !asked);
  std::vector forms = {Form::function, Form::program};
  const Words words = languages::words_in(source.code, *language);
  if (!languages::has_word(words, language->function)) std::swap(forms[0], forms[1]);
  if (asked) forms = {*asked};
  return {std::move(source), path, *language, forms, words};
}

bool is_program(const fs::path& path) {
  if (!has_run_bit(path)) return false;
  const std::string start = start_of(path, 4);
  // The last two are Mach-O's, for one processor and for several.
  return start.starts_with("#!") || start == "\177ELF" || start == "\xCF\xFA\xED\xFE" ||
         (start == "\xCA\xFE\xBA\xBE" && path.extension() != ".class");
}

}  // namespace chessboard::run
