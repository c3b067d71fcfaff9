import assert from "node:assert/strict";
import { assertAccessible, command, isThorough, openTab, pageTest, press } from "./browser.js";

// Its halves are as far from alternating as they can be, so every figure is as full as it gets.
const half = (cell, k) => Array(k).fill(cell.repeat(k) + String(1 - cell).repeat(k));
const [twelve, largest] = [6, 15].map((k) => [...half("0", k), ...half("1", k)].join("-"));

/** Runs in the page. Returns what is out of view, or has moved, on each board in each tab. */
function survey(extraLinks) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const faults = [];

  const isInView = (element) => {
    const box = boxOf(element);
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let up = element.parentElement; up; up = up.parentElement) {
      if (up.matches(".card, .panel, .scroller, .line, .code")) frames.push(boxOf(up));
    }
    const holds = ({ left, top, right, bottom }) =>
      Math.min(box.left - left, box.top - top, right - box.right, bottom - box.bottom) > -1;
    return box.height > 0 && frames.every(holds);
  };
  const expectInView = (where, selectors) => {
    for (const selector of ["#board", "#moves", ".tabs", ...selectors]) {
      const found = all(selector);
      if (found.length === 0 || !found.every(isInView)) faults.push(`${where}: ${selector} is cut`);
    }
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) {
      faults.push(`${where}: the page scrolls`);
    }
  };
  const places = () =>
    JSON.stringify(all("#board, #watch button, #step-title, #listing").map(corner));
  const corner = (element) => [boxOf(element).x, boxOf(element).y].map(Math.round);
  const middle = (element) => boxOf(element).x + boxOf(element).width / 2;
  const drifts = (figure) => {
    const digits = [...figure.querySelectorAll(".numbers + .strip .digit")].map(middle);
    const shown = (selector) => [...figure.querySelectorAll(selector)].filter(isInView);
    const isOff = (x, k) => Math.abs(x - digits[k]) > 1;
    const endOf = (arc, name) => arc.style.getPropertyValue(name);
    return (
      shown(".numbers > *").some((number) => isOff(middle(number), number.textContent)) ||
      shown(".arc").some(
        (arc) =>
          isOff(boxOf(arc).left, endOf(arc, "--from")) ||
          isOff(boxOf(arc).right, endOf(arc, "--to")),
      )
    );
  };
  const expectReasonNear = (where) => {
    const [word, reason] = all("#impossible, #why").map(boxOf);
    if (reason.top - word.bottom > 20 || reason.left - word.right > 100 || word.top > reason.bottom)
      faults.push(`${where}: the reason is far from "impossible"`);
  };
  const click = (id) => document.getElementById(id).click();

  const presets = all("[data-board]").map(({ dataset }) => dataset.board.match(/\d+/g).join("-"));
  for (const link of [...presets, ...extraLinks]) {
    const name = link.slice(0, 30);
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
    const why = all("#moves")[0].textContent === "-1" ? ["#why"] : [];
    click("edit-tab");
    expectInView(`${name}, Edit`, ["#scramble", "[data-board]", ...why]);
    if (why.length > 0) expectReasonNear(`${name}, Edit`);
    const board = JSON.stringify(boxOf(all("#board")[0]));
    all(".cell")[0].click();
    if (JSON.stringify(boxOf(all("#board")[0])) !== board) faults.push(`${name}: a flip moved it`);
    click("edit-undo");
    click("play-tab");
    if (why.length > 0) expectReasonNear(`${name}, Play`);
    expectInView(`${name}, Play`, ["#play button", "#status", "#how-to", ...why]);
    expectInView(`${name}, Play`, [innerWidth < 1200 ? "#goal" : "header p"]);

    click("watch-tab");
    const first = places();
    for (let isLast = false; !isLast; click("next")) {
      const where = `${name}, ${all("#step-title")[0].textContent}`;
      const figures = all(".line").length > 0 ? [".numbers + .strip *"] : [];
      if (all(".line.current").length === 1) figures.push(".line.current .caption > *");
      expectInView(where, ["#watch button", "#step", "[aria-current=step]", ...figures]);
      expectInView(where, ["#rectangle"]);
      const isTiny = (digit) => parseFloat(getComputedStyle(digit).fontSize) < 10;
      if (all("#figures .digit").some(isTiny)) faults.push(`${where}: the digits are tiny`);
      if (all(".line").some(drifts)) faults.push(`${where}: the numbers drift`);
      if (places() !== first) faults.push(`${where}: something moved`);
      isLast = all("#next")[0].ariaDisabled === "true";
    }
  }
  return faults;
}

