// Node does not look where `npm install -g` puts packages: beside this very node, as under nvm.
const folder = require("node:path").resolve(process.execPath, "../../lib/node_modules");
process.env.NODE_PATH += `:${folder}`;
require("node:module")._initPaths();
