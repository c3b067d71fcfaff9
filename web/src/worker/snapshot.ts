// Takes Python back to an earlier moment, so that nothing passes from one run to the next. A new
// interpreter would take seconds to start.
import type { PyodideInterface } from "pyodide";

type Files = PyodideInterface["FS"];

/** Each path, a folder before what it holds. A file has a stamp that changes with it. */
function listing(FS: Files, folder = ""): [path: string, stamp: string][] {
  const paths = FS.readdir(`${folder}/`).map((name: string) => `${folder}/${name}`);
  return paths.flatMap((path: string) => {
    if (/\/\.\.?$|^\/(dev|proc)$/.test(path)) return [];
    const { mode, size, mtime } = FS.lstat(path);
    return FS.isDir(mode) ? [[path, ""], ...listing(FS, path)] : [[path, `${size} ${+mtime}`]];
  });
}

/** Gives a function that brings back the memory and the files as they are now. */
export function takeSnapshot(FS: Files, heap: () => Int8Array): () => void {
  const memory = heap().slice();
  const stamps = new Map(listing(FS));
  const contents = new Map(
    Array.from(stamps, ([path, stamp]) => [path, stamp && FS.readFile(path)]),
  );
  return () => {
    heap().set(memory);
    FS.chdir("/");
    const { streams } = FS as unknown as { streams: (never | null)[] };
    for (const stream of streams.slice(3)) if (stream) FS.close(stream);
    for (const [path, stamp] of listing(FS).reverse()) {
      if (stamps.get(path) === stamp) continue;
      if (stamp) FS.unlink(path);
      else FS.rmdir(path);
    }
    for (const [path, content] of contents) {
      if (FS.analyzePath(path).exists) continue;
      if (content) FS.writeFile(path, content);
      else FS.mkdir(path);
    }
  };
}
