// Makes the playground's two files: the page, with all that it needs inside it, and Python.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const sortedContainers =
  process.env.SORTEDCONTAINERS ?? "/usr/lib/python3/dist-packages/sortedcontainers";

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** @param {string} relative */
const textOf = (relative) => readFileSync(path(relative), "utf8");
/** @param {Uint8Array} bytes */
const packed = (bytes) => gzipSync(bytes).toString("base64");

/** @type {Set<string>} */
const packages = new Set();

/** @type {import("esbuild").Plugin} As src/text.d.ts declares. */
const asText = {
  name: "as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(text|packed|worker):/ }, ({ path }) => ({ path, namespace: "as-text" }));
    onLoad({ filter: /./, namespace: "as-text" }, async (request) => {
      const [kind, name] = request.path.split(":");
      if (kind === "worker")
        return { contents: await bundle(`src/worker/${name}.ts`), loader: "text" };
      const bytes = readFileSync(path(`../${name}`));
      return { contents: kind === "text" ? bytes : packed(bytes), loader: "text" };
    });
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path(entry)],
    alias: { "wasm-engine": path("../build/web/engine.js") },
    plugins: [asText],
    bundle: true,
    minify: true,
    legalComments: "none", // The notices hold them.
    target: "es2020",
    // Emscripten writes CommonJS, whatever our package.json says.
    logOverride: { "commonjs-variable-in-esm": "silent" },
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

/** @param {string} folder */
function noticeOf(folder) {
  const file = readdirSync(path(folder)).find((name) => /^licen[cs]e/i.test(name));
  return `\n== ${folder.replace("node_modules/", "")} ==\n\n${textOf(`${folder}/${file}`)}`;
}

async function pythonFiles() {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { loadPyodide } from "pyodide";
        import createModule from "pyodide/pyodide.asm.mjs";
        export default [loadPyodide, createModule];`,
      resolveDir: path("."),
    },
    bundle: true,
    minify: true,
    globalName: "pyodide",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
    write: false,
  });
  const runtime = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  const modules = readdirSync(sortedContainers).filter((name) => name.endsWith(".py"));
  const files = [
    ["pyodide.js", outputFiles[0].contents],
    ...runtime.map((name) => [name, readFileSync(path(`node_modules/pyodide/${name}`))]),
    ...modules.map((name) => [
      `sortedcontainers/${name}`,
      readFileSync(`${sortedContainers}/${name}`),
    ]),
  ];
  return Object.fromEntries(files.map(([name, data]) => [name, packed(data)]));
}

const script = await bundle("src/main.ts");
const notices = textOf("notices.txt") + [...packages].sort().map(noticeOf).join("");
// The page runs only the scripts that carry this: its own, and Python's file.
const nonce = createHash("sha256").update(script).digest("hex");
/** @type {Record<string, string>} */
const parts = {
  style: `<style>${await bundle("src/style.css")}</style>`,
  script: `<script nonce="${nonce}">${script}</script>`,
  nonce,
  notices: `<!--\n${notices}-->`,
};
const files = {
  "chessboard.html": textOf("src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
  "chessboard-python.js": `/*\n${textOf("notices.txt")}*/
globalThis.chessboardPython = ${JSON.stringify(await pythonFiles())};\n`,
  "playground-notices.txt": notices,
};
for (const [name, text] of Object.entries(files)) writeFileSync(path(`../build/web/${name}`), text);
