// Runs the examination's batches in a worker. Every rule of the judge stays in the C++.
import type { Batch, Board, Compile, Engine, Judging, Steps } from "wasm-engine";
import wasiWorker from "worker:wasi";
import { startClock } from "../clock";
import type { Compiled, Message } from "../worker/channel";
import type { Language } from "./languages";
import { damageIn, packedFiles } from "./packed-files";
import { showFailure, showProgress } from "./report-view";

const tickMilliseconds = 25;
/** How long a worker has to end its batch by itself, before it is ended. */
const graceSeconds = 0.4;
/** A worker's memory never shrinks, so one that has grown this far is replaced. */
const mostKeptBytes = 256 << 20;

type ShowProgress = typeof showProgress;

/** One text's examination. It outlives its report, since the learner may ask for more steps. */
interface Job {
  judging: Judging;
  signal: AbortSignal;
  show: ShowProgress;
  /** It is called once, if the failure is known before the report. */
  showFailure?: typeof showFailure;
  /** It ends as soon as the learner has chosen Judge. */
  givesWay?: boolean;
  compiled?: Compile;
}

interface Started {
  worker: Worker;
  version: string;
  /** What it has compiled last. */
  compiled?: Compile;
  program?: Uint8Array;
}

/**
 * A worker from a `data:` address has no origin, and so none of the page's storage. It inherits the
 * page's Content-Security-Policy, which keeps it off the network. Only the page starts workers: in
 * Firefox, a worker that starts another can hang.
 */
function workerFor(script: string): Worker {
  const worker = new Worker("data:text/javascript,onmessage=e=>(0,eval)(e.data)", {
    type: "module",
  });
  worker.postMessage(script);
  return worker;
}

/** Sends a message, and gives the reply. */
function ask<Reply>(worker: Worker, message: unknown): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data.failure ? reject(new Error(data.failure)) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(message);
  });
}

async function start(language: Language): Promise<Started> {
  const needs = language.packedIn && (await packedFiles(language.name, language.packedIn));
  const worker = workerFor(language.worker);
  try {
    return { worker, ...(await ask<{ version: string }>(worker, needs)) };
  } catch (error) {
    worker.terminate();
    const { message } = error as Error;
    if (language.packedIn && message === "damaged") throw damageIn(language.packedIn);
    throw new Error(`This browser could not start ${language.name}. ${message}`);
  }
}

/** Settles as `promise` does, unless the signal comes first. */
function unlessStopped<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/** Tells the judge what the worker says until the batch ends, and gives the last of it. */
function follow(worker: Worker, { judging, signal, show }: Job, batch: Batch, grace: number) {
  return new Promise<Partial<Message>>((resolve) => {
    const clock = startClock();
    let late: Message["late"];
    let [bytes, begunAt, endedAt, overAt] = [0, Infinity, Infinity, Infinity];
    const hear = (line: string, message: Partial<Message> = {}) => {
      const { text = "", skipped = 0, unseen = 0, exit, isRunning } = message;
      const now = clock();
      if (isRunning) begunAt = now;
      if (isRunning === false) endedAt = now;
      const seconds = Math.max(0, Math.min(now, endedAt) - begunAt);
      bytes = message.bytes ?? bytes;
      if (text || unseen) judging.print(text, skipped, unseen);
      late ||= message.late;
      const isOver = late || judging.hear(line, seconds, bytes) || signal.aborted;
      if (isOver) overAt = Math.min(overAt, now);
      if (exit === undefined && now < overAt + grace) return;
      clearInterval(timer);
      worker.onmessage = null;
      resolve({ ...message, late, bytes });
    };
    const timer = setInterval(() => {
      hear("");
      if (signal.aborted) return;
      if (batch.count > 1) show("Trying the boards…", judging.answered() / batch.count);
      else show("Running one board…");
    }, tickMilliseconds);
    worker.onmessage = ({ data }) => (typeof data === "string" ? hear(data) : hear("", data));
  });
}

/** In a worker of its own, a program can be ended at once, and the compiler lives on. */
async function runProgram({ worker: compiler, program }: Started, job: Job, batch: Batch) {
  const worker = workerFor(wasiWorker);
  worker.postMessage({ batch, program });
  const { stack, late = "", exit = "" } = await follow(worker, job, batch, 0);
  worker.terminate();
  if (stack && !batch.isTraced) job.judging.print(await ask(compiler, { stack }), 0, 0);
  job.judging.endBatch(late, exit);
}

