// Makes moves.

/** @import { Move, Place, Puzzle, Rules, State, Step } from "./types.js" */

/**
 * Every move between two places.
 * @type {(places: Place[]) => Move[]}
 */
export const movesBetween = (places) =>
  places.flatMap((from) => places.filter((to) => to !== from).map((to) => ({ from, to })));

/**
 * Null if the move is not allowed.
 * @type {(rules: Rules, state: State, move: Move) => Step | null}
 */
export function makeMove(rules, state, move) {
  const amount = rules.amountMoved(state, move);
  if (amount === 0) return null;
  const after = state.slice();
  if (move.from.slot >= 0) after[move.from.slot] -= amount;
  if (move.to.slot >= 0) after[move.to.slot] += amount;
  return { move, amount, state: after };
}

/**
 * A shortest way on from a state, or null if there is none.
 * @type {(puzzle: Puzzle, start: State) => Step[] | null}
 */
export function solveFrom(puzzle, start) {
  // No move brings into reach what is out of reach at the start.
  if (puzzle.fewest === null) return null;
  let state = start;
  const steps = puzzle.stepsFrom(start)?.flatMap(({ move: name }) => {
    const move = puzzle.moves.find((each) => nameOf(each) === name);
    const step = move && makeMove(puzzle, state, move);
    state = step?.state ?? state;
    return step ?? [];
  });
  return steps ?? null;
}

/**
 * As the reader writes it.
 * @param {Move} move
 */
export function nameOf({ from, to }) {
  if (from.shape === "tap") return `fill ${to.name}`;
  return to.shape === "drain" ? `empty ${from.name}` : `${from.name}->${to.name}`;
}
