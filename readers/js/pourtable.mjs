// Reads pourtable's .ptb files, as docs/format.md describes them, in Node and in browsers.
//
//   import { load } from "./pourtable.mjs";
//   load(await readFile("data/stones.ptb")).moves(10, 15, 35); // 2
//   load(await (await fetch("jugs.ptb")).arrayBuffer()).amounts(8, 9, 10); // [1, 2, 8, 9, 10]

const MAGIC = [0x89, 0x50, 0x54, 0x42, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER_SIZE = 24;
const VERSION = 1;
const LARGEST_MAX = { stones: 10000, jugs: 1000 };
const SHORTEST_FILE = 52;
const UNSOLVABLE = 255;

/** The bytes are not a table, are damaged, or hold the other puzzle. */
export class TableError extends Error {
  /** @override */
  name = "TableError";
}

/**
 * The answers to `puzzle` for all inputs from 1 to `max`.
 * @typedef {object} Table
 * @property {"stones" | "jugs"} puzzle
 * @property {number} max
 * @property {(a: number, b: number, c: number) => number | null} moves
 *   The fewest moves that make three piles equal, or null if none do.
 * @property {(a: number, b: number, c: number) => number[]} amounts
 *   The amounts that jug C can hold while A is empty, ascending.
 */

/**
 * Checks a table file's bytes. They are not copied, so leave them unchanged.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Readonly<Table>}
 * @throws {TableError}
 */
export function load(bytes) {
  if (typeof bytes?.byteLength !== "number") {
    throw new TypeError("expected a table's bytes, as a Uint8Array or an ArrayBuffer");
  }
  const file = ArrayBuffer.isView(bytes)
    ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new DataView(bytes);
  const { puzzle, max, length } = parseHeader(file);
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
    moves(a, b, c) {
      checkQuestion(table, "stones", [a, b, c]);
      return findMoves(sections, a, b, c);
    },
    amounts(a, b, c) {
      checkQuestion(table, "jugs", [a, b, c]);
      return findAmounts(sections, max, a, b, c);
    },
  };
  return Object.freeze(table);
}

/**
 * @param {DataView} file
 * @returns {{puzzle: Table["puzzle"], max: number, length: number}}
 */
function parseHeader(file) {
  if (file.byteLength < HEADER_SIZE) {
    throw new TableError(`not a table: ${file.byteLength} bytes are too few for a header`);
  }
  if (MAGIC.some((byte, i) => file.getUint8(i) !== byte)) {
    throw new TableError("not a table: wrong magic bytes");
  }
  const code = file.getUint16(8, true);
  if (code !== 1 && code !== 2) throw new TableError(`unknown puzzle ${code}`);
  const puzzle = code === 1 ? "stones" : "jugs";
  const version = file.getUint16(10, true);
  if (version !== VERSION) {
    throw new TableError(`unknown version ${version}; this reader knows version ${VERSION}`);
  }
  const max = file.getUint32(12, true);
  if (max < 1 || max > LARGEST_MAX[puzzle]) throw damaged(`impossible max ${max}`);
  const length = file.getBigUint64(16, true);
  const room = puzzle === "stones" ? 8 * max + max ** 2 : 8 * max ** 2 + Math.floor(max ** 3 / 8);
  if (length < SHORTEST_FILE || length > 1024 + room) throw damaged(`impossible length ${length}`);
  return { puzzle, max, length: Number(length) };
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
  const expected = `expected a whole number from 1 to ${max}`;
  for (const value of inputs) {
    if (!Number.isInteger(value)) {
      throw new TypeError(`${String(value)} (${typeof value}) is not an integer; ${expected}`);
    }
    if (value < 1) throw new RangeError(`${value} is out of range; ${expected}`);
    if (value > max) {
      throw new RangeError(
        `${value} is out of range; ${expected}. ` +
          `\`pourtable-gen build ${puzzle} --max N --out DIR\` builds a larger table, ` +
          `for N up to ${LARGEST_MAX[puzzle]}`,
      );
    }
  }
}

/** @type {(sections: DataView[], a: number, b: number, c: number) => number | null} */
function findMoves([factors, offsets, distances], a, b, c) {
  const sum = a + b + c;
  const sumIndex = Math.floor(sum / 3) - 1;
  const factor = item(factors, sumIndex, 4).getUint32(0, true);
  const offset = item(offsets, sumIndex, 4).getUint32(0, true);
  if (factor === 0) throw damaged("a factor is 0");
  if (offset > distances.byteLength) throw damaged("an offset lies outside its section");
  if (sum % 3 || a % factor || b % factor || c % factor) return null;
  const [x, y, z] = [a / factor, b / factor, c / factor].sort(ascending);
  const s = x + y + z;
  const quarterSquares = Math.floor((s - 1) ** 2 / 4) - Math.floor((s - x) ** 2 / 4);
  const index = quarterSquares + (x - 1) - (x * (x - 1)) / 2 + (y - x);
  const moves = item(distances, offset + index, 1).getUint8(0);
  return moves === UNSOLVABLE ? null : moves;
}

/** @type {(sections: DataView[], max: number, a: number, b: number, c: number) => number[]} */
function findAmounts(sections, max, a, b, c) {
  const ka = Math.min(a, c);
  const kb = Math.min(b, c);
  const kc = Math.min(c, ka + kb);
  const [first, count] = findRun(sections, max, ka, kb, kc);
  const inB = new Set([kb]);
  for (let k = 0; k < Math.min(count, kb); k++) {
    const y = (first + k * ka) % kb;
    inB.add(y).add((kc - y) % kb);
  }
  return Array.from(inB, (y) => c - y).sort(ascending);
}

/** @type {(sections: DataView[], max: number, ka: number, kb: number, kc: number) => number[]} */
function findRun([starts, blocks, runs], max, ka, kb, kc) {
  const high = Math.max(ka, kb);
  const start = item(starts, 2 * (high - 1) + (ka > kb ? 1 : 0), 4).getUint32(0, true);
  const p = Math.min(ka, kb) - 1;
  const w = max - high;
  const t = Math.min(p, w);
  const position = start + p + (t * (t + 1)) / 2 + (p - t) * w + (kc - high);
  const block = item(blocks, Math.floor(position / 64), 12);
  let number = block.getUint32(0, true);
  for (let bit = 0; bit <= position % 64; bit++) {
    number += (block.getUint8(4 + (bit >> 3)) >> (bit & 7)) & 1;
  }
  if (number === 0) throw damaged("a key belongs to no run");
  const run = item(runs, number - 1, max <= 255 ? 2 : 4);
  return max <= 255
    ? [run.getUint8(0), run.getUint8(1)]
    : [run.getUint16(0, true), run.getUint16(2, true)];
}

/** @type {(section: DataView, index: number, size: number) => DataView} */
function item(section, index, size) {
  if ((index + 1) * size > section.byteLength) throw damaged("an item lies outside its section");
  return slice(section, index * size, size);
}

/** @type {(view: DataView, start: number, size: number) => DataView} */
function slice(view, start, size) {
  return new DataView(view.buffer, view.byteOffset + start, size);
}

/** @type {(x: number, y: number) => number} */
function ascending(x, y) {
  return x - y;
}

/** @param {string} cause */
function damaged(cause) {
  return new TableError(`damaged table: ${cause}`);
}
