// Makes the playground's page, with all that it needs inside it but the files of pack.js.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const sheets = ["src/style.css", "src/board.css", "src/watch.css", "src/code/code.css"];
/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** @param {string} relative */
const textOf = (relative) => readFileSync(path(relative), "utf8");
/** @type {Set<string>} */
const packages = new Set();

/** @type {import("esbuild").Plugin} As src/text.d.ts declares. */
const asText = {
  name: "as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(text|packed|worker):/ }, ({ path }) => ({ path, namespace: "as-text" }));
    onLoad({ filter: /./, namespace: "as-text" }, async (request) => {
      const [kind, name] = request.path.split(":");
      const read = () => readFileSync(path(`../${name}`));
      const makers = {
        text: read,
        packed: () => gzipSync(read()).toString("base64"),
        worker: () => bundle(`src/worker/${name}.ts`),
      };
      return { contents: await makers[kind](), loader: "text" };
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
  const files = readdirSync(path(folder)).filter((name) => /^licen[cs]e/i.test(name));
  const texts = files.map((file) => textOf(`${folder}/${file}`));
  if (texts.length === 0) throw new Error(`${folder} has no licence to ship with it`);
  return [`== ${folder.replace("node_modules/", "")} ==\n`, ...texts, ""].join("\n");
}

const script = await bundle("src/main.ts");
/** @param {string[]} parts */
const noticesFor = (...parts) =>
  [...packages].sort().map(noticeOf).join("") + execFileSync(path("../scripts/notices"), parts);
// The page runs only the scripts that carry this: its own, and those of pack.js.
const nonce = createHash("sha256").update(script).digest("hex");
/** @type {Record<string, string>} */
const parts = {
  style: `<style>${(await Promise.all(sheets.map(bundle))).join("")}</style>`,
  script: `<script nonce="${nonce}">${script}</script>`,
  nonce,
  notices: `<!--\n${noticesFor("page")}-->`,
};
const page = textOf("src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
writeFileSync(path("../build/web/chessboard.html"), page);
writeFileSync(path("../build/web/playground-notices.txt"), noticesFor("page", "python", "cpp"));
