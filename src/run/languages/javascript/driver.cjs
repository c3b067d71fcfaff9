const fs = require("node:fs");
const { inspect } = require("node:util");
const { traced } = require("./marks.cjs");

const answers = fs.openSync("answers.txt", "a");
const answer = (line) => fs.writeSync(answers, line + "\n");

function isDefined() {
  try {
    return typeof globalThis.judgeFind() === "function";
  } catch {
    return false; // Its declaration was not reached.
  }
}

/** Runs the file. Its own tests may stop it, once the function is there. */
async function load() {
  const exit = process.exit;
  process.exit = (status) => {
    if (!isDefined()) exit(status);
    throw Object.assign(new Error(), { name: "process.exit()" });
  };
  try {
    await import("./linked/own.solution.js");
  } catch (error) {
    if (!isDefined() || /MODULE_NOT_FOUND/.test(error?.code)) throw error;
    const line = [...String(error?.stack).matchAll(/solution\.[jt]s:(\d+)/g)].pop()?.[1];
    const how = `${line ? ` at line ${line}` : ""}, with ${error?.name ?? "a throw"}`;
    answer(`note The file's own code stopped${how}. Its function was judged without the rest.`);
  }
  process.exit = exit;
}

async function answerEach() {
  const isTraced = "CHESSBOARD_TRACE" in process.env;
  const boards = fs.readFileSync("boards.txt", "latin1").trim().split("\n");

  await load();
  const solve = globalThis.judgeFind();
  if (typeof solve !== "function") return answer("absent");
  answer("ready");
  for (const line of boards) {
    const [size, digits] = line.split(" ");
    const board = [];
    for (let r = 0, n = Number(size); r < n; r++) {
      board.push(Array.from(digits.slice(r * n, r * n + n), Number));
    }
    const value = isTraced ? traced(solve, board, answer) : solve(board);
    answer("= " + (typeof value === "number" ? value : inspect(value).replace(/\n\s*/g, " ")));
  }
}

answerEach().catch((error) => {
  console.error(String(error?.stack ?? error));
  process.emit("uncaughtExceptionMonitor", error);
  process.exit(1);
});
