// A board in the page's address, such as "#0110-0110-1001-1001".
import type { Engine, Row } from "wasm-engine";
import { plainRows } from "./rows";
import { counted } from "./words";

const example = "#0110-0110-1001-1001";

/** A link copied from a sentence may end with punctuation, some of which the browser encodes. */
const linkPattern = /^#([01-]+)(?:[.,;:!?)\]}'*_]|%20|%22|%3E|%E2%80%9[9D])*$/;

export function addressOf(rows: Row[]): string {
  return new URL("#" + rows.map((row) => row.cells.join("")).join("-"), location.href).href;
}

/** A link has no brackets, lines or columns, so the text reader's words would not fit it. */
function faultIn(lines: string[], maxSide: number): string | undefined {
  const empty = lines.indexOf("");
  if (empty >= 0) return `This link is damaged: row ${empty} has no cells`;
  const width = lines[0].length;
  const ragged = lines.findIndex((line) => line.length !== width);
  if (ragged >= 0) {
    const cells = counted(lines[ragged].length, "cell");
    return `This link is damaged: row ${ragged} has ${cells}, but row 0 has ${width}`;
  }
  if (Math.max(width, lines.length) <= maxSide) return undefined;
  return `This link’s board is too large: the playground holds up to ${maxSide} cells a side`;
}

/** The link's board, or else the example, with any warning for the user. */
export function readLink(engine: Engine, hash: string): { rows: Row[]; warning: string } {
  const instead = (problem: string) => ({
    rows: readLink(engine, example).rows,
    warning: `${problem}. Here is the example board instead.`,
  });
  const lines = linkPattern.exec(hash || example)?.[1].split("-");
  if (!lines) return instead("This link is damaged: it should hold rows of 0 and 1, with dashes");
  const fault = faultIn(lines, engine.maxSide);
  if (fault) return instead(fault);
  return { rows: plainRows(lines.map((line) => [...line].map(Number))), warning: "" };
}

const retryMilliseconds = 2000;
let retry: number | undefined;

/**
 * All edits share one entry of the browser's history, so Back returns to the opened link. With no
 * rows, the address stays as it is.
 */
export function putInAddress(rows: Row[] | undefined): void {
  clearTimeout(retry);
  if (!rows) return;
  try {
    if (history.state === "edited") history.replaceState("edited", "", addressOf(rows));
    else history.pushState("edited", "", addressOf(rows));
  } catch {
    // Safari refuses for a while after 100 changes.
    retry = setTimeout(() => putInAddress(rows), retryMilliseconds);
  }
}
