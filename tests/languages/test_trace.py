"""What the trace shows in each language, held against values that are worked out here."""

import itertools
import re

import pytest
from conftest import only_if_thorough

TINY = ("--sizes", "1")  # Both boards have the answer 0.

# Each has its statements on the same lines.
BRACES = """{top}
{helper} {{
  {number} wrong = 0;
  {number} k = 0;
  while (k < n) {{
    if (line[k] != k % 2) {{
      wrong += 1;
    }}
    k += 1;
  }}
  return wrong;
}}
{outer} {{
  {number} first = cost({row}[0], 3);
  {number} second = cost({row}[1], 3);
  {mark}
  if (first > second) {{
    return first + second;
  }}
  return 9;
}}
{end}"""
PLAIN = {"top": "", "end": "", "number": "int", "row": "board", "mark": "board[2][2] = 7;"}
ALIKE = {extension: BRACES.format(**PLAIN | parts) for extension, parts in {
    "c": {"helper": "int cost(int* line, int n)",
          "outer": "int movesToChessboard(int** board, int size, int* sizes)"},
    "cpp": {"helper": "int cost(const vector<int>& line, int n)",
            "outer": "int movesToChessboard(vector<vector<int>>& board)"},
    "java": {"top": "class Solution {", "end": "}", "helper": "int cost(int[] line, int n)",
             "outer": "int movesToChessboard(int[][] board)"},
    "js": {"number": "let", "helper": "function cost(line, n)",
           "outer": "function movesToChessboard(board)"},
    "ts": {"number": "let", "helper": "function cost(line: number[], n: number): number",
           "outer": "function movesToChessboard(board: number[][]): number"},
    "go": {"number": "var", "helper": "func cost(line []int, n int) int",
           "outer": "func movesToChessboard(board [][]int) int"},
    "rs": {"number": "let mut", "row": "&board",
           "helper": "fn cost(line: &[i32], n: usize) -> i32",
           "outer": "fn moves_to_chessboard(mut board: Vec<Vec<i32>>) -> i32"}}.items()}
ALIKE["go"] = ALIKE["go"].replace("while", "for")
ALIKE["rs"] = ALIKE["rs"].replace("line[k] !=", "line[k] as usize !=")
ALIKE["py"] = re.sub(r"let |[;}]", "", ALIKE["js"]).replace("function", "def").replace(" {", ":")
ROWS = [[1, 1, 1], [0, 1, 1], [1, 0, 0]]


def steps_of_cost(line):
    """Each line that runs, with k and wrong before it."""
    yield from [(3, None, None), (4, None, 0)]
    wrong = 0
    for k, cell in enumerate(line):
        yield from [(5, k, wrong), (6, k, wrong)]
        if cell != k % 2:
            yield 7, k, wrong
            wrong += 1
        yield 9, k, wrong
    yield from [(5, 3, wrong), (11, 3, wrong)]


@pytest.mark.parametrize("extension", ALIKE)
def test_one_solution_has_the_same_lines_calls_and_variables_in_each_language(judge, extension):
    report = judge(f"a.{extension}", ALIKE[extension], "--board", "111/011/100", "--trace",
                   verdict="wrong-answer")
    outer = [[(line, None, None)] for line in range(19)]
    expected = [*outer[14], *steps_of_cost(ROWS[0]), *outer[15], *steps_of_cost(ROWS[1]),
                *outer[16], *outer[17], *outer[18]]
    seen, now = [], {}
    for step in report["steps"]:
        now = (now if 3 < step["line"] < 12 else {}) | step["variables"]
        seen.append((step["line"], *(name in now and int(now[name]) for name in ("k", "wrong"))))
    seen = [tuple(None if part is False else part for part in step) for step in seen]
    seen = [step for step, _ in itertools.groupby(seen)]
    assert (report["actual"], report["line"]) == (3, 18)
    if extension == "rs":
        assert seen == [(line, None, None) for line, _, _ in expected]
        assert report.keys().isdisjoint({"variables", "calls", "changed_board"})
        return
    assert seen == expected
    is_c = extension == "c"  # A pointer has no known size.
    others = {"size": "3"} if is_c else {"board": "[[1, 1, 1], [0, 1, 1], [1, 0, 7]]"}
    assert report["variables"] == {"first": "2", "second": "1", **others}
    assert report["calls"] == [
        {"number": k + 1, "function": "cost", "result": result, "line": 11,
         "arguments": {"n": "3"} | ({} if is_c else {"line": str(ROWS[k])})}
        for k, result in enumerate("21")]
    assert report["changed_board"]


