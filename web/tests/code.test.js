import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { format } from "node:util";
import * as browser from "./browser.js";
import {
  choose,
  codeOf,
  example,
  judge,
  markedLine,
  paste,
  python,
  runOnce,
  verdictOf,
} from "./coding.js";

const {
  assertAccessible,
  built,
  cellsOf,
  openTab,
  ifThorough,
  keptPageTest,
  pageTest,
  press,
  textOf,
} = browser;
const javascript = (body) => `var movesToChessboard = function (board) {\n  ${body}\n};\n`;
const noHalving = example("py").replace("return moves", "print('<b>x</b>'); return 2 * moves");

async function serve(t, respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await new Promise((resolve) => server.once("listening", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("the page is under 2.3 MB", () => {
  assert.ok(statSync(built("web/chessboard.html")).size < 2_300_000);
});

pageTest("a bug is shown, stepped through and opened in Watch", {}, async (page) => {
  assert.equal(await judge(page, "Python", noHalving), "wrong-answer");
  assert.deepEqual([await textOf(page, "expected"), await textOf(page, "actual")], ["2", "4"]);
  assert.equal(await page.textContent("#output pre"), "<b>x</b>\n");
  assert.match(await markedLine(page), /return 2 \* moves/);
  assert.match(await textOf(page, "code-variables"), /moves = 2/);
  assert.ok(await page.isHidden("#diagnosis"));
  await press(page, "Show the diagnosis (may give the method away)");
  assert.match(await page.innerText("#diagnosis"), /no halving/);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }

  await press(page, "First step");
  assert.match(await markedLine(page), /top = board\[0\]/);
  await press(page, "Next");
  assert.match(await textOf(page, "code-variables"), /top = \[0, 0, 1\]/);
  await press(page, "Back");
  assert.doesNotMatch(await textOf(page, "code-variables"), /top/);

  const failing = await textOf(page, "tried-board");
  await press(page, "Watch this board (shows the method)");
  assert.ok(await page.isVisible("#watch"));
  assert.equal(await cellsOf(page), failing);
  await openTab(page, "Code");
  assert.equal(await codeOf(page), noHalving);

  await paste(page, "Python", example("py"));
  assert.ok((await page.isVisible("#outdated")) && (await page.isHidden("#stepper")));
  await press(page, "Run on this board");
  assert.equal(await verdictOf(page), "accepted");
  assert.equal(await textOf(page, "tried-board"), failing);
  assert.ok(await page.isHidden("#method"));

  assert.equal(await judge(page, "Python", python("print(-1)")), "wrong-answer");
  assert.match(await page.innerText("#slip"), /prints the right answer/);
});

const phone = { viewport: { width: 390, height: 720 } };
pageTest("the keyboard alone leads from the starter to Accepted", phone, async (page) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (selector) => {
    for (let k = 0; k < 20 && !(await page.$(`${selector}:focus`)); k++) await keys("Tab");
  };
  await tabTo("#play-tab");
  await keys("ArrowLeft");
  await assertAccessible(page);
  await tabTo(".cm-content");
  await keys("Control+Enter");
  assert.equal(await verdictOf(page), "wrong-answer");
  assert.match(await textOf(page, "slip"), /still the starter/);
  await keys("Control+a");
  await page.keyboard.insertText(example("py"));
  await keys("Escape", "Tab", "Enter");
  assert.equal(await verdictOf(page), "accepted");
  assert.ok(await page.isVisible("#method"));
  const { y, height } = await page.locator("#verdict").boundingBox();
  assert.ok(y >= 0 && y + height <= 721);
});

for (const [language, wrap, right, runaways] of [
  [
    "Python",
    python,
    example("py"),
    [
      ["while True: pass", "time-limit"],
      ["return movesToChessboard(board)", "runtime-error"],
      ["return 0 +* 1", "compile-error"],
      ...ifThorough(
        ["sys.stdout.close(); import builtins; builtins.sum = None; exit()", "runtime-error"],
        ["while True: print('on')", "time-limit"],
        ["return [b'x' * 10**7 for _ in range(999)]", "(memory|time)-limit"],
        ["import time; time.sleep(99)", "time-limit"],
        ["return (down := cache(lambda k: down(k + 1)))(0)", "runtime-error"],
      ),
    ],
  ],
  [
    "JavaScript",
    javascript,
    example("js"),
    [
      ["for (;;);", "time-limit"],
      ["return movesToChessboard(board);", "runtime-error"],
      ["return new ArrayBuffer(2 ** 50);", "runtime-error"],
      ["return 0 +* 1;", "compile-error"],
      ...ifThorough(["for (;;) console.log('on');", "time-limit"]),
    ],
  ],
]) {
  keptPageTest(`each runaway in ${language} ends, and the next run works`, {}, async (page) => {
    for (const [body, verdict] of runaways) {
      assert.match(await runOnce(page, language, wrap(body)), new RegExp(verdict), body);
      if (/\+\*|Buffer|pass$/.test(body)) assert.equal((await markedLine(page)).trim(), body);
      if (body === "for (;;);")
        assert.match(await textOf(page, "ending"), /It was still running at line/);
      if (body.includes("'on'"))
        assert.match(await textOf(page, "output"), /^Outputon\non.{0,9000}$/s);
      assert.equal(await runOnce(page, language, right), "accepted", body);
    }
    await paste(page, language, wrap(runaways[0][0]));
    await press(page, "Judge");
    await page.waitForSelector("#progress[value]");
    await press(page, "Stop");
    assert.equal(await textOf(page, "verdict"), "Stopped.");
    assert.equal(await runOnce(page, language, right), "accepted");
  });
}

keptPageTest("nothing passes from one run of Python to the next", {}, async (page) => {
  const changes = [
    ["sys.mine", "sys.mine = 1"],
    ["math.mine", "math.mine = 1"],
    ["Counter.mine", "Counter.mine = 1"],
    ["os.environ['MINE']", "os.environ['MINE'] = '1'"],
    ["open('/tmp/a/b')", "os.mkdir('/tmp/a'); math.file = open('/tmp/a/b', 'w')"],
    ["__import__('mine')", "open('mine.py', 'w').close(); __import__('mine')"],
  ];
  const count = changes.map(([use]) => `try: ${use}; found += 1\n    except Exception: pass`);
  const spoil = "open(sortedcontainers.__file__, 'w').close(); os.remove('leetcode.py')";
  const size = "assert os.path.getsize(sortedcontainers.__file__)";
  for (const [steps, found] of [
    [[...changes.map(([, change]) => change), spoil], changes.length],
    [[size], 0],
  ]) {
    await runOnce(
      page,
      "Python",
      python([...steps, "found = 0", ...count, "return found"].join("\n    ")),
    );
    assert.equal(await textOf(page, "actual"), String(found));
  }
  assert.equal(await judge(page, "Python", python("return len(xrange(0))")), "wrong-answer");
  assert.equal(
    await runOnce(
      page,
      "Python",
      python("return sys.maxsize and sys.maxint + 0").replace(":", " -> int:"),
    ),
    "runtime-error",
  );
});

/** Runs in the page and in its workers: an hour passes before each tenth look at a clock, five times. */
function oversleep() {
  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    let looks = 0;
    globalThis.sleepAgain = ((other) => () => (other?.(), (looks = 0)))(globalThis.sleepAgain);
    let slept = 0;
    clock.now = () => now() + (slept += ++looks <= 50 && looks % 10 === 0 ? 3_600_000 : 0);
  }
}

