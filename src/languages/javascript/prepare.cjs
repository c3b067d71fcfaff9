// Usage: prepare.cjs function|program FOLDER, where FOLDER holds the learner's own file.
// Checks the code, and puts it in linked/ among links to the modules that it names.
require("./packages.cjs");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { globalPaths } = require("node:module");
const path = require("node:path");
const { withHandOver } = require("./leetcode.cjs");

const [mode, beside] = process.argv.slice(2);
const SCRIPT = "linked/own.solution.js";

function linkModules(code) {
  fs.mkdirSync("linked", { recursive: true });
  for (const name of code.includes("./") ? fs.readdirSync(beside) : []) {
    const link = path.join("linked", name);
    // Nothing may be written through a link.
    const isOurs = /^(own\.solution\.|package\.json$|node_modules$)/i.test(name);
    if (!isOurs && code.includes("./" + path.parse(name).name) && !fs.existsSync(link)) {
      fs.symlinkSync(path.resolve(beside, name), link);
    }
  }
}

/** Unlike `require`, `import` does not look in NODE_PATH. */
function linkPackages(code) {
  const imports = code.matchAll(/\bfrom\s*["'](@?\w[\w-]*)/g);
  fs.mkdirSync("linked/node_modules", { recursive: true });
  for (const name of new Set(Array.from(imports, (match) => match[1]))) {
    const found = globalPaths.map((folder) => path.resolve(folder, name)).find(fs.existsSync);
    if (found) fs.symlinkSync(found, path.join("linked/node_modules", name));
  }
}

function install(script, type) {
  fs.writeFileSync("linked/package.json", JSON.stringify({ type }));
  fs.writeFileSync(SCRIPT, script);
  const result = spawnSync(process.execPath, ["--check", SCRIPT], { stdio: "inherit" });
  if (mode === "function") fs.writeFileSync(SCRIPT, withHandOver(script));
  process.exitCode = result.status ?? 1;
}

module.exports = { beside, linkModules, install };

if (require.main === module) {
  const code = fs.readFileSync("solution.js", "utf8");
  linkModules(code);
  linkPackages(code);
  // LeetCode's code is sloppy-mode CommonJS, unless it says otherwise.
  install(code, /^(import|export)[\s{*]/m.test(code) ? "module" : "commonjs");
}
