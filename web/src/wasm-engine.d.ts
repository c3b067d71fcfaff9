// The bindings of web/engine.cpp and web/judging.cpp.
declare module "wasm-engine" {
  export type Axis = "row" | "column";
  export type Board = number[][];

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

  export interface Strip extends Row {
    label: string;
    remark: string;
    rejected: boolean;
  }

  export interface LineFigure {
    axis: Axis;
    /** The line itself, and then perhaps both patterns. */
    strips: Strip[];
    pairs: Swap[];
    /** Whether the step is about this line. */
    current: boolean;
  }

  export type Variable = [name: string, value: string];

  /** All that is on screen at one step. */
  export interface Step {
    /** The listing's line. An impossible board ends on the one whose `return -1` fired. */
    stage: "board" | "rectangles" | "balance" | "patterns" | "pairs" | "swap" | "answer";
    title: string;
    text: string;
    variables: Variable[];
    rows: Row[];
    lines: LineFigure[];
    swap: Swap | null;
  }

  export type Reading = {
    /** Without a board, it is an error. */
    message: string;
    board?: Board;
    /** Why a table that is not square may not be the board. */
    doubt?: string;
    line?: number;
    column?: number;
  };

  /** Each text by its path. */
  export type Files = Record<string, string>;

  export interface Compile {
    files: Files;
    command: string[];
  }

  /** Boards for a freshly started solution. */
  export interface Batch {
    /** As a driver reads them. */
    boards: string;
    /** It ends the names of the driver's two files. */
    share: string;
    count: number;
    boardSeconds: number;
    runSeconds: number;
    /** NAME=value to set, or NAME to unset. */
    environment: string[];
    showsPrints: boolean;
    isTraced: boolean;
    /** How much of each end of the prints is kept. */
    keptBytes: number;
  }

  export interface CodeStep {
    /** From 1. */
    number: number;
    line: number;
    depth: number;
    variables?: Variable[];
  }

  export interface Steps {
    /** The number, the line and the depth of each. */
    path: number[];
    /** For some of them, by number. */
    variables: Record<number, Variable[] | undefined>;
  }

  export interface Headline {
    verdict: string;
    title: string;
    message: string;
    board?: Board;
    expected?: number;
    /** The words that follow `expected`. */
    parts?: string;
    actual?: string;
  }

  export interface Report extends Headline {
    notes: string[];
    output: string;
    crash: string;
    error: string;
    line?: number;
    ending: string;
    /** That line, with the condition that led to it. */
    excerpt: string;
    facts: string[];
    /** Of a very long call, some are left out. */
    steps: Steps;
    stepCount: number;
    deciding?: Omit<CodeStep, "depth">;
    /** An outer loop comes before those in it. */
    loops: [first: number, last: number][];
    warnings: string;
    goals: [words: string, state: "done" | "failed" | "not-fully-tried"][];
    slip: string;
    diagnosis: string;
    laterCrashes: [summary: string, output: string][];
    /** Each kind of board, with its result at even and at odd size. */
    profile: string[][];
  }

  export interface Judging {
    /** Before each batch, until there is none. */
    nextCompile(): Compile | undefined;
    takeCompile(succeeded: boolean, messages: string, toolchain: string): void;
    beginBatch(): Batch | undefined;
    print(text: string, skipped: number, unseen: number): void;
    /** Takes a driver's lines, if any, and says whether the batch is over. */
    hear(lines: string, seconds: number, bytes: number): boolean;
    answered(): number;
    endBatch(late: string, exit: string): void;
    cutShort(): void;
    report(): Report;
    /** Does slow work that is needed later. */
    prepare(): void;
    /** A board that has failed, while the rest of the report is still being made. */
    failureSoFar(): Headline | undefined;
    /** The code's names and signs, without its comments. */
    words(): string[];
    /** After the report: asks for one more batch, which gives `stepsAround`. */
    askAround(step: number): void;
    stepsAround(): Steps;
    delete(): void;
  }

  export interface Engine {
    /** `board` is a square one of the learner's own, in place of ours. */
    Judging: new (file: string, code: string, board: Board | undefined) => Judging;
    maxSide: number;
    read(text: string): Reading;
    solve(board: Board): Answer;
    walkThrough(board: Board): Step[];
    newBoard(rows: number, columns: number, seed: number): Board;
  }

  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Engine>;
}
