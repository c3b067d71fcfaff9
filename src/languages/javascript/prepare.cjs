// Usage: prepare.cjs function|program FOLDER [probed], where FOLDER holds the learner's own file.
// Checks the code, and puts it in linked/ among links to the modules that it names.
require("./packages.cjs");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { globalPaths } = require("node:module");
const path = require("node:path");
const { compileFunction } = require("node:vm");
const { withHandOver } = require("./leetcode.cjs");
const { isModule, imports, opening } = require("./syntax.json");

const [mode, beside, probed] = process.argv.slice(2);
const SCRIPT = "linked/own.solution.js";

function linkModules() {
  const near = imports.filter((name) => name.startsWith("./"));
  const stems = near.map((name) => path.parse(name.split("/")[1]).name);
  fs.mkdirSync("linked", { recursive: true });
  for (const name of stems.length > 0 ? fs.readdirSync(beside) : []) {
    const link = path.join("linked", name);
    // Nothing may be written through a link.
    const isOurs = /^(own\.solution\.|package\.json$|node_modules$)/i.test(name);
    if (!isOurs && stems.includes(path.parse(name).name) && !fs.existsSync(link)) {
      fs.symlinkSync(path.resolve(beside, name), link);
    }
  }
}

/** Unlike `require`, `import` does not look in NODE_PATH. */
function linkPackages() {
  const names = imports.map((name) => name.split("/")[0]).filter((name) => /^[@\w]/.test(name));
  fs.mkdirSync("linked/node_modules", { recursive: true });
  for (const name of new Set(names)) {
    const found = globalPaths.map((folder) => path.resolve(folder, name)).find(fs.existsSync);
    if (found) fs.symlinkSync(found, path.join("linked/node_modules", name));
  }
}

/** This needs no process, but its errors are not in Node's usual form. */
function isSoundScript(script, type) {
  try {
    return (
      type === "commonjs" &&
      compileFunction(script, ["exports", "require", "module", "__filename", "__dirname"])
    );
  } catch {
    return false;
  }
}

function install(script, type, opening) {
  fs.writeFileSync("linked/package.json", JSON.stringify({ type }));
  fs.writeFileSync(SCRIPT, script);
  const check = () => spawnSync(process.execPath, ["--check", SCRIPT], { stdio: "inherit" });
  if (!probed && !isSoundScript(script, type)) process.exitCode = check().status ?? 1;
  if (mode === "function") fs.writeFileSync(SCRIPT, withHandOver(script, opening));
}

module.exports = { beside, probed, linkModules, install };

if (require.main === module) {
  linkModules();
  if (isModule) linkPackages();
  // LeetCode's code is sloppy-mode CommonJS, unless it says otherwise.
  install(fs.readFileSync("solution.js", "utf8"), isModule ? "module" : "commonjs", opening);
}
