import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { command, openTab, pageTest, press } from "./browser.js";
import { choose, codeOf, editorOf, example, judge, paste } from "./coding.js";

const javascript = (body) => `var movesToChessboard = function (board) {\n  ${body}\n};\n`;

pageTest("code survives a reload, other tabs, languages and the starter", {}, async (page) => {
  await paste(page, "Python", "one");
  await paste(page, "JavaScript", "two");
  await openTab(page, "Edit");
  await press(page, "Scramble");
  await page.reload();
  await openTab(page, "Code");
  assert.equal(await codeOf(page), "two");
  await choose(page, "Python");
  assert.equal(await codeOf(page), "one");
  await press(page, "Start again");
  await page.reload();
  await openTab(page, "Code");
  assert.match(await codeOf(page), /^class Solution/);
  await press(page, "Undo");
  assert.equal(await codeOf(page), "one");
  assert.match(page.url(), /html#[01-]+$/);
  assert.equal(await page.getAttribute("#verdict", "data-verdict"), null);
});

pageTest("code that was running when the tab was lost is there again", {}, async (page) => {
  await paste(page, "JavaScript", javascript("for (;;);"));
  await press(page, "Judge");
  await page.reload();
  await openTab(page, "Code");
  assert.equal(await codeOf(page), javascript("for (;;);"));
});

pageTest("a saved file is one that the command takes", {}, async (page, t) => {
  await paste(page, "Python", example("py"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as file"),
  ]);
  const folder = mkdtempSync(`${tmpdir()}/chessboard-`);
  t.after(() => rmSync(folder, { recursive: true }));
  await download.saveAs(`${folder}/${download.suggestedFilename()}`);
  assert.match(command(`judge ${folder}/solution.py`), /^Accepted/);
});

pageTest("without storage, the page says so and still judges", {}, async (page) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => null.refused });
  });
  await page.reload();
  assert.equal(await judge(page, "JavaScript", example("js")), "accepted");
  assert.match(await page.innerText("#storage-message"), /does not let the page keep your code/);
});

pageTest("curly quotes are straightened where they would be an error", {}, async (page) => {
  await paste(page, "JavaScript", "// ");
  await editorOf(page).pressSequentially("“a” ‘b’");
  assert.equal(await codeOf(page), `// "a" 'b'`);
  assert.equal(await judge(page, "JavaScript", `'don’t';\n“a”;\n${example("js")}`), "accepted");
  assert.match(await codeOf(page), /^'don’t';\n"a";/);
});
