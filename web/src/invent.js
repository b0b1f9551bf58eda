// Makes up puzzles.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Entries, Kind, Level } from "./types.js" */
import { hasJournal, keepJournal } from "./journal.js";
import { areSame, ask, entriesOf } from "./question.js";

// With the default tables a few thousand suffice. A small table may have no puzzle of a level.
const TRIES = 20_000;

/**
 * Picks one of the level's lengths, as some are rare, and draws until the table gives that one.
 * A puzzle comes again only if no other is found, and it always starts fresh.
 * @param {Kind} kind
 * @param {Table} table
 * @param {Level} level
 * @param {Entries} shown The puzzle not to give again.
 * @returns {Entries | null}
 */
export function invent(kind, table, { largest, lengths }, shown) {
  const wanted = lengths[below(lengths.length)];
  let best = null;
  for (let tried = 0; tried < TRIES && best?.flaws !== 0; tried++) {
    const numbers = kind.guess(() => 1 + below(Math.min(largest, table.max)));
    const entries = entriesOf(kind, numbers);
    const { posed } = ask(kind, table, entries);
    if (Array.isArray(posed) || !posed?.fewest || !lengths.includes(posed.fewest)) continue;
    if (areSame(entries, shown)) continue;
    const flaws = 2 * Number(hasJournal(posed)) + Number(posed.fewest !== wanted);
    if (best === null || flaws < best.flaws) best = { entries, puzzle: posed, flaws };
  }
  if (best) keepJournal(best.puzzle, []);
  return best?.entries ?? null;
}

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);
