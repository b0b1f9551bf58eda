// All that the user has done on each puzzle.

/** @import { Puzzle } from "./types.js" */
import { recall, remember } from "./storage.js";

/** In a journal, any other number is the index of a move in `puzzle.moves`. */
export const RESTART = -1;

/** @type {(puzzle: Puzzle) => number[]} */
export const journalOf = (puzzle) => recall(keyOf(puzzle)) ?? [];

/**
 * Whether the puzzle has been tried, or given as a new one.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const hasJournal = (puzzle) => recall(keyOf(puzzle)) !== null;

/** @type {(puzzle: Puzzle, journal: number[]) => void} */
export const keepJournal = (puzzle, journal) => remember(keyOf(puzzle), journal);

/** @type {(puzzle: Puzzle) => string} */
const keyOf = ({ places, start, goalText }) =>
  `${places.map(({ capacity }) => capacity)} ${start} ${goalText}`;
