// Draws a report. All that came from the learner's code goes in as text.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { Headline, Report } from "wasm-engine";
import { byId, create, say } from "../dom";
import { drawBoard } from "../figures";
import type { Language } from "./languages";

/** Nothing, if there is no text. The keyboard must be able to scroll it. */
function printed(text: string): HTMLElement[] {
  return text ? [create("pre", { class: "well", tabindex: 0 }, text)] : [];
}

function titled(title: string, text: string): HTMLElement[] {
  return text ? [create("h2", {}, title), ...printed(text)] : [];
}

function profileRow([kind, ...results]: string[]): HTMLElement {
  const cellOf = (words: string) =>
    create("td", { "data-tone": /fail/.test(words) ? "bad" : "" }, words);
  return create("tr", {}, create("th", { scope: "row" }, kind), ...results.map(cellOf));
}

function goalItem([words, state]: Report["goals"][number]): HTMLElement {
  const leads = { done: "Done: ", failed: "Not yet: ", "not-fully-tried": "Not fully tried: " };
  const [lead, isReached] = [create("b", {}, leads[state]), state === "done"];
  return create(
    "li",
    { "data-reached": isReached, "data-tone": isReached ? "good" : "" },
    lead,
    words,
  );
}

export function drawSolution({ solution, grammar }: Language): void {
  const parts: HTMLElement[] = [];
  const add = (text: string, classes = "") => parts.push(create("span", { class: classes }, text));
  highlightCode(solution, grammar.parser.parse(solution), classHighlighter, add, () => add("\n"));
  byId("solution").replaceChildren(...parts);
}

/** Opens or closes the part that the button controls. */
export function expand(id: string, isOpen = byId(id).getAttribute("aria-expanded") === "false") {
  byId(id).setAttribute("aria-expanded", String(isOpen));
  const part = byId(byId(id).getAttribute("aria-controls") ?? "");
  part.hidden = !isOpen;
  part.scrollIntoView({ block: "nearest" });
}

function drawHeadline(headline: Headline, title = headline.title): void {
  const { board, message, verdict } = headline;
  say("verdict", ` ${message}`, verdict === "accepted" ? "good" : "bad");
  byId("verdict").prepend(create("strong", {}, `${title}.`));
  byId("tried").hidden = !board;
  if (!board) return;
  drawBoard(byId("tried-board"), board);
  byId("expected").textContent = String(headline.expected);
  byId("parts").textContent = headline.parts ?? "";
  byId("actual").textContent = headline.actual ?? "no answer";
}

/** Only the verdict and its board, until `drawReport` adds the rest. */
export function showFailure(headline: Headline): void {
  drawHeadline(headline);
  byId("report").hidden = false;
  byId("report").classList.add("early");
}

export function drawReport(report: Report, isWholeRun: boolean): void {
  const { verdict, laterCrashes, profile } = report;
  const isAccepted = verdict === "accepted";
  drawHeadline(report, isAccepted && !isWholeRun ? "Right on this board" : report.title);
  for (const id of ["slip", "ending", "diagnosis"] as const) byId(id).textContent = report[id];
  byId("notes").replaceChildren(
    ...report.notes.map((note) => create("p", { class: "help" }, note)),
  );
  byId("call").replaceChildren(
    ...printed(report.excerpt),
    ...titled("What the call did", report.facts.join("\n")),
  );
  byId("output").replaceChildren(
    ...titled(verdict === "compile-error" ? "The error" : "Output", report.output),
    ...titled("Errors in the full run", report.crash),
    ...titled("The compiler warns", report.warnings),
  );
  byId("later-crashes").replaceChildren(
    ...laterCrashes.flatMap(([summary, output]) => [create("p", {}, summary), ...printed(output)]),
  );
  byId("goal-list").hidden = report.goals.length === 0;
  byId("goals").replaceChildren(...report.goals.map(goalItem));
  byId("profile-rows").replaceChildren(...profile.map(profileRow));
  byId("show-diagnosis").hidden = isAccepted || profile.length === 0;
  byId("method").hidden = !(isAccepted && isWholeRun);
  for (const id of ["show-diagnosis", "show-solution"]) expand(id, false);
}

export function showProgress(words: string | undefined, share?: number): void {
  // A screen reader would read the same words again.
  if (words && byId("verdict").textContent !== words) say("verdict", words);
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = share;
}
