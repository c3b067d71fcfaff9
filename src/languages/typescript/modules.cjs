// Lets a solution import a TypeScript module from beside its file. compile.cjs has compiled it.
require.extensions[".ts"] = (module, fileName) => {
  const compiled = `${__dirname}/compiled${fileName.replace(/ts$/, "js")}`;
  module._compile(require("node:fs").readFileSync(compiled, "utf8"), fileName);
};
