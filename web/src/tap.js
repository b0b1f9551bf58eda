// Two jugs, a tap and a drain.

/** @import { TapOptions } from "../../readers/js/pourtable.mjs" */
/** @import { Goal, Kind, Place } from "./types.js" */
import { movesBetween } from "./moves.js";
import { readSingleGoal } from "./numbers.js";
import { jugsOf, misfitOf, waterRules, whyNotMultiples } from "./water.js";

/** @type {Place} */
const TAP = { shape: "tap", name: "Tap", slot: -1, capacity: Infinity, target: null };
/** @type {Place} */
const DRAIN = { ...TAP, shape: "drain", name: "Drain" };

/** @type {Kind} */
export const tap = {
  name: "tap",
  title: "Tap",
  rules:
    "Measure the goal with two empty jugs. A move fills a jug from the tap, " +
    "empties it, or pours until it is empty or the other is full.",
  table: "jugs",
  sizeLabels: { a: "Jug A", b: "Jug B" },
  goalField: { help: () => "", isNumber: true, read: readSingleGoal },
  choice: {
    name: "in",
    label: "Measure it",
    options: { either: "in either jug", a: "in A", b: "in B", total: "in both together" },
    usual: "either",
  },
  examples: [
    { title: "The fountain", sizes: [3, 5], goal: "4" },
    { title: "Six from the river", sizes: [4, 9], goal: "6" },
    { title: "Odd from even", sizes: [6, 10], goal: "5" },
    { title: "A marathon", sizes: [199, 200], goal: "100" },
  ],
  levels: [
    { name: "Easy", largest: 9, least: 2, most: 4 },
    { name: "Medium", largest: 12, least: 6, most: 8 },
    { name: "Hard", largest: 20, least: 10, most: 18 },
  ],
  guess: (draw, where) => ({
    sizes: [draw(), draw()].sort((x, y) => x - y),
    goal: `${where === "total" ? draw() + draw() : draw()}`,
  }),
  pose(table, sizes, typed, where) {
    const amount = Number(typed);
    /** @type {Goal} */
    const goal =
      { a: [amount, null], b: [null, amount], total: { total: amount } }[where] ?? amount;
    const places = [TAP, ...jugsOf(sizes, goal), DRAIN];
    const prompt = "Pick the tap or a jug, then where the water goes.";
    const [[a, b], options] = [sizes, /** @type {TapOptions} */ ({ in: where })];
    return {
      ...waterRules({ places, moves: movesBetween(places), start: [0, 0], prompt }, goal),
      noun: "move",
      fewest: table.tap(a, b, amount, options),
      stepsFrom: (from) => table.tapSteps(a, b, amount, { ...options, from }),
      misfit: misfitOf(sizes, goal),
      // Every multiple of the common factor that fits is in reach.
      whyUnsolvable: () => `${whyNotMultiples(sizes, [amount])}`,
    };
  },
};
