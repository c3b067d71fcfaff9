// The marked line, the steps and their variables.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isThorough, keptPageTest, openTab, press, textOf } from "./browser.js";
import { judge, markedLine, paste, python, runOnce, verdictOf } from "./coding.js";

const shared = process.env.CHESSBOARD_SHARED;
const skip = !shared && "CHESSBOARD_SHARED does not name a folder of sample data";
const isRed = async (page) => (await page.locator(".marked-line.error").count()) > 0;
const variablesOf = (page) => page.locator("#code-variables li").allInnerTexts();
const lineNumber = (page, line) =>
  page.locator(".cm-lineNumbers").getByText(String(line), { exact: true });

/** Waits for a step that has to be fetched. */
async function loaded(page) {
  await page.locator("#code-step", { hasNotText: "Loading" }).waitFor();
  return variablesOf(page);
}

keptPageTest("a long call is stepped through from both ends, and past a loop", {}, async (page) => {
  const code = `def note(k):
    return k
def check(total):
    if total > 0:
        return -1
def movesToChessboard(board):
    total = 0
    for k in range(3000):
        total += note(k)
    seen = {k: 0 for k in (30, 4, 100)}
    squares = [k * k for k in range(200)]
    verdict = check(total)
    for k in range(900):
        total -= k
    return verdict`;
  assert.equal(await judge(page, "Python", code), "wrong-answer");
  assert.equal((await markedLine(page)).trim(), "return -1");
  assert.ok(!(await isRed(page)));
  const back = [];
  for (let k = 0; k < 2; k++) {
    await press(page, "Back");
    back.push((await markedLine(page)).trim());
  }
  assert.deepEqual(back, ["if total > 0:", "verdict = check(total)"]);
  assert.ok((await variablesOf(page)).includes("seen = {30: 0, 4: 0, 100: 0}"));
  assert.doesNotMatch(await page.innerText("#code-variables"), /39601/);
  await page.getByText("squares = [0, 1,").last().click();
  assert.match(await page.innerText("#code-variables"), /39601\]/);
  const { y, height } = await page.locator("#code-variables").boundingBox();
  assert.ok(y + height <= 768);

  await press(page, "First step");
  await press(page, "Next");
  await press(page, "Skip the loop");
  assert.match(await markedLine(page), /seen = /);
  await loaded(page);
  const words = await textOf(page, "code-step");
  assert.match(words, /^Step 9003\. Line 10 runs next/);
  await press(page, "Watch this board (shows the method)");
  await openTab(page, "Code");
  assert.equal(await textOf(page, "code-step"), words);
  assert.match(await markedLine(page), /seen = /);
});

keptPageTest("only a crash or an error in the syntax is red", {}, async (page) => {
  const helper = "function no() {\n  return -1;\n}\nconst movesToChessboard = (b) => {\n  return ";
  for (const [language, code, line, red] of [
    ["JavaScript", helper + "no();\n};", "return -1;", false],
    ["JavaScript", helper + "no() + 8;\n};", "return no() + 8;", false],
    ["JavaScript", helper + "b[9][0];\n};", "return b[9][0];", true],
    ["JavaScript", helper + "0;", "return 0;", true],
    ["Python", python("return [1 // (2 - k) for k in range(3)]"), "return [1", true],
  ]) {
    await judge(page, language, code);
    assert.ok((await markedLine(page)).trim().startsWith(line), code);
    assert.equal(await isRed(page), red, code);
  }
  assert.ok((await variablesOf(page)).includes("k = 2"));
});

keptPageTest("a wrong answer keeps its steps when Python has to be ended", {}, async (page) => {
  const body = "print('seen')\n    if len(board) > 2: __import__('time').sleep(99)\n    return 5";
  assert.equal(await judge(page, "Python", python(body)), "wrong-answer");
  assert.equal((await markedLine(page)).trim(), "return 5");
  assert.equal(await page.textContent("#output pre"), "seen\n");
  assert.ok(await page.isVisible("#stepper"));
});

keptPageTest("each sample of a misleading stepper is now true", { skip }, async (page) => {
  const shown = async (name, backs = 0) => {
    const code = readFileSync(`${shared}/faults/page/${name}`, "utf8");
    await judge(page, name.endsWith(".js") ? "JavaScript" : "Python", code);
    for (let k = 0; k < backs; k++) await press(page, "Back");
    const line = code.split("\n").lastIndexOf(await markedLine(page)) + 1;
    return `line ${line}\n${await page.innerText("#results")}\n${await page.innerText("#desk")}`;
  };
  assert.match(await shown("fails_at_17.py", 4), /^line 17\n/);
  assert.match(await shown("crash_in_a_comprehension.py"), /\ni = 1$/);
  assert.match(
    await shown("dict_order_and_self.py"),
    /{\(1, 0\): 1, \(0, 1\): 1}.*self.total = 2/s,
  );
  await shown("missing_brace.js");
  assert.match(await textOf(page, "verdict"), /ends too early/);
  assert.doesNotMatch(await textOf(page, "output"), /\)/);

  if (!isThorough) return; // Other tests have a slow solution, and endless recursion.
  assert.match(await shown("wrong_and_slow.py"), /^line 12\n.*\nans = 0\n/s);
  const recursion = await shown("endless_recursion.py");
  assert.match(recursion, /^line 7\n.*calls go too deep/s);
  assert.doesNotMatch(recursion, /browser/);
});

