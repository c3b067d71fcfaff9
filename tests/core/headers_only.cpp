// Built with no library, no exceptions and no RTTI.
#include <chessboard/chessboard.hpp>

#include <array>
#include <cstdlib>
#include <string_view>

// NOLINTBEGIN(*-c-arrays)
constexpr int numbers[3][3] = {{0, 1, 1}, {1, 0, 0}, {1, 0, 0}};
constexpr char strings[3][4] = {"011", "100", "100"};
constexpr char letters[2][3] = {"BW", "WB"};
// NOLINTEND(*-c-arrays)
constexpr std::array<std::array<char, 4>, 3> padded = {{{"011"}, {"100"}, {"100"}}};
constexpr std::array<std::array<char, 2>, 2> raw = {{{1, 0}, {0, 1}}};
constexpr std::array<unsigned char, 6> mask = {0, 255, 7, 255, 0, 7};

static_assert(chessboard::count_moves(numbers) == 2);
static_assert(chessboard::count_moves(strings) == 2);
static_assert(chessboard::count_moves(letters) == 0);
static_assert(chessboard::count_moves(padded) == 2);
static_assert(chessboard::count_moves(raw) == 0);
static_assert(chessboard::count_moves(chessboard::rows_of(mask.data(), 2, 2, 3)) == 0);
static_assert(chessboard::count_moves(std::array<std::string_view, 2>{"10", "10"}) == -1);
static_assert(CHESSBOARD_VERSION >= 100);

int main() { return chessboard::count_moves(numbers) == 2 ? EXIT_SUCCESS : EXIT_FAILURE; }
