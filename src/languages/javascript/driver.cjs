const fs = require("node:fs");
const { inspect } = require("node:util");
const { answerEach } = require("./leetcode.cjs");

const share = process.env.CHESSBOARD_SHARE ?? "";
const answers = fs.openSync(`answers${share}.txt`, "a");

answerEach({
  load: () => import("./linked/own.solution.js"),
  boards: fs.readFileSync(`boards${share}.txt`, "latin1"),
  tell: (line) => fs.writeSync(answers, line + "\n"),
  inspect,
}).catch((error) => {
  console.error(String(error?.stack ?? error));
  process.emit("uncaughtExceptionMonitor", error);
  process.exit(1);
});
