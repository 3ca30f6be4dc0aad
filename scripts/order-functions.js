// Names a module's functions so that, once wasm-opt has sorted them by name, like code lies side by side. gzip looks
// back only 32 KB for repeats, so that makes the download about 5% smaller.
// Usage: node scripts/order-functions.js MODULE
import { appendFileSync, readFileSync } from "node:fs";

const codeSection = 10;
/** Functions are compared by the runs of so many bytes that they share. */
const runLength = 6;
/** A run that more functions have is never far away. */
const mostSharers = 400;
const windowBytes = 26_000;

/**
 * @param {Buffer} module
 * @returns {Buffer[]} the code of each function
 */
function bodiesIn(module) {
  let at = 8;
  const readNumber = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = module[at++];
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return value;
    }
  };
  const readBlock = () => {
    const size = readNumber();
    at += size;
    return module.subarray(at - size, at);
  };

  while (module[at++] !== codeSection) readBlock();
  readNumber();
  return Array.from({ length: readNumber() }, readBlock);
}

/**
 * Takes next whichever function has most in common with the last few.
 * @param {Buffer[]} bodies
 */
function orderByLikeness(bodies) {
  const runsOf = bodies.map((body) => {
    const count = Math.max(0, body.length - runLength + 1);
    return [...new Set(Array.from({ length: count }, (_, at) => body.readUIntLE(at, runLength)))];
  });

  /** @type {Map<number, { sharers: number[], inWindow: number }>} */
  const runs = new Map();
  runsOf.forEach((own, index) => {
    for (const key of own) {
      if (!runs.has(key)) runs.set(key, { sharers: [], inWindow: 0 });
      runs.get(key)?.sharers.push(index);
    }
  });

  // For each function, how many of its runs are in the window.
  const shared = bodies.map(() => 0);
  /** @type {(index: number, change: 1 | -1) => void} */
  const moveInOrOut = (index, change) => {
    for (const key of runsOf[index]) {
      const run = runs.get(key);
      if (!run || run.sharers.length > mostSharers) continue;

      const wasThere = run.inWindow > 0;
      run.inWindow += change;
      if (wasThere !== run.inWindow > 0) for (const sharer of run.sharers) shared[sharer] += change;
    }
  };

  const likeness = (/** @type {number} */ index) => shared[index] / (runsOf[index].length + 30);
  const left = [...bodies.keys()];
  const order = [];
  let windowStart = 0;
  let bytes = 0;
  while (left.length > 0) {
    const next = left.reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    left.splice(left.indexOf(next), 1);
    order.push(next);
    moveInOrOut(next, 1);

    bytes += bodies[next].length;
    while (bytes > windowBytes && windowStart < order.length - 1) {
      const oldest = order[windowStart++];
      bytes -= bodies[oldest].length;
      moveInOrOut(oldest, -1);
    }
  }
  return order;
}

/** @type {(value: number) => number[]} */
const numberBytes = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...numberBytes(value >>> 7)]);
const block = (/** @type {number[]} */ bytes) => numberBytes(bytes.length).concat(bytes);
const text = (/** @type {string} */ letters) => block([...Buffer.from(letters)]);

const path = process.argv[2];
const module = readFileSync(path);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === "function");
const names = orderByLikeness(bodiesIn(module))
  .map((index, place) => ({ index: imported.length + index, name: `f${String(place).padStart(6, "0")}` }))
  .toSorted((a, b) => a.index - b.index);

const entries = names.flatMap(({ index, name }) => [...numberBytes(index), ...text(name)]);
const functionNames = [1, ...block(numberBytes(names.length).concat(entries))];
appendFileSync(path, Buffer.from([0, ...block(text("name").concat(functionNames))]));
