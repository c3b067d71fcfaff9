import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  address,
  assertAccessible,
  built,
  cellsOf,
  command,
  openTab,
  pageTest,
  press,
  textOf,
} from "./browser.js";

const example = "0110011010011001";
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const animations = (page) => page.evaluate(() => document.getAnimations().length);
const kindsOf = async (page) =>
  (await page.locator("#board .kind").allTextContents()).join("").trim();
const marksOf = (page) =>
  page.$$eval("#board .cell", (cells) =>
    cells.flatMap((cell, k) => (cell.matches(".marked") ? [k] : [])),
  );

async function middleOf(page, name) {
  const { x, y, width, height } = await page.getByLabel(name, { exact: true }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function pointAt(page, name) {
  const { x, y } = await middleOf(page, name);
  await page.mouse.move(x, y);
}

async function startDrag(page, from, to) {
  await pointAt(page, from);
  await page.mouse.down();
  await pointAt(page, to);
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.click("#text");
  await page.keyboard.press("ControlOrMeta+V");
}

async function setSize(page, id, size) {
  await page.fill(`#${id}`, size);
  await page.keyboard.press("Enter");
}

/** Changes the address, and waits until the page has seen that. */
const navigate = (page, to) =>
  page.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        if (typeof to === "number") history.go(to);
        else location.hash = to;
      }),
    to,
  );

pageTest("a board is solved by dragging and by clicking", {}, async (page) => {
  const handle = (name) => page.getByRole("button", { name, exact: true });
  await handle("row 1").dragTo(handle("row 2"));
  assert.equal(await cellsOf(page), "0110100101101001");
  assert.equal(await kindsOf(page), "");
  await press(page, "Show kinds of row");
  assert.equal(await kindsOf(page), "ABAB");
  await press(page, "column 0");
  await press(page, "column 1");
  assert.equal(await cellsOf(page), "1010010110100101");
  assert.match(await textOf(page, "status"), /Solved in 2 moves, the fewest possible/);
});

pageTest("a board is solved by keyboard alone", {}, async (page) => {
  const keys = "Tab Tab Tab Enter ArrowRight Enter Tab ArrowDown Space ArrowDown Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.equal(await cellsOf(page), "1010010110100101");
  assert.equal(await textOf(page, "made"), "2");
});

pageTest("a wasted move is named, undone, and fixed by a hint", {}, async (page) => {
  await press(page, "row 0");
  await press(page, "row 2");
  assert.match(await textOf(page, "status"), /Wasted move/);
  await press(page, "Undo");
  assert.equal(await cellsOf(page), example);
  await press(page, "Hint");
  const [, axis, a, b] = (await textOf(page, "status")).match(/swap (\w+)s (\d) and (\d)/);
  await press(page, `${axis} ${a}`);
  await press(page, `${axis} ${b}`);
  assert.equal(await textOf(page, "left"), "1");
});

pageTest("a longer way to the chessboard is not called the shortest", {}, async (page) => {
  for (const line of ["row 0", "row 1", "row 1", "row 2", "column 0", "column 1"]) {
    await press(page, line);
  }
  assert.match(await textOf(page, "status"), /Solved in 3 moves, but it can be done in 2/);
});

pageTest("a cell completes the swap that a handle began", {}, async (page) => {
  await press(page, "row 1");
  await page.keyboard.press("Escape");
  assert.equal(await textOf(page, "status"), "2 moves to go.");
  await press(page, "row 1");
  await press(page, "0 at row 2, column 1");
  assert.equal(await textOf(page, "history"), "Swap rows 1 and 2");
});

pageTest("Escape, or a release outside the board, cancels a drag", {}, async (page) => {
  await startDrag(page, "row 1", "row 2");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await startDrag(page, "row 1", "row 2");
  await page.mouse.move(1270, (await middleOf(page, "row 2")).y);
  await page.mouse.up();
  assert.equal(await cellsOf(page), example);
  assert.equal(await page.locator("#board :is(.dragged, [aria-pressed=true])").count(), 0);

  await startDrag(page, "0 at row 0, column 0", "1 at row 0, column 1");
  await page.mouse.up();
  assert.equal(await textOf(page, "history"), "Swap columns 0 and 1");
});

