package main

// Tells the events of a call. The names are odd because they share a scope with the solution's.
import (
	judgeFmt "fmt"
	judgeOs "os"
	judgeReflect "reflect"
	judgeRuntime "runtime"
	judgeStrings "strings"
)

const judgeNothing, judgeAllValues = 0, 2

type judgeTracer struct {
	answers                                          *judgeOs.File
	plan                                             *judgeStrings.Reader
	detail, nextChange, count, depth, outer, outerAt int
	head                                             string
}

var judgeTrace = judgeOpen()

func judgeOpen() *judgeTracer {
	plan := judgeOs.Getenv("CHESSBOARD_TRACE")
	answers, _ := judgeOs.OpenFile("answers.txt", judgeOs.O_WRONLY|judgeOs.O_APPEND, 0)
	t := &judgeTracer{answers: answers, plan: judgeStrings.NewReader(plan)}
	judgeFmt.Sscan(plan, &t.nextChange, &t.detail)
	judgeFmt.Fscan(t.plan, &t.nextChange)
	return t
}

// Only the main goroutine is followed, and only its stack names it.
func judgeIsMain() bool {
	if judgeRuntime.NumGoroutine() == 1 {
		return true
	}
	start := make([]byte, 12)
	return string(start[:judgeRuntime.Stack(start, false)]) == "goroutine 1 "
}

func (t *judgeTracer) tell(event string) { t.answers.WriteString(event + "\n") }

func (t *judgeTracer) start(head string) bool {
	if t.head = head; t.detail != judgeAllValues {
		t.tell(head)
	}
	return t.detail == judgeAllValues
}

// If this or enter is true, values must follow.
func (t *judgeTracer) line(line int) bool {
	if !judgeIsMain() {
		return false
	}
	if t.count++; t.count == t.nextChange {
		judgeFmt.Fscan(t.plan, &t.detail, &t.nextChange)
	}
	if t.depth == 1 {
		t.outer, t.outerAt = t.count, line
	}
	return t.detail != judgeNothing && t.start(judgeFmt.Sprint("line ", t.count, line))
}

func (t *judgeTracer) enter(function string) bool {
	if !judgeIsMain() {
		return false
	}
	t.depth++
	return t.detail != judgeNothing && t.start("enter "+function)
}

// Each name is followed by its value.
func (t *judgeTracer) values(all ...any) bool {
	for k := 0; k < len(all); k += 2 {
		if text := judgeShown(judgeReflect.ValueOf(all[k+1]), judgeLongestValue, 0); text != "" {
			t.head += judgeFmt.Sprint("\t", all[k], "=", text)
		}
	}
	t.tell(t.head + "\t")
	return true
}

// It is deferred, so a panic calls it too.
func (t *judgeTracer) leave() {
	if !judgeIsMain() {
		return
	}
	if t.detail != judgeNothing {
		if at, _, _, _ := judgeRuntime.Caller(1); judgeRuntime.FuncForPC(at).Name() == "runtime.gopanic" {
			t.tell("raise")
		}
		t.tell("leave")
	}
	if t.depth--; t.depth == 0 {
		t.tell(judgeFmt.Sprint("end ", t.count, t.outer, t.outerAt))
	}
}

// A function that runs the body and tells its results, however many they are.
func judgeWatch[Body any](body Body) Body {
	if !judgeIsMain() || judgeTrace.detail == judgeNothing {
		return body
	}
	function := judgeReflect.ValueOf(body)
	return judgeReflect.MakeFunc(function.Type(), func([]judgeReflect.Value) []judgeReflect.Value {
		results := function.Call(nil)
		if judgeTrace.detail == judgeAllValues {
			judgeTrace.tell("gave " + judgeResults(results, judgeLongestValue) + "\t")
		} else if judgeTrace.detail != judgeNothing {
			judgeTrace.tell("gave " + judgeResults(results, 2))
		}
		return results
	}).Interface().(Body)
}
