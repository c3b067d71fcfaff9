// Runs a compiled driver on one batch. It gets its two files and its prints, and nothing else.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Batch } from "wasm-engine";
import { Channel } from "./channel";

/** A file that hands on whole lines as they are written. */
function answersTo(channel: Channel): File {
  const file = new File([]);
  const decoder = new TextDecoder();
  let text = "";
  const opened = new ConsoleStdout((bytes) => {
    text += decoder.decode(bytes, { stream: true });
    const end = text.lastIndexOf("\n");
    if (end >= 0) channel.tell(text.slice(0, end));
    text = text.slice(end + 1);
  });
  return Object.assign(file, { path_open: () => ({ ret: 0, fd_obj: opened }) });
}

onmessage = async ({ data }: MessageEvent<{ batch: Batch; program: Uint8Array }>) => {
  const { batch, program } = data;
  const channel = new Channel(batch);
  const printer = (isError: boolean) => new ConsoleStdout(channel.printer(isError));
  const files = new Map([
    [`boards${batch.share}.txt`, new File(new TextEncoder().encode(batch.boards))],
    [`answers${batch.share}.txt`, answersTo(channel)],
  ]);
  const wasi = new WASI(
    ["driver"],
    batch.environment.filter((setting) => setting.includes("=")),
    [new OpenFile(new File([])), printer(false), printer(true), new PreopenDirectory(".", files)],
    { debug: false },
  );
  // The learner's own frame may lie deep below those of the library.
  Object.assign(Error, { stackTraceLimit: 50 });
  try {
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const { instance } = await WebAssembly.instantiate(program, imports);
    channel.send({ isRunning: true });
    channel.send({ exit: `exit status ${wasi.start(instance as never)}` });
  } catch (error) {
    // This word is only WebAssembly's way to stop.
    channel.print(String(error).includes("unreachable") ? "\n" : `\n${error}\n`, true);
    channel.send({ exit: "a crash", stack: (error as Error).stack, isRunning: false });
  }
};