pageTest("a second finger cancels a drag", { hasTouch: true }, async (page) => {
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...names) => {
    const touchPoints = await Promise.all(
      names.map(async (name, id) => ({ id, ...(await middleOf(page, name)) })),
    );
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", "row 0");
  await touch("touchMove", "row 1");
  await touch("touchStart", "row 1", "row 3");
  await touch("touchMove", "row 1", "row 2");
  await touch("touchEnd");
  await touch("touchStart", "row 1");
  await touch("touchMove", "row 2");
  await touch("touchEnd");
  assert.equal(await textOf(page, "history"), "Swap rows 1 and 2");
});

async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const [a, b] = [await middleOf(page, from), await middleOf(page, to)];
  for (let k = 0; k <= 8; k++) {
    const touchPoints = [{ x: a.x + ((b.x - a.x) * k) / 8, y: a.y + ((b.y - a.y) * k) / 8 }];
    const type = k === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const phone = {
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
  viewport: { width: 390, height: 720 },
};
pageTest("a finger drags a line by its cells, but scrolls larger cells", phone, async (page) => {
  await swipe(page, "1 at row 1, column 2", "0 at row 2, column 2");
  await swipe(page, "0 at row 0, column 0", "1 at row 0, column 1");
  assert.equal(await textOf(page, "history"), "Swap rows 1 and 2Swap columns 0 and 1");

  await navigate(page, "#" + Array(15).fill("01-10").join("-"));
  assert.ok(await page.isHidden("#touch-help"));
  await press(page, "Larger cells");
  await swipe(page, "0 at row 4, column 0", "1 at row 1, column 0");
  await page.waitForFunction(() => document.querySelector(".scroller").scrollTop > 0);
  assert.equal(await textOf(page, "history"), "");
  assert.ok(await page.isVisible("#touch-help"));
});

pageTest("Undo says what it took back, in Play and in Edit", {}, async (page) => {
  for (const name of ["row 1", "row 2", "Restart", "Undo"]) await press(page, name);
  assert.match(await textOf(page, "status"), /^Undid Restart, which brings back 1 move\./);
  await openTab(page, "Edit");
  await page.fill("#text", "01");
  await openTab(page, "Play");
  await press(page, "Undo");
  assert.match(await textOf(page, "status"), /^Undid the change of Edit’s text/);
  await openTab(page, "Edit");
  await press(page, "Undo");
  assert.equal(await textOf(page, "edit-status"), "Undid the swap of rows 1 and 2.");
});

const tall = {
  hash: "#" + Array(15).fill("01-10").join("-"),
  viewport: { width: 1280, height: 720 },
};
pageTest("after a scroll, a drag drops on the row under the pointer", tall, async (page) => {
  await press(page, "Larger cells");
  await startDrag(page, "row 1", "row 4");
  const distance = (await middleOf(page, "row 7")).y - (await middleOf(page, "row 4")).y;
  await page.$eval(".scroller", (scroller, distance) => scroller.scrollBy(0, distance), distance);
  await page.mouse.up();
  assert.match(await textOf(page, "history"), /^Swap rows 1 and 7/);
});

pageTest("the arrow keys change tabs, but Alt+Left is left to the browser", {}, async (page) => {
  const tab = () => page.getByRole("tab", { selected: true }).textContent();
  await page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
  for (const selector of ["#play-tab", "#board .cell"]) {
    await page.focus(selector);
    await page.dispatchEvent(selector, "keydown", { key: "ArrowLeft", altKey: true });
    assert.equal(await page.evaluate(() => window.lastKey.defaultPrevented), false);
    assert.equal(await tab(), "Play");
  }
  await page.press("#play-tab", "ArrowRight");
  assert.equal(await tab(), "Watch");
  assert.match(await textOf(page, "step-count"), /^Step 1 /);
  await openTab(page, "Watch");
  await page.keyboard.press("ArrowRight");
  assert.match(await textOf(page, "step-count"), /^Step 2 /);
});

pageTest(
  "an impossible board's marks follow its swaps",
  { hash: "#0110-1001-1011-0110" },
  async (page) => {
    for (const tab of ["Edit", "Play"]) {
      await openTab(page, tab);
      assert.deepEqual(await marksOf(page), [10]);
      assert.match(await textOf(page, "why"), /marked/i);
    }
    await press(page, "row 2");
    await press(page, "row 0");
    assert.deepEqual(await marksOf(page), [2]);
    await page.locator("#board .cell").last().click();
    assert.deepEqual(await marksOf(page), [2]);
    assert.match(await textOf(page, "why"), /^Row 1 is neither row 0 nor its opposite/);
    await navigate(page, "#01-10");
    assert.equal(await textOf(page, "why"), "");
  },
);

pageTest("a paste replaces the board, and its errors stay, as text", clipboard, async (page) => {
  await openTab(page, "Edit");
  const faulty = "0,1\n1,<img/src=x>";
  await paste(page, faulty);
  await openTab(page, "Play");
  await openTab(page, "Edit");
  assert.equal(await page.inputValue("#text"), faulty);
  assert.equal(
    await textOf(page, "text-message"),
    'Line 2, column 3: expected 0 or 1, found "<img/src=x>"',
  );
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await cellsOf(page), example);
  await assertAccessible(page);

  await paste(page, ",0,1,2\n0,1,0,0\n1,0,1,1\n2,1,0,0\n");
  assert.equal(await cellsOf(page), "100011100");
  assert.equal(await textOf(page, "moves"), "1");
  assert.ok(page.url().endsWith("#100-011-100"));
  await paste(page, "0".repeat(31));
  assert.match(await textOf(page, "text-message"), /^Too large.*up to 30 cells a side/);
});

