#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/batch.hpp"
#include "judge/source.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

/// One solution under its language's rules. It starts nothing; a host does that:
///
///   compilation.prepare_for(batch);
///   while (auto files = compilation.next()) compilation.take(compile(*files));
///   outcome = compilation.failure() or compilation.finished(run(batch));
class Compilation {
 public:
  struct Result {
    bool succeeded = false;
    std::string messages{};
  };

  Compilation(const Language& language, const judge::SourceFile& source, judge::Form form,
              bool is_only_form);

  /// A batch with probes needs another compile. No batch without them follows it.
  void prepare_for(const judge::Batch& batch);
  /// All the files to compile, in place of any earlier ones. None when that is over.
  [[nodiscard]] std::optional<Files> next() const;
  [[nodiscard]] Words command() const;
  void take(const Result& result);

  [[nodiscard]] const std::optional<judge::Outcome>& failure() const { return failure_; }
  /// NAME=value to set, or NAME to unset, for a run of this batch.
  [[nodiscard]] Words environment_for(const judge::Batch& batch, std::size_t share = 0) const;
  /// With its output tidied, a crash in plain words, and the compiler's warnings.
  [[nodiscard]] judge::Outcome finished(judge::Outcome outcome) const;

 private:
  /// `output` as the learner should see it: with their file's name, and nothing of ours.
  [[nodiscard]] std::string tidy(std::string output) const;
  [[nodiscard]] bool has_word(std::string_view word) const;
  [[nodiscard]] bool is_absent(const std::string& messages) const;

  const Language& language_;
  const judge::SourceFile& source_;
  judge::Form form_;
  bool is_only_form_;
  judge::Probes probes_ = judge::Probes::none;
  Files files_;
  int compiles_ = 0;
  bool is_over_ = false;
  std::optional<judge::Outcome> failure_;
  std::string warnings_;
};

}  // namespace chessboard::languages
