// One language's editor. It keeps its code in the browser's storage, and can mark a line.
import * as commands from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { DecorationSet, ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { plainTyping, removeInvisible, straightenQuotes } from "./characters";
import type { Language } from "./languages";
import { keys, load, loadEarlier, store, storeEarlier } from "./storage";

const history = commands.history({ minDepth: Infinity });
/** To remove more than a line's worth of characters at once is to replace the text. */
const lineLength = 80;

function replacement({ doc }: EditorState, insert: string) {
  const changes = { from: 0, to: doc.length, insert };
  return { changes, annotations: commands.isolateHistory.of("full") };
}

/** That of the first statement in a block. Comments, strings and lines that go on do not count. */
function indentOf(state: EditorState): string | undefined {
  for (const { 0: line, 1: indent, index } of state.doc
    .toString()
    .matchAll(/^(\t| +)\t*(?=\S)/gm)) {
    const start = index + line.length;
    let node = syntaxTree(state).resolveInner(start, 1);
    while (node.parent?.from === start) node = node.parent;
    const isInBlock = /(Body|Block|CompoundStatement|DeclarationList)$/.test(
      node.parent?.name ?? "",
    );
    if (node.from === start && isInBlock && !/Comment/.test(node.name)) return indent;
  }
}

function removesMuch({ changes, startState }: ViewUpdate): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed > lineLength || removed === startState.doc.length;
}

const setMarks = StateEffect.define<DecorationSet>();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((effect) => effect.is(setMarks));
    return effect?.value ?? (docChanged ? Decoration.none : marks);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Only an edit writes to the storage, so no window of the page ever answers another's write. */
export class Editor {
  readonly view = new EditorView();
  private readonly extensions: Extension;
  /** The stored text, as this window last read or wrote it. */
  private seen: string | undefined;
  /** The text after the last edit in this window. */
  private edited: string | undefined;
  private isUndoing = false;

  constructor(
    private readonly id: string,
    readonly language: Language,
    on: { change(): void; edit(): void; judge(): void; chooseLine(line: number): void },
  ) {
    const judge = () => {
      on.judge();
      return true;
    };
    this.extensions = [
      language.grammar,
      indentUnit.compute(["doc"], (state) => indentOf(state) ?? language.indent),
      lineNumbers({
        domEventHandlers: {
          click({ state }, { from }) {
            on.chooseLine(state.doc.lineAt(from).number);
            return true;
          },
        },
      }),
      history,
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      plainTyping,
      markedLine,
      keymap.of([
        { key: "Mod-Enter", run: judge },
        commands.indentWithTab,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        this.save(update);
        on.edit();
        on.change();
      }),
    ];
    this.open(load(keys.code(id)));
    // An event may be old, or be missed while the page sleeps. So each only makes us look.
    for (const event of ["storage", "pageshow", "resume", "visibilitychange", "focus"]) {
      const look = () => {
        const stored = load(keys.code(id));
        if (stored === undefined || stored === this.seen) return;
        this.open(stored);
        on.change();
      };
      addEventListener(event, look, { capture: event !== "focus" });
    }
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return commands.undoDepth(this.view.state) > 0;
  }

  undo(): void {
    commands.undo(this.view);
  }

  get canRedo(): boolean {
    return commands.redoDepth(this.view.state) > 0;
  }

  redo(): void {
    commands.redo(this.view);
  }

  backToStarter(): void {
    if (this.code === this.language.starter) return;
    this.view.dispatch(replacement(this.view.state, this.language.starter));
  }

  /** Fixes characters that may have caused an error on this line. If it did, it returns a note. */
  fixCharacters(number: number): string | undefined {
    return straightenQuotes(this.view, this.line(number)) ?? removeInvisible(this.view);
  }

  /** The mark goes when the code changes. */
  markLine(number: number | undefined, isError: boolean): void {
    const at = number === undefined ? undefined : this.line(number).from;
    const mark = Decoration.line({ class: isError ? "marked-line error" : "marked-line" });
    this.view.dispatch({
      effects: setMarks.of(Decoration.set(at === undefined ? [] : mark.range(at))),
    });
    if (at === undefined) return;
    // Only the editor scrolls, so that the buttons stay under the finger.
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(at).top - scrollDOM.clientHeight / 2;
  }

  private line(number: number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** Shows the stored text, with the earlier ones behind it for Undo. This is not an edit. */
  private open(stored: string | undefined): void {
    this.seen = stored;
    const code = stored ?? this.language.starter;
    const earlier = new Set([...loadEarlier(this.id), this.edited ?? code]);
    earlier.delete(code);
    const [doc, ...later] = [...earlier, code];
    let state = EditorState.create({ doc, extensions: history });
    for (const text of later) state = state.update(replacement(state, text)).state;
    const anchor = Math.min(this.view.state.selection.main.head, state.doc.length);
    const effects = StateEffect.reconfigure.of(this.extensions);
    this.view.setState(state.update({ effects, selection: { anchor } }).state);
  }

  /** The stored text is set aside first, unless this is a small step on from our own last edit. */
  private save(update: ViewUpdate): void {
    const stored = load(keys.code(this.id));
    const isUndo = update.transactions.some((step) => step.isUserEvent("undo"));
    const isReplaced = stored !== this.edited || removesMuch(update) || (isUndo && !this.isUndoing);
    this.isUndoing = isUndo;
    this.edited = this.code;
    const isWork = stored && stored !== this.language.starter;
    if (isReplaced && isWork && !storeEarlier(this.id, stored)) return;
    if (store(keys.code(this.id), this.code)) this.seen = this.code;
  }
}
