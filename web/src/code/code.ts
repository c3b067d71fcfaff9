// The Code tab: the learner writes a solution, and the judge examines it.
import statement from "text:src/generate/statement.txt";
import type { Board, Report } from "wasm-engine";
import { byId, create, enable, onClick, say } from "../dom";
import { drawBoard } from "../figures";
import type { Page } from "../page";
import type { Mode } from "../state";
import { Editor } from "./editor";
import { offerHints } from "./hints";
import { languages, wrongLanguage } from "./languages";
import { drawReport, drawSolution, expand } from "./report-view";
import { Runner } from "./runner";
import { Stepper } from "./stepper";
import { keys, load, store } from "./storage";

export class Code implements Mode {
  private readonly select = byId<HTMLSelectElement>("language");
  private readonly editors: Record<string, Editor> = {};
  private readonly runners: Record<string, Runner> = {};
  private readonly stepper = new Stepper({
    markLine: (...mark) => this.editor.markLine(...mark),
    fetch: (step) => this.runners[this.select.value].stepsAround(step),
  });
  private running: AbortController | undefined;
  private judged: { report: Report; editor: Editor; code: string } | undefined;

  constructor(private readonly page: Page) {
    for (const [id, language] of Object.entries(languages)) {
      this.select.add(new Option(language.name, id, false, id === load(keys.language)));
      this.runners[id] = new Runner(page.engine, language);
      this.editors[id] = new Editor(id, language, {
        change: () => queueMicrotask(() => this.refresh()),
        edit: () => void this.runners[id].prepare(),
        judge: () => void this.judge(),
        chooseLine: (line) => this.stepper.goToLine(line),
      });
    }
    byId("statement").append(...statement.split("\n\n").map((text) => create("p", {}, text)));
    this.select.addEventListener("change", () => this.changeLanguage());
    onClick("judge", () => void this.judge());
    onClick("run-own", () => this.isSquare && void this.judge(page.state.work.start));
    onClick("run-tried", () => void this.judge(this.tried));
    onClick("stop", () => this.running?.abort());
    onClick("code-undo", () => this.editor.undo());
    onClick("code-redo", () => this.editor.redo());
    onClick("starter", () => this.editor.backToStarter());
    onClick("save", () => this.save());
    onClick("watch-tried", () => this.tried && this.open(this.tried, "watch"));
    onClick("show-diagnosis", () => expand("show-diagnosis"));
    onClick("show-solution", () => expand("show-solution"));
    offerHints((board) => this.open(board, "play"));
    byId("editor").replaceChildren(this.editor.view.dom);
  }

  enter(start: Board): void {
    this.page.draw(this.page.engine.solve(start).rows);
    drawBoard(byId("own-board"), start);
    byId("own-help").textContent = this.isSquare
      ? "You can change this board in the Edit tab."
      : "The problem has only square boards. You can change this one in the Edit tab.";
    this.refresh();
  }

  linked(): Board | undefined {
    return this.tried;
  }

  private get tried(): Board | undefined {
    return this.judged?.report.board;
  }

  private get editor(): Editor {
    return this.editors[this.select.value];
  }

  private get isSquare(): boolean {
    const { start } = this.page.state.work;
    return start.length === start[0].length;
  }

  /** A report's lines and steps fit only the code that it is about. */
  private refresh(): void {
    const { judged, editor, running } = this;
    const isCurrent = judged?.editor === editor && judged.code === editor.code;
    enable("judge", !running);
    enable("run-own", !running && this.isSquare);
    byId("run-own").textContent = this.tried ? "Run on your own board" : "Run on this board";
    enable("stop", running !== undefined);
    enable("code-undo", editor.canUndo);
    enable("code-redo", editor.canRedo);
    byId("progress").hidden = !running;
    byId("report").hidden = !judged && !byId("report").classList.contains("early");
    byId("outdated").hidden = !judged || isCurrent;
    this.stepper.show(isCurrent ? judged.report : undefined);
  }

  private changeLanguage(): void {
    this.running?.abort();
    store(keys.language, this.select.value);
    byId("editor").replaceChildren(this.editor.view.dom);
    this.refresh();
  }

  private async judge(board?: Board): Promise<void> {
    if (this.running) return;
    const verdict = byId("verdict");
    const { signal } = (this.running = new AbortController());
    this.judged = undefined;
    delete verdict.dataset.verdict;
    byId<HTMLDetailsElement>("problem").open = false; // The report needs the room.
    this.refresh();
    try {
      const { report } = (this.judged = await this.examine(board, signal));
      drawReport(report, !board);
      drawSolution(this.editor.language);
      verdict.dataset.verdict = report.verdict;
    } catch (error) {
      if (signal.aborted) say("verdict", "Stopped.");
      else say("verdict", error instanceof Error ? error.message : String(error), "bad");
    }
    this.running = undefined;
    byId("report").classList.remove("early");
    this.refresh();
    verdict.scrollIntoView({ block: "nearest" });
  }

  private async examine(board: Board | undefined, signal: AbortSignal) {
    const { editor } = this;
    const runner = this.runners[this.select.value];
    const notes = [];
    for (;;) {
      const { code } = editor;
      const { report, words } = await runner.judge(code, board, signal);
      const { verdict, line, error } = report;
      const mayFix = verdict === "compile-error" && line && code === editor.code;
      const fixed = mayFix && editor.fixCharacters(line);
      if (fixed) {
        notes.push(fixed);
        continue;
      }
      const advice = verdict === "compile-error" && wrongLanguage(words, editor.language);
      if (advice) {
        byId("verdict").dataset.verdict = verdict;
        throw new Error(advice);
      }
      for (const limit of editor.language.limits) {
        const isMet =
          limit.error?.test(error) ||
          (verdict !== "compile-error" && words.some((_, k) => limit.word?.(words, k)));
        if (isMet) notes.push(limit.words);
      }
      report.notes.push(...notes);
      return { report, editor, code };
    }
  }

  private open(board: Board, tab: "play" | "watch"): void {
    this.page.lend(board, tab);
    byId(tab === "watch" ? "next" : "play-tab").focus();
  }

  private save(): void {
    const href = URL.createObjectURL(new Blob([this.editor.code]));
    create("a", { href, download: this.editor.language.file }).click();
  }
}