pageTest("half-typed text and a bad size leave the board alone", {}, async (page) => {
  await openTab(page, "Edit");
  await page.fill("#text", "01");
  for (const size of ["0", "31", "2.5", ""]) {
    await setSize(page, "rows", size);
    assert.match(await textOf(page, "size-message"), /from 1 to 30/);
    assert.equal(await page.inputValue("#rows"), "4");
  }
  assert.equal(await cellsOf(page), example);
  await press(page, "Use this text");
  await press(page, "Use it as it is");
  assert.equal(await cellsOf(page), "01");
  assert.equal(await textOf(page, "size-message"), "");
});

pageTest("Undo takes back every edit, down to the text and the moves", clipboard, async (page) => {
  await press(page, "row 1");
  await press(page, "row 2");
  await openTab(page, "Edit");
  await page.fill("#text", "0 1 1");
  const boards = [];
  for (const edit of [
    () => press(page, "Odd"),
    () => page.locator("#board .cell").first().click(),
    () => setSize(page, "columns", "7"),
    () => press(page, "Scramble"),
    () => press(page, "New board"),
    () => paste(page, "01\n10"),
  ]) {
    boards.push(await cellsOf(page));
    await edit();
    assert.notEqual(await cellsOf(page), boards.at(-1));
  }
  for (const board of boards.reverse()) {
    await press(page, "Undo");
    assert.equal(await cellsOf(page), board);
  }
  assert.equal(await page.inputValue("#text"), "0 1 1");
  assert.ok(page.url().endsWith("#0110-0110-1001-1001"));
  await openTab(page, "Play");
  assert.equal(await textOf(page, "history"), "Swap rows 1 and 2");
});

pageTest("Undo goes back exactly one change, in any order of changes", clipboard, async (page) => {
  let seed = 1;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const inPlay = async (act) => {
    await openTab(page, "Play");
    await act();
    await openTab(page, "Edit");
  };
  const snapshot = async () => {
    const edited = [await cellsOf(page), await page.inputValue("#text")];
    await inPlay(async () => edited.push(await textOf(page, "history")));
    return JSON.stringify([...edited, await textOf(page, "text-message")]);
  };
  const changes = [
    () => paste(page, "011\n100\n100"),
    () => paste(page, `oops${random(99)}`),
    () => page.locator("#text").pressSequentially(" 0 1"),
    () => page.locator(".cell").nth(random(2)).click(),
    () => setSize(page, "rows", String(3 + random(9))),
    () => press(page, "Odd"),
    () => inPlay(() => press(page, "column 0").then(() => press(page, "column 1"))),
    () => inPlay(() => page.dispatchEvent("#restart", "click")),
  ];
  await openTab(page, "Edit");
  const history = [await snapshot()];
  for (let k = 0; k < 40 || history.length > 1; k++) {
    if (history.length > 1 && (k >= 40 || random(3) === 0)) {
      await press(page, "Undo");
      history.pop();
      assert.equal(await snapshot(), history.at(-1), `at step ${k}`);
    } else {
      await changes[random(changes.length)]();
      const now = await snapshot();
      if (now !== history.at(-1)) history.push(now);
    }
  }
});

