// Holds the state, and joins it to the tabs, the board and the link.
import type { Board, Engine, Row, Swap } from "wasm-engine";
import { BoardView, type Spot } from "./board-view";
import { counted, nameOf, pairOf } from "./boards";
import { byId, create, isShortcut, onClick, say } from "./dom";
import { addToHistory, addressOf, putInAddress, readLink, remember, remembered } from "./link";
import { RectangleProbe } from "./rectangle";
import { type Mode, type Moment, type State, type Tab, type Work, tabs } from "./state";

const tabSteps: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };
const keyOf = ({ start, moves, text, isQuestion = false }: Work) =>
  JSON.stringify([start, moves, text, isQuestion]);

/** Play and Edit share one history, and neither shows all of it. So Undo says what it took back. */
function undoing(work: Work, last: Work): Moment {
  if (last.start !== work.start) return { undid: "Undid the change of the board." };
  if (last.moves.length === work.moves.length) return { undid: "Undid the change of Edit’s text." };
  const undone = work.moves.at(-1)?.swap;
  if (undone) return { undone, undid: `Undid the swap of ${pairOf(undone)}.` };
  return { undid: `Undid Restart, which brings back ${counted(last.moves.length, "move")}.` };
}

/** What the tabs share. */
export class Page {
  readonly view = new BoardView(byId("board"));
  state: State;
  private readonly rectangle = new RectangleProbe();
  private readonly modes: Record<Tab, Mode>;
  private shown: Board = [];

  constructor(
    readonly engine: Engine,
    modesOf: (page: Page) => Record<Tab, Mode>,
  ) {
    const { work, warning } = readLink(engine);
    this.state = { ...remembered(), work, earlier: [], showKinds: false, moment: {} };
    this.modes = modesOf(this);
    this.listen();
    this.update({});
    say("notice", warning, "bad");
  }

  /** Changes the state, and draws the page from it. */
  update(change: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, moment: {}, ...change };
    const { tab, work } = this.state;
    if (tab !== before.tab || work !== before.work) this.modes[before.tab].leave?.();

    if (tab === "code" || tab === "watch") this.state.keepsSecret = tab === "code";
    remember(this.state);
    document.body.dataset.tab = tab;
    document.body.classList.toggle("asking", tab === "play" && work.isQuestion === true);
    for (const name of tabs) {
      byId(name).hidden = name !== tab;
      byId(`${name}-tab`).setAttribute("aria-selected", String(name === tab));
      byId(`${name}-tab`).tabIndex = name === tab ? 0 : -1;
    }
    const { moves } = this.engine.solve(work.start);
    byId("moves").textContent = String(moves);
    byId("impossible").hidden = moves >= 0;
    this.modes[tab].enter(work.start);
    const isNew = tab !== before.tab || (tab !== "edit" && work.start !== before.work.start);
    if (isNew) this.view.revealMarks();
  }

  /** Shows a board of the Code tab in another tab. */
  lend(start: Board, tab: Tab): void {
    const { work } = this.state;
    const lent = { start, moves: [], isQuestion: tab === "play", own: work.own ?? work };
    addToHistory(lent);
    this.change(lent);
    this.update({ tab });
  }

  private chooseTab(tab: Tab): void {
    const { own } = this.state.work;
    if (tab === "code" && own) this.change(own);
    this.update({ tab });
  }

  /** Draws these rows, sliding the lines of `swap` into place. */
  draw(rows: Row[], swap?: Swap | null): void {
    const board = rows.map((row) => row.cells);
    if (nameOf(board) !== nameOf(this.shown)) say("notice", "");
    this.shown = board;
    this.rectangle.reset(this.state.tab === "watch");
    const { why } = this.engine.solve(board);
    const isSecret = this.state.keepsSecret && why !== "";
    const shown = isSecret
      ? rows.map((row) => ({ ...row, marks: row.marks.map(() => false) }))
      : rows;
    this.view.show(shown, this.state.tab === "play");
    const ask = create("button", {}, "Show why (gives a part of the method away)");
    ask.onclick = () => this.update({ keepsSecret: false });
    byId("why").textContent = why;
    if (isSecret) byId("why").replaceChildren(ask);
    if (swap) this.view.animate(swap);
  }

  /** Takes a cell as a rectangle's corner. */
  probe(spot: Spot): void {
    this.view.outline(this.rectangle.choose(this.shown, spot));
  }

  /** Makes one change that Undo can take back. */
  change(work: Work, moment: Moment = {}): void {
    const { state } = this;
    const history = [...state.earlier, state.work];
    if (moment.typedIn && moment.typedIn === state.moment.typedIn) history.pop();
    const last = history[history.length - 1];
    if (keyOf(work) === keyOf(last)) this.goTo(last, history.slice(0, -1), {});
    else this.goTo(work, history, moment);
  }

  undo(): void {
    const { work, earlier } = this.state;
    const last = earlier.at(-1);
    if (last) this.goTo(last, earlier.slice(0, -1), undoing(work, last));
  }

  private goTo(work: Work, earlier: Work[], moment: Moment): void {
    this.update({ work, earlier, moment });
    putInAddress(this.engine, work.start);
  }

  private listen(): void {
    this.view.element.addEventListener("click", ({ target, detail }) => {
      const spot = this.view.spotOf(target);
      if (spot) this.modes[this.state.tab].press?.(spot, detail > 0);
    });
    for (const tab of tabs) {
      onClick(`${tab}-tab`, () => {
        this.chooseTab(tab);
        // On the tab itself, the arrow keys would leave Watch instead of stepping.
        if (tab === "watch") byId("next").focus({ preventScroll: true });
      });
      byId(`${tab}-tab`).addEventListener("keydown", (event) => this.moveAmongTabs(tab, event));
    }
    onClick("zoom", () => {
      const isZoomed = this.view.element.classList.toggle("zoomed");
      byId("zoom").setAttribute("aria-pressed", String(isZoomed));
      this.view.revealMarks();
    });
    onClick("share", () => void this.copyLink());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.update({}));
    // A link to the address that is already open fires only the second of these.
    for (const event of ["hashchange", "popstate"]) {
      addEventListener(event, () => {
        const { work, warning } = readLink(this.engine);
        const place = remembered();
        this.change(work);
        this.update(place);
        say("notice", warning, "bad");
      });
    }
  }

  private moveAmongTabs(from: Tab, event: KeyboardEvent): void {
    const step = tabSteps[event.key];
    if (!step || isShortcut(event)) return;
    event.stopPropagation(); // Watch must not take the same key as a step.
    const tab = tabs[(tabs.indexOf(from) + step + tabs.length) % tabs.length];
    this.chooseTab(tab);
    byId(`${tab}-tab`).focus();
  }

  private async copyLink(): Promise<void> {
    const { tab, work } = this.state;
    const address = addressOf(this.modes[tab].linked?.() ?? work.start);
    try {
      await navigator.clipboard.writeText(address);
      const isOnScreen = tab === "code" || address === addressOf(this.shown);
      const board = isOnScreen ? "this board" : "the starting board";
      say("notice", `The link to ${board} is copied.`, "good");
    } catch {
      say("notice", `Copy this link: ${address}`);
    }
  }
}
