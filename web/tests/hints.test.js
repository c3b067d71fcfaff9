// From stuck to Accepted: the hints, the goals and the model solution.
import assert from "node:assert/strict";
import {
  assertAccessible,
  cellsOf,
  isThorough,
  openTab,
  pageTest,
  press,
  textOf,
} from "./browser.js";
import { example, judge, python, verdictOf } from "./coding.js";

// On a busy machine, a goal that no board has failed may be left not fully tried.
const goalsOf = (page) =>
  page.$$eval("#goals li", (items) => items.map((item) => !item.textContent.startsWith("Not yet")));

// What each hint's answer tells a learner to add.
const additions = [
  "top, left = board[0], [row[0] for row in board]",
  "if any(row not in (top, [1 - x for x in top]) for row in board): return -1",
  "if any(abs(line.count(1) - line.count(0)) > 1 for line in (top, left)): return -1",
  "cost = lambda line, start: sum(x != (start + k) % 2 for k, x in enumerate(line)) // 2\n" +
    "    moves = sum(min(cost(line, 0), cost(line, 1)) for line in (top, left))",
  "if len(top) % 2: moves = sum(cost(line, 2 * sum(line) > len(top)) for line in (top, left))",
];

for (const width of isThorough ? [1280, 390] : [390]) {
  const viewport = { width, height: 720 };
  pageTest(`the hints alone lead to Accepted, ${width} wide`, { viewport }, async (page) => {
    await openTab(page, "Code");
    assert.equal(await page.locator("#hints li").count(), 0);
    const reached = [];
    const answers = [];
    for (let k = 1; k <= additions.length; k++) {
      await press(page, "Next hint");
      assert.equal(await page.locator("#hints li").count(), k);
      const hint = page.locator("#hints li").last();
      assert.match(await hint.innerText(), /^[^\n]*\?\n.*Show the answer[^\n]*$/s);
      await hint.getByRole("button").click();
      assert.equal(
        await cellsOf(page),
        await hint.getByRole("img", { includeHidden: true }).textContent(),
      );
      answers.push(Number(await textOf(page, "moves")));
      assert.doesNotMatch(await page.innerText("main"), /impossible|opposite|Fewest|to go|ones/);
      assert.equal(await page.locator(".cell.marked").count(), 0);
      await openTab(page, "Code");
      await hint.locator("summary").click();
      const body = ["moves = 1", ...additions.slice(0, k), "return moves"].join("\n    ");
      await judge(page, "Python", python(body));
      reached.push((await goalsOf(page)).filter(Boolean).length);
    }
    assert.deepEqual(answers, [2, -1, -1, 1, 2]);
    assert.deepEqual(reached, [0, 0, 1, 3, 5]);
    assert.equal(await verdictOf(page), "accepted");
    assert.ok(await page.isHidden("#solution"));
    await press(page, "Show a solution");
    assert.equal(await page.innerText("#solution"), example("py"));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
  });
}

pageTest("one answer to every board reaches no goal, and opens nothing", {}, async (page) => {
  for (const answer of [0, -1, 1]) {
    await judge(page, "JavaScript", `var movesToChessboard = () => ${answer};`);
    assert.deepEqual(await goalsOf(page), Array(5).fill(false));
    assert.ok((await page.isHidden("#profile")) && (await page.isHidden("#show-solution")));
  }
});

const permissions = ["clipboard-read", "clipboard-write"];
pageTest("Run and Copy link mean the failing board", { permissions }, async (page) => {
  await judge(page, "JavaScript", example("js").replace("return moves", "return moves % 3"));
  const failing = await textOf(page, "tried-board");
  assert.notEqual(failing, await textOf(page, "own-board"));
  await press(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link.split("#")[1].replaceAll("-", ""), failing);
  await press(page, "Run on this board");
  assert.equal(await verdictOf(page), "wrong-answer");
  assert.equal(await textOf(page, "tried-board"), failing);
  await press(page, "Run on your own board");
  assert.equal(await verdictOf(page), "accepted");
});

pageTest("hints stay after a reload, with their answers closed", {}, async (page) => {
  await openTab(page, "Code");
  for (let k = 0; k < 2; k++) await press(page, "Next hint");
  await page.reload();
  await page.waitForSelector("#hints li");
  assert.equal(await page.locator("#hints details:not([open])").count(), 2);
});

pageTest(
  "the browser's Back leads from Watch to the report, and a link to Play",
  {},
  async (page) => {
    await judge(page, "JavaScript", "var movesToChessboard = () => 9;");
    const failing = await textOf(page, "tried-board");
    await press(page, "Watch this board (shows the method)");
    await page.goBack();
    await page.waitForSelector("#report");
    assert.equal(await textOf(page, "tried-board"), failing);
    await page.goForward();
    await page.waitForSelector("#watch");
    assert.equal(await cellsOf(page), failing);
    await page.evaluate(() => (location.hash = "#011-100-100"));
    await page.waitForSelector("#play");
    assert.equal(await cellsOf(page), "011100100");
  },
);
