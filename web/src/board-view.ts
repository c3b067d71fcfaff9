// Draws the board as a grid of buttons. Row -1 and column -1 hold the handles.
import type { Axis, Row, Swap } from "wasm-engine";
import { create, isShortcut } from "./dom";

export interface Spot {
  row: number;
  column: number;
}

export interface Line {
  axis: Axis;
  index: number;
}

/** The line whose handle is at `spot`, if it is a handle. */
export function handleAt({ row, column }: Spot): Line | undefined {
  if (column < 0) return { axis: "row", index: row };
  return row < 0 ? { axis: "column", index: column } : undefined;
}

const arrows: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function drawCell(cell: HTMLElement, { row, column }: Spot, { kind, cells, marks }: Row): void {
  const notes = (/[AB]/.test(kind) ? `, kind ${kind}` : "") + (marks[column] ? ", marked" : "");
  cell.dataset.kind = kind;
  cell.textContent = cell.dataset.value = String(cells[column]);
  cell.classList.toggle("marked", marks[column]);
  cell.setAttribute("aria-label", `${cells[column]} at row ${row}, column ${column}${notes}`);
}

export class BoardView {
  private readonly spots = new Map<HTMLElement, Spot>();
  isSwappable = false;
  private rowCount = 0;
  private columnCount = 0;

  constructor(readonly element: HTMLElement) {
    element.addEventListener("keydown", (event) => this.moveFocus(event));
    element.addEventListener("focusin", (event) => this.makeTabStop(event.target as HTMLElement));
  }

  /** The spot of a handle or a cell. */
  spotOf(target: EventTarget | null): Spot | undefined {
    return target instanceof HTMLButtonElement ? this.spots.get(target) : undefined;
  }

  /** The line's cells and its kind's letter. Handles stay put, since they number places. */
  partsOf({ axis, index }: Line): HTMLElement[] {
    return [...this.spots]
      .filter(([, spot]) => spot[axis] === index && !handleAt(spot))
      .map(([part]) => part);
  }

  show(rows: Row[], isSwappable: boolean): void {
    if (rows.length !== this.rowCount || rows[0].cells.length !== this.columnCount) {
      this.layOut(rows.length, rows[0].cells.length);
    }
    this.isSwappable = this.element.classList.toggle("swappable", isSwappable);
    for (const [part, spot] of this.spots) {
      if (handleAt(spot)) part.toggleAttribute("disabled", !isSwappable);
      else if (spot.column === this.columnCount) part.textContent = rows[spot.row].kind;
      else drawCell(part, spot, rows[spot.row]);
    }
    this.choose(undefined);
    this.outline([]);
  }

  /** The user's own choice of cells. The marks stay, since words on the page describe them. */
  outline(corners: Spot[]): void {
    const parts = corners.map(({ row, column }) => this.at(row, column));
    for (const part of this.spots.keys()) part.classList.toggle("outlined", parts.includes(part));
  }

  /** The spot at this place, whichever cell is sliding past it. */
  spotAt(x: number, y: number): Spot | undefined {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    return this.spots.get(document.elementFromPoint(x, y) as HTMLElement);
  }

  /** With larger cells, the marks may lie in a part that is scrolled away. */
  revealMarks(): void {
    if (!this.element.classList.contains("zoomed")) return;
    const marks = [...this.element.querySelectorAll(".marked")];
    // The first is last, so that it is in view even if they do not all fit.
    for (const mark of [marks.at(-1), marks[0]])
      mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Shows one handle, or none, as the first of a swap. */
  choose(line: Line | undefined): void {
    const chosen =
      line && (line.axis === "row" ? this.at(line.index, -1) : this.at(-1, line.index));
    for (const handle of this.element.querySelectorAll(".handle")) {
      handle.setAttribute("aria-pressed", String(handle === chosen));
    }
  }

  /** Slides two lines, which `show` has already drawn swapped, from where they were. */
  animate({ axis, a, b }: Swap): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const translate = axis === "row" ? "translateY" : "translateX";
    const pitch = this.at(0, 0)?.getBoundingClientRect().width ?? 0;
    for (const index of [a, b]) {
      const from = index === a ? b : a;
      const transform = [`${translate}(${(from - index) * pitch}px)`, "none"];
      for (const part of this.partsOf({ axis, index })) {
        part.animate({ transform, zIndex: [2, 2] }, { duration: 450, easing: "ease-in-out" });
      }
    }
  }

  private at(row: number, column: number): HTMLElement | undefined {
    if (row < -1 || column < -1 || column >= this.columnCount) return undefined;
    return this.element.children[(row + 1) * (this.columnCount + 2) + column + 1] as
      HTMLElement | undefined;
  }

  private layOut(rowCount: number, columnCount: number): void {
    [this.rowCount, this.columnCount] = [rowCount, columnCount];
    this.element.style.cssText = `--rows: ${rowCount}; --columns: ${columnCount}`;
    this.element.classList.toggle("large", Math.max(rowCount, columnCount) > 12);
    this.element.classList.toggle("zoomable", Math.max(rowCount, columnCount) > 5);
    this.element.replaceChildren();
    this.spots.clear();
    for (let row = -1; row < rowCount; row++) {
      for (let column = -1; column <= columnCount; column++) {
        const isCorner = row < 0 && (column < 0 || column === columnCount);
        const part = isCorner ? create("span", { class: "corner" }) : this.partFor({ row, column });
        if (!isCorner) this.spots.set(part, { row, column });
        this.element.append(part);
      }
    }
  }

  private partFor(spot: Spot): HTMLElement {
    if (spot.column === this.columnCount)
      return create("span", { class: "kind", "aria-hidden": true });
    const tabindex = spot.row <= 0 && spot.column <= 0 ? 0 : -1;
    const handle = handleAt(spot);
    if (!handle) return create("button", { class: "cell", tabindex });
    const { axis, index } = handle;
    const classes = `handle ${axis} ${index % 5 === 0 ? "fifth" : ""}`;
    return create(
      "button",
      { class: classes, tabindex, "aria-label": `${axis} ${index}` },
      `${index}`,
    );
  }

  /** Tab stops once among the column handles, the row handles and the cells. */
  private makeTabStop(focused: HTMLElement): void {
    const group = (spot?: Spot) => spot && handleAt(spot)?.axis;
    for (const [part, spot] of this.spots) {
      if (part instanceof HTMLButtonElement && group(spot) === group(this.spotOf(focused))) {
        part.tabIndex = part === focused ? 0 : -1;
      }
    }
  }

  private moveFocus(event: KeyboardEvent): void {
    const spot = this.spotOf(event.target);
    const arrow = arrows[event.key];
    if (!spot || !arrow || isShortcut(event)) return;
    event.preventDefault();
    this.at(spot.row + arrow[0], spot.column + arrow[1])?.focus();
  }
}
