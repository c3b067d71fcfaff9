import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { command, openTab, pageTest, press, textOf } from "./browser.js";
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

const reload = async (page) => {
  await page.reload();
  await editorOf(page).waitFor();
};
const saved = (page, items) => page.evaluate((items) => Object.assign(localStorage, items), items);

/** Presses Undo for as long as it works, and returns each text that it brings. */
async function undoAll(page) {
  const texts = [];
  while ((await page.getAttribute("#code-undo", "aria-disabled")) === "false") {
    await page.dispatchEvent("#code-undo", "click");
    texts.push(await codeOf(page));
  }
  return texts;
}

pageTest("whatever replaced a text, Undo brings it back after a reload", {}, async (page) => {
  const long = `# mine\n${"x = 1; ".repeat(15)}`;
  await paste(page, "Python", "first");
  await press(page, "Start again");
  await editorOf(page).press("k");
  await reload(page);
  assert.deepEqual(await undoAll(page), ["first"]);

  await paste(page, "Python", "second");
  await press(page, "Start again");
  await paste(page, "Python", long);
  for (const key of ["Shift+Home", "Delete", "Control+Home", "y"]) await editorOf(page).press(key);
  await press(page, "Undo");
  await reload(page);
  const texts = [await codeOf(page), ...(await undoAll(page))];
  for (const text of ["first", "second", long, "y# mine\n"]) assert.ok(texts.includes(text), text);
});

pageTest("the last 50 texts are kept, and a huge one pushes none out", {}, async (page) => {
  const texts = Array.from({ length: 50 }, (_, k) => `text ${k}`);
  await saved(page, { "chessboard.earlier.python": JSON.stringify(texts) });
  for (const text of ["newer", "x = 1\n".repeat(90_000), "last"]) await paste(page, "Python", text);
  await reload(page);
  assert.deepEqual(await undoAll(page), ["newer", ...texts.slice(1).reverse()]);
});

pageTest("code that 0.3.0 stored opens whole", {}, async (page) => {
  const replaced = '["é\u00A0“x”"]\n\t# 棋盘\n';
  await saved(page, {
    "chessboard.language": "javascript",
    "chessboard.code.javascript": javascript("return '棋盘';"),
    "chessboard.code.python": "pass\n",
    "chessboard.replaced.python": replaced,
  });
  await openTab(page, "Code");
  await reload(page);
  assert.equal(await codeOf(page), javascript("return '棋盘';"));
  await choose(page, "Python");
  assert.equal(await codeOf(page), "pass\n");
  await paste(page, "Python", "new");
  await reload(page);
  assert.deepEqual(await undoAll(page), ["pass\n", replaced]);
});

for (const release of ["0.4.0", "0.5.0"]) {
  pageTest(`what ${release} stored opens whole`, {}, async (page) => {
    const file = new URL(`../../tests/compatibility/${release}/storage.json`, import.meta.url);
    const items = JSON.parse(readFileSync(file, "utf8"));
    await saved(page, items);
    await openTab(page, "Code");
    await reload(page);
    assert.equal(await codeOf(page), items["chessboard.code.cpp"]);
    assert.equal(await page.locator("#hints li").count(), Number(items["chessboard.hints"] ?? 0));
    for (const [id, name] of Object.entries({
      python: "Python",
      javascript: "JavaScript",
      cpp: "C++",
    })) {
      await choose(page, name);
      assert.equal(await codeOf(page), items[`chessboard.code.${id}`]);
      assert.deepEqual(
        await undoAll(page),
        JSON.parse(items[`chessboard.earlier.${id}`]).reverse(),
      );
    }
  });
}

pageTest("a full storage says so, and keeps the text that it had", {}, async (page) => {
  await paste(page, "Python", "a solution");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await paste(page, "Python", "k");
  assert.match(await textOf(page, "storage-message"), /does not let the page keep your code/);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  assert.equal(await codeOf(page), "k");
  await reload(page);
  assert.equal(await codeOf(page), "a solution");
});

pageTest(
  "the tab survives a reload, but a link opens in Play",
  { hash: "#01-10" },
  async (page) => {
    const link = page.url();
    const shownTab = async () => {
      await page.waitForSelector("#moves:not(:empty)", { state: "attached" });
      return page.getByRole("tab", { selected: true }).textContent();
    };
    for (const tab of ["Watch", "Edit", "Code"]) {
      await openTab(page, tab);
      await page.reload();
      assert.deepEqual([await shownTab(), page.url()], [tab, link]);
    }
    await page.goto("about:blank");
    await page.goto(link);
    assert.equal(await shownTab(), "Play");
  },
);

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

pageTest("invisible characters go, but not from strings and comments", {}, async (page) => {
  await paste(page, "JavaScript", "a");
  for (const character of "\u3000\u200Bb") await page.keyboard.insertText(character);
  assert.equal(await codeOf(page), "a b");

  const kept = "# a\u00A0b\ns = 'a\u200Bb'\n";
  const pasted =
    "def\u202FmovesToChessboard(board):\n\u00A0\u00A0x\u200B =\u30007\u2060\n  \uFEFFreturn x";
  assert.equal(await judge(page, "Python", kept + pasted), "wrong-answer");
  assert.equal(await codeOf(page), `${kept}def movesToChessboard(board):\n  x = 7\n  return x`);
  await page.getByText("3 lines had invisible characters").waitFor();

  assert.equal(await judge(page, "JavaScript", `\nlet a\u200B;\n${example("js")}`), "accepted");
  await page.getByText("Line 2 had invisible characters").waitFor();
});

pageTest("Redo goes forward again after Undo", {}, async (page) => {
  await paste(page, "Python", "mine");
  await press(page, "Undo");
  assert.notEqual(await codeOf(page), "mine");
  await press(page, "Redo");
  assert.equal(await codeOf(page), "mine");
  assert.equal(await page.getAttribute("#code-redo", "aria-disabled"), "true");
});

pageTest("Enter goes on with the code's own indent", {}, async (page) => {
  for (const unit of ["\t", "  ", "    "]) {
    const above = `"""A title\n   of three\n"""\nx = [1,\n     2]\n # A note`;
    const code = `${above}\ndef f(b):\n${unit}if b:`;
    await paste(page, "Python", code);
    await page.keyboard.press("Enter");
    assert.equal(await codeOf(page), `${code}\n${unit}${unit}`);
  }
});

pageTest("a hint that an older tab opens closes no others", {}, async (page) => {
  await openTab(page, "Code");
  await page.evaluate(() => localStorage.setItem("chessboard.hints", "3")); // As another tab does.
  await press(page, "Next hint");
  await page.reload();
  await page.waitForSelector("#hints li");
  assert.equal(await page.locator("#hints li").count(), 3);
});
