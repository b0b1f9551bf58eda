// Reads pourtable's .ptb files, as docs/format.md describes them, in Node and in browsers.
// Short names in the lookups are that page's.

const MAGIC = [0x89, 0x50, 0x54, 0x42, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER_SIZE = 24;
const NEWEST_VERSION = { stones: 1, jugs: 2 };
const LARGEST_MAX = { stones: 10000, jugs: 1000 };
const SHORTEST_FILE = 52;
const UNSOLVABLE = 255;
// The format's ∞, as a small integer, which is faster. Any count near it means the same.
const NEVER = 1 << 20;
// The source and the target of each move, in the order that picks one of several shortest solutions.
const MOVES = [0, 1, 2].flatMap((from) =>
  [0, 1, 2].flatMap((to) => (to === from ? [] : [[from, to]])),
);
const NAMES = ["A->B", "A->C", "B->A", "B->C", "C->A", "C->B"];
// A tap and a drain are a jug C that holds A + B.
const TAP_NAMES = ["A->B", "empty A", "B->A", "empty B", "fill A", "fill B"];
// A goal with a tap has a cell for each of the first three.
const PLACES = ["a", "b", "total", "either"];

/** The bytes are not a table, are damaged, or do not hold what was asked. */
export class TableError extends Error {
  /** @override */
  name = "TableError";
}

/**
 * An amount in any jug, or the amounts in A, B and C, with null for any amount.
 * It may be text, such as "4" or "0,4,_".
 * @typedef {number | readonly (number | null)[] | string} Goal
 */

/**
 * A move, such as "A->B" or "fill A", and what each pile or jug holds after it.
 * @typedef {{move: string, state: number[]}} Step
 */

/**
 * The jug that starts full. Without it C is full, but it is a RangeError if A or B is larger than
 * C, or is as large and the goal is a state.
 * @typedef {{full?: "a" | "b" | "c"}} JugsOptions
 */

/**
 * Where the amount is wanted, by default in either jug. "total" is both together.
 * @typedef {{in?: "either" | "a" | "b" | "total"}} TapOptions
 */

/**
 * A state on the way, to go on from in place of the start.
 * @typedef {{from?: readonly number[]}} StepsOptions
 */

/**
 * The answers to `puzzle` for all inputs from 1 to `max`.
 * @typedef {object} Table
 * @property {"stones" | "jugs"} puzzle
 * @property {number} max
 * @property {(a: number, b: number, c: number) => number | null} moves
 *   The fewest moves that make three piles equal, or null if none do.
 * @property {(a: number, b: number, c: number) => number[]} amounts
 *   The amounts that jug C can hold while A is empty, ascending.
 * @property {(a: number, b: number, c: number, goal: Goal, options?: JugsOptions) => number | null} pours
 *   The fewest pours to the goal, or null if it is out of reach.
 * @property {(a: number, b: number, goal: number | string, options?: TapOptions) => number | null} tap
 *   The fewest moves to an amount with two jugs, a tap and a drain, or null. As text, the goal may
 *   say where it is wanted: "4,_" or "total 4".
 * @property {(a: number, b: number, c: number, goal?: Goal, options?: JugsOptions & StepsOptions) => Step[] | null} steps
 *   A shortest solution, or null. Jugs need a goal, and stones take none.
 * @property {(a: number, b: number, goal: number | string, options?: TapOptions & StepsOptions) => Step[] | null} tapSteps
 *   A shortest solution of what `tap` counts, or null.
 */

/** @type {Map<string, Promise<Readonly<Table>>>} */
const packaged = new Map();

/**
 * The package's stones table, for piles of 1 to 500.
 * @returns {Promise<Readonly<Table>>}
 */
export async function stones() {
  return loadOnce("stones.ptb");
}

/**
 * The package's jugs table, for jugs of 1 to 200.
 * @returns {Promise<Readonly<Table>>}
 */
export async function jugs() {
  return loadOnce("pours.ptb");
}

/**
 * Checks a table file's bytes, and copies them.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Readonly<Table>}
 * @throws {TableError}
 */
export function load(bytes) {
  if (typeof bytes?.byteLength !== "number") {
    throw new TypeError("expected a table's bytes, as a Uint8Array or an ArrayBuffer");
  }
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  const file = new DataView(view.slice().buffer);
  const { puzzle, version, max, length } = parseHeader(file);
  if (file.byteLength < length) {
    throw damaged(`cut short at ${file.byteLength} of ${length} bytes`);
  }
  if (file.byteLength > length) {
    throw damaged(`longer than the ${length} bytes that its header gives`);
  }
  if (crc32(slice(file, 0, length - 4)) !== file.getUint32(length - 4, true)) {
    throw damaged("wrong checksum");
  }
  const sections = splitSections(slice(file, HEADER_SIZE, length - HEADER_SIZE - 4));
  /** @type {Table} */
  const table = {
    puzzle,
    max,
    moves(a, b, c, ...surplus) {
      checkNoMore("moves(a, b, c)", surplus);
      checkQuestion(table, "stones", [a, b, c]);
      return findMoves(sections, a, b, c);
    },
    amounts(a, b, c, ...surplus) {
      checkNoMore("amounts(a, b, c)", surplus);
      checkQuestion(table, "jugs", [a, b, c]);
      const key = new Key(a, b, c);
      if (version === 1) return storedAmounts(sections, max, key);
      return new Walks(sections, max, key).amounts();
    },
    pours(a, b, c, goal, options, ...surplus) {
      checkOptions("pours(a, b, c, goal, { full })", options, ["full"], surplus);
      checkQuestion(table, "jugs", [a, b, c]);
      checkHasPours(version);
      const wanted = readGoal(goal, max);
      const full = fullJug(a, b, c, wanted, options);
      const sizes = fullLast([a, b, c], full);
      const walks = new Walks(sections, max, new Key(sizes[0], sizes[1], sizes[2]));
      if (typeof wanted === "number") return known(walks.inAny(wanted));
      return known(walks.inEach(fullLast(wanted, full)));
    },
    tap(a, b, goal, options, ...surplus) {
      checkOptions("tap(a, b, goal, { in })", options, ["in"], surplus);
      checkQuestion(table, "jugs", [a, b]);
      checkHasPours(version);
      const wanted = readTapGoal(goal, options, a + b, max);
      const walks = new Walks(sections, max, new Key(a, b, a + b));
      return known(typeof wanted === "number" ? walks.inEither(wanted) : walks.inEach(wanted));
    },
    steps(a, b, c, goal, options, ...surplus) {
      const names = puzzle === "jugs" ? ["full", "from"] : ["from"];
      checkOptions(`steps(a, b, c, goal, { ${names.join(", ")} })`, options, names, surplus);
      const sizes = [a, b, c];
      checkQuestion(table, puzzle, sizes);
      if (puzzle === "stones") {
        if (goal !== undefined) throw new TypeError("stones take no goal");
        return stonesSteps(sections, readState(options, sizes, [1, Infinity, Infinity, Infinity]));
      }
      checkHasPours(version);
      const wanted = readGoal(goal, max);
      const full = fullJug(a, b, c, wanted, options);
      const start = sizes.map((size, jug) => (jug === full ? size : 0));
      return search(sizes, readState(options, start, [0, a, b, c]), wanted, NAMES, 3);
    },
    tapSteps(a, b, goal, options, ...surplus) {
      checkOptions("tapSteps(a, b, goal, { in, from })", options, ["in", "from"], surplus);
      checkQuestion(table, "jugs", [a, b]);
      checkHasPours(version);
      const [x, y] = readState(options, [0, 0], [0, a, b]);
      const wanted = readTapGoal(goal, options, a + b, max);
      return search([a, b, a + b], [x, y, a + b - x - y], wanted, TAP_NAMES, 2);
    },
  };
  return Object.freeze(table);
}

/** @param {string} name */
function loadOnce(name) {
  // Written as one expression, this would make bundlers copy the files into every build.
  const here = import.meta.url;
  const url = new URL(name, here);
  let table = packaged.get(url.href);
  if (!table) {
    table = download(url).then(load);
    packaged.set(url.href, table);
    // The next call tries again, as the network may be back.
    table.catch(() => packaged.delete(url.href));
  }
  return table;
}

/** @type {(url: URL) => Promise<Uint8Array | ArrayBuffer>} */
async function download(url) {
  // An import of Node's module would make bundlers for browsers warn or fail.
  const node = /** @type {any} */ (globalThis).process;
  if (url.protocol === "file:" && node?.getBuiltinModule) {
    return node.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {DataView} file
 * @returns {{puzzle: Table["puzzle"], version: number, max: number, length: number}}
 */
function parseHeader(file) {
  if (file.byteLength < HEADER_SIZE) {
    throw new TableError(`not a table: ${file.byteLength} bytes are too few for a header`);
  }
  const wrongAt = MAGIC.findIndex((byte, i) => file.getUint8(i) !== byte);
  // The rest of the magic is line ends, which a transfer as text changes.
  if (wrongAt >= 4) {
    throw damaged("its line ends seem to have been changed, so copy it again as a binary file");
  }
  if (wrongAt >= 0) throw new TableError("not a table: wrong magic bytes");
  const code = file.getUint16(8, true);
  if (code !== 1 && code !== 2) throw new TableError(`unknown puzzle ${code}`);
  const puzzle = code === 1 ? "stones" : "jugs";
  const version = file.getUint16(10, true);
  if (version < 1 || version > NEWEST_VERSION[puzzle]) {
    const known = `this reader knows ${puzzle} up to version ${NEWEST_VERSION[puzzle]}`;
    throw new TableError(`unknown version ${version}; ${known}`);
  }
  const max = file.getUint32(12, true);
  if (max < 1 || max > LARGEST_MAX[puzzle]) throw damaged(`impossible max ${max}`);
  const length = file.getBigUint64(16, true);
  const room = puzzle === "stones" ? 8 * max + max ** 2 : 8 * max ** 2 + div(max ** 3, 8);
  if (length < SHORTEST_FILE || length > 1024 + room) throw damaged(`impossible length ${length}`);
  return { puzzle, version, max, length: Number(length) };
}

/** @param {DataView} view */
function crc32(view) {
  const remainders = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  let crc = ~0;
  for (let i = 0; i < view.byteLength; i++) {
    crc = (crc >>> 8) ^ remainders[(crc ^ view.getUint8(i)) & 255];
  }
  return ~crc >>> 0;
}

/** @param {DataView} body */
function splitSections(body) {
  const sections = [];
  let end = 0;
  while (sections.length < 3 && end + 8 <= body.byteLength) {
    const start = end + 8;
    end = start + Number(body.getBigUint64(end, true));
    if (end <= body.byteLength) sections.push(slice(body, start, end - start));
  }
  if (sections.length < 3 || end !== body.byteLength) {
    throw damaged("the sections do not end at the checksum");
  }
  return sections;
}

/** @type {(table: Table, asked: Table["puzzle"], inputs: number[]) => void} */
function checkQuestion({ puzzle, max }, asked, inputs) {
  if (asked !== puzzle) throw new TableError(`a ${puzzle} table, not a ${asked} table`);
  for (const value of inputs) {
    if (Number.isInteger(value) && value >= 1 && value <= max) continue;
    const expected = `expected a whole number from 1 to ${max}`;
    if (!Number.isInteger(value)) {
      throw new TypeError(`${describe(value)} is not an integer; ${expected}`);
    }
    if (value < 1) throw new RangeError(`${value} is out of range; ${expected}`);
    throw new RangeError(
      `${value} is out of range; ${expected}. ` +
        `\`pourtable-gen build ${puzzle} --max N --out DIR\` builds a larger table, ` +
        `for N up to ${LARGEST_MAX[puzzle]}`,
    );
  }
}

/** @type {(call: string, surplus: unknown[]) => void} */
function checkNoMore(call, surplus) {
  if (surplus.length > 0) throw new TypeError(`too many arguments; expected ${call}`);
}

/** @type {(call: string, options: unknown, names: string[], surplus: unknown[]) => void} */
function checkOptions(call, options, names, surplus) {
  if (options === undefined) return checkNoMore(call, surplus);
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  checkNoMore(call, isObject ? surplus : [options]);
  const unknown = Object.keys(Object(options)).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new TypeError(`unknown option ${unknown}; expected ${call}`);
}

/** @type {(name: string, value: unknown, choices: string[]) => number} */
function choose(name, value, choices) {
  const index = typeof value === "string" ? choices.indexOf(value.toLowerCase()) : -1;
  if (index >= 0) return index;
  throw new TypeError(`${name} is ${describe(value)}; expected one of ${choices.join(", ")}`);
}

/**
 * Books fill the largest jug, and BOJ 2251 fills C. Between equals, only a state can tell.
 * @type {(a: number, b: number, c: number, goal: number | readonly (number | null)[], options?: JugsOptions) => number}
 */
function fullJug(a, b, c, goal, options) {
  if (options?.full !== undefined) return choose("full", options.full, ["a", "b", "c"]);
  const other = Math.max(a, b);
  if (other < c || (other === c && typeof goal === "number")) return 2;
  throw new RangeError(
    `say which jug starts full: { full: "${a >= b ? "a" : "b"}" } for the largest, as in books, ` +
      'or { full: "c" } as in BOJ 2251',
  );
}

/**
 * The table has the full jug last, so that changes places with C.
 * @type {<T>(cells: readonly T[], full: number) => readonly T[]}
 */
function fullLast(cells, full) {
  return full === 2
    ? cells
    : cells.map((cell, jug) => (jug === 2 ? cells[full] : jug === full ? cells[2] : cell));
}

/**
 * The state to go on from. Each amount must be from the first of `bounds` to its own of the others.
 * @type {(options: StepsOptions | undefined, start: number[], bounds: number[]) => number[]}
 */
function readState(options, start, [least, ...most]) {
  const state = options?.from ?? start;
  if (!Array.isArray(state) || state.length !== start.length || !state.every(Number.isInteger)) {
    throw new TypeError(`from is ${describe(state)}; expected ${start.length} whole amounts`);
  }
  const fits = state.every((amount, at) => amount >= least && amount <= most[at]);
  // Only a tap changes the total.
  if (!fits || (start.length === 3 && sum(state) !== sum(start))) {
    throw new RangeError(`from is ${state}, which is no state of this puzzle`);
  }
  return [...state];
}

/** @param {number} version */
function checkHasPours(version) {
  if (version === 1) {
    throw new TableError("a version 1 table holds no pour counts; load pours.ptb, not jugs.ptb");
  }
}

/** @type {(goal: Goal | undefined, max: number) => number | readonly (number | null)[]} */
function readGoal(goal, max) {
  const expected = "an amount of 0 or more, or three such as [2, null, null]";
  if (typeof goal === "string") return parseGoal(goal, 3, max, expected);
  if (!Array.isArray(goal) || goal.length !== 3) return checkAmount(goal, expected);
  for (const amount of goal) if (amount !== null) checkAmount(amount, expected);
  return goal;
}

/**
 * An amount in either jug, or the amounts in A, in B and in the jug that stands for the tap.
 * @type {(goal: unknown, options: TapOptions | undefined, water: number, max: number) => number | (number | null)[]}
 */
function readTapGoal(goal, options, water, max) {
  const expected = 'an amount of 0 or more, or text such as "4,_" or "total 4"';
  const cell = options?.in === undefined ? 3 : choose("in", options.in, PLACES);
  const wanted =
    typeof goal === "string" ? parseGoal(goal, 2, max, expected) : checkAmount(goal, expected);
  if (typeof wanted === "number" && cell === 3) return wanted;
  if (typeof wanted !== "number" && cell < 3) {
    throw new TypeError(
      `${describe(goal)} says where the amount is wanted, so leave out the option`,
    );
  }
  const [x, y, total] =
    typeof wanted === "number" ? [0, 1, 2].map((at) => (at === cell ? wanted : null)) : wanted;
  return [x, y, total === null ? null : water - total];
}

/**
 * Reads the text as the programs read a goal. Two jugs have a tap, and their total is a third cell.
 * @type {(text: string, jugs: number, max: number, expected: string) => number | (number | null)[]}
 */
function parseGoal(text, jugs, max, expected) {
  // `trim` has other spaces than the programs have.
  const words = (/** @type {string} */ part) => part.match(/\P{White_Space}+/gu) ?? [];
  const trim = (/** @type {string} */ part) => words(part).join(" ");
  const isTotal = jugs === 2 && /^total/i.test(trim(text));
  const rest = trim(trim(text).slice(isTotal ? "total".length : 0));
  const isBracketed = /^(\[.*\]|\(.*\))$/.test(rest);
  const inner = isBracketed ? rest.slice(1, -1) : rest;
  const cells = inner.includes(",") ? inner.split(",").map(trim) : words(inner);
  const amounts = cells.map((cell) => parseAmount(cell, isTotal ? 2 * max : max));
  if (cells.length === 1 && amounts[0] !== null && (isTotal || !isBracketed)) {
    return isTotal ? [null, null, amounts[0]] : amounts[0];
  }
  const areAmounts = cells.every((cell, jug) => cell === "_" || amounts[jug] !== null);
  if (cells.length === jugs && areAmounts && !isTotal) return [...amounts, null].slice(0, 3);
  throw new TypeError(
    `${describe(text)} is not a goal; amounts are whole, at most 4294967295, ` +
      `and have no mark for thousands; expected ${expected}`,
  );
}

/**
 * A whole number of 32 bits, also as 4.0 or 1e1.
 * @type {(cell: string, bound: number) => number | null}
 */
function parseAmount(cell, bound) {
  const match = /^\+?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(cell);
  if (!match) return null;
  const [units, decimals, exponent] = [match[1], match[2] ?? "", Number(match[3] ?? 0)];
  if (exponent < -(2 ** 31) || exponent >= 2 ** 31) return null;
  // By its digits, as `Number` would round a small fraction away.
  const isFraction = /[1-9]/.test((units + decimals).slice(Math.max(units.length + exponent, 0)));
  const number = Number(cell);
  // "1,000,000" is no state, and "1.000" could be 1000 where the jugs hold that much.
  const isThousands =
    cell === "000" || (cell.endsWith(".000") && number >= 1 && 1000 * number <= bound);
  return isFraction || isThousands || number >= 2 ** 32 ? null : number;
}

/** @type {(goal: unknown, expected: string) => number} */
function checkAmount(goal, expected) {
  if (!Number.isInteger(goal)) {
    throw new TypeError(`${describe(goal)} is not a goal; expected ${expected}`);
  }
  if (Number(goal) < 0) throw new RangeError(`${goal} is out of range; expected ${expected}`);
  return Number(goal);
}

/**
 * Names a wrong argument briefly, as it may be a whole column.
 * @param {unknown} value
 */
function describe(value) {
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (Object(value) === value) return "an object";
  return `${String(value).slice(0, 40)} (${typeof value})`;
}

/** @type {(sections: DataView[], a: number, b: number, c: number) => number | null} */
function findMoves([factors, offsets, distances], a, b, c) {
  const total = a + b + c;
  const factor = factors.getUint32(locate(factors, div(total, 3) - 1, 4), true);
  const offset = offsets.getUint32(locate(offsets, div(total, 3) - 1, 4), true);
  if (factor === 0) throw damaged("a factor is 0");
  if (offset > distances.byteLength) throw damaged("an offset lies outside its section");
  if (total % 3 || a % factor || b % factor || c % factor) return null;
  const s = total / factor;
  const x = Math.min(a, b, c) / factor;
  const y = s - x - Math.max(a, b, c) / factor;
  const quarterSquares = div((s - 1) ** 2, 4) - div((s - x) ** 2, 4);
  const index = quarterSquares + (x - 1) - (x * (x - 1)) / 2 + (y - x);
  const moves = distances.getUint8(locate(distances, offset + index, 1));
  return moves === UNSOLVABLE ? null : moves;
}

/**
 * Each step is the first after which the table gives one move less.
 * @type {(sections: DataView[], start: number[]) => Step[] | null}
 */
function stonesSteps(sections, start) {
  /** @param {number[]} piles */
  const distance = ([a, b, c]) => (Math.min(a, b, c) > 0 ? findMoves(sections, a, b, c) : null);
  const moves = distance(start);
  if (moves === null) return null;
  const steps = [];
  for (let piles = start, left = moves - 1; left >= 0; left--) {
    const after = MOVES.map(([from, to]) => moved(piles, from, to, piles[to]));
    const index = after.findIndex((next) => distance(next) === left);
    if (index < 0) throw damaged("no move leads nearer to the goal");
    piles = after[index];
    steps.push({ move: NAMES[index], state: piles });
  }
  return steps;
}

/**
 * A BFS. Only the first `shown` jugs count for an amount, and are in the steps.
 * @param {number[]} sizes
 * @param {number[]} start
 * @param {number | readonly (number | null)[]} goal
 * @param {string[]} names
 * @param {number} shown
 * @returns {Step[] | null}
 */
function search(sizes, start, goal, names, shown) {
  /** @param {number[]} state */
  const meets = (state) =>
    typeof goal === "number"
      ? state.slice(0, shown).includes(goal)
      : goal.every((wanted, jug) => wanted === null || wanted === state[jug]);
  /** C holds whatever the other two do not. @param {number[]} state */
  const key = ([x, y]) => x * (sizes[1] + 1) + y;
  const [seen, queue] = [new Set([key(start)]), [{ move: "", state: start, before: -1 }]];
  for (const [index, { state }] of queue.entries()) {
    if (meets(state)) {
      const steps = [];
      for (let node = queue[index]; node.before >= 0; node = queue[node.before]) {
        steps.push({ move: node.move, state: node.state.slice(0, shown) });
      }
      return steps.reverse();
    }
    for (const [at, [from, to]] of MOVES.entries()) {
      const next = moved(state, from, to, Math.min(state[from], sizes[to] - state[to]));
      if (!seen.has(key(next))) queue.push({ move: names[at], state: next, before: index });
      seen.add(key(next));
    }
  }
  return null;
}

/** @type {(state: number[], from: number, to: number, amount: number) => number[]} */
function moved(state, from, to, amount) {
  return state.map((held, at) => held + (at === to ? amount : at === from ? -amount : 0));
}

/** @param {readonly number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Three jugs, without the capacity that is never used and the water that never moves. */
class Key {
  /** @param {number} a @param {number} b @param {number} c */
  constructor(a, b, c) {
    this.c = c;
    this.ka = Math.min(a, c);
    this.kb = Math.min(b, c);
    this.kc = Math.min(c, this.ka + this.kb);
    this.high = Math.max(this.ka, this.kb);
    this.low = Math.min(this.ka, this.kb);
  }
}

/**
 * The amounts, from version 1.
 * @type {(sections: DataView[], max: number, key: Key) => number[]}
 */
function storedAmounts(sections, max, key) {
  const { ka, kb, kc, c } = key;
  const [first, count] = findRun(sections, max, key);
  const inB = new Array(kb + 1);
  inB[kb] = true;
  for (let k = 0; k < Math.min(count, kb); k++) {
    const y = (first + k * ka) % kb;
    inB[y] = inB[(kc - y) % kb] = true;
  }
  const amounts = [];
  for (let y = kb; y >= 0; y--) if (inB[y]) amounts.push(c - y);
  return amounts;
}

/**
 * The `first` and `count` that version 1 stores for a key.
 * @type {(sections: DataView[], max: number, key: Key) => number[]}
 */
function findRun([starts, blocks, runs], max, { ka, kb, kc, high, low }) {
  const start = starts.getUint32(locate(starts, 2 * (high - 1) + (ka > kb ? 1 : 0), 4), true);
  const p = low - 1;
  const w = max - high;
  const t = Math.min(p, w);
  const position = start + p + (t * (t + 1)) / 2 + (p - t) * w + (kc - high);
  const block = locate(blocks, div(position, 64), 12);
  let number = blocks.getUint32(block, true);
  for (let bit = position % 64; bit >= 0; bit--) number += bitAt(blocks, block + 4, bit);
  if (number === 0) throw damaged("a key belongs to no run");
  const run = locate(runs, number - 1, max <= 255 ? 2 : 4);
  return max <= 255
    ? [runs.getUint8(run), runs.getUint8(run + 1)]
    : [runs.getUint16(run, true), runs.getUint16(run + 2, true)];
}

/** A key's entry in version 2: how far each of the two walks gets. */
class Walks {
  /** @param {DataView[]} sections @param {number} max @param {Key} key */
  constructor([starts, pairs, marks], max, key) {
    const { ka, kb, kc, high, low } = key;
    const s = ka + kb;
    const start = locate(starts, low - 1, 8);
    const firstPair = starts.getUint32(start, true);
    const pair = pairs.getUint32(locate(pairs, firstPair + (high % low), 4), true);
    const g = pair & 1023;
    const laps = (pair >>> 10) & 1023;
    const u = (g + laps * s) / low;
    if (g === 0 || s % g || low % g || !Number.isInteger(u) || u >= s / g) {
      throw damaged("a pair does not fit its jugs");
    }
    this.key = key;
    this.g = g;
    this.period = s / g;
    this.u = ka > kb ? this.period - u : u;
    this.n = this.period - 1;
    this.m = this.period - 1;
    this.e = g;
    this.f = g;
    this.shift = kc % g;
    const lack = s - kc;
    if (lack <= g) return;

    const [below, above] = findMarks(marks, starts.getUint32(start + 4, true), max, key);
    const next = above ?? (pair >>> 20) & 1023;
    let e = low - next;
    let f = next - below;
    if (Math.min(e, f) < 1 || Math.max(e, f) >= lack || e % g || f % g) {
      throw damaged("a mark does not fit its jugs");
    }
    if (this.turn(e) < this.turn(f)) [e, f] = [f, e];
    this.n = this.period - this.turn(e) - 1;
    this.m = this.turn(f) - 1;
    if ((this.n + 1) * f + (this.m + 1) * e !== s) throw damaged("a mark does not fit its jugs");
    this.e = e;
    this.f = f;
    this.shift = kc - high - below;
  }

  amounts() {
    const { n, m, e, f, shift, key } = this;
    const amounts = [];
    for (let amount = key.c - key.kb, k = n + 1; amount < key.c; ) {
      amounts.push(amount);
      amount += k < n ? f : e;
      k += k < n ? m + 1 : -n - 1;
      if (shift > 0) amounts.push(amount - shift);
    }
    amounts.push(key.c);
    return amounts;
  }

  /** @param {number} v */
  inAny(v) {
    return Math.min(this.inEither(v), this.inBoth(this.key.c - v));
  }

  /**
   * With a tap. Otherwise it leaves out ways on which C holds `v` sooner.
   * @param {number} v
   */
  inEither(v) {
    const { ka, kb, high } = this.key;
    if (v > high) return NEVER;
    const [a, b] = this.arrivals(v);
    return Math.min(a + Math.sign(v - ka), b + Math.sign(v - kb));
  }

  /** @param {number} w */
  inBoth(w) {
    const [a, b] = this.arrivals(w);
    const [mirrorA, mirrorB] = this.arrivals(this.key.kc - w);
    return Math.min(a, b, mirrorA + 2, mirrorB + 2);
  }

  /** @param {number} v @param {0 | 1} jug 0 for A, and 1 for B. */
  inJug(v, jug) {
    const { ka, kb, kc } = this.key;
    const [sizes, other] = [[ka, kb], 1 - jug];
    if (v > sizes[jug]) return NEVER;
    const [direct, mirrored] = [this.arrivals(v), this.arrivals(kc - v)];
    const left = direct[jug] - Number(v < sizes[jug]);
    const dry = mirrored[jug] + 2 + Number(kc - v > sizes[other]);
    return Math.min(left, dry, direct[other] + 1, mirrored[other] + 1);
  }

  /** @param {readonly (number | null)[]} state */
  inEach([x, y, z]) {
    const { c } = this.key;
    if (z === null) {
      if (x === null) return y === null ? 0 : this.inJug(y, 1);
      return y === null ? this.inJug(x, 0) : this.inState(x, y);
    }
    if (x === null) return y === null ? this.inBoth(c - z) : this.inState(c - y - z, y);
    return y === null || x + y + z === c ? this.inState(x, c - x - z) : NEVER;
  }

  /** @param {number} x @param {number} y */
  inState(x, y) {
    const { ka, kb, kc } = this.key;
    if (x < 0 || x > ka || y < 0 || y > kb) return NEVER;
    const [a, b] = this.arrivals(x + y);
    const [mirrorA, mirrorB] = this.arrivals(kc - x - y);
    if (x === 0 || y === kb) return Math.min(b, a + 1, mirrorA + 2, mirrorB + 3);
    if (y === 0 || x === ka) return Math.min(a, b + 1, mirrorB + 2, mirrorA + 3);
    if (x + y !== kc) return NEVER;
    const [[aX, bX], [aY, bY]] = [this.arrivals(x), this.arrivals(y)];
    return Math.min(aX + 1, bX + 2, bY + 1, aY + 2);
  }

  /**
   * The format's A(w) and B(w).
   * @param {number} w
   */
  arrivals(w) {
    if (w === 0) return [0, 0];
    if (w < 0 || w >= this.key.ka + this.key.kb || w % this.g) return [NEVER, NEVER];
    const i = this.turn(w);
    const j = this.period - i;
    return [i <= this.n ? 2 * i - 1 : NEVER, j <= this.m ? 2 * j - 1 : NEVER];
  }

  /** @param {number} w */
  turn(w) {
    return ((w / this.g) * this.u) % this.period;
  }
}

/**
 * The marks on either side of `kc`. The second is null if it lies past the row's end.
 * @type {(marks: DataView, firstBit: number, max: number, key: Key) => [number, number | null]}
 */
function findMarks(marks, firstBit, max, { kc, high, low }) {
  const rest = high % low;
  const room = max - low + 1;
  const whole = Math.max(0, Math.min(rest, room - low));
  const row = firstBit + whole * low + ((rest - whole) * (2 * room + 1 - whole - rest)) / 2;
  const width = Math.min(low, room - rest);
  locate(marks, div(row + width - 1, 64), 8);
  const byte = div(row, 8);
  const shift = row % 8;
  let below = kc - high;
  let above = below + 1;
  while (below > 0 && !bitAt(marks, byte, shift + below)) below--;
  while (above < width && !bitAt(marks, byte, shift + above)) above++;
  return [below, above < width ? above : null];
}

/** @param {number} pours */
function known(pours) {
  return pours < NEVER / 2 ? Math.max(pours, 0) : null;
}

/**
 * The offset of an item, which must lie wholly inside its section.
 * @type {(section: DataView, index: number, size: number) => number}
 */
function locate(section, index, size) {
  if ((index + 1) * size > section.byteLength) throw damaged("an item lies outside its section");
  return index * size;
}

/** @type {(section: DataView, offset: number, bit: number) => number} */
function bitAt(section, offset, bit) {
  return (section.getUint8(offset + (bit >> 3)) >> (bit & 7)) & 1;
}

/** @type {(view: DataView, start: number, size: number) => DataView} */
function slice(view, start, size) {
  return new DataView(view.buffer, view.byteOffset + start, size);
}

/** @type {(x: number, y: number) => number} */
function div(x, y) {
  return Math.floor(x / y);
}

/** @param {string} cause */
function damaged(cause) {
  return new TableError(`damaged table: ${cause}`);
}
