// The bindings of web/engine.cpp and web/judging.cpp. Each `board` is text that the reader accepts.
declare module "wasm-engine" {
  export type Axis = "row" | "column";

  export interface Swap {
    axis: Axis;
    a: number;
    b: number;
  }

  export interface Row {
    /** "A" like row 0, "B" its opposite, "?" neither, or " " where that is not being taught. */
    kind: string;
    cells: number[];
    marks: boolean[];
  }

  export interface Answer {
    moves: number;
    swaps: Swap[];
    /** With their kinds. If impossible, the marks are the damaged cells, or else the witness. */
    rows: Row[];
    /** If impossible, what the marks are and why they matter. */
    why: string;
  }

  export interface Strip {
    label: string;
    remark: string;
    cells: number[];
    marks: boolean[];
    rejected: boolean;
  }

  export interface LineFigure {
    /** The line itself, and then perhaps both patterns. */
    strips: Strip[];
    pairs: Swap[];
    /** Whether the step is about this line. */
    current: boolean;
  }

  /** All that is on screen at one step. */
  export interface Step {
    /** The listing's line. An impossible board ends on the one whose `return -1` fired. */
    stage: "board" | "rectangles" | "balance" | "patterns" | "pairs" | "swap" | "answer";
    title: string;
    text: string;
    variables: string[];
    rows: Row[];
    lines: Partial<Record<Axis, LineFigure>>;
    swap?: Swap;
  }

  export type Reading =
    | { rows: Row[]; note: string }
    | { error: string; line?: number; column?: number; tooLarge?: true };

  /** Each text by its path. */
  export type Files = Record<string, string>;

  export interface Compile {
    files: Files;
    command: string[];
  }

  export interface Job {
    file: string;
    code: string;
    /** A square board of the learner's own, in place of ours. */
    board?: number[][];
  }

  /** Boards for a freshly started solution. */
  export interface Batch {
    /** As a driver reads them. */
    boards: string;
    count: number;
    boardSeconds: number;
    /** NAME=value to set, or NAME to unset. */
    environment: string[];
    showsPrints: boolean;
    /** How much of each end of the prints is kept. */
    keptBytes: number;
  }

  export interface CodeStep {
    line: number;
    /** 0 in a language whose lines cannot be followed. */
    number: number;
    depth: number;
    variables: { name: string; value: string }[];
  }

  export interface Report {
    verdict: string;
    title: string;
    message: string;
    notes: string[];
    board?: number[][];
    expected?: number;
    actual?: string;
    output: string;
    crash: string;
    error: string;
    line?: number;
    ending: string;
    /** Some may be left out. The last is where the call ended. */
    steps: CodeStep[];
    /** The first `return` of -1, if that was the wrong answer. */
    minusOne?: CodeStep;
    warnings: string;
    goals: { words: string; isReached: boolean }[];
    slip: string;
    diagnosis: string;
    laterCrashes: { summary: string; output: string }[];
    /** Each kind of board, with its result at even and at odd size. */
    profile: string[][];
  }

  export interface Judging {
    nextCompile(): Compile | undefined;
    takeCompile(succeeded: boolean, messages: string, toolchain: string): void;
    beginBatch(): Batch | undefined;
    print(text: string, skipped: number, unseen: number): void;
    /** Takes a driver's lines, if any, and says whether the batch is over. */
    hear(lines: string, seconds: number, bytes: number): boolean;
    answered(): number;
    endBatch(isLate: boolean, exit: string): void;
    cutShort(): void;
    report(): Report;
    delete(): void;
  }

  export interface Engine {
    Judging: new (job: Job) => Judging;
    maxSide: number;
    read(text: string): Reading;
    solve(board: string): Answer;
    walkThrough(board: string): Step[];
    newBoard(rows: number, columns: number, seed: number): Row[];
  }

  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Engine>;
}
