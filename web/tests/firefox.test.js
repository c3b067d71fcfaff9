// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, isThorough, pathOf, patience } from "./browser.js";

// Puppeteer makes a fresh profile. These keep that profile off the network.
const extraPrefsFirefox = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
};

test("in Firefox, a board is played by dragging and clicking, and code is judged", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    extraPrefsFirefox,
    timeout: patience,
    protocolTimeout: patience,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(patience);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(`${address}#0011-0011-1100-1100`);
  await page.waitForSelector("#moves:not(:empty)");

  const pointAt = async (name) => {
    const { x, y } = await (await page.$(`[aria-label="${name}"]`)).clickablePoint();
    await page.mouse.move(x, y);
  };
  await pointAt("row 1");
  await page.mouse.down();
  await pointAt("row 2");
  await page.mouse.up();
  await page.click('[aria-label="column 1"]');
  await page.click('[aria-label="column 2"]');

  const textOf = (selector) =>
    page.$$eval(selector, (parts) => parts.map((part) => part.textContent).join(""));
  assert.equal(await textOf("#board .cell"), "0101101001011010");
  assert.match(await textOf("#status"), /Solved in 2 moves, the fewest possible/);

  await page.click("#code-tab");
  const judge = async (language, code) => {
    await page.select("#language", language);
    await page.$eval(".cm-content", (editor, text) => (editor.innerText = text), code);
    const isSaved = (key, text) => localStorage.getItem(key)?.trim() === text.trim();
    await page.waitForFunction(isSaved, {}, `chessboard.code.${language}`, code);
    await page.click("#judge");
    await page.waitForSelector("#verdict[data-verdict]");
    return textOf("#verdict");
  };
  const example = new URL("../../examples/solutions/solution.py", import.meta.url);
  assert.match(await judge("python", readFileSync(example, "utf8")), /^Accepted/);
  assert.match(await judge("javascript", "let a;\nlet b = +* 1;\nlet c;"), /^Compile error/);
  assert.equal(await textOf(".marked-line"), "let b = +* 1;");
  if (isThorough) {
    const crash = "int movesToChessboard(vector<vector<int>>& b) {\nreturn b[0][b.size()];\n}";
    assert.match(await judge("cpp", crash), /^Runtime error.*index out of range/);
    assert.equal(await textOf(".marked-line"), "return b[0][b.size()];");
    const right = readFileSync(new URL("solution.cpp", example), "utf8");
    assert.match(await judge("cpp", right), /^Accepted/);
  }
  assert.deepEqual(faults, []);
});
