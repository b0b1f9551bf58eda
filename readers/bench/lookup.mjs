// Prints the nanoseconds of a lookup in random rows: lookup.mjs READER TABLE.

import { readFileSync } from "node:fs";

/** @type {typeof import("../js/pourtable.mjs")} */
const { load } = await import(process.argv[2]);
const table = load(readFileSync(process.argv[3]));
const ask = table.puzzle === "stones" ? table.moves : table.amounts;
const ROWS = 300_000;
const inputs = Array.from({ length: 3 * ROWS }, () => 1 + Math.floor(Math.random() * table.max));

const start = process.cpuUsage();
let answered = 0;
for (let i = 0; i < 3 * ROWS; i += 3) if (ask(inputs[i], inputs[i + 1], inputs[i + 2])) answered++;
const { user, system } = process.cpuUsage(start);
// The count keeps the lookups from being optimised away.
console.log(((user + system) * 1000) / ROWS, answered);
