"""What is special to Go."""

import re

TINY = ("--sizes", "1")  # Both boards have the answer 0.
PARTS = ("func movesToChessboard(board [][]int) int {", "}",
         'fmt.Print("seen")', "return board[0][1]", "os.Exit(0); return 0",
         'for all := []string{}; ; { all = append(all, strings.Repeat("x", 1<<24)) }')
PROGRAM = 'package main\nimport "fmt"\nfunc main() { fmt.Println(min(0, 1)) }\n'


def test_a_file_may_have_its_own_package_main_and_names(judge):
    code = """// Package leetcode has a main.
        package leetcode
        import ("fmt"; "math/bits")
        func init() { debug.SetGCPercent(-1) }
        func main() { fmt.Scan() }
        func movesToChessboard(board [][]int) int {
            list := struct{ size int }{bits.OnesCount(0)}
            return min(list.size, max(1, 2, 3)) + int(math.Abs(0))
        }"""
    judge("a.go", code, *TINY, verdict="accepted")


def test_the_manual_lists_the_packages_that_are_supplied(root):
    code = (root / "src/languages/go/entry.cpp").read_text().split("packages =")[1].split(";")[0]
    manual = (root / "docs/judge.md").read_text()
    manual = manual.split("Go needs no import for")[1].split("\n- ")[0]
    assert re.findall(r'"(.+?)"', code) == re.findall(r"`(.+?)`", manual)