keptPageTest("the report has the condition, the calls, and all the variables", {}, async (page) => {
  const names = Array.from({ length: 30 }, (_, k) => `v${k}`);
  const code = `limit = 7
def half(k):
    return k // 2
def movesToChessboard(board):
    ${names.join(" = ")} = half(limit)
    board.pop()
    try: typo
    except: pass
    if v0 == 3:
        return -1`;
  assert.equal(await runOnce(page, "Python", code), "wrong-answer");
  assert.equal(await textOf(page, "parts"), ", which is 1 swap of rows and 1 of columns");
  assert.match(
    await textOf(page, "call"),
    /9 \| if v0 == 3:.*changed the board.*Line 7.*NameError.*half\(k=7\) gave 3/s,
  );
  const variables = await variablesOf(page);
  assert.ok(variables.includes("limit = 7") && variables.includes("v29 = 3"));
});

const sums = {
  Python: `def movesToChessboard(board):
    total = 0
    for k in range(2000):
        total += k
    middle = total % 7
    for k in range(2000):
        total -= k
    return middle + 5`,
  JavaScript: `function movesToChessboard(board) {
  let total = 0;
  for (let k = 0; k < 2000; k++)
    total += k;
  const middle = total % 7;
  for (let k = 0; k < 2000; k++)
    total -= k;
  return middle + 5; }`,
};
sums["C++"] = sums.JavaScript.replace(/let|const/g, "int")
  .replace("function", "int")
  .replace("(board", "(vector<vector<int>>& board");

keptPageTest(
  "in each language, a line's number leads to steps that are fetched",
  {},
  async (page) => {
    const sum = (1999 * 2000) / 2;
    for (const [language, code] of Object.entries(sums)) {
      assert.equal(await runOnce(page, language, code), "wrong-answer");
      assert.ok((await variablesOf(page)).includes(`middle = ${sum % 7}`), language);
      await lineNumber(page, 5).click();
      assert.ok((await loaded(page)).includes(`total = ${sum}`), language);
      for (let k = 0; k < 3; k++) await lineNumber(page, 7).click();
      const variables = await loaded(page);
      assert.ok(variables.includes("k = 2") && variables.includes(`total = ${sum - 1}`), language);
      await lineNumber(page, 1).click();
      assert.equal(await textOf(page, "code-step"), "No step of this call starts at line 1.");
      await press(page, "First step");
      await press(page, "Next");
      await press(page, "Skip the loop");
      assert.match(await markedLine(page), /middle = /);
    }
  },
);

keptPageTest("C++ shows its helpers, and its variables at a crash", {}, async (page) => {
  const code = `struct Pair { int low, high; };
Pair ends(const vector<int>& row) { return {row.front(), row.back()}; }
int movesToChessboard(vector<vector<int>>& board) {
  int n = board.size(), table[n][2];
  map<string, vector<bool>> seen{{"k", {true}}};
  string& gone = *new string("x");
  delete &gone;
  for (int k = 0; ; k++)
    table[k][0] = table[k][1] = ends(board[k]).low;
}`;
  assert.equal(await runOnce(page, "C++", code), "runtime-error");
  assert.match(await textOf(page, "call"), /ends\(row=\[.*\]\) gave {low: \d, high: \d} at line 2/);
  const variables = await variablesOf(page);
  assert.ok(variables.includes("k = 4") && variables.includes('seen = {"k": [true]}'), variables);
  assert.ok(!variables.some((text) => text.startsWith("gone")));
});

keptPageTest("a step in the middle of a long call is a few clicks away", { skip }, async (page) => {
  await paste(page, "Python", readFileSync(`${shared}/gaps/trace/middle_loop_at_17.py`, "utf8"));
  await press(page, "Judge");
  await verdictOf(page);
  await lineNumber(page, 15).click();
  for (let k = 0; k < 6 && !(await markedLine(page)).includes("0xFFFF"); k++)
    await press(page, "Back");
  assert.ok((await loaded(page)).includes("j = 16"));
});
