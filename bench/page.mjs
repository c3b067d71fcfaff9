// Prints, as JSON, the seconds that the page takes to judge the Python and the C++ example.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const project = (name) => new URL(`../${name}`, import.meta.url);
const { chromium } = createRequire(project("web/"))("playwright-core");
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });

function timeOneRun() {
  const start = performance.now();
  const verdict = document.getElementById("verdict");
  document.getElementById("judge").click();
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (verdict.dataset.verdict === "accepted") resolve((performance.now() - start) / 1000);
      else if (verdict.dataset.verdict) reject(new Error(verdict.textContent));
    }).observe(verdict, { attributes: true });
  });
}

const times = {};
for (const [language, extension] of [
  ["python", "py"],
  ["cpp", "cpp"],
]) {
  const page = await browser.newPage();
  await page.goto(project("build/web/chessboard.html").href);
  await page.waitForSelector("#moves:not(:empty)");
  await page.click("#code-tab");
  await page.selectOption("#language", language);
  const code = readFileSync(project(`examples/solutions/solution.${extension}`), "utf8");
  for (const [run, edit] of [
    ["first", ""],
    ["again", "\n"],
  ]) {
    await page.fill(".cm-content", edit + code);
    times[`${extension} ${run}`] = await page.evaluate(timeOneRun);
  }
  await page.close();
}
console.log(JSON.stringify(times));
await browser.close();
