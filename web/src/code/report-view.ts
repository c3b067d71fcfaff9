// Draws a report. All that came from the learner's code goes in as text.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { Report } from "wasm-engine";
import { byId, create } from "../dom";
import { literalOf, plainRows } from "../rows";
import type { Language } from "./languages";

export function drawBoard(figure: HTMLElement, board: number[][]): void {
  figure.style.setProperty("--columns", String(board[0].length));
  figure.style.setProperty("--side", String(Math.max(board.length, board[0].length)));
  figure.setAttribute("aria-label", `The board ${literalOf(plainRows(board))}`);
  figure.replaceChildren(
    ...board.flat().map((value) => {
      const digit = create("span", "digit", String(value));
      digit.dataset.value = String(value);
      return digit;
    }),
  );
}

function printed(text: string): HTMLElement {
  // The keyboard must be able to scroll it.
  return Object.assign(create("pre", "", text), { tabIndex: 0 });
}

function titled(title: string, text: string): HTMLElement[] {
  return text ? [create("h2", "", title), printed(text)] : [];
}

function profileRow([kind, ...results]: string[]): HTMLElement {
  const row = create("tr", "");
  row.append(
    Object.assign(create("th", "", kind), { scope: "row" }),
    ...results.map((words) => create("td", words.includes("fail") ? "wasted" : "", words)),
  );
  return row;
}

function goalItem({ words, isReached }: Report["goals"][number]): HTMLElement {
  const item = create("li", "", words);
  item.prepend(create("b", "", isReached ? "Done: " : "Not yet: "));
  item.dataset.reached = String(isReached);
  return item;
}

export function drawSolution({ solution, grammar }: Language): void {
  const parts: HTMLElement[] = [];
  const add = (text: string, classes = "") => parts.push(create("span", classes, text));
  highlightCode(solution, grammar.parser.parse(solution), classHighlighter, add, () => add("\n"));
  byId("solution").replaceChildren(...parts);
}

/** Opens or closes the part that the button controls. */
export function expand(button: HTMLElement, isOpen: boolean): void {
  button.setAttribute("aria-expanded", String(isOpen));
  const part = byId(button.getAttribute("aria-controls") ?? "");
  part.hidden = !isOpen;
  part.scrollIntoView({ block: "nearest" });
}

export function drawReport(report: Report, isWholeRun: boolean): void {
  const { board, verdict, diagnosis, laterCrashes, profile } = report;
  const isAccepted = verdict === "accepted";
  byId("slip").textContent = report.slip;
  byId("ending").textContent = report.ending;
  byId("notes").replaceChildren(...report.notes.map((note) => create("p", "help", note)));
  byId("tried").hidden = !board;
  if (board) {
    drawBoard(byId("tried-board"), board);
    byId("expected").textContent = String(report.expected);
    byId("actual").textContent = report.actual ?? "no answer";
  }
  byId("output").replaceChildren(
    ...titled(verdict === "compile-error" ? "The error" : "Output", report.output),
    ...titled("Errors in the full run", report.crash),
    ...titled("The compiler warns", report.warnings),
  );
  byId("later-crashes").replaceChildren(
    ...laterCrashes.flatMap(({ summary, output }) => [
      create("p", "", summary),
      ...(output ? [printed(output)] : []),
    ]),
  );
  byId("goal-list").hidden = report.goals.length === 0;
  byId("goals").replaceChildren(...report.goals.map(goalItem));
  byId("diagnosis").textContent = diagnosis;
  byId("profile-rows").replaceChildren(...profile.map(profileRow));
  byId("show-diagnosis").hidden = isAccepted || profile.length === 0;
  byId("method").hidden = !(isAccepted && isWholeRun);
  for (const id of ["show-diagnosis", "show-solution"]) expand(byId(id), false);
}
