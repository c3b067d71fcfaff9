// The page and the command judge each shared solution alike.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { built, pageTest, textOf } from "./browser.js";
import { judge } from "./coding.js";

const shared = process.env.CHESSBOARD_SHARED;
const languages = { py: "Python", js: "JavaScript" };
const wholePrograms = /program|name_in_a_comment/;
// docs/playground.md gives the reasons.
const exceptions = ["right_with_numpy.py", "child_from_a_thread.py", "deep_recursion.py"];
const byChanceOrClock = ["sometimes_wrong.py", "brute_force.py"];

const skip = !shared && "CHESSBOARD_SHARED does not name a folder of sample data";
pageTest("each shared function gets the command's report", { skip }, async (page) => {
  let count = 0;
  for (const folder of ["submissions", "cases/code", "samples/code"]) {
    for (const name of readdirSync(`${shared}/${folder}`)) {
      const language = languages[name.split(".").pop()];
      if (!language || wholePrograms.test(name) || exceptions.includes(name)) continue;
      const file = `${shared}/${folder}/${name}`;
      const { stdout } = spawnSync(fileURLToPath(built("release/chessboard")), [
        "judge",
        "--no-sandbox",
        "--json",
        file,
      ]);
      const report = JSON.parse(stdout);
      assert.equal(await judge(page, language, readFileSync(file, "utf8")), report.verdict, name);
      count++;
      if (byChanceOrClock.includes(name)) continue;
      const board = (await page.isVisible("#tried"))
        ? await textOf(page, "tried-board")
        : undefined;
      assert.equal(board, report.board?.flat().join(""), name);
      const said = await page.locator("#later-crashes p").allTextContents();
      said.push(...(await page.locator("#slip, #diagnosis").allTextContents()));
      assert.equal(said.filter(Boolean).join(" "), report.diagnosis ?? "", name);
    }
  }
  assert.ok(count >= 25, `only ${count} solutions`);
});
