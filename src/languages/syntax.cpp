#include "languages/syntax.hpp"

#include <fmt/format.h>
#include <tree_sitter/api.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <stdexcept>

namespace chessboard::languages {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

Owned<TSTree> parsed(std::string_view code, const Language& language) {
  const Owned<TSParser> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), language.grammar);
  return {ts_parser_parse_string(parser.get(), nullptr, code.data(),
                                 static_cast<std::uint32_t>(code.size())),
          ts_tree_delete};
}

/// It takes far longer to build than to run, so it is kept.
const TSQuery* query_of(const Language& language) {
  static std::mutex mutex;
  static std::map<std::string_view, Owned<TSQuery>> known;
  const std::scoped_lock lock(mutex);
  if (known.contains(language.name)) return known.at(language.name).get();
  const std::string& text = language.query;
  std::uint32_t place = 0;
  TSQueryError error{};
  TSQuery* const query = ts_query_new(language.grammar, text.data(),
                                      static_cast<std::uint32_t>(text.size()), &place, &error);
  if (query == nullptr) {
    throw std::logic_error(
        fmt::format("the query for {} is wrong at: {:.60}", language.name, text.substr(place)));
  }
  known.try_emplace(language.name, query, ts_query_delete);
  return query;
}

/// Text that the parser could not place is an extra too.
bool is_comment(TSNode node) { return ts_node_is_extra(node) && !ts_node_is_error(node); }

Node node_of(TSNode node, std::string_view code) {
  const std::size_t begin = ts_node_start_byte(node);
  const std::size_t end = ts_node_end_byte(node);
  const TSPoint first = ts_node_start_point(node);
  const TSPoint last = ts_node_end_point(node);
  const bool takes_line_end = last.column == 0 && last.row > first.row;
  return {begin,
          end,
          {first.row + 1, last.row + (takes_line_end ? 0 : 1)},
          ts_node_type(node),
          code.substr(begin, end - begin)};
}

std::string_view name_in(const TSQuery* query, std::uint32_t id, auto look_up) {
  std::uint32_t length = 0;
  const char* const name = look_up(query, id, &length);
  return {name, length};
}

/// tree-sitter leaves predicates to its callers. Ours are (#any-of? @node TEXT...) and
/// (#kind? @node KIND...), and each with not- before its name.
bool meets_predicates(const Match& match, const TSQuery* query, std::uint32_t pattern) {
  std::uint32_t count = 0;
  const TSQueryPredicateStep* const steps = ts_query_predicates_for_pattern(query, pattern, &count);
  std::vector<std::string_view> words;
  for (const auto [type, id] : std::span(steps, count)) {
    if (type != TSQueryPredicateStepTypeDone) {
      const bool is_capture = type == TSQueryPredicateStepTypeCapture;
      words.push_back(name_in(
          query, id, is_capture ? ts_query_capture_name_for_id : ts_query_string_value_for_id));
      continue;
    }
    const Node& node = match.at(words[1]);
    const std::string_view actual = words[0].ends_with("kind?") ? node.kind : node.text;
    const bool is_listed = std::count(words.begin() + 2, words.end(), actual) > 0;
    if (is_listed == words[0].starts_with("not-")) return false;
    words.clear();
  }
  return true;
}

/// Visits each word, with its depth.
void walk(const TSTree& tree, auto visit) {
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(&tree));
  const Owned<TSTreeCursor> owner(&cursor, ts_tree_cursor_delete);
  for (std::uint32_t depth = 0;;) {
    if (const TSNode node = ts_tree_cursor_current_node(&cursor); !is_comment(node)) {
      if (ts_tree_cursor_goto_first_child(&cursor)) {
        ++depth;
        continue;
      }
      if (depth > 0) visit(node, depth);
    }
    for (; !ts_tree_cursor_goto_next_sibling(&cursor); --depth) {
      if (!ts_tree_cursor_goto_parent(&cursor)) return;
    }
  }
}

bool comes_before(const Node& a, const Node& b) {
  return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
}

}  // namespace

Syntax::Syntax(std::string_view code, const Language& language) {
  const Owned<TSTree> tree = parsed(code, language);
  const TSQuery* const query = query_of(language);
  const Owned<TSQueryCursor> cursor(ts_query_cursor_new(), ts_query_cursor_delete);
  ts_query_cursor_exec(cursor.get(), query, ts_tree_root_node(tree.get()));
  for (TSQueryMatch found; ts_query_cursor_next_match(cursor.get(), &found);) {
    Match match;
    bool has_comment = false;
    for (const auto& [node, id] : std::span(found.captures, found.capture_count)) {
      match[name_in(query, id, ts_query_capture_name_for_id)] = node_of(node, code);
      has_comment = has_comment || is_comment(node);
    }
    if (has_comment || !meets_predicates(match, query, found.pattern_index)) continue;
    for (const auto& [name, node] : match) captures_[name].push_back(node);
    if (match.size() > 1) matches_.push_back(std::move(match));
  }
  for (auto& [name, nodes] : captures_) {
    std::sort(nodes.begin(), nodes.end(), comes_before);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  }
}

const Nodes& Syntax::all(std::string_view capture) const {
  static const Nodes empty;
  return captures_.contains(capture) ? captures_.at(capture) : empty;
}

bool Syntax::is(std::string_view capture, const Node& node) const {
  return std::binary_search(all(capture).begin(), all(capture).end(), node, comes_before);
}

void prepare_query(const Language& language) {
  if (language.grammar != nullptr) query_of(language);
}

Words words_in(std::string_view code, const Language& language) {
  Words words;
  walk(*parsed(code, language),
       [&](TSNode leaf, std::uint32_t) { words.emplace_back(node_of(leaf, code).text); });
  return words;
}

/// With the depths, the words also show a block that only an indent ends.
Shape shape_of(std::string_view code, const Language& language) {
  const Owned<TSTree> tree = parsed(code, language);
  std::string all;
  walk(*tree, [&](TSNode leaf, std::uint32_t depth) {
    const std::string_view word = node_of(leaf, code).text;
    all += fmt::format("{} {}\n", depth, word.substr(0, word.find_last_not_of(" \t\n") + 1));
  });
  return {std::hash<std::string>()(all), ts_node_has_error(ts_tree_root_node(tree.get()))};
}

bool has_word(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

void rewrite(std::string& code, const Language& language, std::string_view capture,
             const std::function<std::string(std::string_view text)>& change) {
  const std::string old = code;
  Nodes nodes = Syntax(old, language).all(capture);
  std::reverse(nodes.begin(), nodes.end());  // So that no change moves a later one's place.
  for (const Node& node : nodes) code.replace(node.begin, node.text.size(), change(node.text));
}

}  // namespace chessboard::languages
