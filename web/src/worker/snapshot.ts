// Takes Python back to an earlier moment, so that nothing passes from one run to the next. A new
// interpreter would take seconds to start.
import type { PyodideInterface } from "pyodide";

type Files = PyodideInterface["FS"];

/** Each file and folder with the time of its last change, a folder before what it holds. */
function listing(FS: Files, folder = ""): [string, number][] {
  const paths = FS.readdir(`${folder}/`).map((name: string) => `${folder}/${name}`);
  return paths.flatMap((path: string) => {
    if (/\/\.\.?$|^\/(dev|proc)$/.test(path)) return [];
    const { mode, ctime } = FS.lstat(path);
    return FS.isDir(mode) ? [[path, NaN], ...listing(FS, path)] : [[path, Number(ctime)]];
  });
}

/** Gives a function that brings back the memory and the files as they are now. */
export function takeSnapshot(FS: Files, heap: () => Int8Array): () => void {
  const memory = heap().slice();
  const times = new Map(listing(FS));
  const contents = new Map(
    Array.from(times, ([path, time]) => [path, isNaN(time) ? undefined : FS.readFile(path)]),
  );
  return () => {
    heap().set(memory);
    FS.chdir("/");
    const { streams } = FS as unknown as { streams: (never | null)[] };
    for (const stream of streams.slice(3)) if (stream) FS.close(stream);
    for (const [path, time] of listing(FS).reverse()) {
      if (Object.is(times.get(path), time)) continue;
      if (isNaN(time)) FS.rmdir(path);
      else FS.unlink(path);
    }
    for (const [path, content] of contents) {
      if (FS.analyzePath(path).exists) continue;
      if (content) FS.writeFile(path, content);
      else FS.mkdir(path);
    }
  };
}
