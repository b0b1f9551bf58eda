// Prints the nanoseconds of a lookup in random rows: lookup.mjs READER TABLE JOB.

import { readFileSync } from "node:fs";

/** @type {typeof import("../js/pourtable.mjs")} */
const { load } = await import(process.argv[2]);
const table = load(readFileSync(process.argv[3]));
// Random jugs need `full`, which the reader of an old revision does not take.
/** @type {typeof table.pours} */
const pours =
  table.pours.length > 4
    ? (a, b, c, goal) => table.pours(a, b, c, goal, { full: "c" })
    : table.pours;
/** @type {Record<string, (a: number, b: number, c: number) => unknown>} */
const jobs = {
  moves: table.moves,
  amounts: table.amounts,
  amount: (a, b, c) => pours(a, b, c, 7),
  "one-jug": (a, b, c) => pours(a, b, c, [null, 2, null]),
  state: (a, b, c) => pours(a, b, c, [0, 2, null]),
  tap: table.tap,
};
const ask = jobs[process.argv[4]];
const ROWS = 1_000_000;
const inputs = Array.from({ length: 3 * ROWS }, () => 1 + Math.floor(Math.random() * table.max));

const start = process.cpuUsage();
let answered = 0;
for (let i = 0; i < 3 * ROWS; i += 3) if (ask(inputs[i], inputs[i + 1], inputs[i + 2])) answered++;
const { user, system } = process.cpuUsage(start);
// The count keeps the lookups from being optimised away.
console.log(((user + system) * 1000) / ROWS, answered);
