// What the Code tab keeps in the browser. These keys are a stored format: do not change them.
import { say } from "../dom";

export const keys = {
  language: "chessboard.language",
  /** How many are shown. */
  hints: "chessboard.hints",
  code: (language: string) => `chessboard.code.${language}`,
  /** The texts that were replaced, as a JSON list with the oldest first. */
  earlier: (language: string) => `chessboard.earlier.${language}`,
  /** One replaced text, which starts that list. */
  replaced: (language: string) => `chessboard.replaced.${language}`,
};

/** For each language. A browser gives a site about five million characters. */
const kept = { texts: 50, characters: 500_000 };

const warning =
  "This browser does not let the page keep your code. Choose “Save as file” before you leave.";

export function load(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    say("storage-message", warning, "bad");
  }
}

/** Says whether it worked. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    if (key !== keys.language && key !== keys.hints) say("storage-message", "");
    return true;
  } catch {
    say("storage-message", warning, "bad");
    return false;
  }
}

export function loadEarlier(language: string): string[] {
  try {
    const texts: unknown[] = JSON.parse(load(keys.earlier(language)) ?? "");
    return texts.filter((text) => typeof text === "string");
  } catch {
    const replaced = load(keys.replaced(language));
    return replaced ? [replaced] : [];
  }
}

/** Adds a text to the earlier ones. The newest that fit are kept. */
export function storeEarlier(language: string, text: string): boolean {
  const texts: string[] = [];
  let room = kept.characters;
  for (const earlier of new Set([text, ...loadEarlier(language).reverse()])) {
    if (earlier.length > room || texts.length === kept.texts) continue;
    texts.unshift(earlier);
    room -= earlier.length;
  }
  return store(keys.earlier(language), JSON.stringify(texts));
}
