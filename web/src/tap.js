// Two jugs, a tap and a drain.

/** @import { Goal, Kind, Place } from "./types.js" */
import { readAmount } from "./numbers.js";
import { search } from "./search.js";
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
  goalField: { help: "", isNumber: true, read: readAmount },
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
    { name: "Easy", largest: 9, lengths: [2, 4] },
    { name: "Medium", largest: 12, lengths: [6, 8] },
    { name: "Hard", largest: 20, lengths: [10, 12, 14, 16, 18] },
  ],
  guess: (draw) => ({ sizes: [draw(), draw()].sort((x, y) => x - y), goal: `${draw()}` }),
  pose(table, sizes, typed, where) {
    const amount = Number(typed);
    /** @type {Goal} */
    const goal =
      { a: [amount, null], b: [null, amount], total: { total: amount } }[where] ?? amount;
    const [a, b] = jugsOf(sizes, goal);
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
    const rules = waterRules(setting, goal);
    // The reader knows only the amount in either jug.
    const fewest =
      goal === amount
        ? table.tap(a.capacity, b.capacity, amount)
        : (search(rules, rules.start).steps?.length ?? null);
    return {
      ...rules,
      noun: "move",
      fewest,
      misfit: misfitOf(sizes, goal),
      // Every multiple of the common factor that fits is in reach.
      whyUnsolvable: () => `${whyNotMultiples(sizes, [amount])}`,
    };
  },
};
