const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { inspect } = require("node:util");

// The solution's last line hands its function over, however that was declared.
const HAND_OVER = `
;globalThis.chessboardJudgeSolve =
  typeof movesToChessboard === "function" ? movesToChessboard
  : typeof Solution === "function" ? (board) => new Solution().movesToChessboard(board)
  : typeof module === "object" && (module.exports.movesToChessboard ?? module.exports);`;

function check() {
  // LeetCode's code is sloppy-mode CommonJS, unless it says otherwise.
  const isModule = /^(import|export)[\s{*]/m.test(fs.readFileSync("solution.js", "utf8"));
  fs.writeFileSync("package.json", JSON.stringify({ type: isModule ? "module" : "commonjs" }));
  const result = spawnSync(process.execPath, ["--check", "solution.js"], { stdio: "inherit" });
  fs.appendFileSync("solution.js", HAND_OVER);
  process.exitCode = result.status ?? 1;
}

async function answerEach() {
  const answers = fs.openSync("answers.txt", "w");
  const answer = (line) => fs.writeSync(answers, line + "\n");
  const boards = fs.readFileSync("boards.txt", "latin1").trim().split("\n");

  // LeetCode has lodash as a global. Most solutions never touch it.
  const setLodash = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
  Object.defineProperty(globalThis, "_", {
    configurable: true,
    get: () => setLodash(require("lodash"))._,
    set: setLodash,
  });
  // Only prints on a lone board are ever shown, and formatting the rest would take seconds.
  if (boards.length > 1) console.log = () => {};

  try {
    await import("./solution.js");
    const solve = globalThis.chessboardJudgeSolve;
    if (typeof solve !== "function") return answer("absent");
    answer("ready");
    for (const line of boards) {
      const [size, digits] = line.split(" ");
      const board = [];
      for (let r = 0, n = Number(size); r < n; r++) {
        board.push(Array.from(digits.slice(r * n, r * n + n), Number));
      }
      const value = solve(board);
      answer("= " + (typeof value === "number" ? value : inspect(value).replace(/\n\s*/g, " ")));
    }
  } catch (error) {
    console.error(String(error?.stack ?? error).replace(/\n +at .*(node:|driver\.cjs).*/g, ""));
    if (error?.message?.startsWith("Cannot find module 'lodash'")) answer("needs node-lodash");
    process.exit(1);
  }
}

if (process.argv.includes("--check")) check();
else answerEach();