# Each returns 7 at the line with DONE. Code that counts its own runs must not be run to show it.
FORMS = {
    "a.cpp": ("""#include <bits/stdc++.h>
using namespace std;
enum class Side { left, right };
struct Cell { int row, seen : 4; bool is_set; Cell* next; vector<Cell> near; };
struct Counting : vector<int> { int* runs; auto begin() const { return ++*runs, end(); } };
long long total = 5, unused = 6;
int grid[2][2] = {{1, 2}, {3, 4}};
int twice(int x);
template <class T> T& first_of(vector<T>& all) { return all[0]; }
pair<int, int> both(int a) { return {a, -a}; }
int rounded(int a) { return a / 2.0; }
void touch() {}
void pass_on() { return touch(); }
class Solution {
  static const int LIMIT = 1000;
  map<string, set<int>> memo;
  int limit() { return LIMIT; }
 public:
  int movesToChessboard(vector<vector<int>>& board) {
    int n = board.size() + 1, runs = 0;
    constexpr int three = 3;
    vector<int> sized(n);
    int row[n], table[n][n], cube[n][n][n];
    for (auto& part : table) for (int k = 0; k < n; k++) row[k] = part[k] = k;
    function<int(int depth)> down = [&](int d) -> int { return d ? down(d - 1) : three; };
    auto bare = [] { return three; };
    auto [a, b] = both(limit());
    queue<pair<char, bool>> waiting;
    waiting.push({'x', true});
    vector<string> words{"a\\tb"};
    string& gone = words[0];
    words = vector<string>{"new"};
    vector<bool> bits{true, false};
    optional<double> half = 0.5;
    bitset<4> mask(3);
    tuple<unsigned, Side> mixed{-1, Side::right};
    Cell cell{1, 2, true, nullptr, {{3, 4, false, nullptr, {}}}};
    Counting counting;
    counting.runs = &runs;
    auto lazy = views::iota(0, 3) | views::filter([&](int) { return ++runs; });
    this->memo["k"] = {2, 1};
    pass_on();
    switch (first_of(sized)) { case 0: [[fallthrough]]; default: total += grid[0][0]; }
#ifdef LOCAL
    int absent = 0;
#endif
    return runs + down(1) + bare() + rounded(3);  // DONE
  }
};""", {"n": "2", "sized": "[0, 0]", "row": "[0, 1]", "table": "[[0, 1], [0, 1]]", "b": "-1000",
        "waiting": "[('x', true)]", "words": '["new"]', "bits": "[true, false]", "half": "0.5",
        "mask": "0011", "mixed": "(4294967295, 1)", "memo": '{"k": {1, 2}}', "total": "6",
        "cell": "{row: 1, seen: 2, is_set: true, near: [{row: 3, seen: 4, is_set: false, "
                "near: []}]}", "grid": "[[1, 2], [3, 4]]",
        **dict.fromkeys(["unused", "gone", "lazy", "down", "cube", "LIMIT"])},
        {"both": "(1000, -1000)", "rounded": "1", "down": "3", "bare": "3"}),
    "a.c": ("""typedef unsigned long long Mask;
struct Pair { int a, b; };
int counts[2] = {4, 5}, unused, remove;
static Mask all(void) { return -1; }
static struct Pair pair(int counts[]) { return (struct Pair){counts[1], 0}; }
static int* none(void) { return 0; }
int movesToChessboard(int** board, int n, int* sizes) {
  register int k = 0;
  char word[8] = "01", digits[2] = {1, 0};
  double table[n][n + 1];
  _Bool is_set = all() && !none();
  do table[0][k] = k / 2.0; while (++k < 2);
  if (n == 9) goto end;
  struct Pair both = pair(counts);
end:
  return both.a + k + remove;  // DONE
}""", {"k": "2", "word": '"01"', "digits": "[1, 0]", "table": "[[0, 0.5]]", "is_set": "true",
       "counts": "[4, 5]", **dict.fromkeys(["unused", "board", "both"])},
        {"all": "18446744073709551615", "none": ""}),
    "a.java": ("""class Solution {
  static int runs, unused;
  final int base;
  enum Side { LEFT }
  record Point(int x, Side side) {}
  static class Node { int[] cells = {1}; Node next;
    public String toString() { return "" + runs++; } }
  Solution() { super(); base = 2; }
  static int code(char letter) { return letter; }
  static List<Integer> none() { return new ArrayList<>(); }
  int forever() { while (true) { if (base > 0) return base; } }
  public int movesToChessboard(int[][] board) {
    int late, never, chosen;
    final int once;
    if (board.length > 0) late = 4; else late = 5;
    once = forever();
    outer: for (int[] row : board) for (int cell : row) continue outer;
    switch (once) { case 1: int inner = 1; break; default: inner = 2; }
    while ((chosen = none().size()) > 0) never = 1;
    Map<String, Set<Point>> seen = new TreeMap<>(Map.of("k", Set.of(new Point(1, Side.LEFT))));
    Node node = new Node();
    StringBuilder text = new StringBuilder("a\\nb");
    IntBinaryOperator plus = (a, b) -> a + b + once;
    Consumer<Node> link = other -> none().forEach(x -> { other.next = node; });
    link.accept(node);
    Object any = code('a');
    if (!(any instanceof Integer number)) return 0;
    return runs + late + chosen + plus.applyAsInt(number, -96);  // DONE
  }
}""", {"late": "4", "once": "2", "chosen": "0", "seen": '{"k": {Point{x: 1, side: LEFT}}}',
       "node": "Node{cells: [1], next: null}", "text": '"a\\nb"', "runs": "0",
       **dict.fromkeys(["never", "unused", "plus"])}, {"code": "97", "plus": "3", "link": ""}),
    "a.js": ("""let runs = 0, unused = 1
class Box { size = 2; get sly() { return runs++ } toString() { return runs++ } }
function* numbers(limit) { for (let k = 0; k < limit; k++) yield k }
const half = x => x / 2
function start() { sloppy = 1 }
class Solution {
  movesToChessboard(board, ...rest) {
    start()
    this.total = 3
    const [[cell], second = null] = board, { length: size } = board
    for (var k = 0; k < 2; k++) if (k) continue
    else sloppy++
    const box = new Box(), lazy = numbers(2), self = { get x() { return runs++ } }
    self.self = [self.y, 1n, "a\\tb"]
    const seen = new Map([["k", new Set([1])]]), bytes = new Uint8Array(2)
    { const early = () => size; early() }
    switch (size) { case 1: let inner = [...lazy]; default: }
    return runs + half(14)  // DONE
  }
}""", {"sloppy": "2", "this": "Solution{total: 3}", "second": "null", "size": "1", "k": "2",
       "box": "Box{size: 2}", "self": '{self: [undefined, 1n, "a\\tb"]}', "rest": "[]",
       "seen": '{"k": {1}}', "bytes": "[0, 0]", "runs": "0",
       **dict.fromkeys(["unused", "lazy", "half", "inner"])}, {"half": "7", "early": "1"}),
    "a.go": ("""var runs, unused int
type node struct { cells [2]int8; next *node }
func (n node) String() string { runs++; return "" }
func split(n int) (half int, isOdd bool) { half, isOdd = n / 2, n % 2 == 1; return }
func least[T int | uint](a, _ T) T { return a }
func safely() { defer func() { recover() }(); panic("no") }
func movesToChessboard(board [][]int) int {
  seen := map[string]bool{"b": true, "a": false}
  head := &node{next: &node{}}
  var down func(depth int) int
  down = func(d int) int { if d == 0 { return 4 } else if d > 5 { return 0 }; return down(d - 1) }
  done := make(chan int)
  go func() { done <- least(3, 4) }()
  half, _ := split(<-done)
  safely()
outer:
  for _, row := range board { for range row { continue outer } }
  switch kind := len(seen); kind { case 2: fallthrough; default: head.cells[0]-- }
  return runs + down(0) + half + 2  // DONE
}""", {"seen": '{"a": false, "b": true}', "half": "1", "runs": "0",
       "head": "node{cells: [-1, 0], next: node{cells: [0, 0], next: nil}}",
       **dict.fromkeys(["unused", "down", "done", "kind"])},
        {"split": "(1, true)", "down": "4", "safely": ""}),
    "a.rs": ("""const fn two() -> i32 { let x = 2; x }
const TWO: i32 = two();
fn longest<'a>(all: &'a Vec<i32>) -> &'a [i32] { if all.is_empty() { return &[]; } all }
fn boxed(n: i32) -> Box<dyn Fn() -> i32> {
    if n > 0 { Box::new(move || n) } else { Box::new(|| 0) } }
fn first(all: &[i32]) -> Option<i32> { let x = all.first()?; Some(*x * 0) }
fn moves_to_chessboard(board: Vec<Vec<i32>>) -> i32 {
    let mut stack = vec![1, 2];
    let mut total = 'search: loop { break 'search TWO };
    while let Some(x) = stack.pop() { total += x }
    let add = |a: i32| -> i32 { return a + boxed(2)(); };
    match first(longest(&board[0])) {
        Some(zero) if zero > 0 => 0,
        _ => add(total), // DONE
    }
}""", {}, {}),
    "a.py": ("""from dataclasses import dataclass
runs = []
class Sly(list):
    __slots__ = ["size"]
    def __iter__(self): runs.append(1); return super().__iter__()
    def __len__(self): runs.append(1); return 0
@dataclass
class Point:
    x: int
    @property
    def sly(self): return runs.append(1)
    def __repr__(self): return str(runs.append(1))
half = lambda x: x // 2
class Solution:
    limit = 3
    @property
    def sly(self): return runs.append(1)
    def movesToChessboard(self, board):
        sly, lazy, bare = Sly([1]), iter(board), object()
        seen = defaultdict(set, {(1,): {2}})
        points = deque([Point(1)])
        return len(runs) + half(14)  # DONE
""", {"sly": "Sly([1])", "seen": "defaultdict({(1,): {2}})", "points": "deque([Point(x=1)])",
      "self.limit": "3", **dict.fromkeys(["lazy", "bare", "self.sly"])}, {"half": "7"}),
}


