const answers = require("node:path").resolve("answers.txt");
process.on("uncaughtExceptionMonitor", (error) => {
  require("node:fs").appendFileSync(answers, `error ${String(error).split("\n")[0]}\n`);
});

// Node queues what a full pipe does not take at once, and loses that in a crash.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

require("./packages.cjs");
require("./libraries.cjs");
