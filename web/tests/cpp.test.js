// C++ in the Code tab. same-as-command.test.js compares its reports with the command's.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { built, ifThorough, isThorough, keptPageTest, press, textOf } from "./browser.js";
import { codeOf, example, judge, markedLine, paste, runOnce } from "./coding.js";

const cpp = (body) =>
  `char letters[3];\nclass Solution {\n public:\n  int movesToChessboard(vector<vector<int>>& b) {\n${body}\n  }\n};\n`;

keptPageTest("C++ ends in a verdict at the right line, with one start", {}, async (page, t) => {
  assert.ok(statSync(built("web/chessboard-cpp.js")).size <= 60_000_000);
  await page.evaluate(() => {
    globalThis.starts = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message?.["judge_standard.pch"]) globalThis.starts++;
      postMessage.call(this, message);
    };
  });
  for (const [statement, verdict, words] of [
    ["return b[1][b.size()];", "runtime-error", /index out of range/],
    ["return movesToChessboard(b) + 1;", "runtime-error", /stack overflow/],
    ["for (;;);", "time-limit", /more than 2 s.*still running at line/s],
    ["for (;;) b.emplace_back().reserve(1 << 24);", "memory-limit", /512 MiB/],
    ["return 1 +* 2;", "compile-error", /Clang/],
    ["long* p = new long[1]; cout << 42;", "wrong-answer", /42.*unused.*32 bits/s],
    ["int* p = new int[3]; p[b.size() - 1] = 1;", "runtime-error", /outside an array \(heap/],
    [
      'auto all = make_unique<vector<int>[]>(2); char s[9]; sprintf(s, "%d", 7); strcat(s, "1"); vector<int> v(9); stable_sort(v.begin(), v.end()); delete[] new (nothrow) int[2]; return strcmp(s, "71") + 5;',
      "wrong-answer",
      /gives 5/,
    ],
    ...ifThorough(
      [
        'char s[2]; sprintf(s, "%d", 10 * b[0][1]+ 10);',
        "runtime-error",
        /outside an array \(stack/,
      ],
      ["free(new int);", "runtime-error", /does not match/],
      ["char* p = letters; return p[b.size() - 1];", "runtime-error", /outside an array \(global/],
      ["return map<int, int>().at(3);", "runtime-error", /failed at\(\)/],
      ["return (INT_MIN + b[0][0]) * 2;", "runtime-error", /overflow in/],
      ["int* p = nullptr; return *p;", "runtime-error", /null pointer/],
      ['for (;;) puts("on");', "time-limit", /on\non\n/],
      ["try { return 1; } catch (...) {}", "compile-error", /has no exceptions/],
      ["int a[b.size()]; memset(a, 0, 17);", "runtime-error", /outside an array \(stack/],
      ["auto& r = b[0]; b.resize(99); return r.size();", "runtime-error", /already freed/],
    ),
  ]) {
    await t.test(statement, async () => {
      assert.equal(await runOnce(page, "C++", cpp(`${statement}\nreturn 9;`)), verdict);
      assert.match(await page.innerText("#results"), words);
      if (verdict.endsWith("error")) assert.equal(await markedLine(page), statement);
    });
  }

  await paste(page, "C++", cpp("for (;;);"));
  await press(page, "Judge");
  await page.waitForSelector("#progress[value]");
  await press(page, "Stop");
  const own = `#include <bits/stdc++.h>\n#include <expected>\nusing namespace std;\n${example("cpp")}
    int main() { return expected<int, int>(1).value(); }`;
  assert.equal(await judge(page, "C++", own), "accepted");
  assert.equal(await page.evaluate("starts"), 1);
  await press(page, "Show a solution");
  assert.equal(await page.innerText("#solution"), example("cpp"));
  assert.match(await textOf(page, "method"), /O\(n\) extra memory/);

  await press(page, "Judge");
  await page.getByText("Compiling…").waitFor();
  await press(page, "Stop");
  assert.equal(await textOf(page, "verdict"), "Stopped.");
  await press(page, "Start again");
  assert.equal(await judge(page, "C++", await codeOf(page)), "wrong-answer");
  assert.match(await textOf(page, "slip"), /still the starter/);
});

keptPageTest("code in another language gets one sentence", {}, async (page) => {
  const names = { py: "Python", js: "JavaScript", cpp: "C++" };
  for (const chosen of Object.values(names)) {
    for (const extension of ["py", "js", "cpp", "java", ...ifThorough("c", "go", "rs", "ts")]) {
      if (names[extension] === chosen) continue;
      await judge(page, chosen, example(extension));
      const advice = names[extension]
        ? `choose ${names[extension]} `
        : `judge solution.${extension}`;
      assert.ok((await textOf(page, "verdict")).includes(advice), `${extension} as ${chosen}`);
      assert.ok(await page.isHidden("#report"));
    }
  }
  const quoted = `// def movesToChessboard(board):\n${example("js")}`;
  assert.equal(await runOnce(page, "JavaScript", quoted), "accepted");
});

const shared = process.env.CHESSBOARD_SHARED;
const skip = !shared && "CHESSBOARD_SHARED does not name a folder of sample data";
// Each takes seconds, and another case here is of the same kind.
const secondOfAKind = [
  "increments_past_the_end.cpp",
  "iterator_past_the_end.cpp",
  "prints_long_double.cpp",
  "uses_clock.cpp",
  "member_increment.cpp",
  "long_in_comment.cpp",
];
const optionsFor = (name) => ({ skip: !isThorough && secondOfAKind.includes(name) });

keptPageTest("C++ gets the verdict that the command gives it", { skip }, async (page, t) => {
  const read = (name) => readFileSync(`${shared}/misses/page/${name}`, "utf8");
  const rows = read("EXPECTED.tsv").trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [name, verdict, line] of rows.map((row) => row.split("\t"))) {
    await t.test(name, optionsFor(name), async () => {
      const run = verdict === "accepted" ? runOnce : judge;
      assert.equal(await run(page, "C++", read(name)), verdict);
      if (line !== "-") assert.equal(await markedLine(page), read(name).split("\n")[line - 1]);
    });
  }
});

keptPageTest(
  "C++ that Clang and GCC treat differently gets the right verdict",
  { skip },
  async (page, t) => {
    const cases = {
      "new_array.cpp": ["accepted"],
      "gcd_and_lg.cpp": ["accepted"],
      "wrong_delete.cpp": ["runtime-error", 10, /does not match its new/],
      "strcat_overrun.cpp": ["runtime-error", 6, /outside an array/],
      "member_increment.cpp": ["accepted"], // Clang cannot see it, as docs/playground.md says.
      "sort_without_less.cpp": [
        "compile-error",
        7,
        /^Compile error. Line 7: invalid operands.*Clang/,
      ],
      "no_public.cpp": ["compile-error", 2, /Line 2: .* private/],
      "long_in_comment.cpp": ["accepted"],
    };
    const read = (name) => readFileSync(`${shared}/gaps/page/${name}`, "utf8");
    assert.deepEqual(read("EXPECTED.tsv").match(/^\w+\.cpp/gm), Object.keys(cases));
    for (const [name, [verdict, line, words = /./]] of Object.entries(cases)) {
      await t.test(name, optionsFor(name), async () => {
        assert.equal(await runOnce(page, "C++", read(name)), verdict);
        assert.match(await textOf(page, "verdict"), words);
        assert.equal(await textOf(page, "notes"), "");
        if (line) assert.equal(await markedLine(page), read(name).split("\n")[line - 1]);
      });
    }
  },
);