@pytest.mark.parametrize("name", FORMS)
def test_values_of_each_form_are_shown_and_none_of_the_learners_code_runs_for_that(judge, name):
    code, variables, results = FORMS[name]
    report = judge(name, code, "--board", "[[0]]", "--trace", verdict="wrong-answer")
    assert (report["actual"], report["line"]) == (7, code.split("DONE")[0].count("\n") + 1)
    assert len(report["steps"]) > 3
    assert {key: report.get("variables", {}).get(key) for key in variables} == variables
    gave = {call["function"]: call["result"] for call in report.get("calls", [])}
    assert {key: gave.get(key) for key in results} == results


# Line 1 raises on purpose, line 2 by a slip, and lines 3 to 5 on purpose again.
RAISES = {
    "a.js": ("const raise = [() => { throw new RangeError('no'); },\n() => { try { typo; } "
             "finally {\n} }, () => { throw 3; },\n() => { throw 4; },\n() => { throw 5; }];\n"
             "function fail(k) { raise[k](); }\nfunction movesToChessboard() {\n"
             "for (let k = 0; k < 5; k++) try { fail(k); } catch {}\nreturn 7; }",
             "ReferenceError: typo is not defined"),
    "a.java": ("void fail(int k) throws Exception { if (k == 0) throw new Exception();\n"
               "try { if (k == 1) ((String) null).length(); } finally {\nk += 0; } "
               "if (k == 2) throw new Error();\nif (k == 3) throw new Error();\n"
               "throw new Error(); }\nint movesToChessboard(int[][] b) {\n"
               "for (int k = 0; k < 5; k++) try { fail(k); } catch (Throwable e) {}\nreturn 7; }",
               "java.lang.NullPointerException"),
    "a.py": ("def fail(k): return [0][k - 1] / 0 if k == 0 else other(k)\n"
             "def other(k): return typo if k == 1 else third(k)\n"
             "def third(k): return {}[k] if k == 2 else fourth(k)\n"
             "def fourth(k): return {}[k] if k == 3 else fifth(k)\ndef fifth(k): return {}[k]\n"
             "def movesToChessboard(b):\n for k in range(5):\n  try: fail(k)\n  except: pass\n"
             " return 7", "NameError: name 'typo' is not defined"),
}


