// All that the user has done on each puzzle.

/** @import { Puzzle } from "./types.js" */
import { recall, remember } from "./storage.js";

/** In a journal, any other number is the index of a move in `puzzle.moves`. */
export const RESTART = -1;

/** @type {(puzzle: Puzzle) => number[]} */
export const journalOf = (puzzle) => recall(keyOf(puzzle)) ?? [];

/**
 * Whether the puzzle has been tried or given as a new one, in any order of its piles or jugs.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const isKnown = (puzzle) => recall(likenessOf(puzzle)) !== null;

/** @type {(puzzle: Puzzle, journal: number[]) => void} */
export function keepJournal(puzzle, journal) {
  remember(keyOf(puzzle), journal);
  remember(likenessOf(puzzle), true);
}

/**
 * The same for puzzles that differ only in the order of their piles or jugs.
 * @type {(puzzle: Puzzle) => string}
 */
export const likenessOf = (puzzle) => `like ${partsOf(puzzle).sort()} ${puzzle.goalText}`;

/** @type {(puzzle: Puzzle) => string} */
const keyOf = (puzzle) => `${partsOf(puzzle)} ${puzzle.goalText}`;

/** @type {(puzzle: Puzzle) => string[]} */
const partsOf = ({ places, start }) =>
  places.map(({ slot, capacity }) => `${start[slot]}/${capacity}`);