pageTest("time in which the machine slept is not counted", {}, async (page) => {
  await page.evaluate((script) => {
    (0, eval)(script);
    const { postMessage } = Worker.prototype;
    const atEachAnswer = `{ const post = postMessage; globalThis.postMessage = (m) => (m === "ready" && sleepAgain(), post(m)); }`;
    Worker.prototype.postMessage = function (message) {
      this.addEventListener("message", ({ data }) => data === "ready" && globalThis.sleepAgain());
      postMessage.call(
        this,
        typeof message === "string" ? script + atEachAnswer + message : message,
      );
    };
  }, `(${oversleep})();`);
  // Each lasts long enough for the page to look at its clock many times.
  const waits = "__import__('time').sleep(0.5); sum(k for k in range(9999)); return 2";
  assert.equal(await runOnce(page, "Python", python(waits)), "accepted");
  const spins = "for (const end = +new Date() + 500; new Date() < end; ); return 2;";
  assert.equal(await runOnce(page, "JavaScript", javascript(spins)), "accepted");
});

keptPageTest("JavaScript prints as it does under Node", {}, async (page) => {
  const values = `"%d of %s:", 3, "them", new Map([[1, [2n]]]), { a: null }`;
  await judge(page, "JavaScript", javascript(`console.log(${values});`));
  assert.equal(await page.textContent("#output pre"), format(...eval(`[${values}]`)) + "\n");
});

keptPageTest("LeetCode's implicit libraries are there", {}, async (page) => {
  for (const [language, code] of [
    ["Python", python("return SortedList(Counter([7]))[0]")],
    ["JavaScript", javascript("return _.sum([new MinPriorityQueue().size(), 7]);")],
  ]) {
    await judge(page, language, code);
    assert.equal(await textOf(page, "actual"), "7");
  }
});

