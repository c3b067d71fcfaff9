// Starts the engine, and then the page with its tabs.
import wasm from "packed:build/web/engine.wasm";
import load from "wasm-engine";
import { Code } from "./code/code";
import { say } from "./dom";
import { Edit } from "./edit";
import { damage, unpacked } from "./packed";
import { Page } from "./page";
import { Play } from "./play";
import { Watch } from "./watch";

const noWebAssembly = "This browser could not start WebAssembly, which the playground needs.";
const modesOf = (page: Page) => ({
  play: new Play(page),
  watch: new Watch(page),
  edit: new Edit(page),
  code: new Code(page),
});

Promise.race([unpacked(wasm).arrayBuffer(), damage])
  .then((wasmBinary) => load({ wasmBinary }))
  .then(
    (engine) => new Page(engine, modesOf),
    () => say("notice", noWebAssembly, "bad"),
  );