pageTest("a pasted row is added to typed ones", clipboard, async (page) => {
  await openTab(page, "Edit");
  await page.fill("#text", "0011\n0011\n1100\n");
  await page.evaluate(() => navigator.clipboard.writeText("1100"));
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await cellsOf(page), "0011001111001100");
});

pageTest("a whole board replaces the text, even after a typed space", clipboard, async (page) => {
  await openTab(page, "Edit");
  for (const [text, hash] of [
    ["0 1 1\n1 0 0\n1 0 0", "#011-100-100"],
    ["[[0,1,1],[1,0,0]]", "#011-100"],
  ]) {
    await page.press("#text", "ControlOrMeta+End");
    await page.keyboard.type(" ");
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+V");
    assert.equal(await page.inputValue("#text"), text);
    assert.ok(page.url().endsWith(hash));
  }
});

pageTest("a table that is not square waits for its button", clipboard, async (page) => {
  await openTab(page, "Edit");
  await paste(page, "0110\n0110\n1001");
  assert.match(await textOf(page, "text-message"), /^The table is 3x4, not square: it may have/);
  assert.equal(await cellsOf(page), example);
  await press(page, "Use it as it is");
  assert.ok(page.url().endsWith("#0110-0110-1001"));
  assert.ok(await page.isHidden("#take-table"));
});

pageTest("a board may be pasted in parts, or over a selected part", clipboard, async (page) => {
  const pasteAtCaret = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.press("#text", "ControlOrMeta+V");
  };
  await openTab(page, "Edit");
  for (const parts of [
    ["0011", "0011", "1100", "1100"],
    ["0 0 1 1\n", "0 0 1 1\n", "1 1 0 0\n1 1 0 0\n"],
    ["[[0,0,1,1],", "[0,0,1,1],", "[1,1,0,0],", "[1,1,0,0]]"],
    ["01\n10", "0011\n0011\n1100\n1100"],
  ]) {
    await press(page, "Odd");
    for (const part of parts) await pasteAtCaret(part);
    assert.ok(page.url().endsWith("#0011-0011-1100-1100"), parts.join(" + "));
  }
  await press(page, "Even");
  await page.$eval("#text", (box) => box.setSelectionRange(8, 15));
  await pasteAtCaret("1 1 1 1");
  assert.ok(page.url().endsWith("#0110-1111-1001-1001"));
});

pageTest("no error speaks of a file, or of a bracket that is not there", {}, async (page) => {
  for (const hash of ["#-", "#-01", "#01-", "#01--10", "#--0", "#0-01", "#01-10--"]) {
    await navigate(page, hash);
    assert.match(await textOf(page, "notice"), /^This link is damaged: row \d has [^[]*$/, hash);
  }
  await openTab(page, "Edit");
  for (const [text, message] of [
    ["01\n10\n[[0,1],[1,0]]", /in the same form/],
    ['[[0,1],[1,0]]\n["BW","WB"]', /give it alone/],
    ["01\n\u001b0", /expected plain text/],
  ]) {
    await page.fill("#text", text);
    await press(page, "Use this text");
    assert.match(await textOf(page, "text-message"), message);
    assert.doesNotMatch(await textOf(page, "text-message"), /file|save/);
  }
});

pageTest("a click just after typing a size counts, and no cell is lost", {}, async (page) => {
  await openTab(page, "Edit");
  await page.locator("#rows").selectText();
  await page.keyboard.type("10");
  await page.locator(".cell").first().click();
  assert.equal(await cellsOf(page), "1" + example.slice(1) + "1001".repeat(6));
});

pageTest("edits go on while the browser refuses to change the address", {}, async (page) => {
  await page.clock.install();
  await openTab(page, "Edit");
  await page.evaluate(() => (history.pushState = () => null.refused));
  await press(page, "Unbalanced");
  await page.evaluate(() => delete history.pushState);
  await page.clock.runFor(3000);
  assert.ok(page.url().endsWith("#0110-0110-1001-0110"));
});

const damaged = { hash: "#0110-1001-1011-0110" };
pageTest("in Watch, chosen cells leave the marks and the keys alone", damaged, async (page) => {
  await openTab(page, "Watch");
  await press(page, "Next");
  const marks = await marksOf(page);
  for (const k of [5, 15]) await page.locator(".cell").nth(k).click();
  assert.deepEqual(await marksOf(page), marks);
  assert.equal(await page.locator(".outlined").count(), 4);
  await page.keyboard.press("ArrowRight");
  assert.match(await textOf(page, "step-count"), /^Step 3 /);
  assert.doesNotMatch(await textOf(page, "step-text"), /run chessboard/);
});

pageTest("a hint stays until its swap is made", {}, async (page) => {
  await press(page, "Hint");
  const [, axis, a] = (await textOf(page, "status")).match(/swap (\w+)s (\d)/);
  const marks = await marksOf(page);
  await press(page, `${axis} ${a}`);
  assert.match(await textOf(page, "status"), /^Hint/);
  assert.deepEqual(await marksOf(page), marks);
});

pageTest(
  "a solved board stays solved, until its link opens again",
  { hash: "#01-10" },
  async (page) => {
    await press(page, "row 0");
    await press(page, "row 1");
    assert.match(await textOf(page, "status"), /it still is/);
    await page.goto(`${address}#01-10`);
    await page.locator("#made", { hasText: "0" }).waitFor();
  },
);

pageTest("a row that is dropped on a column's number is not swapped", {}, async (page) => {
  await startDrag(page, "row 2", "column 1");
  await page.mouse.up();
  assert.equal(await cellsOf(page), example);
});

pageTest("a drag among sliding cells takes the row at its place", {}, async (page) => {
  const { x, y } = await middleOf(page, "0 at row 0, column 0");
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
      animate.apply(this, args).pause();
    };
  });
  await press(page, "row 0");
  await press(page, "row 3");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, (await middleOf(page, "row 1")).y);
  await page.mouse.up();
  assert.match(await page.textContent("#history li:last-child"), /^Swap rows 0 and 1/);
});

