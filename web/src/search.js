// Makes moves, and finds shortest solutions from any state.

/** @import { Move, Place, Rules, State, Step } from "./types.js" */

/** @typedef {{step: Step, before: Trail} | null} Trail The steps to a state, last first. */

/**
 * Every move between two places, in the program's order.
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
 * A BFS. Trying the moves in order makes it find the solution that the program gives.
 * @param {Rules} rules
 * @param {State} start
 * @returns {{steps: Step[] | null, statesSeen: number}}
 */
export function search(rules, start) {
  if (rules.isGoal(start)) return { steps: [], statesSeen: 1 };
  const seen = new Set([rules.key(start)]);
  /** @type {Trail[]} */
  const queue = [null];
  for (const before of queue) {
    for (const move of rules.moves) {
      const step = makeMove(rules, before?.step.state ?? start, move);
      if (!step) continue;
      const key = rules.key(step.state);
      if (seen.has(key)) continue;
      seen.add(key);
      const trail = { step, before };
      if (rules.isGoal(step.state)) return { steps: stepsOf(trail), statesSeen: seen.size };
      queue.push(trail);
    }
  }
  return { steps: null, statesSeen: seen.size };
}

/** @param {Trail} end */
function stepsOf(end) {
  const steps = [];
  for (let trail = end; trail; trail = trail.before) steps.push(trail.step);
  return steps.reverse();
}
