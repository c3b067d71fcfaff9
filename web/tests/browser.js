// Runs each test on a fresh page in the system's Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const built = (name) => new URL(`../../build/${name}`, import.meta.url);
export const address = built("web/chessboard.html").href;

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** A test that also fails on any console error or request. */
export function pageTest(name, { hash = "", ...options }, body) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    await page.goto(address + hash);
    await page.waitForSelector("#moves:not(:empty)");
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const textOf = (page, id) => page.textContent(`#${id}`);
export const cellsOf = async (page) => (await page.locator(".cell").allTextContents()).join("");

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** Runs the chessboard command, and returns what it prints. */
export function command(args, input = "") {
  const path = fileURLToPath(built("release/chessboard"));
  return execFileSync(path, args.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim();
}