pageTest("Scramble keeps a board impossible, and New board makes a puzzle", {}, async (page) => {
  await openTab(page, "Edit");
  for (const [preset, moves] of [
    ["Odd", "4"],
    ["Even", "2"],
    ["Unbalanced", "-1"],
    ["Odd rectangle", "-1"],
  ]) {
    await press(page, preset);
    assert.equal(await textOf(page, "moves"), moves);
  }
  const onesInRows = async () =>
    (await cellsOf(page))
      .match(/..../g)
      .map((row) => row.replaceAll("0", "").length)
      .sort();
  await press(page, "Scramble");
  assert.deepEqual(await onesInRows(), [2, 2, 2, 3]);
  assert.equal(await textOf(page, "moves"), "-1");
  await press(page, "New board");
  assert.deepEqual(await onesInRows(), [2, 2, 2, 2]);
  assert.ok(Number(await textOf(page, "moves")) > 0);
});

pageTest("the browser's Back returns to the opened link", { hash: "#01-10" }, async (page) => {
  await openTab(page, "Edit");
  await press(page, "Odd");
  await press(page, "Even");
  await navigate(page, -1);
  assert.equal(await cellsOf(page), "0110");
  await navigate(page, 1);
  assert.equal(await cellsOf(page), example);
});

pageTest("Copy link sends the puzzle, whatever was swapped since", clipboard, async (page) => {
  const assertCopies = async (words) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await press(page, "Copy link");
    await page.getByText(`The link to ${words} is copied.`).waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${address}#0110-0110-1001-1001`);
  };
  await assertCopies("this board");
  for (const name of ["row 1", "row 2", "column 0", "column 1"]) await press(page, name);
  assert.equal(await textOf(page, "notice"), "");
  await assertCopies("the starting board");
  await openTab(page, "Watch");
  while ((await page.getAttribute("#next", "aria-disabled")) === "false") await press(page, "Next");
  await assertCopies("the starting board");
});

for (const [file, cells, moves] of [
  ["link.txt", "0110010011100110110010011", "2"],
  ["0.2.0/link.txt", "01010101011010101010", "1"],
  ["0.3.0/link.txt", "010011101100101100", "2"],
  ["0.5.0/link.txt", "0101010110101010", "1"],
  ["0.4.0/link.txt", "001101100100110110011100100110", "2"],
]) {
  const link = readFileSync(new URL(`../../tests/compatibility/${file}`, import.meta.url), "utf8");
  const hash = link.trim().replace("chessboard.html", "");
  pageTest(`the link saved in ${file} opens with its board`, { hash }, async (page) => {
    assert.equal(await cellsOf(page), cells);
    assert.equal(await textOf(page, "moves"), moves);
    const isSquare = Number.isInteger(Math.sqrt(cells.length));
    assert.match(await textOf(page, "notice"), isSquare ? /^$/ : /^This board is not square/);
  });
}

