// The Edit tab: ways to bring a board.
import type { Board, Reading } from "wasm-engine";
import type { Spot } from "./board-view";
import { boardNamed, nameOf, scrambled, withoutKinds } from "./boards";
import { byId, enable, onClick, say } from "./dom";
import type { Page } from "./page";
import type { Mode, Work } from "./state";

const notYetRead = "This is not the board yet. Choose “Use this text” when it is ready.";

/** Keeps the items that still fit. New ones repeat those two before them, as a chessboard's do. */
function resized<T>(items: T[], length: number): T[] {
  const result = items.slice(0, length);
  while (result.length < length) result.push(result[Math.max(0, result.length - 2)]);
  return result;
}

/** The faulty line, with a caret under the place. */
function excerptOf(text: string, { line, column }: Reading): string {
  if (!line || !column) return "";
  const characters = [...(text.split("\n")[line - 1] ?? "").replaceAll("\t", " ")];
  const from = Math.max(0, column - 21);
  const excerpt = characters.slice(from, from + 32).join("");
  return excerpt && `${excerpt}\n${" ".repeat(column - 1 - from)}^`;
}

export class Edit implements Mode {
  private readonly box = byId<HTMLTextAreaElement>("text");
  private readonly height = byId<HTMLInputElement>("rows");
  private readonly width = byId<HTMLInputElement>("columns");
  private sideTyped: HTMLInputElement | undefined;

  constructor(private readonly page: Page) {
    for (const preset of document.querySelectorAll<HTMLElement>("[data-board]")) {
      preset.onclick = () => this.replaceBoard(boardNamed(preset.dataset.board ?? ""));
    }
    for (const side of [this.height, this.width]) {
      Object.assign(side, { max: page.engine.maxSide, required: true });
      // By the time that a click elsewhere ends the typing, the board must not move any more.
      side.addEventListener("input", () => this.resize(side));
      side.addEventListener("change", () => this.checkSize(side));
    }
    onClick("edit-undo", () => page.undo());
    onClick("scramble", () => this.findPuzzle(() => scrambled(this.board)));
    onClick("new-board", () => this.findPuzzle(() => this.newBoard()));
    onClick("read-text", () => this.readText());
    onClick("take-table", () => {
      this.readText(true);
      byId("read-text").focus();
    });
    this.box.addEventListener("paste", ({ clipboardData }) =>
      this.prepareFor(clipboardData?.getData("text") ?? ""),
    );
    this.box.addEventListener("input", (event) => {
      if ((event as InputEvent).inputType === "insertFromPaste") this.readText();
      else this.keepText({ value: this.box.value }, "text");
    });
  }

  enter(start: Board): void {
    const { work, earlier, moment } = this.page.state;
    this.page.draw(withoutKinds(this.page.engine.solve(start).rows));
    enable("edit-undo", earlier.length > 0);
    if (this.sideTyped !== this.height) this.height.valueAsNumber = start.length;
    if (this.sideTyped !== this.width) this.width.valueAsNumber = start[0].length;
    say("edit-status", moment.undid ?? "Choose a cell on the board to flip it.");
    say("size-message", moment.sizeError ?? "", "bad");

    const value = work.text?.value ?? start.map((row) => row.join(" ")).join("\n");
    // Setting the value, even to itself, may cost the box its caret and its undo.
    if (this.box.value !== value) this.box.value = value;
    const reading = work.text?.reading;
    const hasError = reading !== undefined && !reading.board;
    this.box.setAttribute("aria-invalid", String(hasError));
    byId("unread").hidden = !hasError;
    byId("take-table").hidden = !hasError || !reading.doubt;
    say(
      "text-message",
      reading?.message ?? (work.text ? notYetRead : ""),
      hasError ? "bad" : "plain",
    );
    byId("text-excerpt").textContent = hasError ? excerptOf(value, reading) : "";
  }

  press({ row, column }: Spot): void {
    const board = structuredClone(this.board);
    board[row][column] ^= 1;
    this.replaceBoard(board);
  }

  private get board(): Board {
    return this.page.state.work.start;
  }

  private replaceBoard(start: Board, text?: Work["text"]): void {
    this.page.change({ start, moves: [], text });
  }

  /** Each key starts from the board before the typing, so the 1 of 12 costs no cells. */
  private resize(side: HTMLInputElement): void {
    const { work, earlier, moment } = this.page.state;
    let next = (moment.typedIn === side.id && earlier.at(-1)) || work;
    const { length } = side === this.height ? next.start : next.start[0];
    if (side.validity.valid && side.valueAsNumber !== length) {
      const rows = next.start.map((row) => resized(row, this.width.valueAsNumber));
      next = { start: resized(rows, this.height.valueAsNumber), moves: [] };
    }
    this.sideTyped = side;
    this.page.change(next, { typedIn: side.id });
    this.sideTyped = undefined;
  }

  private checkSize(side: HTMLInputElement): void {
    const sizeError = `A size must be a whole number from 1 to ${this.page.engine.maxSide}.`;
    this.page.update({ moment: side.validity.valid ? {} : { sizeError } });
  }

  private newBoard(): Board {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return this.page.engine.newBoard(this.board.length, this.board[0].length, seed);
  }

  /** Looks for a board that is new and not solved. The smallest sizes have none, so it gives up. */
  private findPuzzle(make: () => Board): void {
    const isDull = (board: Board) =>
      nameOf(board) === nameOf(this.board) || this.page.engine.solve(board).moves === 0;
    let board = make();
    for (let tries = 0; tries < 20 && isDull(board); tries++) board = make();
    this.replaceBoard(board);
  }

  /** A paste goes where the caret is, unless it is a new board in place of a finished text. */
  private prepareFor(pasted: string): void {
    const { text } = this.page.state.work;
    const { value, selectionStart, selectionEnd } = this.box;
    const { board } = this.page.engine.read(value);
    const isFinished = !text || text.reading || (board && nameOf(board) === nameOf(this.board));
    const rows = this.page.engine.read(pasted).board ?? [];
    const isWhole = rows.length > 1 && rows.length === rows[0].length;
    if (selectionStart !== selectionEnd) {
      const spliced = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
      const reading = this.page.engine.read(spliced);
      if (isWhole && (!reading.board || reading.doubt)) this.box.select();
      return;
    }
    if (!isFinished && !isWhole) return;
    if (!text || !this.isMoreRows(pasted, board ?? this.board)) return this.box.select();
    const needsBreak = selectionEnd === value.length && /.$/.test(value) && /^./.test(pasted);
    if (needsBreak) this.box.setRangeText("\n", selectionEnd, selectionEnd, "end");
  }

  /** One row, or rows that a square board as wide as `board` still lacks. */
  private isMoreRows(pasted: string, board: Board): boolean {
    const rows = this.page.engine.read(pasted.replace(/^[\s[,]+|[\s\],]+$/g, "")).board;
    if (!rows) return false;
    const width = board[0].length;
    const fits = rows[0].length === width && board.length + rows.length <= width;
    return rows.length === 1 || fits;
  }

  private readText(takesAnyShape = false): void {
    const { value } = this.box;
    let reading = this.page.engine.read(value);
    const { doubt } = reading;
    if (doubt && !takesAnyShape) reading = { message: doubt, doubt };
    if (reading.board) this.replaceBoard(reading.board, { value, reading });
    else this.keepText({ value, reading });
    byId("text-result").scrollIntoView({ block: "nearest" });
  }

  private keepText(text: Work["text"], typedIn?: string): void {
    this.page.change({ ...this.page.state.work, text }, { typedIn });
  }
}
