// Compiles with the Clang that chessboard-cpp.js holds. wasi.ts runs what it makes.
import type { Command, Tree } from "@yowasp/clang";
import set from "lodash/set";
import type { Compile, Files } from "wasm-engine";
import { loadPacked, unpacked } from "../packed";
import { type Compiled, type Runtime, serve } from "./channel";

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
  const names = ["judge_standard.pch", "sanitizer.o", "driver.o", "judge_events.o"];
  const [precompiled] = await Promise.all([
    Promise.all(names.map(async (name) => [name, await bytesOf(name)])),
    runLLVM(undefined, {}, { fetchProgress() {} }),
  ]);
  let driver: Uint8Array = new Uint8Array();

  async function compile({ files, command }: Compile): Promise<Compiled> {
    const tree: Tree = Object.fromEntries(precompiled);
    for (const [path, text] of Object.entries(files)) set(tree, path.split("/"), text);
    const { made, printed } = await runTool(runClang, command, tree);
    if (made) driver = made.driver as Uint8Array;
    return { succeeded: Boolean(made), messages: printed, program: driver };
  }

  /** A stack counts its addresses from the start of the file, and the symbolizer from the code's. */
  async function framesIn(stack: string): Promise<string> {
    const sections = await runTool(runLLVM, ["size", "-A", "driver"], { driver });
    const code = Number(/^CODE +\d+ +(\d+)/m.exec(sections.printed)?.[1]);
    const addresses = Array.from(stack.matchAll(/\]:(0x\w+)/g), ([, at]) => Number(at) - code);
    const words = ["symbolizer", "--obj=driver", ...new Set(addresses.map(String))];
    return (await runTool(runLLVM, words, { driver })).printed.replace(/^(?=[^])/gm, "    frame ");
  }

  return { version: `Clang ${version.split("-")[0]}`, compile, framesIn };
}

serve(start);
