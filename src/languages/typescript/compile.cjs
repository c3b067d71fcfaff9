// Usage: as prepare.cjs. Runs the user's tsc, and then installs the code as JavaScript.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { isBuiltin } = require("node:module");
const path = require("node:path");
const { beside, probed, linkModules, install } = require("./prepare.cjs");
require("./ambient.cjs");

const compilerOptions = {
  target: "es2021",
  module: "commonjs",
  moduleDetection: "force", // The learner's names hide the global ones.
  lib: ["esnext"],
  types: [],
  strict: false,
  esModuleInterop: true,
  skipLibCheck: true,
  rootDirs: [".", fs.realpathSync(beside)],
  // Each /PATH.ts becomes compiled/PATH.js, where modules.cjs looks for it.
  rootDir: "/",
  outDir: "compiled",
  sourceRoot: "/",
  inlineSourceMap: true,
};
const STRICT = '"use strict";'; // tsc starts each module with this.
const NODE_NAMES = ["require", "module", "exports", "__dirname", "__filename", "NodeJS"];
const BUILT_IN = {
  "Array<T>": Array.prototype,
  "Set<T>": Set.prototype,
  "Map<K, V>": Map.prototype,
  String: String.prototype,
  ArrayConstructor: Array,
  MapConstructor: Map,
  ObjectConstructor: Object,
  Math,
};

/** The errors in the learner's file. tsc writes the JavaScript whatever they are. */
function compile(declarations) {
  fs.writeFileSync("supplied.d.ts", declarations.join("\n"));
  const { error, stdout } = spawnSync("tsc", ["--pretty", "false"], { encoding: "utf8" });
  if (error) throw error;
  return stdout.split(/^(?=\S)/m).filter((text) => /^(solution\.ts\(|error )/.test(text));
}

/** Declares the method that an error misses, wherever Node has it and an older tsc does not. */
function declarationsFor(error) {
  const name = error.match(/: Property '(\w+)' does not exist/)?.[1];
  return Object.keys(BUILT_IN)
    .filter((type) => name in BUILT_IN[type])
    .map((type) => `interface ${type} { ${name}(...all: any[]): any }`);
}

/** Whether the error comes only from the lack of types for what is there when the code runs. */
function lacksTypes(error) {
  const name = error.match(/: Cannot find name(?:space)? '(.+?)'/)?.[1];
  if (name) return name in globalThis || NODE_NAMES.includes(name) || isBuiltin(name);
  return /: Cannot find module '[^.]/.test(error);
}

/** A library's untyped values spread as `unknown`, which fits nowhere, and not in arithmetic. */
const mayBeAboutUnknown = (error) => /\bunknown\b|error TS(2356|2362|2363):/.test(error);

const files = ["solution.ts", "supplied.d.ts"];
fs.writeFileSync("tsconfig.json", JSON.stringify({ compilerOptions, files }));
// The types were checked before the probes went in.
let errors = compile([]).filter(() => !probed);
const declarations = errors.flatMap(declarationsFor);
if (declarations.length > 0) errors = compile(declarations);
const isUntyped = errors.some((error) => lacksTypes(error) && !error.includes("'console'"));
errors = errors.filter((error) => !lacksTypes(error) && !(isUntyped && mayBeAboutUnknown(error)));
for (const error of errors) process.stdout.write(error.replace(/\((\d+),(\d+)\)/, ":$1:$2"));
if (errors.length > 0) process.exit(1);

const script = fs.readFileSync(path.join("compiled", process.cwd(), "solution.js"), "utf8");
linkModules();
install(script, "commonjs", script.slice(0, script.indexOf(STRICT) + STRICT.length));
