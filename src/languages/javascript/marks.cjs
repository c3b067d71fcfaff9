// Follows the marks that entry.cpp puts before each `return`.

// A look at the stack is slow, and the traced call has the same time limit as any other.
const MOST_LOOKS = 5000;
let looksLeft = 0;
let lines = {};

globalThis.judgeMinusOne = (line) => {
  lines["minus-one"] ??= line;
};

// The outer function is the one that judgeCall has called.
globalThis.judgeReturn = function judgeReturn(line) {
  if (looksLeft === 0) return;
  looksLeft--;
  const frames = String(new Error().stack).split("\n");
  const own = frames.findIndex((frame) => frame.includes("judgeReturn"));
  if (frames[own + 2]?.includes("judgeCall")) lines.step = line;
};

/** Calls the solution, and tells the lines that decided its answer. */
exports.traced = function judgeCall(solve, board, tell) {
  [looksLeft, lines] = [MOST_LOOKS, {}]; // The file's own tests may have passed marks.
  const value = solve(board);
  for (const [word, line] of Object.entries(lines)) tell(`${word} ${line}`);
  return value;
};
