// Makes up puzzles.

/** @import { Entries, Kind, Level, Puzzle } from "./types.js" */
import { isKnown, keepJournal, likenessOf } from "./journal.js";
import { ask, chosenIn, entriesOf } from "./question.js";
import { tableOf } from "./tables.js";

/** @typedef {{entries: Entries, puzzle: Puzzle}} Invention */

// This finds nearly all of an easy level's puzzles, and some of each length for a hard one.
const DRAWS = 20_000;

/**
 * Different puzzles with the same choice as the one shown. A known one comes only if no other is
 * left, and each starts fresh. Null if the table is too small to have so many.
 * @type {(kind: Kind, level: Level, shown: Entries, count: number) => Invention[] | null}
 */
export function invent(kind, level, shown, count) {
  const stock = stockOf(kind, level, chosenIn(kind, shown));
  const { posed } = ask(kind, tableOf(kind), shown);
  if (posed && !Array.isArray(posed)) stock.delete(likenessOf(posed));
  if (stock.size < count) return null;
  return Array.from({ length: count }, () => {
    const all = [...stock.values()];
    const fresh = all.filter(({ puzzle }) => !isKnown(puzzle));
    // The length is picked first, as some lengths are rare.
    const byLength = Map.groupBy(fresh.length > 0 ? fresh : all, ({ puzzle }) => puzzle.fewest);
    const picked = anyOf(anyOf([...byLength.values()]));
    stock.delete(likenessOf(picked.puzzle));
    keepJournal(picked.puzzle, []);
    return picked;
  });
}

/**
 * The puzzles of a level that drawing finds, by their likeness.
 * @type {(kind: Kind, level: Level, chosen: string) => Map<string, Invention>}
 */
function stockOf(kind, { largest, least, most }, chosen) {
  const [stock, table] = [new Map(), tableOf(kind)];
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const numbers = kind.guess(() => 1 + below(Math.min(largest, table.max)), chosen);
    if (Math.max(...numbers.sizes) > table.max) continue;
    const puzzle = kind.pose(table, numbers.sizes, Number(numbers.goal), chosen);
    if (Array.isArray(puzzle) || !puzzle?.fewest) continue;
    if (least <= puzzle.fewest && puzzle.fewest <= most) {
      stock.set(likenessOf(puzzle), { entries: entriesOf(kind, numbers, chosen), puzzle });
    }
  }
  return stock;
}

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[below(items.length)];
