// Makes up puzzles.

/** @import { Entries, Kind, Level, Puzzle } from "./types.js" */
import { isKnown, keepJournal, likenessOf } from "./journal.js";
import { ask, chosenIn, entriesOf } from "./question.js";
import { tableOf } from "./tables.js";

/** @typedef {{entries: Entries, puzzle: Puzzle}} Invention */

// One round finds some puzzles of most lengths, and all rounds nearly every puzzle of an easy level.
const DRAWS_IN_A_ROUND = 2000;
const ROUNDS = 10;

/**
 * Different puzzles with the same choice as the one shown. A known one comes only if no other is
 * left, and each starts fresh. Null if the table is too small to have so many.
 * @type {(kind: Kind, level: Level, shown: Entries, count: number) => Invention[] | null}
 */
export function invent(kind, level, shown, count) {
  /** @type {Map<string, Invention>} */
  const stock = new Map();
  const unknown = () => [...stock.values()].filter(({ puzzle }) => !isKnown(puzzle));
  const { posed } = ask(kind, tableOf(kind), shown);
  for (let round = 0; round < ROUNDS && unknown().length < count; round++) {
    for (const found of drawRound(kind, level, chosenIn(kind, shown))) {
      stock.set(likenessOf(found.puzzle), found);
    }
    if (posed && !Array.isArray(posed)) stock.delete(likenessOf(posed));
  }
  if (stock.size < count) return null;
  return Array.from({ length: count }, () => {
    const fresh = unknown();
    const choices = fresh.length > 0 ? fresh : stock.values();
    // The length is picked first, as some lengths are rare.
    const picked = anyOf(anyOf([...Map.groupBy(choices, ({ puzzle }) => puzzle.fewest).values()]));
    stock.delete(likenessOf(picked.puzzle));
    keepJournal(picked.puzzle, []);
    return picked;
  });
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

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[below(items.length)];
