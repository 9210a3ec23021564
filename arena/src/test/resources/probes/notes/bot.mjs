// Attaches other awkward notes at each turn.
import { run } from "./protocol.mjs";

function nested(depth, width) {
  let value = 0;
  for (let level = 0; level < depth; level++) {
    value = Array(width).fill(value);
  }
  return value;
}

const cycle = [1];
cycle.push(cycle);
const broken = {
  toJSON() {
    throw new Error("broken");
  },
};
const notes = [
  { map: new Map([[7n, new Set([7n])]]), symbol: Symbol("s"), absent: undefined },
  { nan: Number.NaN, low: Number.NEGATIVE_INFINITY, big: 2n ** 64n },
  { cycle, broken, "\udc00": "a\ud800" },
  { deep: nested(50_000, 1) },
  { long: "王".repeat(30_000) },
  { wide: nested(25, 10) },
  undefined,
  { depth: 3 },
];

run((turn) => {
  turn.info = notes.shift();
  return turn.legal[0];
});