const elsewhere = { hasOwnRequests: true };
pageTest("over HTTP, code reaches no page, storage or server", elsewhere, async (page, t) => {
  const asked = [];
  const origin = await serve(t, ({ url }, response) => {
    asked.push(url);
    const name = /^\/class\/(chessboard[\w.-]+)$/.exec(url)?.[1];
    response.end(name && readFileSync(built(`web/${name}`)));
  });
  await page.goto(`${origin}/class/chessboard.html`);
  const probes = [
    "document.title",
    "localStorage.length",
    "indexedDB.open('a')",
    `{ const r = new XMLHttpRequest(); r.open('GET', '${origin}/out', false); r.send(); }`,
  ];
  const code = `fetch('${origin}/out').catch(() => {}); import('${origin}/out').catch(() => {});
    try { new WebSocket('${origin.replace("http", "ws")}/out'); } catch {}
    let reached = 0; ${probes.map((probe) => `try { ${probe}; reached++; } catch {}`).join("\n")}
    var movesToChessboard = () => reached;`;
  await judge(page, "JavaScript", code);
  assert.equal(await textOf(page, "actual"), "0");
  assert.deepEqual(asked, ["/class/chessboard.html"]);

  assert.equal(await runOnce(page, "Python", example("py")), "accepted");
  assert.equal(await runOnce(page, "Python", python("import js")), "runtime-error");
  assert.deepEqual(asked.slice(1), ["/class/chessboard-python.js"]);

  if (!browser.isThorough) return; // C++ runs in the same kind of worker.
  const opens = `int movesToChessboard(vector<vector<int>>&) { return fopen("/etc/hosts", "r") ? 1 : 7; }`;
  await runOnce(page, "C++", opens);
  assert.equal(await textOf(page, "actual"), "7");
  assert.deepEqual(asked.slice(2), ["/class/chessboard-cpp.js"]);
});

pageTest("a language's file that is missing or damaged is named", elsewhere, async (page, t) => {
  const folder = mkdtempSync(`${tmpdir()}/chessboard-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const bytesOf = (name) => readFileSync(built(`web/${name}`));
  writeFileSync(`${folder}/page.html`, bytesOf("chessboard.html"));
  await page.goto(pathToFileURL(`${folder}/page.html`).href);
  assert.equal(await runOnce(page, "JavaScript", example("js")), "accepted");
  for (const [language, file] of [
    ["C++", "chessboard-cpp.js"],
    ["Python", "chessboard-python.js"],
  ]) {
    await choose(page, language);
    await press(page, "Judge");
    await page.getByText(`${file} in the same folder`).waitFor();
    writeFileSync(`${folder}/${file}`, bytesOf(file).subarray(0, 3_000_000));
    await press(page, "Judge");
    await page.getByText(`${file} is cut short`).waitFor();
    assert.match(await textOf(page, "verdict"), /again\. JavaScript needs no such file\.$/);
  }
  // One part is then no gzip, and in the next no base64.
  for (const letter of "A!") {
    const bytes = bytesOf("chessboard-python.js");
    const middle = letter === "A" ? 2_000_000 : bytes.length - 1_000_000;
    writeFileSync(`${folder}/chessboard-python.js`, bytes.fill(letter, middle, middle + 100));
    await press(page, "Judge");
    await page.waitForSelector("#progress", { state: "hidden" });
    assert.match(await textOf(page, "verdict"), /chessboard-python.js is cut short or damaged/);
  }
  writeFileSync(`${folder}/chessboard-python.js`, bytesOf("chessboard-python.js"));
  assert.equal(await runOnce(page, "Python", example("py")), "accepted");
});

const shared = process.env.CHESSBOARD_SHARED;
// The rule has a quick test too, in examination_test.cpp.
const skip =
  !(shared && browser.isThorough) && "it needs CHESSBOARD_SHARED and CHESSBOARD_THOROUGH";
pageTest("a goal that no board has failed is not called failed", { skip }, async (page) => {
  const code = readFileSync(`${shared}/gaps/verdicts/slow_and_wrong_at_odd.py`, "utf8");
  assert.equal(await judge(page, "Python", code), "wrong-answer");
  const leads = await page.locator("#goals b").allTextContents();
  assert.deepEqual(
    leads.slice(1).map((lead) => lead === "Not yet: "),
    [false, false, false, true],
  );
  assert.equal(leads[2], "Not fully tried: ");
});
