// All that the user has done on each puzzle. It lasts as long as the browser's tab.

/** @import { Puzzle } from "./types.js" */

/** In a journal, any other number is the index of a move in `puzzle.moves`. */
export const RESTART = -1;

/**
 * A sandboxed frame, or the user's settings, may forbid the storage.
 * @type {Map<string, number[]>}
 */
const unsaved = new Map();

/** @type {(puzzle: Puzzle) => number[]} */
export function journalOf(puzzle) {
  const key = keyOf(puzzle);
  try {
    return unsaved.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

/** @type {(puzzle: Puzzle, journal: number[]) => void} */
export function keepJournal(puzzle, journal) {
  const key = keyOf(puzzle);
  try {
    sessionStorage.setItem(key, JSON.stringify(journal));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, journal);
  }
}

/** @type {(puzzle: Puzzle) => string} */
const keyOf = ({ places, start, goalText }) =>
  `pourtable ${places.map(({ capacity }) => capacity)} ${start} ${goalText}`;