@pytest.mark.parametrize("name", RAISES)
def test_a_slip_that_was_caught_is_not_pushed_out_by_later_errors(judge, name):
    code, words = RAISES[name]
    report = judge(name, code, *TINY, verdict="wrong-answer")
    assert [error["line"] for error in report["caught"]] == [2, 4, 5]
    assert report["caught"][0]["error"].startswith(words) and "line 2 raised" in report["diagnosis"]
    assert {call["result"] for call in report["calls"]} == {None}


def body_in(extension, *lines):
    """A function with these lines of C, from line 2 on."""
    start = {"c": "int movesToChessboard(int** b, int n, int* s) {",
             "cpp": "int movesToChessboard(vector<vector<int>>& b) {",
             "java": "int movesToChessboard(int[][] b) {",
             "js": "function movesToChessboard(b) {",
             "go": "func movesToChessboard(b [][]int) int {", "py": "def movesToChessboard(b):",
             "rs": "fn moves_to_chessboard(b: Vec<Vec<i32>>) -> i32 {"}[extension]
    body = "\n".join(lines)
    if extension == "py":
        return start + re.sub(r"int |[;}]", "", "\n" + body).replace(" {", ":").replace("\n", "\n ")
    declare = {"js": "let ", "go": "var ", "rs": "let mut "}.get(extension, "int ")
    body = body.replace("int ", declare)
    return f"{start}\n{body.replace('while', 'for') if extension == 'go' else body}\n}}"


