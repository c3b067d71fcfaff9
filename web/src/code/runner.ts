// Runs the examination's batches in a worker. Every rule of the judge stays in the C++.
import type { Batch, Engine, Files, Judging, Report } from "wasm-engine";
import type { Compiled, Message } from "../worker/channel";
import type { Language } from "./languages";

/**
 * A worker from a `data:` address has no origin, and so none of the page's storage. It inherits the
 * page's Content-Security-Policy, which keeps it off the network.
 */
const loader = "data:text/javascript,onmessage=e=>(0,eval)(e.data)";
const tickMilliseconds = 25;
/** How long a worker has to end its batch by itself, before it is ended. */
const graceMilliseconds = 400;
/** A worker's memory never shrinks, so one that has grown this far is replaced. */
const mostKeptBytes = 256 << 20;

interface Started {
  worker: Worker;
  version: string;
  /** What it has compiled last. */
  files?: Files;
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
  const needs = await language.needs();
  const worker = new Worker(loader, { type: "module" });
  worker.postMessage(language.worker);
  try {
    return { worker, ...(await ask<{ version: string }>(worker, needs)) };
  } catch (error) {
    worker.terminate();
    throw new Error(`This browser could not start ${language.name}. ${(error as Error).message}`);
  }
}

/** Settles as `promise` does, unless the signal comes first. */
function unlessStopped<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/** Runs one batch to its end, and says whether the worker can run another. */
function runBatch(
  worker: Worker,
  judging: Judging,
  batch: Batch,
  signal: AbortSignal,
  onTick: () => void,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    let [bytes, isLate, overAt] = [0, false, Infinity];
    const leave = () => {
      clearInterval(timer);
      worker.onmessage = signal.onabort = null;
    };
    const hear = (line: string, message: Partial<Message> = {}) => {
      const { text = "", skipped = 0, unseen = 0, exit, isSpent } = message;
      const now = performance.now();
      bytes = message.bytes ?? bytes;
      if (text || unseen) judging.print(text, skipped, unseen);
      isLate ||= message.isLate ?? false;
      if (isLate || judging.hear(line, (now - began) / 1000, bytes)) overAt = Math.min(overAt, now);
      if (exit === undefined && now < overAt + graceMilliseconds) return;
      leave();
      judging.endBatch(isLate, exit ?? "");
      resolve(exit !== undefined && !isSpent && bytes < mostKeptBytes);
    };
    const timer = setInterval(() => {
      onTick();
      hear("");
    }, tickMilliseconds);
    signal.onabort = () => {
      leave();
      reject(signal.reason);
    };
    worker.onmessage = ({ data }) => (typeof data === "string" ? hear(data) : hear("", data));
    worker.postMessage({ batch });
  });
}

export class Runner {
  private next: Promise<Started> | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly language: Language,
  ) {}

  /** Judges the code on our boards, or else on `board`. It rejects at once on the signal. */
  async judge(
    code: string,
    board: number[][] | undefined,
    signal: AbortSignal,
    onProgress: (words: string, share?: number) => void,
  ): Promise<Report> {
    const { name, file, isSlowToStart } = this.language;
    onProgress(`Starting ${name}…`);
    await unlessStopped(this.started(), signal);
    const judging = new this.engine.Judging({ file, code, board });
    try {
      let files: Files = {};
      for (let next; (next = judging.filesToCompile()); files = next) {
        const { succeeded, messages, version } = await this.compile(next, signal);
        judging.takeCompile(succeeded, messages, version);
      }
      for (let batch; (batch = judging.beginBatch());) {
        const { count } = batch;
        const showProgress = () =>
          count > 1
            ? onProgress("Trying the boards…", judging.answered() / count)
            : onProgress("Running one board…");
        const started = await unlessStopped(this.started(), signal);
        if (started.files !== files) await this.compile(files, signal);
        let isReusable = false;
        try {
          isReusable = await runBatch(started.worker, judging, batch, signal, showProgress);
        } finally {
          if (!isReusable) this.replace(started);
        }
        if (!isReusable && isSlowToStart) judging.cutShort();
      }
      return judging.report();
    } finally {
      judging.delete();
    }
  }

  private async compile(files: Files, signal: AbortSignal) {
    const started = await unlessStopped(this.started(), signal);
    try {
      started.files = files;
      const compiled = await unlessStopped(ask<Compiled>(started.worker, { files }), signal);
      return { ...compiled, version: started.version };
    } catch (error) {
      this.replace(started);
      throw error;
    }
  }

  private started(): Promise<Started> {
    if (!this.next) {
      this.next = start(this.language);
      this.next.catch(() => (this.next = undefined));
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
