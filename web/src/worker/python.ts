// Runs the judge's own Python driver under Pyodide, which chessboard-python.js holds.
import type { loadPyodide, PyodideInterface } from "pyodide";
import host from "text:web/src/worker/host.py";
import type { Batch, Compile, Files } from "wasm-engine";
import { startClock } from "../clock";
import { loadPacked, unpacked } from "../packed";
import { type Channel, type Runtime, serve } from "./channel";
import { takeSnapshot } from "./snapshot";

/** The parts of Pyodide's WebAssembly that it has no public way to. */
interface Module {
  HEAP8: Int8Array;
  _emscripten_stack_get_current(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): void;
}

const interruptSignal = 2;
/** With this, Python raises RecursionError before a full stack in the browser ends it. */
const stackBytes = 150_000;

async function startPyodide(files: Files): Promise<PyodideInterface> {
  const text = (name: string) => unpacked(files[name]).text();
  const [load, createPyodideModule] = await loadPacked<[typeof loadPyodide, never]>(files);
  const pyodide = await load({
    createPyodideModule,
    // Only the names of files are taken from this address.
    indexURL: "file:///",
    lockFileContents: await text("pyodide-lock.json"),
    env: { PYTHONHASHSEED: "0" },
  });
  const library = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of Object.keys(files).filter((name) => name.endsWith(".py"))) {
    pyodide.FS.mkdirTree(`${library}/${name.replace(/[^/]*$/, "")}`);
    pyodide.FS.writeFile(`${library}/${name}`, await text(name));
  }
  return pyodide;
}

/** Makes the file of answers a device, which hands on what is written to it at once. */
function openAnswers(
  { FS }: PyodideInterface,
  name: string,
  take: (bytes: Uint8Array) => void,
): void {
  const device = FS.makedev(64, 0);
  const write = (_: unknown, buffer: Uint8Array, start: number, length: number) => {
    take(buffer.subarray(start, start + length));
    return length;
  };
  FS.registerDevice(device, { write, llseek: () => 0 } as never);
  FS.mkdev(name, 0o666, device);
}

async function start(packed: Files): Promise<Runtime> {
  const pyodide = await startPyodide(packed);
  const folder = pyodide.FS.cwd();
  pyodide.runPython(host);
  console.error = () => {}; // If Pyodide dies, the report says so.
  const runDriver = pyodide.globals.get("run_driver");
  const runtime = (pyodide as unknown as { _module: Module })._module;
  const stackStart = runtime._emscripten_stack_get_current() - stackBytes;
  runtime._PyUnstable_ThreadState_SetStackProtection(
    runtime._PyThreadState_Get(),
    stackStart,
    stackBytes,
  );
  const memory = () => runtime.HEAP8.length;
  const decoder = new TextDecoder();

  let files: Files = {};
  let restore: (() => void) | undefined;

  function writeFiles(): void {
    pyodide.FS.chdir(folder);
    for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(name, text);
  }

  async function compile(job: Compile) {
    files = job.files;
    if (!restore) {
      writeFiles();
      for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
      pyodide.runPython("load_libraries()");
      restore = takeSnapshot(pyodide.FS, () => runtime.HEAP8);
    }
    return { succeeded: true, messages: "" };
  }

  async function run(batch: Batch, channel: Channel): Promise<void> {
    restore?.();
    const clock = startClock();
    let [began, deadline] = [0, Infinity];
    let bytes = memory();
    // Python looks here for a signal, millions of times. So an endless loop ends without a new start
    // of Python. A getter on the buffer itself would be several times slower.
    const signals = new Int32Array(1);
    pyodide.setInterruptBuffer(signals);
    Object.defineProperty(runtime, "Py_EmscriptenSignalBuffer", {
      set() {},
      get() {
        if (bytes !== memory()) channel.send({ bytes: (bytes = memory()) });
        if (clock() < deadline) return signals[0] && signals;
        deadline = Infinity;
        channel.send({ late: "board" });
        return signals.fill(interruptSignal);
      },
    });
    try {
      writeFiles();
      pyodide.FS.writeFile(`boards${batch.share}.txt`, batch.boards);
      openAnswers(pyodide, `answers${batch.share}.txt`, (data) => {
        const line = decoder.decode(data).replace(/\n$/, "");
        if (/^(=|ready)/.test(line)) deadline = clock() + batch.boardSeconds;
        channel.tell(line);
        if (line.startsWith("ready")) began = clock();
        // The page cannot tell a busy worker to stop, so the worker keeps this limit too.
        if (line.startsWith("=") && clock() > began + batch.runSeconds) {
          channel.send({ late: "run" });
          signals.fill(interruptSignal);
        }
      });
      pyodide.setStdout({ write: channel.printer(false) });
      pyodide.setStderr({ write: channel.printer(true) });
      channel.send({ isRunning: true });
      // Only strings cross over: a reference to an object would not outlive the snapshot.
      channel.send({ exit: runDriver(...batch.environment), bytes: memory() });
    } catch (error) {
      const isTooDeep = /call stack|too much recursion/i.test(String(error));
      if (isTooDeep) channel.tell("error RecursionError: maximum recursion depth exceeded");
      channel.send({ exit: "Python itself stopped", isSpent: true });
    }
  }
  return {
    version: pyodide.runPython("import sys; 'Python ' + sys.version.split()[0]"),
    compile,
    run,
  };
}

serve(start);
