// Makes up puzzles.

/** @import { Entries, Kind, Level, Puzzle } from "./types.js" */
import { isKnown, keepJournal, likenessOf } from "./journal.js";
import { ask, chosenIn, entriesOf } from "./question.js";
import { tableOf } from "./tables.js";

/** @typedef {{entries: Entries, puzzle: Puzzle}} Invention */
/** @typedef {Invention & {solution: string, isFresh: boolean}} Candidate */

// One round finds some puzzles of most lengths, and all rounds nearly every puzzle of an easy level.
const DRAWS_IN_A_ROUND = 2000;
const ROUNDS = 10;

/**
 * Different puzzles with the same choice as the one shown, each of which starts fresh. A solution comes
 * twice, or else a known puzzle comes, only if no other is left. Null if the table is too small to
 * have so many.
 * @type {(kind: Kind, level: Level, shown: Entries, count: number) => Invention[] | null}
 */
export function invent(kind, level, shown, count) {
  const { posed } = ask(kind, tableOf(kind), shown);
  const met = new Set(posed && !Array.isArray(posed) ? [likenessOf(posed)] : []);
  /** @type {Candidate[]} */
  const stock = [];
  const freshSolutions = new Set();
  for (let round = 0; round < ROUNDS && freshSolutions.size < count; round++) {
    for (const { entries, puzzle } of drawRound(kind, level, chosenIn(kind, shown))) {
      if (met.has(likenessOf(puzzle))) continue;
      met.add(likenessOf(puzzle));
      // A single puzzle has no other to share its solution with.
      const steps = count > 1 ? puzzle.stepsFrom(puzzle.start) : null;
      const [solution, isFresh] = [`${steps?.map(({ move }) => move)}`, !isKnown(puzzle)];
      stock.push({ entries, puzzle, solution, isFresh });
      if (isFresh) freshSolutions.add(solution);
    }
  }
  if (stock.length < count) return null;
  const picked = [...byPreference(stock)].slice(0, count);
  for (const { puzzle } of picked) keepJournal(puzzle, []);
  return picked;
}

/**
 * A random order, with one puzzle of each solution first, and then one of each solution and goal.
 * @param {Candidate[]} stock
 */
function byPreference(stock) {
  const queue = [true, false].flatMap((wanted) =>
    shuffled(stock.filter(({ isFresh }) => isFresh === wanted)),
  );
  /** @param {(candidate: Candidate) => string} keyOf */
  const oneOfEach = (keyOf) => [...Map.groupBy(queue, keyOf).values()].map(([first]) => first);
  return new Set([
    ...oneOfEach(({ solution }) => solution),
    ...oneOfEach(({ solution, puzzle }) => solution + puzzle.goalText),
    ...queue,
  ]);
}

/**
 * Each length is as likely to come first as any other, although some are rare.
 * @param {Candidate[]} candidates
 */
function shuffled(candidates) {
  const groups = [...Map.groupBy(candidates, ({ puzzle }) => puzzle.fewest).values()];
  const placed = groups.flatMap((group) =>
    group.map((candidate) => ({ candidate, place: -Math.log(1 - Math.random()) * group.length })),
  );
  return placed.sort((one, other) => one.place - other.place).map(({ candidate }) => candidate);
}

/**
 * Draws numbers, and keeps those that make a puzzle of the level.
 * @type {(kind: Kind, level: Level, chosen: string) => Invention[]}
 */
function drawRound(kind, { largest, least, most }, chosen) {
  const table = tableOf(kind);
  const guess = () => kind.guess(() => 1 + below(Math.min(largest, table.max)), chosen);
  return Array.from({ length: DRAWS_IN_A_ROUND }, guess).flatMap((numbers) => {
    if (Math.max(...numbers.sizes) > table.max) return [];
    const puzzle = kind.pose(table, numbers.sizes, Number(numbers.goal), chosen);
    if (Array.isArray(puzzle) || !puzzle.fewest) return [];
    const isOfLevel = least <= puzzle.fewest && puzzle.fewest <= most;
    return isOfLevel ? { entries: entriesOf(kind, numbers, chosen), puzzle } : [];
  });
}

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);
