// What a worker and the page say to each other.
import type { Batch, Compile } from "wasm-engine";
import { damage } from "../packed";

/** From the worker, beside a driver's lines, which go as bare strings since they are many. */
export interface Message {
  text: string;
  /** The length of the prints that were dropped before `text`. */
  skipped: number;
  /** The length of the prints that this batch does not show. */
  unseen: number;
  /** The memory in use, where the language tells. */
  bytes?: number;
  /** The code starts or stops now. The time before and after that is ours, and does not count. */
  isRunning?: boolean;
  /** This time is up, and the worker is stopping the code. */
  late?: "board" | "run";
  /** The batch has ended, for this reason. */
  exit?: string;
  /** The stack of a crash in WebAssembly. */
  stack?: string;
  /** The worker cannot run another batch. */
  isSpent?: boolean;
}

/** A language in a worker. */
export interface Runtime {
  version: string;
  /** Gets the solution ready for the runs that follow. */
  compile(job: Compile): Promise<Compiled>;
  /** Without this, `compile` gives a program. */
  run?(batch: Batch, channel: Channel): Promise<void>;
  /** The files and lines in the stack of that program's crash. */
  framesIn?(stack: string): Promise<string>;
}

export interface Compiled {
  succeeded: boolean;
  messages: string;
  /** WebAssembly, for wasi.ts to run. */
  program?: Uint8Array;
}

/** Endless prints would flood the page, so after the first few they are sent only this often. */
const printMilliseconds = 30;

// The learner's code must not reach the page, so only this file keeps the way there.
const post = postMessage.bind(globalThis) as (message: unknown) => void;

export class Channel {
  private prints = { text: "", skipped: 0, unseen: 0 };
  private shownLength = 0;
  private sentAt = performance.now();

  constructor(private readonly batch: Batch) {}

  send(news: Partial<Message> = {}): void {
    post({ ...this.prints, ...news });
    this.prints = { text: "", skipped: 0, unseen: 0 };
    this.sentAt = performance.now();
  }

  tell(line: string): void {
    if (this.prints.text || this.prints.unseen) this.send();
    post(line);
  }

  /** For a stream of bytes. */
  printer(isError: boolean): (bytes: Uint8Array) => number {
    const stream = new TextDecoder();
    return (bytes) => {
      this.print(stream.decode(bytes, { stream: true }), isError);
      return bytes.length;
    };
  }

  print(text: string, isError: boolean): void {
    const { showsPrints, keptBytes } = this.batch;
    if (!isError && !showsPrints) {
      this.prints.unseen += text.length;
    } else {
      const start = text.slice(0, Math.max(0, keptBytes - this.shownLength));
      this.shownLength += start.length;
      if (start) this.send({ text: start });
      const rest = this.prints.text + text.slice(start.length);
      const excess = rest.length > 2 * keptBytes ? rest.length - keptBytes : 0;
      this.prints.text = rest.slice(excess);
      this.prints.skipped += excess;
    }
    if (performance.now() > this.sentAt + printMilliseconds) this.send();
  }
}

/** Starts the runtime, tells the page its version, and then does each job that comes. */
export function serve<Needs>(start: (needs: Needs) => Promise<Runtime>): void {
  Object.assign(globalThis, { postMessage: undefined, close: undefined });
  onmessage = async ({ data }) => {
    try {
      const runtime = await Promise.race([start(data), damage]);
      onmessage = async ({ data: { compile, batch, stack } }) => {
        if (compile) post(await runtime.compile(compile));
        if (stack) post(await runtime.framesIn?.(stack));
        if (batch) await runtime.run?.(batch, new Channel(batch));
      };
      post({ version: runtime.version });
    } catch (error) {
      post({ failure: String(error) });
    }
  };
}
