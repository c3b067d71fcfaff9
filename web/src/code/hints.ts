// Hints for a learner who is stuck. Each is a question first, with a board to try it on.
import type { Board } from "wasm-engine";
import { boardNamed } from "../boards";
import { byId, create, enable, folded, onClick } from "../dom";
import { drawBoard } from "../figures";
import { keys, load, store } from "./storage";

const hints = [
  {
    question: "What can a swap never change?",
    task: "Find two equal rows. Can any swaps make them differ, or give a row another 1?",
    board: "0110-1001-1001-0110",
    answer:
      "A row swap only moves rows, and a column swap changes all rows in the same way. So equal " +
      "rows stay equal, and each row keeps its number of ones. The same is true of columns.",
  },
  {
    question: "How many kinds of row are there?",
    task: "Count the different rows in a chessboard, and then in this board. Can you solve it?",
    board: "0110-1001-1010-0101",
    answer:
      "A chessboard has two: one row and its opposite. Swaps cannot change that. So if any row is " +
      "neither the first row nor its opposite, the answer is -1.",
  },
  {
    question: "How many ones does a line need?",
    task: "This board has the right kinds of row. Can you make its first row go 0, 1, 0, 1?",
    board: "0111-1000-0111-1000",
    answer:
      "A row or column of a chessboard has as many ones as zeros, or at odd size one more or one " +
      "less. If the first row or the first column does not, the answer is -1.",
  },
  {
    question: "What does one swap fix?",
    task: "Compare the first row with 010101, and with 101010. How few swaps do you need?",
    board: "110010-001101-110010-001101-110010-001101",
    answer:
      "One swap fixes two wrong cells. So count the cells of the first row that differ from each " +
      "pattern, take the smaller count, and halve it. Do the same for the first column, and add " +
      "the two. When both of those lines are right, the whole board is.",
  },
  {
    question: "What is special at odd size?",
    task: "The first row differs from 01010 in only one cell. Can swaps make it 01010?",
    board: "01011-10100-01011-10100-01011",
    answer:
      "Only one of the two patterns has as many ones as the line: the one that starts with the " +
      "digit that the line has more of. Use that one, even if the other looks closer.",
  },
];

export function offerHints(play: (board: Board) => void): void {
  const list = byId("hints");
  const add = ({ question, task, board: name, answer }: (typeof hints)[number]) => {
    const board = boardNamed(name);
    const parts = [
      create("h2", {}, question),
      create("p", {}, task),
      drawBoard(create("div", { class: "small-board", role: "img" }), board),
      Object.assign(create("button", {}, "Try it in Play"), { onclick: () => play(board) }),
      folded("Show the answer (a part of the method)", answer),
    ];
    list.append(create("li", {}, ...parts));
    enable("next-hint", list.children.length < hints.length);
  };
  hints.slice(0, Number(load(keys.hints) ?? 0)).forEach(add);
  onClick("next-hint", () => {
    const hint = hints[list.children.length];
    if (!hint) return;
    add(hint);
    // Another tab of the browser may have opened more.
    store(keys.hints, String(Math.max(list.children.length, Number(load(keys.hints)) || 0)));
    byId<HTMLDetailsElement>("problem").open = false; // The hint needs the room.
    byId("next-hint").scrollIntoView({ block: "nearest" });
  });
}
