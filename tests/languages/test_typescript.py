"""What is special to TypeScript."""

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("function movesToChessboard(board: number[][]): number {", "}",
         "console.log('seen');", "return board[1][0];", "process.exit(0); return 0;",
         "for (const all = [];;) all.push(Array(1 << 22).fill(0.5));")
PROGRAM = """import * as fs from "fs";
console.log(Number(fs.readFileSync(0, "utf8")[0]) - 1);
"""


def test_what_node_has_needs_no_types_and_a_module_beside_the_file_is_found(judge, tmp_path):
    (tmp_path / "helper.ts").write_text("export const zero: number = 0;")
    code = """import { zero } from "./helper";
        type Row = number[];
        class Queue<T> { items: T[] = []; }
        export function movesToChessboard(board: Row[]): number {
          console.log(process.pid, require("os").EOL, new Queue<Row>(), structuredClone(board));
          const counts = Object.values(_.countBy(board));
          return board[0].findLastIndex(() => true) + (counts[0] - 1) + zero;
        }"""
    judge("a.ts", code, *TINY, verdict="accepted")


def test_each_type_error_is_a_compile_error(judge):
    code = """function movesToChessboard(board: number[][]): number {
          console.log(board.lenght);
          console.log(typo);
          return "0";
        }"""
    output = judge("a.ts", code, verdict="compile-error")["output"]
    assert [line[:6] for line in output.splitlines()] == ["a.ts:2", "a.ts:3", "a.ts:4"]
