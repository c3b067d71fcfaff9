// Tells the events of a call.
const { shown } = require("./printer.cjs");

const [NOTHING, VALUES] = [0, 2];
const SLIPS = [ReferenceError, TypeError]; // No one raises these on purpose.

function inWords(error) {
  const message = Object.getOwnPropertyDescriptor(Object(error), "message")?.value;
  if (!(error instanceof Error)) return shown(error, 200);
  return `${error.constructor.name}: ${message ?? ""}`.split("\n")[0].replace(/: $/, "");
}

exports.Trace = class {
  detail = NOTHING;
  count = 0;
  depth = 0;
  plan = [];

  /** Until this, it is silent: the file's own tests pass the probes too. */
  start(plan, tell) {
    this.plan = plan.split(" ").map(Number);
    Object.assign(this, { tell, detail: this.plan[1], count: 0, depth: 0 });
  }

  /** If this or `enter` is true, `values` must follow. */
  line(line) {
    if (++this.count === this.plan[0]) this.detail = this.plan.splice(0, 2)[1];
    if (this.depth === 1) [this.outerStep, this.outerLine] = [this.count, line];
    return this.detail !== NOTHING && this.open(`line ${this.count} ${line}`);
  }

  enter(name) {
    this.depth++;
    return this.detail !== NOTHING && this.open(`enter ${name}`);
  }

  open(head) {
    this.head = head;
    if (this.detail !== VALUES) this.tell(head);
    return this.detail === VALUES;
  }

  /** Each name has a function that reads it. */
  values(readers) {
    let event = this.head;
    for (const [name, read] of Object.entries(readers)) {
      try {
        const text = read() === globalThis ? "" : shown(read());
        if (text) event += `\t${name}=${text}`;
      } catch {
        // It does not exist yet.
      }
    }
    this.tell(`${event}\t`);
  }

  gave(value) {
    if (this.detail === VALUES) this.tell(`gave ${shown(value)}\t`);
    else if (this.detail !== NOTHING) this.tell(`gave ${shown(value, 2)}`);
    return value;
  }

  raise(error) {
    this.raised = error;
    if (this.detail !== NOTHING) this.tell("raise");
    return error;
  }

  caught() {
    if (this.detail === NOTHING) return;
    const isSlip = SLIPS.some((kind) => this.raised instanceof kind);
    this.tell(`${isSlip ? "caught-slip" : "caught"} ${inWords(this.raised)}`);
  }

  leave() {
    if (this.detail !== NOTHING) this.tell("leave");
    if (--this.depth === 0) this.tell?.(`end ${this.count} ${this.outerStep} ${this.outerLine}`);
  }
};
