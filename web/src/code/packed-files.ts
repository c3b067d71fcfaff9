// Reads a language's large file from beside the page.
import type { Files } from "wasm-engine";
import { create } from "../dom";

/** Each such file is one statement, which sets the global that has the file's name. */
const globals = globalThis as unknown as Record<string, Files | undefined>;

/** A script element is the only way to read a file from disk. */
export async function packedFiles(language: string, file: string): Promise<Files> {
  if (globals[file]) return globals[file];
  const script = create("script", { src: file, nonce: document.scripts[0].nonce ?? "" });
  const wasFound = await new Promise((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  script.remove();
  if (globals[file]) return globals[file];
  if (wasFound) throw damageIn(file);
  throw problem(`${language} is missing. Put the file ${file} in the same folder as this page`);
}

/** The next try reads the file again. */
export function damageIn(file: string): Error {
  globals[file] = undefined;
  return problem(`The file ${file} is cut short or damaged. Copy it again`);
}

function problem(words: string): Error {
  return new Error(`${words}, and try again. JavaScript needs no such file.`);
}
