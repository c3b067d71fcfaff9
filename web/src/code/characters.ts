// Characters that phones and web pages put into code, and that compilers refuse.
import { ensureSyntaxTree } from "@codemirror/language";
import type { Line } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** The same as in `invisible_character_in`, src/judge/source.cpp. */
const invisible = /[\u00A0\u202F\u3000\u200B\u2060\uFEFF]/g;
const plainFor = (character: string) => ("\u00A0\u202F\u3000".includes(character) ? " " : "");
const straightened = (text: string) => text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
const parseMilliseconds = 1000;

/** Typed ones are never meant. Pasted ones may be, so they stay until there is an error. */
export const plainTyping = EditorView.inputHandler.of((view, from, to, text) => {
  const insert = straightened(text).replace(invisible, plainFor);
  if (insert === text) return false;
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.type" });
  return true;
});

/** Returns a note for the learner, if it changed the code. */
export function straightenQuotes(view: EditorView, line: Line): string | undefined {
  const insert = straightened(line.text);
  if (insert === line.text) return undefined;
  view.dispatch({ changes: { from: line.from, to: line.to, insert } });
  return `Line ${line.number} had curly quotes. They are now straight ones.`;
}

/** The same, for all lines at once: a paste often has them on every line. */
export function removeInvisible(view: EditorView): string | undefined {
  const { doc } = view.state;
  const tree = ensureSyntaxTree(view.state, doc.length, parseMilliseconds);
  const changes = [...doc.toString().matchAll(invisible)]
    .filter(({ index }) => !/String|Comment/.test(tree?.resolveInner(index, 1).name ?? ""))
    .map(({ index, 0: found }) => ({ from: index, to: index + 1, insert: plainFor(found) }));
  if (changes.length === 0) return undefined;
  const lines = [...new Set(changes.map(({ from }) => doc.lineAt(from).number))];
  view.dispatch({ changes });
  const where = lines.length === 1 ? `Line ${lines[0]}` : `${lines.length} lines`;
  return `${where} had invisible characters, as code from a web page often has. Each is now a plain space, or is deleted.`;
}
