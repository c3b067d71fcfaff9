// The board 0110/0110/1001/1001 as real tools write it, from the folder CHESSBOARD_SHARED.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "picture/files.hpp"
#include "picture/grid.hpp"
#include "tests/text/reading.hpp"

namespace chessboard::text {
namespace {

constexpr auto sample_board = "0110/0110/1001/1001";

class Samples : public testing::Test {
 protected:
  void SetUp() override {
    const char* const shared = std::getenv("CHESSBOARD_SHARED");
    if (shared == nullptr) GTEST_SKIP() << "CHESSBOARD_SHARED does not name a folder of samples";
    root_ = std::filesystem::path(shared) / "boards";
  }

  /// Each file's name and bytes.
  std::map<std::string, std::string> files_in(const char* folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(root_ / folder)) {
      std::ostringstream bytes;
      bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      files[entry.path().filename()] = bytes.str();
    }
    EXPECT_FALSE(files.empty());
    return files;
  }

  /// Only "line:column: message", with no board before it.
  static bool is_refusal(const std::string& result) { return result.find(':') < result.find(' '); }

 private:
  std::filesystem::path root_;
};

TEST_F(Samples, EveryCommonFormGivesTheCells) {
  for (const auto& [name, text] : files_in("read")) {
    EXPECT_EQ(outcome(text, Shape{}, pack_rows_vector), sample_board) << name;
  }
}

TEST_F(Samples, RareFormsAreNeverMisread) {
  for (const auto& [name, text] : files_in("read-or-refuse")) {
    const std::string result = outcome(text, Shape{}, pack_rows_vector);
    EXPECT_TRUE(result == sample_board || is_refusal(result)) << name << ": " << result;
  }
}

TEST_F(Samples, TextWithNoWholeBoardIsRefused) {
  for (const auto& [name, text] : files_in("refuse")) {
    EXPECT_TRUE(is_refusal(outcome(text, Shape{}, pack_rows_vector))) << name;
  }
}

TEST_F(Samples, PicturesGiveTheCells) {
  for (const auto& [name, bytes] : files_in("pictures")) {
    Source source(bytes);
    const std::size_t cell = name.find("32px") == std::string::npos ? 1 : 32;
    EXPECT_EQ(text_of(picture::read_squares(picture::read_png(source), cell).board), sample_board)
        << name;
  }
}

}  // namespace
}  // namespace chessboard::text
