// The page in several browser tabs. Playwright makes every page seem visible and focused, and turns
// off the back/forward cache. Puppeteer does neither.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { built, pathOf, patience } from "./browser.js";

const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(url === "/" ? readFileSync(built("web/chessboard.html")) : "Another page");
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${server.address().port}/`;
// As with Playwright, Chromium's own sandbox is off: it cannot start in most containers.
const browser = await puppeteer.launch({
  executablePath: pathOf("chromium"),
  args: ["--no-sandbox"],
  timeout: patience,
  protocolTimeout: patience,
});
after(() => browser.close().then(() => server.close()));

const line = "return 'a whole line, typed key by key'";
const codeOf = (page) => page.$eval(".cm-content", ({ textContent }) => textContent);
const storedIn = (page) => page.evaluate(() => localStorage["chessboard.code.python"]);
const writesOf = (page) => page.evaluate(() => window.writes);
const waitForCode = (page, code) =>
  page.waitForFunction(
    (code) => document.querySelector(".cm-content").textContent === code,
    { polling: 50 },
    code,
  );

/** Runs in the page. */
function countWrites() {
  const { setItem } = Storage.prototype;
  window.writes = 0;
  Storage.prototype.setItem = function (...item) {
    if (this === localStorage) window.writes++;
    setItem.apply(this, item);
  };
}

async function openTabs(t, count) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const pages = [];
  while (pages.length < count) {
    const page = await context.newPage();
    page.setDefaultTimeout(patience);
    await page.evaluateOnNewDocument(countWrites);
    await page.goto(address);
    await page.waitForSelector("#moves:not(:empty)");
    await page.click("#code-tab");
    await page.focus(".cm-content");
    pages.push(page);
  }
  return pages;
}

async function typeOver(page, text) {
  await page.bringToFront();
  await page.focus(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(text);
}

async function undoAfterReload(page) {
  await page.bringToFront();
  await page.reload();
  await page.locator("#code-undo[aria-disabled=false]").click();
  return codeOf(page);
}

for (const [name, sleep, wake] of [
  ["that Back restores", (page) => page.goto(`${address}other`), (page) => page.goBack()],
  ["that was frozen", (page) => setState(page, "frozen"), (page) => setState(page, "active")],
]) {
  test(`a tab ${name} shows the newest text, and writes nothing`, async (t) => {
    const [sleeper, writer] = await openTabs(t, 2);
    await sleeper.evaluate(() => (window.isSamePage = true));
    await sleep(sleeper);
    await typeOver(writer, line);
    await wake(sleeper);
    await sleeper.bringToFront();
    await waitForCode(sleeper, line);
    assert.ok(await sleeper.evaluate(() => window.isSamePage));
    assert.equal(await writesOf(sleeper), 0);
    assert.deepEqual([await codeOf(writer), await storedIn(writer)], [line, line]);
  });
}

async function setState(page, state) {
  const session = await page.createCDPSession();
  await session.send("Page.setWebLifecycleState", { state });
}

test("two hidden tabs follow a third, and what it replaced comes back", async (t) => {
  const [first, second, third] = await openTabs(t, 3);
  await typeOver(first, "mine");
  const writes = await writesOf(first);
  await waitForCode(third, "mine");
  await typeOver(third, line);
  for (const page of [first, second]) {
    assert.equal(await page.evaluate(() => document.visibilityState), "hidden");
    await waitForCode(page, line);
  }
  assert.deepEqual([await writesOf(first), await writesOf(second)], [writes, 0]);

  await first.bringToFront();
  await first.click("#code-undo");
  assert.equal(await codeOf(first), "mine");
  assert.equal(await undoAfterReload(second), line);
});

test("an edit in a tab that missed the news keeps the other tab's text", async (t) => {
  const [deaf, writer] = await openTabs(t, 2);
  await typeOver(deaf, "mine");
  await deaf.evaluateOnNewDocument(() => {
    if (sessionStorage.wasDeaf) return;
    sessionStorage.wasDeaf = true;
    for (const name of ["storage", "visibilitychange", "focus"])
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  });
  await deaf.reload();
  await deaf.waitForSelector(".cm-content");
  await typeOver(writer, line);
  await deaf.bringToFront();
  await deaf.waitForFunction((line) => Object.values(localStorage).includes(line), {}, line);
  await deaf.type(".cm-content", "!");
  assert.equal(await storedIn(deaf), "!mine");
  assert.equal(await undoAfterReload(deaf), line);
});
