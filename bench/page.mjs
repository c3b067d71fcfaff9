// Usage: page.mjs CHECKOUT. Prints, as JSON, the seconds that its page takes for the examples.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const project = (name) => new URL(`../${name}`, import.meta.url);
const { chromium } = createRequire(project("web/"))("playwright-core");
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const writingMilliseconds = 20_000;

/** Until the verdict and any board are shown, and until the report is whole. */
async function timeOneRun(title) {
  const start = performance.now();
  const byId = (id) => document.getElementById(id);
  const until = async (holds) => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5));
    return (performance.now() - start) / 1000;
  };
  byId("judge").click();
  const shown = await until(() => !byId("report").hidden);
  const whole = await until(() => byId("verdict").dataset.verdict);
  if (!byId("verdict").textContent.startsWith(title)) throw new Error(byId("verdict").textContent);
  return [shown, whole];
}

const times = {};
for (const [language, kind] of Object.entries({ python: "py", javascript: "js", cpp: "cpp" })) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${process.argv[2]}/build/web/chessboard.html`).href);
  await page.waitForSelector("#moves:not(:empty)");
  await page.click("#code-tab");
  await page.selectOption("#language", language);
  const code = readFileSync(project(`examples/solutions/solution.${kind}`), "utf8");
  for (const [run, text] of Object.entries({
    first: `\n\n${code}`,
    again: `\n${code}`,
    wrong: code.replace(/return moves|across \+ down/, "$& + 1"),
  })) {
    await page.fill(".cm-content", text);
    await page.waitForTimeout(run === "first" ? writingMilliseconds : 1000);
    [times[`${kind} ${run}`], times[`${kind} ${run}, whole`]] = await page.evaluate(
      timeOneRun,
      run === "wrong" ? "Wrong answer" : "Accepted",
    );
  }
  await page.close();
}
console.log(JSON.stringify(times));
await browser.close();
