#include "judge/stock.hpp"

#include <cstdint>
#include <map>
#include <mutex>
#include <tuple>

namespace chessboard::judge {
namespace {

struct Stock {
  std::once_flag once;
  std::vector<Board> boards;
  std::vector<Trial> trials;
};

Stock& stock_for(BoardList list, Form form, Sizes sizes, Seed seed) {
  using Key = std::tuple<std::uintptr_t, Form, std::size_t, std::size_t, Seed>;
  static std::mutex mutex;
  static auto& known = *new std::map<Key, Stock>;  // To free it would only delay the exit.
  const std::scoped_lock lock(mutex);
  return known[{reinterpret_cast<std::uintptr_t>(list), form, sizes.smallest, sizes.largest, seed}];
}

}  // namespace

const std::vector<Trial>& trials_of(BoardList list, Form form, Sizes sizes, Seed seed) {
  Stock& stock = stock_for(list, form, sizes, seed);
  std::call_once(stock.once, [&] {
    stock.boards = list(form, sizes, seed);
    stock.trials = std::vector<Trial>(stock.boards.begin(), stock.boards.end());
  });
  return stock.trials;
}

}  // namespace chessboard::judge
