import assert from "node:assert/strict";
import { cellsOf, command, openTab, pageTest, press, textOf } from "./browser.js";

/** Runs in the page, and returns what is on screen at each step of each board. */
function watchAll(links) {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map((part) => part.textContent);
  const marks = (parts) => parts.flatMap((part, k) => (part.matches(".marked") ? [k] : []));
  const screen = () => ({
    cells: texts(".cell").join(""),
    kinds: texts(".kind"),
    marks: marks(all(".cell")),
    title: texts("#step-title")[0],
    lit: all("#listing [aria-current=step]").map((line) => line.dataset.stage),
    variables: Object.fromEntries(texts("#variables li").map((text) => text.split(" = "))),
    figures: all(".line").map((figure) => ({
      axis: figure.id.replace("-line", ""),
      pairs: all(".arc", figure).map(({ style }) =>
        ["--a", "--b"].map((end) => Number(style.getPropertyValue(end))),
      ),
      strips: all(".strip", figure).map((strip) => ({
        cells: texts(".digit", strip).join(""),
        marks: marks(all(".digit", strip)),
        caption: texts(".caption", strip)[0],
      })),
    })),
  });
  const next = document.getElementById("next");
  return JSON.stringify(
    links.map((link) => {
      history.replaceState(null, "", `#${link}`);
      dispatchEvent(new HashChangeEvent("hashchange"));
      document.getElementById("watch-tab").click();
      const screens = [screen()];
      while (next.ariaDisabled === "false") {
        next.click();
        screens.push(screen());
      }
      return screens;
    }),
  );
}

const onesIn = (line) => line.replaceAll("0", "").length;
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const differences = (a, b) => [...a].flatMap((cell, k) => (cell === b[k] ? [] : [k]));
const patternsFor = (line) => ["01", "10"].map((two) => two.repeat(15).slice(0, line.length));
const isBalanced = (line) => Math.abs(2 * onesIn(line) - line.length) <= 1;
const costOf = (line) =>
  Math.min(
    ...patternsFor(line)
      .filter((pattern) => onesIn(pattern) === onesIn(line))
      .map((pattern) => differences(line, pattern).length / 2),
  );
const firstLines = (rows) => ({ row: rows[0], column: rows.map((row) => row[0]).join("") });
const kindOf = (row, top) => ({ 0: "A", [top.length]: "B" })[differences(row, top).length] ?? "?";

function checkFigure({ axis, pairs, strips: [own, ...patterns] }, line) {
  const ones = onesIn(line);
  assert.equal(own.cells, line);
  assert.equal(
    own.caption,
    `${axis} 0: ${counted(ones, "one")}, ${counted(line.length - ones, "zero")}`,
  );
  if (patterns.length === 0) return;
  assert.deepEqual(
    patterns.map(({ cells }) => cells),
    patternsFor(line),
  );
  for (const { cells, marks, caption } of patterns) {
    const fits = onesIn(cells) === ones;
    const misplaced = differences(line, cells);
    const remark = fits
      ? `${misplaced.length} misplaced`
      : `${counted(onesIn(cells), "one")}, ruled out`;
    assert.equal(caption.replace(/^.*: |, chosen$/g, ""), remark);
    assert.deepEqual(marks, fits ? misplaced : []);
  }
  const chosen = patterns.filter(({ caption }) => caption.endsWith("chosen"));
  assert.equal(chosen.length, 1);
  assert.equal(chosen[0].marks.length, 2 * costOf(line));
  if (pairs.length === 0) return;
  assert.deepEqual(
    pairs.flat().sort((a, b) => a - b),
    chosen[0].marks,
  );
  for (const [a, b] of pairs) assert.notEqual(line[a], line[b]);
}

function checkVariables(variables, rows) {
  const lines = firstLines(rows);
  const line = lines[variables.line?.replace(" 0", "")];
  const share = (cells) => `${onesIn(cells)} of ${cells.length}`;
  const truths = {
    rows: () => rows.length,
    columns: () => rows[0].length,
    "ones(row 0)": () => share(lines.row),
    "ones(column 0)": () => share(lines.column),
    misplaced: () => 2 * costOf(line),
    cost: () => costOf(line),
  };
  for (const [name, truth] of Object.entries(truths)) {
    if (name in variables) assert.equal(variables[name], String(truth()), name);
  }
  const { r, c, xor } = variables;
  if (r) assert.equal(xor, [rows[0][0], rows[0][c], rows[r][0], rows[r][c]].join(" ^ "));
}

/** The listing's lines in the order that they should light up, without repeats. */
function stagesFor(rows) {
  const stages = ["board", "rectangles"];
  if (rows.some((row) => kindOf(row, rows[0]) === "?")) return stages;
  const lines = Object.values(firstLines(rows));
  if (!lines.every(isBalanced)) return [...stages, "balance"];
  const swaps = lines.some(costOf) ? ["swap"] : [];
  return [...stages, "balance", "patterns", "pairs", "patterns", "pairs", ...swaps, "answer"];
}

