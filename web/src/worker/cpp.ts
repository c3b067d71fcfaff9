// Compiles with the Clang that chessboard-cpp.js holds. A second worker runs what it makes, so that
// ending an endless loop does not end the compiler.
import type { Command, Tree } from "@yowasp/clang";
import set from "lodash/set";
import type { Batch, Compile, Files } from "wasm-engine";
import wasiWorker from "worker:wasi";
import { loadPacked, unpacked } from "../packed";
import { type Channel, type Compiled, type Message, type Runtime, serve } from "./channel";
import { workerFor } from "./start";

type Clang = { runClang: Command; runLLVM: Command; version: string };

/** Runs a tool. It makes no files if it fails. */
async function runTool(tool: Command, words: string[], files: Tree) {
  const decoder = new TextDecoder();
  let printed = "";
  const print = (bytes: Uint8Array | null) => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await tool(words, files, { stdout: print, stderr: print, decodeASCII: false });
    return { made, printed };
  } catch (error) {
    const hasExited = error instanceof Error && "code" in error;
    return { printed: hasExited ? printed : `${printed}The compiler itself stopped: ${error}\n` };
  }
}

async function start(packed: Files): Promise<Runtime> {
  const { runClang, runLLVM, version } = await loadPacked<Clang>(packed);
  const bytesOf = async (name: string) =>
    new Uint8Array(await unpacked(packed[name]).arrayBuffer());
  const [header, sanitizer] = await Promise.all([
    bytesOf("judge_standard.pch"),
    bytesOf("sanitizer.o"),
    runLLVM(undefined, {}, { fetchProgress() {} }),
  ]);
  let driver: Uint8Array = new Uint8Array();
  let endRun: (() => void) | undefined;

  async function compile({ files, command }: Compile): Promise<Compiled> {
    const tree: Tree = { "judge_standard.pch": header, "sanitizer.o": sanitizer };
    for (const [path, text] of Object.entries(files)) set(tree, path.split("/"), text);
    const { made, printed } = await runTool(runClang, command, tree);
    if (made) driver = made.driver as Uint8Array;
    return { succeeded: Boolean(made), messages: printed };
  }

  /** A stack counts its addresses from the start of the file, and the symbolizer from the code's. */
  async function framesIn(stack: string): Promise<string> {
    const sections = await runTool(runLLVM, ["size", "-A", "driver"], { driver });
    const code = Number(/^CODE +\d+ +(\d+)/m.exec(sections.printed)?.[1]);
    const addresses = Array.from(stack.matchAll(/\]:(0x\w+)/g), ([, at]) => Number(at) - code);
    const words = ["symbolizer", "--obj=driver", ...new Set(addresses.map(String))];
    return (await runTool(runLLVM, words, { driver })).printed.replace(/^(?=[^])/gm, "    frame ");
  }

  async function run(batch: Batch, channel: Channel): Promise<void> {
    const worker = workerFor(wasiWorker);
    const end = async ({ stack, exit }: Partial<Message>) => {
      worker.terminate();
      worker.onmessage = null;
      endRun = undefined;
      if (stack) channel.print(await framesIn(stack), true);
      channel.send({ exit });
    };
    endRun = () => end({ exit: "stopped" });
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return channel.tell(data);
      channel.send({ ...data, exit: undefined });
      if (data.exit !== undefined) void end(data);
    };
    worker.postMessage({ batch, driver });
  }
  return { version: `Clang ${version.split("-")[0]}`, compile, run, stop: () => endRun?.() };
}

serve(start);
