// Steps through the learner's own code on the report's board.
import type { CodeStep, Report, Steps, Variable } from "wasm-engine";
import { byId, create, enable, folded, onClick } from "../dom";

const longestClosedValue = 60;

interface Host {
  markLine(line: number | undefined, isError: boolean): void;
  /** Runs the call again, for the steps near this one. */
  fetch(number: number): Promise<Steps>;
}

export class Stepper {
  private report: Report | undefined;
  /** By their numbers. Those of a very long call have gaps. */
  private steps = new Map<number, CodeStep>();
  private number = 0;
  private isFetching = false;
  private readonly asked = new Set<number>();
  private readonly opened = new Set<string>();

  constructor(private readonly host: Host) {
    onClick("code-first", () => this.goTo(1));
    onClick("code-back", () => this.goTo(this.number - 1));
    onClick("code-next", () => this.goTo(this.number + 1));
    onClick("code-skip", () => this.goTo(this.afterLoop() ?? this.number));
  }

  /** A new report opens at its deciding line. The same one keeps its step. */
  show(report: Report | undefined): void {
    if (report !== this.report) this.open(report);
    byId("stepper").hidden = this.steps.size === 0;
    if (this.steps.size > 0) this.goTo(this.number);
    else this.host.markLine(report?.line, this.isError);
  }

  /** Goes to the next time that the line runs, or else to the first. */
  goToLine(line: number): void {
    if (this.steps.size === 0) return;
    const runsIt = (step: CodeStep) => step.line === line;
    const found = this.firstAfter(this.number, runsIt) ?? this.firstAfter(0, runsIt);
    if (found) return this.goTo(found);
    const isWhole = this.steps.size === this.count && this.report?.verdict !== "time-limit";
    const where = isWhole ? "this call" : "the part of this call that was followed";
    byId("code-step").textContent = `No step of ${where} starts at line ${line}.`;
  }

  private get isError(): boolean {
    return ["runtime-error", "compile-error"].includes(this.report?.verdict ?? "");
  }

  private get count(): number {
    return this.report?.stepCount ?? 0;
  }

  private open(report: Report | undefined): void {
    this.report = report;
    this.steps = new Map();
    this.asked.clear();
    if (report) this.add(report.steps);
    this.number = report?.deciding?.number ?? this.count;
    byId("code-variables").style.minHeight = "";
  }

  /** A run that took another way adds nothing. */
  private add({ path, variables }: Steps): void {
    const steps: CodeStep[] = [];
    for (let k = 0; k < path.length; k += 3) {
      const [number, line, depth] = path.slice(k, k + 3);
      const known = this.steps.get(number);
      if (known && known.line !== line) return;
      steps.push({ number, line, depth: known?.depth ?? depth, variables: variables[number] });
    }
    for (const step of steps) this.steps.set(step.number, step);
  }

  /** It looks only as far as no step is left out. */
  private firstAfter(number: number, fits: (step: CodeStep) => boolean): number | undefined {
    for (let step; (step = this.steps.get(++number));) if (fits(step)) return number;
  }

  private afterLoop(): number | undefined {
    const { line = 0, depth = 0 } = this.steps.get(this.number) ?? {};
    const loop = this.report?.loops.filter(([first, last]) => first <= line && line <= last).pop();
    if (!loop) return;
    const isOutside = (step: CodeStep) =>
      step.depth < depth || (step.depth === depth && (step.line < loop[0] || step.line > loop[1]));
    const ends = [this.report?.deciding?.number, this.count];
    return this.firstAfter(this.number, (step) => isOutside(step) || ends.includes(step.number));
  }

  private goTo(number: number): void {
    if (number < 1 || number > this.count) return;
    this.number = number;
    const isDeciding = number === this.report?.deciding?.number;
    const step = isDeciding ? this.report?.deciding : this.steps.get(number);
    const isComing = !isDeciding && !step?.variables && !this.asked.has(number);
    enable("code-first", number > 1);
    enable("code-back", number > 1);
    enable("code-next", number < this.count);
    enable("code-skip", this.afterLoop() !== undefined);
    let words = `Step ${number}.${step ? ` Line ${step.line} runs next.` : ""}`;
    if (!step?.variables) words += isComing ? " Loading…" : " Its variables cannot be shown.";
    byId("code-step").textContent = isDeciding ? (this.report?.ending ?? "") : words;
    const list = byId("code-variables");
    list.replaceChildren(...(step?.variables ?? []).map((variable) => this.itemFor(variable)));
    // It does not shrink again, so that the buttons stay under the finger.
    if (this.opened.size === 0) list.style.minHeight = `${list.offsetHeight}px`;
    this.host.markLine(step?.line, this.isError && isDeciding);
    if (isComing && !this.isFetching) void this.fetch(number);
  }

  private async fetch(number: number): Promise<void> {
    const { report } = this;
    this.isFetching = true;
    const steps = await this.host.fetch(number).catch(() => undefined);
    this.isFetching = false;
    if (report === this.report) {
      this.asked.add(number);
      if (steps) this.add(steps);
    }
    if (this.steps.size > 0) this.goTo(this.number);
  }

  private itemFor([name, value]: Variable): HTMLElement {
    if (value.length <= longestClosedValue) return create("li", {}, `${name} = ${value}`);
    const details = folded(`${name} = ${value.slice(0, longestClosedValue)}…`, value);
    details.open = this.opened.has(name);
    details.ontoggle = () => (details.open ? this.opened.add(name) : this.opened.delete(name));
    return create("li", { class: "long" }, details);
  }
}
