// What the Code tab knows of each language.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { LRLanguage } from "@codemirror/language";
import javascriptSolution from "text:examples/solutions/solution.js";
import pythonSolution from "text:examples/solutions/solution.py";
import javascriptStarter from "text:src/languages/javascript/starter.js";
import pythonStarter from "text:src/languages/python/starter.py";
import javascriptWorker from "worker:javascript";
import pythonWorker from "worker:python";
import { create } from "../dom";

export interface Language {
  name: string;
  file: string;
  starter: string;
  solution: string;
  grammar: LRLanguage;
  indent: string;
  /** Whether a report must not wait for many starts. */
  isSlowToStart: boolean;
  worker: string;
  /** What its worker needs to start. */
  needs(): Promise<unknown>;
  libraries: string;
}

const pythonFile = "chessboard-python.js";

/** A script element is the only way to read a file from disk. */
function pythonFiles(): Promise<unknown> {
  const loaded = () => (globalThis as { chessboardPython?: unknown }).chessboardPython;
  return new Promise((resolve, reject) => {
    if (loaded()) return resolve(loaded());
    const script = create("script", "");
    script.nonce = document.querySelector("script")?.nonce;
    script.src = pythonFile;
    script.onload = script.onerror = () => {
      script.remove();
      if (loaded()) return resolve(loaded());
      const advice = `Put the file ${pythonFile} in the same folder as this page, and try again.`;
      reject(new Error(`Python is missing. ${advice} JavaScript works without it.`));
    };
    document.head.append(script);
  });
}

export const languages: Record<string, Language> = {
  python: {
    name: "Python",
    file: "solution.py",
    starter: pythonStarter,
    solution: pythonSolution,
    grammar: pythonLanguage,
    indent: "    ",
    isSlowToStart: true,
    worker: pythonWorker,
    needs: pythonFiles,
    libraries: "Python’s standard library and sortedcontainers",
  },
  javascript: {
    name: "JavaScript",
    file: "solution.js",
    starter: javascriptStarter,
    solution: javascriptSolution,
    grammar: javascriptLanguage,
    indent: "  ",
    isSlowToStart: false,
    worker: javascriptWorker,
    needs: async () => undefined,
    libraries: "lodash and the queues of @datastructures-js",
  },
};
