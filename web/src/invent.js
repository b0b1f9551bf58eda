// Makes up puzzles.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Entries, Kind, Level } from "./types.js" */
import { areSame, ask, entriesOf } from "./question.js";

// With the default tables a few thousand suffice. A small table may have no puzzle of a level.
const TRIES = 20_000;

/**
 * Picks one of the level's lengths, as some are rare, and draws until the table gives that one.
 * @param {Kind} kind
 * @param {Table} table
 * @param {Level} level
 * @param {Entries} shown The puzzle not to give again.
 * @returns {Entries | null}
 */
export function invent(kind, table, { largest, lengths }, shown) {
  const wanted = lengths[below(lengths.length)];
  let secondBest = null;
  for (let tried = 0; tried < TRIES; tried++) {
    const numbers = kind.guess(() => 1 + below(Math.min(largest, table.max)));
    const entries = entriesOf(kind, numbers);
    if (areSame(entries, shown)) continue;
    const { posed } = ask(kind, table, entries);
    const fewest = Array.isArray(posed) ? null : posed?.fewest;
    if (fewest === wanted) return entries;
    if (fewest && lengths.includes(fewest)) secondBest = entries;
  }
  return secondBest;
}

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);
