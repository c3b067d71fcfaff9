// What the Code tab knows of each language, beside the rules that it shares with the command.
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { LRLanguage } from "@codemirror/language";
import cppSolution from "text:examples/solutions/solution.cpp";
import javascriptSolution from "text:examples/solutions/solution.js";
import pythonSolution from "text:examples/solutions/solution.py";
import cppStarter from "text:src/languages/cpp/starter.cpp";
import javascriptStarter from "text:src/languages/javascript/starter.js";
import pythonStarter from "text:src/languages/python/starter.py";
import cppWorker from "worker:cpp";
import javascriptWorker from "worker:javascript";
import pythonWorker from "worker:python";

export interface Language {
  name: string;
  file: string;
  starter: string;
  solution: string;
  grammar: LRLanguage;
  indent: string;
  worker: string;
  /** The file beside the page that its worker needs. */
  packedIn?: string;
  /** Where the page cannot match the command: a sign in the code or its error, and what to say. */
  limits: { word?: (words: string[], at: number) => boolean; error?: RegExp; words: string }[];
}

/** A `long` by itself, or a number such as 1L. */
function isNarrowLong(words: string[], at: number): boolean {
  const isAlone = words[at - 1] !== "long" && !["long", "double"].includes(words[at + 1]);
  return words[at] === "long" ? isAlone : /^-?\d+u?l$/i.test(words[at]);
}

export const languages: Record<string, Language> = {
  python: {
    name: "Python",
    file: "solution.py",
    starter: pythonStarter,
    solution: pythonSolution,
    grammar: pythonLanguage,
    indent: "    ",
    worker: pythonWorker,
    packedIn: "chessboard-python.js",
    limits: [
      {
        error: /No module named/,
        words: "This page has only Python’s standard library and sortedcontainers.",
      },
    ],
  },
  javascript: {
    name: "JavaScript",
    file: "solution.js",
    starter: javascriptStarter,
    solution: javascriptSolution,
    grammar: javascriptLanguage,
    indent: "  ",
    worker: javascriptWorker,
    limits: [
      {
        error: /Cannot find module/,
        words: "This page has only lodash and the queues of @datastructures-js.",
      },
    ],
  },
  cpp: {
    name: "C++",
    file: "solution.cpp",
    starter: cppStarter,
    solution: cppSolution,
    grammar: cppLanguage,
    indent: "  ",
    worker: cppWorker,
    packedIn: "chessboard-cpp.js",
    limits: [
      {
        error: /exceptions disabled/,
        words:
          "This page’s C++ has no exceptions, so try and throw do not compile. The command chessboard judge has them.",
      },
      {
        error: /too many calls/,
        words:
          "This page allows some thousands of nested calls, and the command chessboard judge more.",
      },
      {
        word: isNarrowLong,
        words: "In this page, long and size_t have only 32 bits. For 64, use long long.",
      },
    ],
  },
};

/** How LeetCode's function starts in each language, with the extension that the command wants. */
const definitions: [string, string, RegExp][] = [
  ["Python", "py", /\bdef\s+movesToChessboard/],
  ["C++", "cpp", /\bmovesToChessboard\s*\([\w\s:]*vector\s*</],
  ["C", "c", /\bmovesToChessboard\s*\(\s*int\s*\*/],
  ["Java", "java", /\bmovesToChessboard\s*\([\w\s]*int\s*\[/],
  ["Go", "go", /\bfunc\s+movesToChessboard/],
  ["Rust", "rs", /\bfn\s+moves_to_chessboard/],
  ["TypeScript", "ts", /\bmovesToChessboard[\w\s=]*\(\s*\w+\s*:\s*number/],
  ["JavaScript", "js", /\bmovesToChessboard\s*(=\s*(function|\(|\w+\s*=>)|\(\s*\w+\s*\)\s*\{)/],
];

/**
 * Advice for code that did not compile, if its function starts as in another language. The page has
 * no parser for most of those.
 */
export function wrongLanguage(words: string[], chosen: Language): string | undefined {
  const found = definitions.filter(([, , start]) => start.test(words.join(" ")));
  if (found.length === 0 || found.some(([name]) => name === chosen.name)) return;
  const [name, extension] = found[0];
  return Object.values(languages).some((language) => language.name === name)
    ? `This looks like ${name}, so choose ${name} as the language.`
    : `This looks like ${name}, which this page cannot run, so save it as solution.${extension} ` +
        `and run: chessboard judge solution.${extension}`;
}
