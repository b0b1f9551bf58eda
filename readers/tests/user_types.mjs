// tsc checks this file as a user's code. It is never run.

import { jugs, load } from "pourtable";

/** @type {import("pourtable").Table} */
const table = load(new Uint8Array(0));
/** @type {number | null} */
export const moves = table.moves(1, 2, 3);
/** @type {number[]} */
export const amounts = load(new ArrayBuffer(0)).amounts(1, 2, 3);
// @ts-expect-error: the answer may be null.
table.moves(1, 2, 3).toFixed();
// @ts-expect-error: inputs are numbers.
table.amounts("1", 2, 3);
/** @type {number | null} */
export const pours = (await jugs()).pours(3, 5, 8, [2, null, null]) ?? table.tap(3, 5, 4);
/** @type {import("pourtable").Step[] | null} */
export const steps = table.steps(8, 5, 3, "4,4,0", { full: "a" });
// @ts-expect-error: the option is `in`.
table.tapSteps(3, 5, 4, { place: "total" });
// @ts-expect-error: a tap's goal is an amount.
table.tap(3, 5, [2, null, null]);
