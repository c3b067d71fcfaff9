#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/interrupt.hpp"

namespace chessboard::cli {

/// A file that appears whole, on `commit`, or not at all.
class OutputFile {
 public:
  explicit OutputFile(std::string name);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  DeferInterrupts defer_;
  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  // Empty for a device, pipe or descriptor: no draft is made.
  std::FILE* file_ = nullptr;
};

/// A new folder that appears whole, on `commit`, or not at all.
class OutputFolder {
 public:
  explicit OutputFolder(const std::filesystem::path& target);
  ~OutputFolder();
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;

  void write(const std::filesystem::path& relative, std::string_view bytes);
  void commit();

 private:
  void require(const std::error_code& error) const;

  DeferInterrupts defer_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
};

}  // namespace chessboard::cli
