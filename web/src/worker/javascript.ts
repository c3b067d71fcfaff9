// Stands in for Node, so that the files of src/languages/javascript run here.
import { Deque } from "@datastructures-js/deque";
import * as priorityQueues from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";
import lodash from "lodash";
import { format, inspect } from "node-inspect-extracted";
import type { Batch, Compile, Files } from "wasm-engine";
import { type Channel, type Compiled, serve } from "./channel";

interface LeetCode {
  withHandOver(script: string, opening: string): string;
  answerEach(host: object): Promise<void>;
}

const file = "solution.js";
const libraries: Record<string, unknown> = {
  lodash,
  "@datastructures-js/deque": { Deque },
  "@datastructures-js/queue": { Queue },
  "@datastructures-js/priority-queue": priorityQueues,
};
let files: Files = {};

function evaluate(name: string, code: string): unknown {
  const module = { exports: {} };
  const wrapped = `(function (module, exports, require) {${code}\n})\n//# sourceURL=${name}`;
  (0, eval)(wrapped)(module, module.exports, load);
  return module.exports;
}

function load(name: string): unknown {
  const own = name.replace("./", "");
  if (own in files) return evaluate(own, files[own]);
  if (name in libraries) return libraries[name];
  throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
}

async function compile({ files: given }: Compile): Promise<Compiled> {
  files = { ...given, [file]: given[file].replace(/^#!/, "//") };
  try {
    new Function(files[file]);
    return { succeeded: true, messages: "" };
  } catch {
    // Only an uncaught error tells its line. With no wrapper, it speaks only of the learner's text.
    const { lineno, error, message } = await new Promise<ErrorEvent>((resolve) => {
      self.onerror = () => true;
      addEventListener("error", resolve);
      setTimeout(() => (0, eval)(`throw new SyntaxError("Invalid code");${files[file]}`));
    });
    const line = Math.min(lineno, files[file].trimEnd().split("\n").length);
    return { succeeded: false, messages: `${file}:${line}\n${error ?? message}\n` };
  }
}

function supplyGlobals(batch: Batch, channel: Channel): void {
  const log = (...values: unknown[]) => channel.print(format(...values) + "\n", false);
  const error = (...values: unknown[]) => channel.print(format(...values) + "\n", true);
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, warn: error, error });
  const settings = batch.environment.map((setting) => setting.split("="));
  const process = {
    env: Object.fromEntries(settings.filter((setting) => setting.length > 1)),
    stdout: { write: (text: string) => channel.print(String(text), false) },
    exit() {
      throw new Error("process.exit() was called");
    },
  };
  Object.assign(globalThis, { process });
  load("./libraries.cjs");
}

async function run(batch: Batch, channel: Channel): Promise<void> {
  supplyGlobals(batch, channel);
  const { withHandOver, answerEach } = load("./leetcode.cjs") as LeetCode;
  const { opening } = JSON.parse(files["syntax.json"]);
  channel.send({ isRunning: true });
  try {
    await answerEach({
      load: () => evaluate(file, withHandOver(files[file], opening.replace(/^#!/, "//"))),
      boards: batch.boards,
      tell: (line: string) => channel.tell(line),
      inspect,
    });
  } catch (error) {
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    const frames = stack.split("\n").filter((frame) => frame.includes(`${file}:`));
    channel.print([String(error), ...frames.slice(0, 10), ""].join("\n"), true);
    channel.tell(`error ${String(error).split("\n")[0]}`);
  }
  channel.send({ exit: "an error", isSpent: true });
}

serve(async () => ({ version: "this browser’s JavaScript", compile, run }));
