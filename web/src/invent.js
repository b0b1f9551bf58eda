// Makes up puzzles.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Entries, Kind, Level } from "./types.js" */
import { ask, entriesOf } from "./question.js";

// With the default tables a few hundred suffice. A small table may have no puzzle of a level.
const TRIES = 20_000;

/**
 * Draws numbers until the table says that they have the level's number of moves.
 * @param {Kind} kind
 * @param {Table} table
 * @param {Level} level
 * @param {Entries} shown The puzzle not to give again.
 * @returns {Entries | null}
 */
export function invent(kind, table, { largest, least, most }, shown) {
  const draw = () => 1 + Math.floor(Math.random() * Math.min(largest, table.max));
  for (let tried = 0; tried < TRIES; tried++) {
    const sizes = Object.keys(kind.sizeLabels).map(draw);
    if (kind.goalField) sizes.sort((x, y) => x - y);
    const entries = entriesOf(kind, { sizes, goal: String(draw()) });
    if (Object.keys(entries).every((name) => entries[name] === shown[name])) continue;
    const { posed } = ask(kind, table, entries);
    const fewest = Array.isArray(posed) ? null : posed?.fewest;
    if (fewest && fewest >= least && fewest <= most) return entries;
  }
  return null;
}
