// Calls a solution's function as LeetCode does. The page runs this too, with a `process` of its own.
const { shown } = require("./printer.cjs");
const { Trace } = require("./trace.cjs");

// This finds the solution's function, however that was declared. It is handed over before the
// file's own code runs, which may never reach its end.
const FINDER = `
;function judgeFind() {
  return typeof movesToChessboard === "function" ? movesToChessboard
  : typeof Solution === "function" && new Solution().movesToChessboard
    ? function judgeCall(board) { return new Solution().movesToChessboard(board); }
  : typeof module === "object" && (module.exports.movesToChessboard ?? module.exports);
}`;
const HAND_OVER = ";globalThis.judgeFind = judgeFind;";

/** `opening` is the start of the script that must stay first. */
exports.withHandOver = (script, opening) =>
  opening + HAND_OVER + script.slice(opening.length) + FINDER;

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

function boardIn(line) {
  const n = parseInt(line);
  const board = [];
  for (let next = line.length - n * n; board.length < n;) {
    const row = [];
    while (row.length < n) row.push(line.charCodeAt(next++) & 1);
    board.push(row);
  }
  return board;
}

/** `boards` is the text of boards.txt, and `inspect` is that of Node. */
exports.answerEach = async function ({ load, boards, tell, inspect }) {
  const plan = process.env.CHESSBOARD_TRACE;
  const trace = (globalThis.judgeTrace = new Trace());
  await runFile(load, tell);
  const solve = globalThis.judgeFind();
  if (typeof solve !== "function") return tell("absent");
  tell("ready");
  if (plan) trace.start(plan, tell);
  const mostHeld = process.env.CHESSBOARD_SHARE ? 50 : 0;
  const held = [];
  for (const line of boards.trim().split("\n")) {
    const board = boardIn(line);
    const given = plan && shown(board, Infinity);
    let value;
    try {
      value = solve(board);
    } finally {
      if (plan && shown(board, Infinity) !== given) tell("changed");
    }
    held.push("= " + (typeof value === "number" ? value : inspect(value).replace(/\n\s*/g, " ")));
    if (held.length > mostHeld) tell(held.splice(0).join("\n"));
  }
  if (held.length > 0) tell(held.join("\n"));
};