pageTest(
  "a link opens despite punctuation, or says what is wrong",
  { hash: "#01-1" },
  async (page) => {
    assert.match(await textOf(page, "notice"), /^This link is damaged/);
    for (const [hash, cells, notice] of [
      ["#01-10.", "0110", /^$/],
      ["#10-01),", "1001", /^$/],
      ['#01-11">', "0111", /^$/],
      ["#011-100", "011100", /^This board is not square/],
      ["#" + "0".repeat(31), example, /^This link’s board is too large/],
      ...["#0110-01", "#01-1x", "#01-10-", "#01.10", "#%3Cb%3E%"].map((hash) => [
        hash,
        example,
        /^This link is damaged/,
      ]),
    ]) {
      await navigate(page, hash);
      assert.equal(await cellsOf(page), cells, hash);
      assert.match(await textOf(page, "notice"), notice, hash);
    }
  },
);

pageTest("two cells show their rectangle's XOR", { hash: "#010-101-011" }, async (page) => {
  await openTab(page, "Watch");
  await page.locator(".cell").nth(8).click();
  await page.locator(".cell").nth(1).click();
  assert.match(
    await textOf(page, "rectangle"),
    /Rows 0, 2 and columns 1, 2: 1 \^ 0 \^ 1 \^ 1 = 1, odd/,
  );
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  pageTest(`swaps honour reduced motion: ${reducedMotion}`, { reducedMotion }, async (page) => {
    await page.evaluate(() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...args) {
        animate.apply(this, args).pause();
      };
    });
    await press(page, "row 0");
    await press(page, "row 3");
    assert.equal((await animations(page)) === 0, reducedMotion === "reduce");
  });
}

pageTest("the WebAssembly and the command agree on 480 boards", {}, async (page) => {
  for (const kind of ["solvable", "near-miss", "unbalanced", "random"]) {
    await page.reload(); // Chromium ignores a page that changes its address 200 times in a row.
    await page.waitForSelector("#moves:not(:empty)");
    for (const size of ["2", "3", "7", "8x5", "29", "30"]) {
      const boards = command(`generate --size ${size} --kind ${kind} --count 20`);
      const expected = command("solve", boards).split("\n");
      const links = boards
        .split("\n")
        .map((literal) => "#" + literal.replaceAll("],[", "-").replace(/[^01-]/g, ""));
      const shown = await page.evaluate(
        (links) =>
          links.map((link) => {
            history.replaceState(null, "", link);
            dispatchEvent(new HashChangeEvent("hashchange"));
            return document.getElementById("moves").textContent;
          }),
        links,
      );
      assert.deepEqual(shown, expected, `${kind}, ${size}`);
    }
  }
});

pageTest("a seed gives the same board in 32-bit WebAssembly", {}, async (page) => {
  await page.goto("about:blank");
  await page.addScriptTag({ path: fileURLToPath(built("web/engine.js")) });
  const rows = await page.evaluate(
    async (base64) => {
      const wasmBinary = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      return (await window.Module({ wasmBinary })).newBoard(30, 29, 7);
    },
    readFileSync(built("web/engine.wasm"), "base64"),
  );
  assert.equal(JSON.stringify(rows), command("generate --size 30x29 --seed 7"));
});

pageTest(
  "a link that is not square opens, with a note",
  { hash: "#0110-0110-1001" },
  async (page) => {
    assert.equal(await cellsOf(page), "011001101001");
    assert.match(await textOf(page, "notice"), /not square: it has 3 rows of 4 cells/);
    await navigate(page, "#011-100-100");
    assert.equal(await textOf(page, "notice"), "");
  },
);

pageTest("a whole board replaces the text, also after a double click", clipboard, async (page) => {
  await openTab(page, "Edit");
  await page.evaluate(() => navigator.clipboard.writeText("[[0,1,1],[1,0,0],[1,0,0]]"));
  await page.dblclick("#text", { position: { x: 12, y: 16 } });
  assert.ok(await page.$eval("#text", (box) => box.selectionEnd > box.selectionStart));
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await cellsOf(page), "011100100");
});
