package main

// Writes a learner's values as short text, on one line. Unlike %v, it runs none of their code.
import (
	judgeFmt "fmt"
	judgeReflect "reflect"
	judgeSort "sort"
	judgeStrings "strings"
)

const judgeLongestValue, judgeDeepest = 3000, 5

func judgeResults(results []judgeReflect.Value, room int) string {
	if len(results) == 1 {
		return judgeShown(results[0], room, 0)
	}
	item := func(k, room int) string { return judgeShown(results[k], room, 1) }
	return "(" + judgeStrings.Join(judgeItems(len(results), room, item), ", ") + ")"
}

func judgeItems(count, room int, item func(k, room int) string) (items []string) {
	for k := 0; k < count; k++ {
		if room <= 0 {
			return append(items, "...")
		}
		items = append(items, item(k, room))
		room -= len(items[k]) + 2
	}
	return items
}

// It stops soon after `room` letters. It is empty for what cannot be shown.
func judgeShown(value judgeReflect.Value, room, depth int) string {
	if depth == judgeDeepest {
		room = 0
	}
	inner := func(part judgeReflect.Value, room int) string { return judgeShown(part, room, depth+1) }
	switch kind := value.Kind(); {
	case kind == judgeReflect.Invalid:
		return "nil"
	case value.CanInt():
		return judgeFmt.Sprint(value.Int())
	case value.CanUint():
		return judgeFmt.Sprint(value.Uint())
	case value.CanFloat():
		return judgeFmt.Sprint(value.Float())
	case kind == judgeReflect.Bool:
		return judgeFmt.Sprint(value.Bool())
	case kind == judgeReflect.String:
		return judgeFmt.Sprintf("%.*q", judgeLongestValue, value.String())
	case kind == judgeReflect.Pointer || kind == judgeReflect.Interface:
		return judgeShown(value.Elem(), room, depth)
	case kind == judgeReflect.Slice || kind == judgeReflect.Array:
		item := func(k, room int) string { return inner(value.Index(k), room) }
		return "[" + judgeStrings.Join(judgeItems(value.Len(), room, item), ", ") + "]"
	case kind == judgeReflect.Struct:
		items := judgeItems(value.NumField(), room, func(k, room int) string {
			return value.Type().Field(k).Name + ": " + inner(value.Field(k), room)
		})
		return value.Type().Name() + "{" + judgeStrings.Join(items, ", ") + "}"
	case kind == judgeReflect.Map:
		entry := value.MapRange()
		items := judgeItems(value.Len(), room, func(_, room int) string {
			entry.Next()
			return inner(entry.Key(), room) + ": " + inner(entry.Value(), room)
		})
		judgeSort.Strings(items) // A map's order changes each time that it is read.
		return "{" + judgeStrings.Join(items, ", ") + "}"
	}
	return ""
}
