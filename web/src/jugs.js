// Three jugs, of which only C starts full.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Goal, Kind, Puzzle, Rules } from "./types.js" */
import { sum } from "./arithmetic.js";
import { readGoal } from "./numbers.js";
import { movesBetween, search } from "./search.js";
import { jugsOf, waterRules, whyNotMultiples } from "./water.js";
import { litres } from "./words.js";

/** @type {Kind} */
export const jugs = {
  name: "jugs",
  title: "Jugs",
  rules:
    "Three jugs have no marks, and only C starts full. " +
    "A pour stops when one jug is empty or the other is full.",
  table: "jugs",
  sizeLabels: { a: "Jug A", b: "Jug B", c: "Jug C" },
  goalField: {
    help: "An amount in any jug (4), or in each (0,4,4 or 2,_,_). Leave it empty to list amounts.",
    isNumber: false,
    read: readGoal,
  },
  examples: [
    { title: "Share 8 litres", sizes: [3, 5, 8], goal: "0,4,4" },
    { title: "Share the oil", sizes: [3, 7, 10], goal: "0,5,5" },
    { title: "Halve the wine", sizes: [5, 8, 12], goal: "6" },
    { title: "Every amount", sizes: [8, 9, 10] },
  ],
  levels: [
    { name: "Easy", largest: 10, least: 2, most: 4 },
    { name: "Medium", largest: 16, least: 5, most: 8 },
    { name: "Hard", largest: 30, least: 9, most: 16 },
  ],
  pose(table, [a, b, c], goal) {
    if (goal !== null) return puzzleOf(table, [a, b, c], goal);
    return table.amounts(a, b, c).map((amount) => {
      return { amount, puzzle: puzzleOf(table, [a, b, c], [0, null, amount]) };
    });
  },
};

/** @type {(table: Table, sizes: number[], goal: Goal) => Puzzle} */
function puzzleOf(table, sizes, goal) {
  const [a, b, c] = sizes;
  const places = jugsOf(sizes, goal);
  const prompt = "Pick the jug to pour from, then the jug to pour into.";
  const rules = waterRules({ places, moves: movesBetween(places), start: [0, 0, c], prompt }, goal);
  return {
    ...rules,
    noun: "pour",
    fewest: table.pours(a, b, c, goal),
    whyUnsolvable: () => whyPlainlyNot(sizes, goal) ?? whyNotBySearch(rules),
  };
}

/** @type {(sizes: number[], goal: Goal) => string | null} */
function whyPlainlyNot(sizes, goal) {
  const water = sizes[2];
  // Room for more than all the water is never used.
  const used = sizes.map((size) => Math.min(size, water));
  if (typeof goal === "number") {
    return goal > water
      ? `There is only ${litres(water)} of water.`
      : whyNotMultiples(used, [goal]);
  }
  const small = goal.findIndex((wanted, slot) => wanted !== null && wanted > sizes[slot]);
  if (small >= 0) return `${"ABC"[small]} holds only ${litres(sizes[small])}.`;
  const amounts = goal.filter((wanted) => wanted !== null);
  const least = sum(amounts);
  const most = sum(goal.map((wanted, slot) => wanted ?? sizes[slot]));
  if (least > water) return `The goal needs ${litres(least)}, and there is only ${litres(water)}.`;
  if (most < water) return `The goal has room for only ${most} of the ${litres(water)} of water.`;
  if (goal.every((wanted, slot) => wanted !== null && wanted > 0 && wanted < sizes[slot])) {
    return "Every pour leaves a jug empty or full, and the goal has no such jug.";
  }
  return whyNotMultiples(used, amounts);
}

/** @param {Rules} rules */
function whyNotBySearch(rules) {
  const { statesSeen } = search(rules, rules.start);
  return `Pouring shares out the water in only ${statesSeen} ways, and none has ${rules.goalText}.`;
}
