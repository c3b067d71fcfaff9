// The page gives away no more than the learner asks for, and keeps what is theirs.
import assert from "node:assert/strict";
import { cellsOf, openTab, pageTest, press, textOf } from "./browser.js";
import { judge, python } from "./coding.js";

const telling = /impossible|opposite|Fewest|to go|ones/;
const reload = async (page) => {
  await page.reload();
  await page.waitForSelector("#moves:not(:empty)", { state: "attached" });
};

pageTest("a hint's board stays a question after a reload, Back and Forward", {}, async (page) => {
  await openTab(page, "Code");
  for (let k = 0; k < 2; k++) await press(page, "Next hint");
  await page.getByRole("button", { name: "Try it in Play" }).last().click();
  const goAway = async () => {
    await page.goBack();
    await page.waitForSelector("#code", { state: "visible" });
    await page.goForward();
    await page.waitForSelector("#play", { state: "visible" });
  };
  for (const action of [goAway, reload, goAway]) {
    await action(page);
    assert.equal(await cellsOf(page), "0110100110100101");
    assert.doesNotMatch(await page.innerText("main"), telling);
    assert.equal(await page.locator(".cell.marked").count(), 0);
  }
});

pageTest("after the Code tab, why a board is impossible waits for a request", {}, async (page) => {
  await openTab(page, "Code");
  await openTab(page, "Edit");
  await page.locator(".cell").nth(10).click();
  for (const action of [async () => {}, reload, () => openTab(page, "Play")]) {
    await action(page);
    assert.doesNotMatch(await page.innerText("main"), /opposite|rectangle’s|XOR/);
    assert.equal(await page.locator(".cell.marked").count(), 0);
  }
  await page.getByRole("button", { name: "Show why" }).click();
  assert.match(await textOf(page, "why"), /opposite/);
  assert.notEqual(await page.locator(".cell.marked").count(), 0);
});

const own = "#011-100-100";
pageTest("the learner's own board is back with the Code tab", { hash: own }, async (page) => {
  await judge(page, "JavaScript", "var movesToChessboard = () => 5");
  await page.click("#watch-tried");
  assert.equal((await cellsOf(page)).length, 4);
  await openTab(page, "Code");
  assert.equal(await textOf(page, "own-board"), "011100100");
  assert.ok(page.url().endsWith(own) && (await page.isVisible("#report")));
  await page.click("#watch-tried");
  await reload(page);
  await openTab(page, "Code");
  assert.equal(await textOf(page, "own-board"), "011100100");
});

pageTest("a cell in Play says how to swap, and nothing of rectangles", {}, async (page) => {
  for (const k of [0, 5]) await page.locator(".cell").nth(k).click();
  assert.match(await textOf(page, "status"), /^To swap two rows or columns/);
  assert.doesNotMatch(await page.innerText("main"), /rectangle|\^/);
});

pageTest("a language is loaded at the first edit in it, and not before", {}, async (page) => {
  const isLoaded = (name) => page.evaluate((file) => file in globalThis, `chessboard-${name}.js`);
  for (const tab of ["Watch", "Edit", "Code"]) await openTab(page, tab);
  await page.selectOption("#language", "cpp");
  await page.selectOption("#language", "python");
  assert.equal(await page.locator("script[src]").count(), 0);
  assert.ok(!(await isLoaded("python")));
  await page.locator(".cm-content").press("Enter");
  await page.waitForFunction(() => "chessboard-python.js" in globalThis);
  assert.match(await textOf(page, "verdict"), /^Write your solution/);
  assert.equal(await judge(page, "Python", python("return 7")), "wrong-answer");
  assert.ok(!(await isLoaded("cpp")));
});

pageTest("a failure and its board are shown before the rest of the report", {}, async (page) => {
  await page.evaluate(() => {
    const [report, verdict] = ["report", "verdict"].map((id) => document.getElementById(id));
    new MutationObserver(() => {
      if (!report.hidden) globalThis.first ??= [verdict.textContent, report.innerText];
    }).observe(report, { attributes: true });
  });
  await judge(page, "JavaScript", "var movesToChessboard = (b) => b[0][0] - 1");
  const [verdict, report] = await page.evaluate(() => globalThis.first);
  assert.equal(verdict, await textOf(page, "verdict"));
  assert.match(report, /Expected: -?\d.*Returned: -?\d\s*$/s);
  assert.match(await page.innerText("#report"), /Line 1|line 1/);
});
