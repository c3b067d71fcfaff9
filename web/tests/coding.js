// Using the Code tab.
import { readFileSync } from "node:fs";
import { openTab, press } from "./browser.js";

export function example(extension) {
  const name = extension === "java" ? "Solution.java" : `solution.${extension}`;
  return readFileSync(new URL(`../../examples/solutions/${name}`, import.meta.url), "utf8");
}

export const python = (body) => `def movesToChessboard(board):\n    ${body}\n`;

export const editorOf = (page) => page.getByRole("textbox", { name: "Your code" });
export const choose = (page, label) => page.getByLabel("Language").selectOption({ label });
export const codeOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const markedLine = (page) => page.textContent(".marked-line");

export async function paste(page, language, code) {
  await openTab(page, "Code");
  await choose(page, language);
  await editorOf(page).press("ControlOrMeta+a");
  await editorOf(page).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, code);
}

export async function verdictOf(page) {
  const verdict = await page.waitForSelector("#verdict[data-verdict]");
  return verdict.getAttribute("data-verdict");
}

export async function judge(page, language, code) {
  await paste(page, language, code);
  await press(page, "Judge");
  return verdictOf(page);
}

/** Runs the code on the page's own board, whose answer is 2, and not on all of the judge's. */
export async function runOnce(page, language, code) {
  await paste(page, language, code);
  await page.click("#run-own");
  return verdictOf(page);
}
