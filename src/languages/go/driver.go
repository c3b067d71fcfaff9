package main

// The names are odd because they share a scope with the solution's.
import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOs "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
)

// The marks. A deferred call runs after the returned value is computed, so the outer one is last.
var judgeEndLine, judgeMinusOneLine int

func judgeEnd(line int) { judgeEndLine = line }

func judgeMinusOne(line int) int {
	if judgeMinusOneLine == 0 {
		judgeMinusOneLine = line
	}
	return -1
}

func main() {
	// Endless recursion should overflow the stack before it meets the memory limit.
	judgeDebug.SetMaxStack(64 << 20)
	file, _ := judgeOs.Open("boards.txt")
	answers, _ := judgeOs.Create("answers.txt")
	judgeFmt.Fprintln(answers, "ready")
	words := judgeBufio.NewScanner(file)
	words.Split(judgeBufio.ScanWords)
	for words.Scan() {
		n, _ := judgeStrconv.Atoi(words.Text())
		words.Scan()
		board := make([][]int, n)
		for r := range board {
			board[r] = make([]int, n)
			for c := range board[r] {
				board[r][c] = int(words.Bytes()[r*n+c] - '0')
			}
		}
		value := movesToChessboard(board)
		if judgeMinusOneLine > 0 {
			judgeFmt.Fprintln(answers, "minus-one", judgeMinusOneLine)
		}
		if judgeEndLine > 0 {
			judgeFmt.Fprintln(answers, "step", judgeEndLine)
		}
		judgeFmt.Fprintf(answers, "= %#v\n", value)
	}
}