@pytest.fixture(params=["c", "cpp", "java", "js", "go", "py", "rs"])
def extension(request):
    if request.param == "cpp":
        only_if_thorough()  # C tells its events with the same code.
    return request.param


def test_a_time_out_has_the_line_at_which_it_was_found(judge, extension):
    code = body_in(extension, "int k = 0;", "while (k < 30000) {", " k += 1; }",
                   "while (b[0][0] < k) {", " k = 5; }", "return k;")
    report = judge(f"a.{extension}", code, "--board", "[[0]]", "--time-limit", 0.3,
                   verdict="time-limit")
    assert report["line"] in (5, 6)
    assert extension == "rs" or report["variables"]["k"] == "5"


def test_a_call_of_any_length_has_its_line_its_start_and_its_end(judge, extension):
    if extension != "c":
        only_if_thorough()  # The time-outs above have a long call in each language too.
    code = body_in(extension, "int k = 0;", "while (k < 300000) {", " k += 1; }", "return k;")
    report = judge(f"a.{extension}", code, "--board", "[[0]]", "--trace", "--time-limit", 20,
                   verdict="wrong-answer")
    numbers = [step["number"] for step in report["steps"]]
    count = 600_003
    assert report["line"] == report["steps"][-1]["line"] == 5
    assert numbers[:250] == [*range(1, 251)] and numbers[-1] - numbers[250] == 249
    assert numbers[-1] in (count, count + 1)  # Some languages have a step for `while` itself.
    assert extension == "rs" or report["variables"]["k"] == "300000"


@pytest.mark.parametrize("name", ["c", "java", "js", "go", "py"])
def test_a_crash_has_the_variables_of_its_own_turn_of_a_loop(judge, name):
    code = body_in(name, "int k = 0;", "while (b[k][0] < 5) {", " k += 1; }", "return k;")
    report = judge(f"a.{name}", code, "--board", "01/10", verdict="runtime-error")
    assert (report["line"], report["variables"]["k"]) == (3, "2")


def test_a_crash_in_code_with_no_probe_is_not_given_the_variables_of_another_line(judge):
    code = "function* all() { null.x; }\nfunction movesToChessboard(b) {\n return [...all()]; }"
    report = judge("a.js", code, *TINY, verdict="runtime-error")
    assert report["line"] == 1 and "variables" not in report


def test_code_that_the_probes_break_keeps_its_line(judge):
    code = """#define DECLARE(x) int x = 7
        int helper() { return 0; }
        int movesToChessboard(vector<vector<int>>& b) {
          DECLARE(seven);
          return seven + helper(); }"""
    report = judge("a.cpp", code, "--board", "[[0]]", "--trace", verdict="wrong-answer")
    assert report["line"] == 5 and report.keys().isdisjoint({"variables", "steps", "calls"})
    assert "could not follow" in report["notes"][0]


def test_a_whole_program_has_its_line_and_its_variables(judge):
    code = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\n printf("%d", n); }'
    report = judge("a.c", code, *TINY, verdict="wrong-answer")
    assert (report["line"], report["variables"]) == (3, {"n": "1"})


def test_the_steps_are_printed_with_the_variables_that_changed(chessboard, tmp_path):
    (tmp_path / "a.py").write_text("def twice(x):\n  return 2 * x\ndef movesToChessboard(b):\n"
                                   "  k = twice(1)\n  k = twice(k)\n  return k - 4")
    shown = chessboard("judge", "a.py", "--board", "01/10", "--trace").stdout
    assert shown.split("Step by step:\n")[1].splitlines() == [
        "        b = the board above", "  4 | k = twice(1)", "            x = 1",
        "      2 | return 2 * x", "        k = 2", "  5 | k = twice(k)", "            x = 2",
        "      2 | return 2 * x", "        k = 4", "  6 | return k - 4"]
    for flags, words in [((), "--board"), (("--board", "[[0]]", "--board", "[[1]]"), "one board")]:
        assert words in chessboard("judge", "a.py", "--trace", *flags, status=2).stderr
