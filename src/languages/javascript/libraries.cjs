// LeetCode's global libraries. Each is loaded at its first use, as most solutions need none.
const queues = (name) => require("@datastructures-js/priority-queue")[name];
const LOADERS = {
  _: () => require("lodash"),
  Deque: () => require("@datastructures-js/deque").Deque,
  Queue: () => require("@datastructures-js/queue").Queue,
  PriorityQueue: queues,
  MinPriorityQueue: queues,
  MaxPriorityQueue: queues,
};

for (const [name, load] of Object.entries(LOADERS)) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get: () => set(load(name))[name],
    set,
  });
}
