// Lets a line be dragged onto another: by its handle, or by a cell in the direction moved.
import type { Axis, Swap } from "wasm-engine";
import { type BoardView, type Line, type Spot, handleAt } from "./board-view";
import { swapOf } from "./boards";

const slackPixels = 6;
/** The handles are at the board's edge, and a finger that slides along them strays a little. */
const strayPixels = 16;

function lineMeant(spot: Spot, down: PointerEvent, now: PointerEvent): Line | undefined {
  const [dx, dy] = [Math.abs(now.x - down.x), Math.abs(now.y - down.y)];
  if (Math.hypot(dx, dy) < slackPixels) return undefined;
  const axis = dy > dx ? "row" : "column";
  return handleAt(spot) ?? { axis, index: spot[axis] };
}

function isOverBoard({ element }: BoardView, axis: Axis, { x, y }: PointerEvent): boolean {
  const across = `.handle.${axis === "row" ? "column" : "row"}`;
  if (document.elementsFromPoint(x, y).some((part) => part.matches(across))) return false;
  const [dx, dy] = axis === "row" ? [strayPixels, 0] : [0, strayPixels];
  return [element, element.closest(".scroller") ?? element].every((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return x >= left - dx && x <= right + dx && y >= top - dy && y <= bottom + dy;
  });
}

function putDown(view: BoardView): void {
  for (const part of view.element.querySelectorAll<HTMLElement>(".dragged, .target")) {
    part.classList.remove("dragged", "target");
    part.style.transform = "";
  }
}

/** Draws the line under the pointer, and returns the index of the line that it is over, if any. */
function carry(view: BoardView, { axis, index }: Line, pointer: PointerEvent): number | undefined {
  const isOver = isOverBoard(view, axis, pointer);
  putDown(view);
  if (!isOver) return undefined;
  // A scroll may move the lines at any time.
  const middles = [...view.element.querySelectorAll(`.handle.${axis}`)].map((handle) => {
    const { x, y, width, height } = handle.getBoundingClientRect();
    return axis === "row" ? y + height / 2 : x + width / 2;
  });
  const place = axis === "row" ? pointer.y : pointer.x;
  const distances = middles.map((middle) => Math.abs(middle - place));
  const target = distances.indexOf(Math.min(...distances));
  for (const part of view.partsOf({ axis, index: target })) part.classList.add("target");
  const offset = Math.max(middles[0], Math.min(Math.max(...middles), place)) - middles[index];
  for (const part of view.partsOf({ axis, index })) {
    part.classList.add("dragged");
    part.style.transform = `translate${axis === "row" ? "Y" : "X"}(${offset}px)`;
  }
  return target;
}

function swallowComingClick(): void {
  const swallow = (click: Event) => click.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

/** Follows one pointer from its press to its release. */
export function drag(view: BoardView, down: PointerEvent, onDrop: (swap: Swap) => void): void {
  const spot = down.button === 0 && down.isPrimary && view.spotAt(down.x, down.y);
  if (!spot) return;
  let pointer = down;
  let line: Line | undefined;
  let target: number | undefined;
  let isCancelled = false;
  let hasLeftLine = false; // Until then, this may be only an unsteady click.

  const follow = (now: PointerEvent) => {
    if (isCancelled || now.pointerId !== down.pointerId) return;
    pointer = now;
    line ??= lineMeant(spot, down, now);
    target = line && carry(view, line, now);
    hasLeftLine ||= target !== line?.index;
  };
  const cancel = () => {
    isCancelled = true;
    putDown(view);
  };
  const listening = new AbortController();
  const release = (end: PointerEvent) => {
    if (end.pointerId !== down.pointerId) return;
    listening.abort();
    if (end.type === "pointercancel" || !view.isSwappable) cancel();
    follow(end);
    putDown(view);
    if (isCancelled || hasLeftLine) swallowComingClick();
    if (isCancelled || !line || target === undefined || target === line.index) return;
    onDrop(swapOf(line, target));
  };
  const options = { signal: listening.signal, capture: true };
  addEventListener("pointermove", follow, options);
  addEventListener("scroll", () => follow(pointer), options);
  addEventListener("pointerdown", cancel, options); // A second finger.
  addEventListener("hashchange", cancel, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}