/** Runs in the page. Scrolls the board to its end, and returns what is drawn at its edges. */
function edgesWhenScrolled() {
  const scroller = document.querySelector(".scroller");
  scroller.scrollTo(1e4, 1e4);
  const frame = scroller.getBoundingClientRect();
  const { x, y } = [...document.querySelectorAll(".cell")].at(-1).getBoundingClientRect();
  return [
    document.elementFromPoint(frame.x + 9, y + 9).ariaLabel,
    document.elementFromPoint(x + 9, frame.y + 9).ariaLabel,
  ];
}

// One window for each of the layouts, and then others near those.
const windows = [
  [1024, 768, "dark"],
  [1280, 609, "light"],
  [390, 720, "light"],
  [1280, 720, "light"],
  [1366, 650, "light"],
];
for (const [width, height, colorScheme] of isThorough ? windows : windows.slice(0, 3)) {
  const options = { viewport: { width, height }, colorScheme, reducedMotion: "reduce" };
  pageTest(`all of each step is in view at ${width}x${height}`, options, async (page) => {
    const damaged = "1" + largest.slice(1);
    assert.deepEqual(await page.evaluate(survey, [twelve, damaged, largest]), []);

    const cellWidth = async () => (await page.locator(".cell").first().boundingBox()).width;
    const fitted = await cellWidth();
    await press(page, "Larger cells");
    assert.ok((await cellWidth()) > fitted);
    assert.deepEqual(await page.evaluate(edgesWhenScrolled), ["row 29", "column 29"]);
  });
}

for (const [width, height] of [
  [390, 720],
  [720, 390],
]) {
  pageTest(
    `each result is in view at ${width}x${height}`,
    { viewport: { width, height } },
    async (page) => {
      const isOnTop = (selector) =>
        page.$eval(selector, (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, y + height - 2));
        });
      assert.equal(await page.textContent("#rectangle"), "");
      for (const name of ["row 1", "row 2", "column 0", "column 1"]) await press(page, name);
      assert.ok((await isOnTop("#status")) && (await isOnTop("#goal")));
      assert.equal(await page.evaluate("scrollY"), 0);

      await openTab(page, "Watch");
      for (const k of [0, 5]) await page.locator(".cell").nth(k).click();
      assert.ok((await isOnTop("#rectangle")) && (await isOnTop("#moves")));

      await openTab(page, "Edit");
      await page.fill("#text", "oops");
      await press(page, "Use this text");
      assert.ok((await isOnTop("#text-message")) && (await page.isHidden("#moves")));
    },
  );
}

pageTest("the command reads a screenshot of the board", {}, async (page) => {
  for (const size of ["3", "4", "7", "8", "12"]) {
    const board = command(`generate --size ${size} --seed 5`);
    await page.evaluate(
      (hash) => (location.hash = hash),
      board.replaceAll("],[", "-").replace(/[^01-]/g, ""),
    );
    await page
      .locator(".cell")
      .nth(size * size - 1)
      .waitFor();
    const picture = await page.locator("#board").screenshot();
    assert.equal(
      command(`solve --json --grid ${size}`, picture),
      command("solve --json", board),
      size,
    );
  }
});

const wide = { hash: "#0101010101010", viewport: { width: 1500, height: 1000 } };
pageTest("Larger cells enlarges cells that were already large", wide, async (page) => {
  const cell = page.locator(".cell").first();
  const fitted = await cell.boundingBox();
  await press(page, "Larger cells");
  assert.ok((await cell.boundingBox()).width > fitted.width);
});

