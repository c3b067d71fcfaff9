// The page and the command judge each shared solution alike.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { built, isThorough, pageTest, textOf } from "./browser.js";
import { judge, markedLine } from "./coding.js";

const shared = process.env.CHESSBOARD_SHARED;
const languages = { py: "Python", js: "JavaScript", cpp: "C++" };
const wholePrograms = /program|name_in_a_comment/;
// docs/playground.md gives the reasons.
const exceptions = [
  "right_with_numpy.py",
  "child_from_a_thread.py",
  "deep_recursion.py",
  "right_but_slow.py",
  "slow_and_wrong_between.py",
  "no_break_spaces.cpp",
];
const byChanceOrClock = ["sometimes_wrong.py", "brute_force.py", "uninitialised.cpp"];
// Each way to fail, and each part of a diagnosis. Other tests have Accepted, and C++.
const oneOfEachKind = [
  "halving_on_one_axis.py",
  "minus_one_in_a_helper.py",
  "hidden_crash.py",
  "name_typo.py",
  "array_identity.js",
];

const skip = !shared && "CHESSBOARD_SHARED does not name a folder of sample data";
pageTest("each shared function gets the command's report", { skip }, async (page, t) => {
  let count = 0;
  for (const folder of [
    "submissions",
    "cases/code",
    "samples/code",
    "faults/code",
    "misses/code",
  ]) {
    for (const name of readdirSync(`${shared}/${folder}`)) {
      const language = languages[name.split(".").pop()];
      if (!language || wholePrograms.test(name) || exceptions.includes(name)) continue;
      if (!isThorough && !oneOfEachKind.includes(name)) continue;
      count++;
      await t.test(name, () => compare(page, language, `${shared}/${folder}/${name}`, name));
    }
  }
  assert.ok(count >= (isThorough ? 40 : oneOfEachKind.length), `only ${count} solutions`);
});

async function compare(page, language, file, name) {
  const command = fileURLToPath(built("release/chessboard"));
  const report = JSON.parse(spawnSync(command, ["judge", "--no-sandbox", "--json", file]).stdout);
  const code = readFileSync(file, "utf8");
  assert.equal(await judge(page, language, code), report.verdict);
  if (byChanceOrClock.includes(name)) return;
  const board = (await page.isVisible("#tried")) ? await textOf(page, "tried-board") : undefined;
  assert.equal(board, report.board?.flat().join(""));
  const said = await page.locator("#later-crashes p").allTextContents();
  said.push(...(await page.locator("#slip, #diagnosis").allTextContents()));
  // A host that had no time for some boards claims less.
  const skips = (notes) => /skipped \d+/.test(notes);
  if (skips(await textOf(page, "notes")) === skips(report.notes.join()))
    assert.equal(said.filter(Boolean).join(" "), report.diagnosis ?? "");
  // Where an endless loop is at the last moment is chance, and compilers differ on a missing ";".
  if (!report.line || report.verdict === "time-limit" || name.includes("semicolon")) return;
  const number = /line (\d+)/i.exec(await textOf(page, "ending"))?.[1] ?? report.line;
  assert.deepEqual(
    [Number(number), await markedLine(page)],
    [report.line, code.split(/\r?\n/)[report.line - 1]],
  );
}
