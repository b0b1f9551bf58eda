// Two jugs, a tap and a drain.

/** @import { Kind, Place } from "./types.js" */
import { readAmount } from "./numbers.js";
import { jugsOf, waterRules, whyNotMultiples } from "./water.js";
import { litres } from "./words.js";

/** @type {Place} */
const TAP = { shape: "tap", name: "Tap", slot: -1, capacity: Infinity, target: null };
/** @type {Place} */
const DRAIN = { ...TAP, shape: "drain", name: "Drain" };

/** @type {Kind} */
export const tap = {
  name: "tap",
  title: "Tap",
  rules:
    "Measure the goal in either of two empty jugs. A move fills a jug from the tap, " +
    "empties it, or pours until it is empty or the other is full.",
  table: "jugs",
  sizeLabels: { a: "Jug A", b: "Jug B" },
  goalField: { help: "", isNumber: true, read: readAmount },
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
  pose(table, sizes, goal) {
    const amount = Number(goal);
    const [a, b] = jugsOf(sizes, amount);
    const order = [
      [a, b],
      [a, DRAIN],
      [b, a],
      [b, DRAIN],
      [TAP, a],
      [TAP, b],
    ];
    const setting = {
      places: [TAP, a, b, DRAIN],
      moves: order.map(([from, to]) => ({ from, to })),
      start: [0, 0],
      prompt: "Pick the tap or a jug, then where the water goes.",
    };
    const largest = Math.max(...sizes);
    return {
      ...waterRules(setting, amount),
      noun: "move",
      fewest: table.tap(a.capacity, b.capacity, amount),
      whyUnsolvable: () =>
        (amount <= largest && whyNotMultiples(sizes, [amount])) ||
        `Neither jug holds more than ${litres(largest)}.`,
    };
  },
};
