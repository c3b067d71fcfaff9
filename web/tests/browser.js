// Runs tests on the page, in the system's Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const built = (name) => new URL(`../../build/${name}`, import.meta.url);
export const address = built("web/chessboard.html").href;

/** scripts/release-check sets this, to try every case where CI tries one of each kind. */
export const isThorough = "CHESSBOARD_THOROUGH" in process.env;
/** For a list of cases: these are of a kind that another in the list has too. */
export const ifThorough = (...cases) => (isThorough ? cases : []);
/** No wait may run out on a busy machine. This only ends a test that hangs. */
export const patience = 600_000;

/** CHROMIUM or FIREFOX may name a browser that is not on PATH. */
export const pathOf = (name) =>
  process.env[name.split("-")[0].toUpperCase()] ??
  execFileSync("which", [name], { encoding: "utf8" }).trim();

function launch() {
  // The shell is the same engine without the window around it, and takes half the time.
  const executablePath = pathOf(isThorough ? "chromium" : "chromium-headless-shell");
  return chromium.launch({ executablePath, timeout: patience });
}

let launched;
after(() => launched?.then((browser) => browser.close()));

const isOurs = (url) => url.startsWith(built("web/chessboard").href) || url.startsWith("data:");

/** A new page, and the list that gets its faults. */
async function open({ hash = "", hasOwnRequests, ...options }) {
  const browser = await (launched ??= launch());
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  page.setDefaultTimeout(patience);
  const faults = [];
  // A script that is cut short is an error of the browser's own.
  const isExpected = ({ message }) => hasOwnRequests && /unexpected token/.test(message);
  page.on("pageerror", (error) => isExpected(error) || faults.push(error.message));
  if (!hasOwnRequests) {
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
  }
  await page.goto(address + hash);
  await page.waitForSelector("#moves:not(:empty)");
  return { page, faults };
}

/** A test that also fails on any console error or request, unless it `hasOwnRequests`. */
export function pageTest(name, { skip, ...options }, body) {
  test(name, { skip }, async (t) => {
    const { page, faults } = await open(options);
    t.after(() => page.close());
    await body(page, t);
    assert.deepEqual(faults, []);
  });
}

let kept;
/** Like pageTest, but a file's tests share a laptop's page, since a language takes seconds to start. */
export function keptPageTest(name, { skip }, body) {
  test(name, { skip }, async (t) => {
    const { page, faults } = await (kept ??= open({ viewport: { width: 1366, height: 768 } }));
    await body(page, t);
    assert.deepEqual(faults.splice(0), []);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const textOf = (page, id) => page.textContent(`#${id}`);
export const cellsOf = async (page) => (await page.locator(".cell").allTextContents()).join("");

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** Runs the chessboard command, and returns what it prints. */
export function command(args, input = "") {
  const path = fileURLToPath(built("release/chessboard"));
  return execFileSync(path, args.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim();
}
