// Three jugs, of which one starts full.

/** @import { JugsOptions, Table } from "../../readers/js/pourtable.mjs" */
/** @import { Goal, Kind, Puzzle } from "./types.js" */
import { movesBetween } from "./moves.js";
import { BadEntry, readGoal } from "./numbers.js";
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
    help: (full) =>
      "An amount in any jug (4), or in each (0,4,4 or 2,_,_)." +
      (full === "c" ? " Leave it empty to list amounts." : ""),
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
  listsAmounts: true,
  examples: [
    { title: "Share 8 litres", sizes: [3, 5, 8], goal: "0,4,4" },
    { title: "Share the oil", sizes: [3, 7, 10], goal: "0,5,5" },
    { title: "Halve the wine", sizes: [5, 8, 12], goal: "0,6,6" },
    { title: "List the amounts", sizes: [8, 9, 10] },
  ],
  levels: [
    { name: "Easy", largest: 10, least: 2, most: 4 },
    { name: "Medium", largest: 16, least: 5, most: 8 },
    { name: "Hard", largest: 30, least: 9, most: 16 },
  ],
  guess(draw, full) {
    const [small, middle, large] = [draw(), draw(), draw()].sort((x, y) => x - y);
    return { sizes: [small, middle].toSpliced("abc".indexOf(full), 0, large), goal: `${draw()}` };
  },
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
  const [[a, b, c], water] = [sizes, sizes[full]];
  const options = /** @type {JugsOptions} */ ({ full: "abc"[full] });
  const wanted = Array.isArray(goal) ? goal : Number(goal);
  return {
    ...rules,
    noun: "pour",
    fewest: table.pours(a, b, c, wanted, options),
    stepsFrom: (from) => table.steps(a, b, c, wanted, { ...options, from }),
    misfit: misfitOf(sizes, goal, full),
    whyUnsolvable: () =>
      whyPlainlyNot(sizes, [wanted].flat(), water) ??
      `Pouring shares out the water in only ${countStates(table, sizes, water, options)} ways, ` +
        `and none has ${rules.goalText}.`,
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

/**
 * Every pour leaves a jug empty or full, and a second amount fixes the third.
 * @type {(table: Table, sizes: number[], water: number, options: JugsOptions) => number}
 */
function countStates(table, [a, b, c], water, options) {
  const all = Array.from({ length: b + 1 }, (_, y) => y);
  let count = 0;
  for (let x = 0; x <= Math.min(a, water); x++) {
    for (const y of new Set(x === 0 || x === a ? all : [0, b, water - x, water - x - c])) {
      if (y >= 0 && table.pours(a, b, c, [x, y, null], options) !== null) count++;
    }
  }
  return count;
}
