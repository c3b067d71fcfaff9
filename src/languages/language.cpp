#include "languages/language.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "format/prose.hpp"

namespace chessboard::languages {

// CMake lists the folders, as LANGUAGE(NAME, {"file", "text"}...).
#define LANGUAGE(name, ...)   \
  Language name##_language(); \
  extern "C" const TSLanguage* tree_sitter_##name();
#include "languages.inc"
#undef LANGUAGE

const std::vector<Language>& all_languages() {
  using Texts = std::vector<std::pair<std::string, std::string_view>>;
  const auto with_files = [](Language language, const TSLanguage* grammar, const Texts& files) {
    language.grammar = grammar;
    for (const auto& [name, text] : files) {
      (name.ends_with(".scm") ? language.query : language.files[name]) += text;
    }
    return language;
  };
  static const std::vector<Language> all = {
#define LANGUAGE(name, ...) with_files(name##_language(), tree_sitter_##name(), {__VA_ARGS__}),
#include "languages.inc"
  };
  return all;
}

std::string extension_of(const std::string& file_name) {
  return format::lower_case(std::filesystem::path(file_name).extension());
}

const Language* language_of(const std::string& file_name) {
  std::string extension = extension_of(file_name);
  if (extension == ".txt") extension = extension_of(std::filesystem::path(file_name).stem());
  if (extension == ".ipynb") extension = ".py";
  for (const Language& language : all_languages()) {
    const Words& own = language.extensions;
    if (std::count(own.begin(), own.end(), extension) > 0) return &language;
  }
  return nullptr;
}

std::string known_extensions() {
  std::string list;
  for (const Language& language : all_languages()) list += ' ' + language.extensions[0];
  return list.substr(1);
}

}  // namespace chessboard::languages
