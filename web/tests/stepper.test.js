// The marked line, the steps and their variables.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isThorough, openTab, pageTest, press, textOf } from "./browser.js";
import { judge, markedLine, python, runOnce } from "./coding.js";

const shared = process.env.CHESSBOARD_SHARED;
const skip = !shared && "CHESSBOARD_SHARED does not name a folder of sample data";
const laptop = { viewport: { width: 1366, height: 768 } };
const isRed = async (page) => (await page.locator(".marked-line.error").count()) > 0;
const variablesOf = (page) => page.locator("#code-variables li").allInnerTexts();

pageTest("a long call is stepped through from both ends, and past a loop", laptop, async (page) => {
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
  for (let k = 0; k < 3; k++) {
    await press(page, "Back");
    back.push((await markedLine(page)).trim());
  }
  assert.deepEqual(back, ["return -1", "if total > 0:", "verdict = check(total)"]);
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
  const words = await textOf(page, "code-step");
  assert.match(words, /^Step 9003\. Line 10 runs next/);
  await press(page, "Watch this board (shows the method)");
  await openTab(page, "Code");
  assert.equal(await textOf(page, "code-step"), words);
  assert.match(await markedLine(page), /seen = /);
});

pageTest("only a crash or an error in the syntax is red", {}, async (page) => {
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

pageTest("a wrong answer keeps its steps when Python has to be ended", {}, async (page) => {
  const body = "print('seen')\n    if len(board) > 2: __import__('time').sleep(99)\n    return 5";
  assert.equal(await judge(page, "Python", python(body)), "wrong-answer");
  assert.equal((await markedLine(page)).trim(), "return 5");
  assert.equal(await page.textContent("#output pre"), "seen\n");
  assert.ok(await page.isVisible("#stepper"));
});

pageTest("each sample of a misleading stepper is now true", { skip, ...laptop }, async (page) => {
  const shown = async (name, backs = 0) => {
    const code = readFileSync(`${shared}/faults/page/${name}`, "utf8");
    await judge(page, name.endsWith(".js") ? "JavaScript" : "Python", code);
    for (let k = 0; k < backs; k++) await press(page, "Back");
    const line = code.split("\n").lastIndexOf(await markedLine(page)) + 1;
    return `line ${line}\n${await page.innerText("#results")}\n${await page.innerText("#desk")}`;
  };
  assert.match(await shown("fails_at_17.py", 5), /^line 17\n/);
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

pageTest("the report has the condition, the calls, and all the variables", {}, async (page) => {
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
