// Three jugs, of which one starts full.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Goal, Kind, Puzzle, Rules } from "./types.js" */
import { BadEntry, readGoal } from "./numbers.js";
import { movesBetween, search } from "./search.js";
import { jugsOf, misfitOf, waterRules, whyNotMultiples } from "./water.js";

/** @type {Kind} */
export const jugs = {
  name: "jugs",
  title: "Jugs",
  rules:
    "Three jugs have no marks, and one starts full. " +
    "A pour stops when one jug is empty or the other is full.",
  table: "jugs",
  sizeLabels: { a: "Jug A", b: "Jug B", c: "Jug C" },
  goalField: {
    help: "An amount in any jug (4), or in each (0,4,4 or 2,_,_). Leave it empty to list amounts.",
    isNumber: false,
    read(text, full) {
      const goal = readGoal(text);
      if (goal === null && full !== "c") throw new BadEntry("Enter a goal, or start with C full");
      return goal;
    },
  },
  choice: {
    name: "full",
    label: "Start with",
    options: { a: "A full", b: "B full", c: "C full" },
    usual: "c",
  },
  examples: [
    { title: "Share 8 litres", sizes: [3, 5, 8], goal: "0,4,4" },
    { title: "Share the oil", sizes: [3, 7, 10], goal: "0,5,5" },
    { title: "Halve the wine", sizes: [5, 8, 12], goal: "6" },
    { title: "Every amount", sizes: [8, 9, 10] },
  ],
  levels: [
    { name: "Easy", largest: 10, lengths: [2, 3, 4] },
    { name: "Medium", largest: 16, lengths: [5, 6, 7, 8] },
    { name: "Hard", largest: 30, lengths: [9, 10, 11, 12, 13, 14, 15, 16] },
  ],
  guess: (draw) => ({ sizes: [draw(), draw(), draw()].sort((x, y) => x - y), goal: `${draw()}` }),
  pose(table, [a, b, c], goal, full) {
    /** @type {(goal: Goal) => Puzzle} */
    const toGet = (goal) => puzzleOf(table, [a, b, c], goal, "abc".indexOf(full));
    if (goal !== null) return toGet(goal);
    return table.amounts(a, b, c).map((amount) => ({ amount, puzzle: toGet([0, null, amount]) }));
  },
};

/** @type {(table: Table, sizes: number[], goal: Goal, full: number) => Puzzle} */
function puzzleOf(table, sizes, goal, full) {
  const places = jugsOf(sizes, goal);
  const start = sizes.map((size, slot) => (slot === full ? size : 0));
  const prompt = "Pick the jug to pour from, then the jug to pour into.";
  const rules = waterRules({ places, moves: movesBetween(places), start, prompt }, goal);
  /** In the table, the full jug is C. @type {<T>(cells: T[]) => T[]} */
  const fullLast = (cells) => [...cells.toSpliced(full, 1), cells[full]];
  const [a, b, c] = fullLast(sizes);
  const cells = Array.isArray(goal) ? goal : [Number(goal)];
  return {
    ...rules,
    noun: "pour",
    fewest: table.pours(a, b, c, Array.isArray(goal) ? fullLast(goal) : Number(goal)),
    misfit: misfitOf(sizes, goal, c),
    whyUnsolvable: () => whyPlainlyNot(sizes, cells, c) ?? whyNotBySearch(rules),
  };
}

/** @type {(sizes: number[], cells: (number | null)[], water: number) => string | null} */
function whyPlainlyNot(sizes, cells, water) {
  if (sizes.every((size, slot) => Number(cells[slot]) > 0 && Number(cells[slot]) < size)) {
    return "Every pour leaves a jug empty or full, and the goal has no such jug.";
  }
  // Room for more than all the water is never used.
  const used = sizes.map((size) => Math.min(size, water));
  return whyNotMultiples(used, cells);
}

/** @param {Rules} rules */
function whyNotBySearch(rules) {
  const { statesSeen } = search(rules, rules.start);
  return `Pouring shares out the water in only ${statesSeen} ways, and none has ${rules.goalText}.`;
}