/** Row 0, without the one damaged cell that the board may have there. */
function healthyTop([top, ...rest]) {
  if (Math.min(top.length, rest.length + 1) < 3) return top;
  const flips = [...top].map((cell, k) => top.slice(0, k) + (1 - cell) + top.slice(k + 1));
  return flips.find((row) => stagesFor([row, ...rest]).includes("answer")) ?? top;
}

function checkWalk(link, screens) {
  const start = link.split("-");
  const stages = stagesFor(start);
  const isSolvable = stages.includes("answer");
  const movesFor = (rows) => costOf(firstLines(rows).row) + costOf(firstLines(rows).column);
  assert.equal(screens[0].cells, start.join(""));
  const top = healthyTop(start);
  assert.equal(screens[1].kinds[0], kindOf(start[0], top));
  assert.deepEqual(
    screens.flatMap(({ lit }) => lit).filter((stage, k, lit) => stage !== lit[k - 1]),
    stages,
  );
  assert.equal(screens.at(-1).title, `The answer is ${isSolvable ? movesFor(start) : -1}`);

  for (const { cells, kinds, marks, title, lit, variables, figures } of screens) {
    const rows = cells.match(new RegExp(`.{${start[0].length}}`, "g"));
    const lines = firstLines(rows);
    assert.equal(lit.length, 1);
    const showsKinds = lit[0] === "rectangles" && kinds[0] !== " ";
    assert.deepEqual(
      kinds,
      rows.map((row) => (showsKinds ? kindOf(row, top) : " ")),
    );
    assert.equal(figures.length, ["board", "rectangles"].includes(lit[0]) ? 0 : 2);
    for (const figure of figures) checkFigure(figure, lines[figure.axis]);
    checkVariables(variables, rows);
    if (lit[0] === "board") assert.deepEqual(marks, []);
    if (!isSolvable && lit[0] === stages.at(-1)) {
      assert.ok(marks.length > 0, `nothing is marked at "${title}"`);
    }
    if (title.endsWith("unbalanced")) {
      assert.equal(title, `${isBalanced(lines.column) ? "Row" : "Column"} 0 is unbalanced`);
    }
    if (isSolvable && "moves" in variables) {
      assert.equal(Number(variables.moves) + movesFor(rows), movesFor(start));
    }
  }
}

function everyBoardUpTo(side) {
  const sides = Array.from({ length: side }, (_, k) => k + 1);
  return sides.flatMap((rows) =>
    sides.flatMap((columns) =>
      Array.from({ length: 2 ** (rows * columns) }, (_, bits) =>
        bits
          .toString(2)
          .padStart(rows * columns, "0")
          .match(new RegExp(`.{${columns}}`, "g"))
          .join("-"),
      ),
    ),
  );
}

function seededBoards() {
  return ["solvable", "near-miss", "unbalanced", "random"].flatMap((kind) =>
    Object.entries({ 4: 5, 5: 5, "8x7": 5, "30x29": 1 }).flatMap(([size, count]) =>
      command(`generate --size ${size} --kind ${kind} --count ${count} --seed 1`)
        .split("\n")
        .map((literal) =>
          JSON.parse(literal)
            .map((row) => row.join(""))
            .join("-"),
        ),
    ),
  );
}

const still = { reducedMotion: "reduce" };

pageTest("each figure, count and lit line is true of the board shown", still, async (page) => {
  const links = [...everyBoardUpTo(3), ...seededBoards()];
  while (links.length > 0) {
    // Chromium ignores a page that changes its address 200 times in a row.
    const batch = links.splice(0, 190);
    await page.reload();
    await page.waitForSelector("#moves:not(:empty)");
    await openTab(page, "Watch");
    for (const [k, screens] of JSON.parse(await page.evaluate(watchAll, batch)).entries()) {
      try {
        checkWalk(batch[k], screens);
      } catch (cause) {
        throw new Error(`#${batch[k]}: ${cause.message}`, { cause });
      }
    }
  }
});

pageTest("buttons and keys go through the command's steps", still, async (page) => {
  const titles = [...command("explain", "0110\n0110\n1001\n1001").matchAll(/^\d+\. (.*)/gm)];
  await openTab(page, "Watch");
  for (const [k, [, title]] of titles.entries()) {
    if (k > 0) await page.keyboard.press(k % 2 ? "ArrowRight" : "PageDown");
    assert.equal(await textOf(page, "step-title"), title);
  }
  assert.equal(await cellsOf(page), "0101101001011010");
  for (const key of ["Control+ArrowLeft", "ArrowLeft", "PageUp"]) await page.keyboard.press(key);
  await press(page, "Back");
  await press(page, "Next");
  assert.equal(await textOf(page, "step-title"), titles.at(-3)[1]);
  for (let k = 0; k < titles.length; k++) await page.keyboard.press("ArrowLeft");
  assert.equal(await cellsOf(page), "0110011010011001");
});

pageTest("the walkthrough plays itself", { hash: "#01-11" }, async (page) => {
  await page.clock.install();
  await openTab(page, "Watch");
  await press(page, "Play through");
  await page.clock.runFor(60_000);
  assert.equal(await textOf(page, "step-title"), "The answer is -1");
});
