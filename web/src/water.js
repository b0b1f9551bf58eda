// The rules that the two puzzles with jugs share.

/** @import { Goal, Move, Place, Rules, State, Step } from "./types.js" */
import { gcd } from "./arithmetic.js";
import { listed, litres } from "./words.js";

/** @type {(capacities: number[], goal: Goal) => Place[]} */
export const jugsOf = (capacities, goal) =>
  capacities.map((capacity, slot) => {
    const wanted = typeof goal === "number" ? goal : goal[slot];
    const target = wanted !== null && wanted <= capacity ? wanted : null;
    return { shape: "jug", name: "ABC"[slot], slot, capacity, target };
  });

/**
 * @param {Pick<Rules, "places" | "moves" | "start" | "prompt">} setting
 * @param {Goal} goal
 * @returns {Rules}
 */
export function waterRules(setting, goal) {
  const [, second] = setting.places.filter(({ shape }) => shape === "jug");
  return {
    ...setting,
    amountMoved,
    isGoal: (state) =>
      typeof goal === "number"
        ? state.includes(goal)
        : goal.every((wanted, slot) => wanted === null || wanted === state[slot]),
    // A third jug holds whatever the first two do not.
    key: (state) => state[0] * (second.capacity + 1) + state[1],
    whyNotFrom,
    whyNot,
    describe,
    unit: "\u00a0L",
    goalText: goalText(goal),
  };
}

/**
 * Null if a common factor rules out no amount.
 * @type {(sizes: number[], amounts: number[]) => string | null}
 */
export function whyNotMultiples(sizes, amounts) {
  const factor = gcd(sizes);
  const odd = amounts.find((amount) => amount % factor !== 0);
  if (odd === undefined) return null;
  return `Water only ever moves in multiples of ${litres(factor)} here, and ${odd} is not one.`;
}

/** @type {(state: State, move: Move) => number} */
function amountMoved(state, { from, to }) {
  const supply = from.shape === "tap" ? Infinity : state[from.slot];
  if (to.shape === "drain") return from.shape === "tap" ? 0 : supply;
  return to.shape === "tap" ? 0 : Math.min(supply, to.capacity - state[to.slot]);
}

/** @type {(state: State, from: Place) => string | null} */
function whyNotFrom(state, { shape, name, slot }) {
  if (shape === "drain") return "Nothing comes back out of the drain.";
  return state[slot] === 0 ? `${name} is empty, so it has nothing to pour.` : null;
}

/** @type {(state: State, move: Move) => string} */
function whyNot(_, { to }) {
  if (to.shape === "tap") return "Water cannot go back up the tap.";
  if (to.shape === "drain") return "The tap only fills jugs.";
  return `${to.name} is already full.`;
}

/** @param {Step} step */
function describe({ move: { from, to }, amount }) {
  if (from.shape === "tap") return `Fill ${to.name} from the tap.`;
  if (to.shape === "drain") return `Empty ${from.name} down the drain.`;
  return `Pour ${litres(amount)} from ${from.name} into ${to.name}.`;
}

/** @param {Goal} goal */
function goalText(goal) {
  if (typeof goal === "number") return `${litres(goal)} in any jug`;
  const parts = goal.flatMap((wanted, slot) =>
    wanted === null ? [] : `${litres(wanted)} in ${"ABC"[slot]}`,
  );
  return listed(parts) || "any amounts at all";
}