/** Says whether the language's worker can go on. */
async function runInWorker({ worker }: Started, job: Job, batch: Batch): Promise<boolean> {
  worker.postMessage({ batch });
  const end = await follow(worker, job, batch, graceSeconds);
  job.judging.endBatch(end.late ?? "", end.exit ?? "");
  return end.exit !== undefined && !end.isSpent && (end.bytes ?? 0) < mostKeptBytes;
}

export class Runner {
  private job: Job | undefined;
  private isPrepared = false;
  private isWanted = false;
  private isLoaded = false;
  private next: Promise<Started> | undefined;
  /** One that was stopped may take a moment to leave the worker. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly language: Language,
  ) {}

  /** Loads the language and judges our own solution, while the learner writes. Judge tells of any error. */
  async prepare(): Promise<void> {
    if (this.isWanted || this.isPrepared) return;
    this.isPrepared = true;
    const { signal } = new AbortController();
    const { file, solution } = this.language;
    const work = async () => {
      await this.started();
      const judging = new this.engine.Judging(file, solution, undefined);
      const job = { judging, signal, show() {}, givesWay: true };
      await this.examine(job).finally(() => judging.delete());
    };
    await this.inTurn(signal, work).catch(() => {});
  }

  /** Judges the code on our boards, or else on `board`. It rejects at once on the signal. */
  judge(code: string, board: Board | undefined, signal: AbortSignal) {
    const { name, file, packedIn } = this.language;
    this.isWanted = true;
    showProgress(
      packedIn && !this.isLoaded ? `Loading ${name}, a large file…` : `Starting ${name}…`,
    );
    return this.inTurn(signal, async () => {
      this.job?.judging.delete();
      const judging = new this.engine.Judging(file, code, board);
      await this.examine((this.job = { judging, signal, show: showProgress, showFailure }));
      return { report: judging.report(), words: judging.words() };
    });
  }

  /** The steps near this one, in the call that the last report shows. */
  stepsAround(step: number): Promise<Steps> {
    const { job } = this;
    const { signal } = new AbortController();
    return this.inTurn(signal, async () => {
      if (!job || job !== this.job) throw new Error("That report is gone.");
      job.judging.askAround(step);
      await this.examine({ ...job, signal, show() {}, showFailure: undefined });
      return job.judging.stepsAround();
    });
  }

  private inTurn<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return unlessStopped(result, signal);
  }

  private async examine(job: Job): Promise<void> {
    const { judging, signal } = job;
    while (!(job.givesWay && this.isWanted)) {
      const failure = job.showFailure && judging.failureSoFar();
      if (failure && !signal.aborted) {
        job.showFailure?.(failure);
        job.showFailure = undefined;
        job.show = (_, share) => showProgress(undefined, share);
      }
      for (let next; (next = judging.nextCompile()); job.compiled = next) {
        const started = await unlessStopped(this.started(), signal);
        job.show(job.compiled ? "Compiling again…" : "Compiling…");
        const compiling = this.compile(started, next, signal);
        judging.prepare();
        const { succeeded, messages } = await compiling;
        judging.takeCompile(succeeded, messages, started.version);
      }
      const batch = judging.beginBatch();
      if (!batch) return;
      const started = await unlessStopped(this.started(), signal);
      if (started.compiled !== job.compiled) await this.compile(started, job.compiled, signal);
      if (started.program) await runProgram(started, job, batch);
      if (started.program || (await runInWorker(started, job, batch))) continue;
      this.replace(started);
      // Such a language starts too slowly to do so for each kind of board.
      if (this.language.packedIn) judging.cutShort();
    }
  }

  private async compile(started: Started, job: Compile | undefined, signal: AbortSignal) {
    started.compiled = job;
    try {
      const reply = await unlessStopped(ask<Compiled>(started.worker, { compile: job }), signal);
      started.program = reply.program;
      return reply;
    } catch (error) {
      this.replace(started);
      throw error;
    }
  }

  private started(): Promise<Started> {
    if (!this.next) {
      this.next = start(this.language);
      this.next.then(
        () => (this.isLoaded = true),
        () => (this.next = undefined),
      );
    }
    return this.next;
  }

  /** The next one starts now, while the learner reads. */
  private replace({ worker }: Started): void {
    worker.terminate();
    this.next = undefined;
    void this.started();
  }
}
