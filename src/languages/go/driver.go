package main

// The names are odd because they share a scope with the solution's.
import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeIo "io"
	judgeOs "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
)

func judgeBoard(n int, cells []byte) [][]int {
	board := make([][]int, n)
	for r := range board {
		board[r] = make([]int, n)
		for c := range board[r] {
			board[r][c] = int(cells[r*n+c] - '0')
		}
	}
	return board
}

func main() {
	// Endless recursion should overflow the stack before it meets the memory limit.
	judgeDebug.SetMaxStack(64 << 20)
	share := judgeOs.Getenv("CHESSBOARD_SHARE")
	file, _ := judgeOs.Open("boards" + share + ".txt")
	output, _ := judgeOs.OpenFile("answers"+share+".txt", judgeOs.O_WRONLY|judgeOs.O_APPEND, 0)
	var answers judgeIo.Writer = output
	held := judgeBufio.NewWriterSize(output, 256)
	if share != "" {
		answers = held
	}
	defer held.Flush()
	_, isTraced := judgeOs.LookupEnv("CHESSBOARD_TRACE")
	judgeFmt.Fprintln(answers, "ready")
	words := judgeBufio.NewScanner(file)
	words.Buffer(make([]byte, 1<<16), 1<<16)
	words.Split(judgeBufio.ScanWords)
	for words.Scan() {
		n, _ := judgeStrconv.Atoi(words.Text())
		words.Scan()
		board := judgeBoard(n, words.Bytes())
		value := movesToChessboard(board)
		if isTraced && judgeFmt.Sprint(board) != judgeFmt.Sprint(judgeBoard(n, words.Bytes())) {
			judgeFmt.Fprintln(answers, "changed")
		}
		judgeFmt.Fprintf(answers, "= %#v\n", value)
	}
}
