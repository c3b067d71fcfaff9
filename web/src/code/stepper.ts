// Steps through the learner's own code on the report's board.
import { pythonLanguage } from "@codemirror/lang-python";
import { Text } from "@codemirror/state";
import type { CodeStep, Report, Variable } from "wasm-engine";
import { byId, create, enable, folded, onClick } from "../dom";

const longestClosedValue = 60;

/** The first and the last line of the innermost loop that has this line. */
function loopAround(code: string, line: number): number[] | undefined {
  const text = Text.of(code.split("\n"));
  let lines: number[] | undefined;
  pythonLanguage.parser.parse(code).iterate({
    enter({ name, from, to }) {
      const [first, last] = [text.lineAt(from).number, text.lineAt(to - 1).number];
      if (line < first || line > last) return false;
      if (/^(For|While)Statement|Comprehension/.test(name)) lines = [first, last];
    },
  });
  return lines;
}

export class Stepper {
  private report: Report | undefined;
  private code = "";
  private steps: CodeStep[] = [];
  private deciding = 0;
  private index = 0;
  private readonly opened = new Set<string>();

  constructor(private readonly markLine: (line: number | undefined, isError: boolean) => void) {
    onClick("code-first", () => this.goTo(0));
    onClick("code-back", () => this.goTo(this.index - 1));
    onClick("code-next", () => this.goTo(this.index + 1));
    onClick("code-skip", () => this.goTo(this.afterLoop()));
  }

  /** A new report opens at its deciding line. The same one keeps its step. */
  show(report: Report | undefined, code: string): void {
    if (report !== this.report) this.open(report, code);
    byId("stepper").hidden = this.steps.length === 0;
    if (this.steps.length > 0) this.goTo(this.index);
    else this.markLine(report?.line, this.isError);
  }

  private get isError(): boolean {
    return ["runtime-error", "compile-error"].includes(this.report?.verdict ?? "");
  }

  private open(report: Report | undefined, code: string): void {
    [this.report, this.code] = [report, code];
    this.steps = report?.steps.filter((step) => step.number > 0) ?? [];
    this.deciding = this.steps.length - 1;
    const [minusOne, last] = [report?.minusOne, this.steps.at(-1)];
    if (minusOne && last && (minusOne.number < last.number || minusOne.line !== last.line)) {
      this.deciding = this.steps.findIndex(
        (step) => step.number > minusOne.number || step === last,
      );
      this.steps.splice(this.deciding, 0, minusOne);
    }
    this.index = this.deciding;
    byId("code-variables").style.minHeight = "";
  }

  /** The index of the first step after this step's loop, or -1 if it is in none. */
  private afterLoop(): number {
    const { steps, index } = this;
    const { line, depth } = steps[index];
    const [first, last] = loopAround(this.code, line) ?? [];
    const isOutside = (step: CodeStep) =>
      step.depth < depth || (step.depth === depth && (step.line < first || step.line > last));
    const isEnd = (k: number) => k === this.deciding || k === steps.length - 1;
    return first ? steps.findIndex((step, k) => k > index && (isOutside(step) || isEnd(k))) : -1;
  }

  private goTo(index: number): void {
    const step = this.steps[index];
    if (!step) return;
    this.index = index;
    enable("code-first", index > 0);
    enable("code-back", index > 0);
    enable("code-next", index < this.steps.length - 1);
    enable("code-skip", this.afterLoop() >= 0);
    byId("code-step").textContent = this.wordsFor(index);
    const list = byId("code-variables");
    list.replaceChildren(...step.variables.map((variable) => this.itemFor(variable)));
    // It does not shrink again, so that the buttons stay under the finger.
    if (this.opened.size === 0) list.style.minHeight = `${list.offsetHeight}px`;
    this.markLine(step.line, this.isError && index === this.deciding);
  }

  private wordsFor(index: number): string {
    const { line, number } = this.steps[index];
    const skipped = number - (this.steps[index - 1]?.number ?? 0) - 1;
    const gap = skipped > 0 ? " Some steps just before this are not kept." : "";
    if (index === this.deciding) return this.report?.ending + gap;
    if (index === this.steps.length - 1) return `The call ended at line ${line}.${gap}`;
    return `Step ${number}. Line ${line} runs next.${gap}`;
  }

  private itemFor([name, value]: Variable): HTMLElement {
    if (value.length <= longestClosedValue) return create("li", {}, `${name} = ${value}`);
    const details = folded(`${name} = ${value.slice(0, longestClosedValue)}…`, value);
    details.open = this.opened.has(name);
    details.ontoggle = () => (details.open ? this.opened.add(name) : this.opened.delete(name));
    return create("li", { class: "long" }, details);
  }
}
