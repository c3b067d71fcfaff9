// Calls a solution's function as LeetCode does. The page runs this too, with a `process` of its own.
const { traced } = require("./marks.cjs");

// This finds the solution's function, however that was declared. It is handed over before the
// file's own code runs, which may never reach its end.
const FINDER = `
;function judgeFind() {
  return typeof movesToChessboard === "function" ? movesToChessboard
  : typeof Solution === "function" && new Solution().movesToChessboard
    ? function judgeCall(board) { return new Solution().movesToChessboard(board); }
  : typeof module === "object" && (module.exports.movesToChessboard ?? module.exports);
}`;
const HAND_OVER = "$&;globalThis.judgeFind = judgeFind;";
// What must stay first in a file.
const OPENING = /^(#!.*\n)?((\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*["']use strict["'])?/;

exports.withHandOver = (script) => script.replace(OPENING, HAND_OVER) + FINDER;

function isDefined() {
  try {
    return typeof globalThis.judgeFind() === "function";
  } catch {
    return false; // Its declaration was not reached.
  }
}

/** Runs the file. Its own tests may stop it, once the function is there. */
async function runFile(load, tell) {
  const exit = process.exit;
  process.exit = (status) => {
    if (!isDefined()) exit(status);
    throw Object.assign(new Error(), { name: "process.exit()" });
  };
  try {
    await load();
  } catch (error) {
    if (!isDefined() || /MODULE_NOT_FOUND/.test(error?.code)) throw error;
    const line = [...String(error?.stack).matchAll(/solution\.[jt]s:(\d+)/g)].pop()?.[1];
    const how = `${line ? ` at line ${line}` : ""}, with ${error?.name ?? "a throw"}`;
    tell(`note The file's own code stopped${how}. Its function was judged without the rest.`);
  }
  process.exit = exit;
}

/** `boards` is the text of boards.txt, and `inspect` is that of Node. */
exports.answerEach = async function ({ load, boards, tell, inspect }) {
  const isTraced = "CHESSBOARD_TRACE" in process.env;
  const isSeen = !("CHESSBOARD_UNSEEN" in process.env);
  await runFile(load, tell);
  const solve = globalThis.judgeFind();
  if (typeof solve !== "function") return tell("absent");
  tell("ready");
  for (const line of boards.trim().split("\n")) {
    const [size, digits] = line.split(" ");
    const board = [];
    for (let r = 0, n = Number(size); r < n; r++) {
      board.push(Array.from(digits.slice(r * n, r * n + n), Number));
    }
    const given = isSeen && String(board);
    let value;
    try {
      value = isTraced ? traced(solve, board, tell) : solve(board);
    } finally {
      if (isSeen && String(board) !== given) tell("changed");
    }
    tell("= " + (typeof value === "number" ? value : inspect(value).replace(/\n\s*/g, " ")));
  }
};
