// The Watch tab: the engine's walkthrough, a step at a time.
import type { Board, Step, Swap } from "wasm-engine";
import type { Spot } from "./board-view";
import { byId, create, enable, isShortcut, onClick } from "./dom";
import { drawLine } from "./figures";
import type { Page } from "./page";
import type { Mode } from "./state";

// A presenter's remote sends PageUp and PageDown.
const stepKeys: Record<string, 1 | -1 | undefined> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};

export class Watch implements Mode {
  private start: Board = [];
  private steps: Step[] = [];
  private index = 0;
  private timer: number | undefined;

  constructor(private readonly page: Page) {
    onClick("back", () => this.stepBy(-1));
    onClick("next", () => this.stepBy(1));
    onClick("autoplay", () => (this.timer === undefined ? this.play() : this.pause()));
    addEventListener("keydown", (event) => this.stepByKey(event));
  }

  enter(start: Board): void {
    if (start !== this.start) {
      this.steps = this.page.engine.walkThrough(start);
      this.index = 0;
    }
    this.start = start;
    this.show();
  }

  leave(): void {
    this.pause();
  }

  press(spot: Spot, isByPointer: boolean): void {
    this.pause();
    this.page.probe(spot);
    // In the board the arrows move the focus, which only a keyboard's user wants.
    if (isByPointer) byId("next").focus({ preventScroll: true });
  }

  private get atEnd(): boolean {
    return this.index === this.steps.length - 1;
  }

  private stepByKey(event: KeyboardEvent): void {
    const change = stepKeys[event.key];
    if (!change || byId("watch").hidden || isShortcut(event)) return;
    const hasOwnArrows = (event.target as Element).closest("#board, .tabs");
    if (hasOwnArrows && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    this.stepBy(change);
  }

  private stepBy(change: 1 | -1): void {
    this.pause();
    if (change === 1 ? this.atEnd : this.index === 0) return;
    this.index += change;
    // Going back undoes the swap of the step just left.
    this.show(this.steps[change === 1 ? this.index : this.index + 1].swap);
  }

  private play(): void {
    this.index = this.atEnd ? 0 : this.index + 1;
    const step = this.steps[this.index];
    this.show(step.swap);
    if (this.atEnd) return this.pause();
    const readingTime = step.swap ? 1200 : 1000 + 25 * step.text.length;
    this.timer = setTimeout(() => this.play(), readingTime);
    byId("autoplay").textContent = "Pause";
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    byId("autoplay").textContent = "Play through";
  }

  private show(swap?: Swap | null): void {
    const step = this.steps[this.index];
    this.page.draw(step.rows, swap);
    this.page.view.revealMarks();
    byId("step-count").textContent = `Step ${this.index + 1} of ${this.steps.length}`;
    byId("step-title").textContent = step.title;
    byId("step-text").textContent = step.text;
    enable("back", this.index > 0);
    enable("next", !this.atEnd);
    byId("figures").replaceChildren(...step.lines.map(drawLine));

    for (const line of byId("listing").querySelectorAll<HTMLElement>("[data-stage]")) {
      line.setAttribute("aria-current", line.dataset.stage === step.stage ? "step" : "false");
    }
    byId("variables").replaceChildren(
      ...step.variables.map((pair) => create("li", {}, pair.join(" = "))),
    );
  }
}
