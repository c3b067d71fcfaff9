// Usage: pack.js python|cpp FILE. Makes the file beside the page that holds that language.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { runClang } from "@yowasp/clang";
import { build } from "esbuild";

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** @param {string} relative */
const read = (relative) => readFileSync(path(relative));

/** @param {string} contents A module, whose default export `loadPacked` will give. */
async function scriptOf(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: path(".") },
    bundle: true,
    minify: true,
    globalName: "script",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
    write: false,
  });
  return ["script.js", outputFiles[0].contents];
}

async function python() {
  const folder = "/usr/lib/python3/dist-packages/sortedcontainers";
  const runtime = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  const modules = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return [
    await scriptOf(`import { loadPyodide } from "pyodide";
      import createModule from "pyodide/pyodide.asm.mjs";
      export default [loadPyodide, createModule];`),
    ...runtime.map((name) => [name, read(`node_modules/pyodide/${name}`)]),
    ...modules.map((name) => [`sortedcontainers/${name}`, readFileSync(`${folder}/${name}`)]),
  ];
}

/** With the standard library precompiled, a compile takes a tenth of the time. */
async function cpp() {
  const folder = "node_modules/@yowasp/clang/gen";
  const paths = [
    "cpp/wasm.flags",
    "cpp/judge_standard.h",
    "cpp/judge_driver.h",
    "cpp/driver.cpp",
    "c/judge_files.h",
    "c/judge_events.h",
    "c/judge_events.c",
  ];
  const sources = Object.fromEntries([
    ...paths.map((name) => [basename(name), read(`../src/languages/${name}`)]),
    ["sanitizer.cpp", read("sanitizer.cpp")],
  ]);
  const precompiled = [];
  for (const [name, words] of [
    [
      "judge_standard.pch",
      "@wasm.flags -fpch-instantiate-templates -Xclang -fno-pch-timestamp -xc++-header judge_standard.h",
    ],
    ["driver.o", "@wasm.flags -c driver.cpp"],
    ["judge_events.o", "-O2 -c -xc++ judge_events.c"],
    ["sanitizer.o", "-O2 -c sanitizer.cpp"],
  ]) {
    const { made } = await runClang(`clang++ ${words} -o made`.split(" "), sources);
    precompiled.push([name, made]);
  }
  // These serve only C++03, modules, shared libraries and other processors.
  const unused = [
    "--delete",
    "--wildcards",
    "*/__cxx03",
    "share",
    "*.so",
    "*intrin*.h",
    "*/sanitizer",
    "*/arm*.h",
    "*/altivec.h",
    "*/opencl*",
  ];
  const input = read(`${folder}/llvm-resources.tar`);
  const modules = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
  return [
    await scriptOf(`import * as clang from "@yowasp/clang"; export default clang;`),
    ...precompiled,
    ["llvm-resources.tar", execFileSync("tar", unused, { input, maxBuffer: input.length })],
    ...modules.map((name) => [name, read(`${folder}/${name}`)]),
  ];
}

const [language, output] = process.argv.slice(2);
const files = {};
for (const [name, data] of await { python, cpp }[language]()) {
  // It packs tighter than zlib at its best.
  const packed = execFileSync("libdeflate-gzip", ["-9"], { input: data, maxBuffer: Infinity });
  files[name] = packed.toString("base64");
}
const statement = `globalThis["${basename(output)}"] = ${JSON.stringify(files)};`;
const notices = execFileSync(path("../scripts/notices"), [language]);
writeFileSync(output, `${String(notices).replace(/^/gm, "// ")}\n${statement}\n`);
