// Three piles of stones, to be made equal.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Kind, Place, Puzzle } from "./types.js" */
import { gcd, sum } from "./arithmetic.js";
import { movesBetween } from "./moves.js";
import { counted } from "./words.js";

/** @type {Kind} */
export const stones = {
  name: "stones",
  title: "Stones",
  rules:
    "Make three piles of stones equal. " +
    "A move doubles one pile, with stones taken from a larger one.",
  table: "stones",
  sizeLabels: { a: "Pile A", b: "Pile B", c: "Pile C" },
  examples: [
    { title: "A warm-up", sizes: [10, 15, 35] },
    { title: "The matchstick heaps", sizes: [11, 7, 6] },
    { title: "Looks possible", sizes: [1, 1, 7] },
    { title: "The long way round", sizes: [1, 1, 382] },
  ],
  levels: [
    { name: "Easy", largest: 12, least: 2, most: 3 },
    { name: "Medium", largest: 40, least: 4, most: 6 },
    { name: "Hard", largest: 150, least: 7, most: 10 },
  ],
  guess(draw) {
    const [a, b] = [draw(), draw()];
    // Few piles have a solution unless they add up to 3 times a power of two.
    const total = 3 * 2 ** Math.ceil(Math.log2((a + b + 1) / 3));
    return { sizes: [a, b, total - a - b] };
  },
  pose: puzzleOf,
};

/** @type {(table: Table, start: number[]) => Puzzle} */
function puzzleOf(table, start) {
  const [a, b, c] = start;
  const total = sum(start);
  const target = total % 3 === 0 ? total / 3 : null;
  /** @type {Place[]} */
  const places = [..."ABC"].map((name, slot) => {
    return { shape: "pile", name, slot, capacity: Infinity, target };
  });
  return {
    places,
    moves: movesBetween(places),
    start,
    amountMoved: (piles, { from, to }) => (piles[to.slot] < piles[from.slot] ? piles[to.slot] : 0),
    whyNotFrom: (piles, { name, slot }) =>
      piles[slot] === Math.min(...piles)
        ? `No pile is smaller than ${name}, so it cannot double another.`
        : null,
    whyNot: (piles, { from, to }) =>
      `${from.name} has ${counted(piles[from.slot], "stone")} and ${to.name} has ` +
      `${piles[to.slot]}. Only a larger pile can double another.`,
    describe: ({ move: { from, to }, amount }) =>
      `Double ${to.name} with ${counted(amount, "stone")} from ${from.name}.`,
    unit: "",
    prompt: "Pick the pile to take from, then the pile to double.",
    goalText: target === null ? "three equal piles" : `three piles of ${target}`,
    noun: "move",
    fewest: table.moves(a, b, c),
    stepsFrom: (from) => table.steps(a, b, c, undefined, { from }),
    misfit: null,
    whyUnsolvable: () => whyUnsolvable(start),
  };
}

/** @param {number[]} piles */
function whyUnsolvable(piles) {
  const total = sum(piles);
  if (total % 3 !== 0) return `${total} stones cannot be shared evenly among three piles.`;
  const factor = gcd(piles);
  const ratio = total / factor;
  return (
    `The total divided by the piles’ greatest common factor is ${total} ÷ ${factor} = ${ratio}, ` +
    `and for equal piles it is 3. A move keeps it or halves it, and halving ${ratio} never gives 3.`
  );
}
