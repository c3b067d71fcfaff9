// Writes a learner's values as short text, on one line. It runs none of their code.

const DEEPEST = 5;
const own = (object, name) => Object.getOwnPropertyDescriptor(object, name);
const classOf = (object) => own(Object.getPrototypeOf(object) ?? {}, "constructor")?.value;

/** The brackets around an object, and its items as [label, value]. A label may be empty. */
function partsOf(object, depth) {
  const name = own(classOf(object) ?? Object, "name")?.value;
  const keyless = function* (items) {
    for (const item of items) yield ["", item];
  };
  const entries = function* () {
    for (const [key, item] of Map.prototype.entries.call(object))
      yield [`${shown(key, 100, depth + 1)}: `, item];
  };
  if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    return ["[", keyless(Array.prototype.values.call(object)), "]"];
  }
  if (object instanceof Set) return ["{", keyless(Set.prototype.values.call(object)), "}"];
  if (object instanceof Map) return ["{", entries(), "}"];
  // An iterator, a promise and their like keep their state where we cannot see it.
  if (Symbol.toStringTag in object || object instanceof RegExp || object instanceof Date) return [];
  const fields = function* () {
    for (const key of Object.keys(object)) {
      const field = own(object, key);
      const label = /^[a-z_]\w*$/i.test(key) ? key : shown(key);
      if ("value" in field && typeof field.value !== "function") yield [`${label}: `, field.value];
    }
  };
  return [name === "Object" ? "{" : `${name}{`, fields(), "}"];
}

/** It stops soon after `room` letters. It is empty for what cannot be shown. */
function shown(value, room = 3000, depth = 0) {
  if (typeof value === "function" || typeof value === "symbol") return "";
  if (typeof value === "string") {
    return JSON.stringify(value.slice(0, Math.max(room, 9))) + (value.length > room ? "..." : "");
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > DEEPEST) return "...";
  const [open, items, close] = partsOf(value, depth);
  if (!open) return "";
  const texts = [];
  for (const [label, item] of items) {
    if (room <= 0 || depth >= DEEPEST) return `${open}${[...texts, "..."].join(", ")}${close}`;
    texts.push(label + (shown(item, room, depth + 1) || "?"));
    room -= texts.at(-1).length + 2;
  }
  return open + texts.join(", ") + close;
}

exports.shown = shown;