pageTest("a solved board has two colours", { hash: "#0101-1010-0101-1010" }, async (page) => {
  const colours = await page.$$eval(".cell", (cells) =>
    cells.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  assert.equal(new Set(colours).size, 2);
});

for (const [colorScheme, width, hash] of [
  ["light", 1280, "#10100-10100-01011-10100-01011"],
  ["dark", 390, "#0110-1001-1011-0110"],
]) {
  const options = { hash, colorScheme, viewport: { width, height: 720 } };
  pageTest(`each tab passes axe at ${width} pixels, ${colorScheme}`, options, async (page) => {
    for (const tab of ["Play", "Watch", "Edit"]) {
      await openTab(page, tab);
      for (let k = 0; tab === "Watch" && k < 6; k++) await page.keyboard.press("PageDown");
      await assertAccessible(page);
    }
  });
}

/** Runs in the page. Gives each step of Watch in which the lit line or the figure cannot be read. */
function unreadableSteps() {
  const faults = [];
  const next = document.getElementById("next");
  for (let isLast = false; !isLast; next.click()) {
    const parts = "[aria-current=step], .line.current .numbers + .strip";
    const strips = [...document.querySelectorAll(".strip")].filter((strip) => strip.offsetHeight);
    for (const part of [...document.querySelectorAll(parts), ...strips]) {
      const { x, y, width, height } = part.getBoundingClientRect();
      const isOnTop = (at) => part.contains(document.elementFromPoint(x + width / 2, at));
      if (!isOnTop(y + 2) || !isOnTop(y + height - 2))
        faults.push(document.getElementById("step-title").textContent);
    }
    isLast = next.ariaDisabled === "true";
  }
  return faults;
}

for (const [width, height] of [
  [667, 331],
  [375, 553],
]) {
  const options = { viewport: { width, height }, hash: "#10100-10100-01011-10100-01011" };
  pageTest(
    `the lit line and the figure can both be read at ${width}x${height}`,
    options,
    async (page) => {
      await openTab(page, "Watch");
      assert.deepEqual(await page.evaluate(unreadableSteps), []);
    },
  );
}

const narrow = { width: 375, height: 553 };
const eight = [...half("0", 4), ...half("1", 4)].join("-");
pageTest(
  "a board of size 8 offers larger cells",
  { viewport: narrow, hash: `#${eight}` },
  async (page) => {
    await press(page, "Larger cells");
    assert.ok((await page.locator(".cell").first().boundingBox()).width >= 32);
  },
);

const lastRowsSwapped = Array.from({ length: 30 }, (_, r) =>
  ((r < 28 ? r : r + 1) % 2 ? "10" : "01").repeat(15),
);
pageTest(
  "a hint's rows come into view",
  { viewport: narrow, hash: `#${lastRowsSwapped.join("-")}` },
  async (page) => {
    await press(page, "Larger cells");
    await press(page, "Hint");
    const frame = await page.locator(".scroller").boundingBox();
    for (const row of [28, 29]) {
      const { y, height } = await page.getByLabel(`row ${row}`, { exact: true }).boundingBox();
      assert.ok(y >= frame.y && y + height <= frame.y + frame.height + 1);
    }
  },
);

const chessboard = (n) =>
  Array.from({ length: n }, (_, r) => Array.from({ length: n }, (_, c) => (r + c) % 2));
const linkTo = (board) => `#${board.map((row) => row.join("")).join("-")}`;

const onItsSide = { viewport: { width: 667, height: 331 }, hash: linkTo(chessboard(8)) };
pageTest("Larger cells stays off the goal on a phone on its side", onItsSide, async (page) => {
  const [zoom, stage] = await Promise.all(
    ["#zoom", ".stage"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(zoom.x + zoom.width <= stage.x + stage.width && (await page.isVisible("#goal")));
});

pageTest("with larger cells, a wrong cell far down comes into view", {}, async (page) => {
  const isInView = () =>
    page.$eval(".cell.marked", (cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
    });
  for (const [row, column] of [
    [28, 27],
    [2, 3],
    [29, 1],
  ]) {
    const board = chessboard(30);
    board[row][column] ^= 1;
    await page.evaluate((link) => (location.hash = link), linkTo(board));
    await page.waitForSelector(`.cell.marked[aria-label*="row ${row}, column ${column},"]`);
    if (row === 28) await press(page, "Larger cells");
    assert.ok(await isInView(), `row ${row}`);
  }
});
