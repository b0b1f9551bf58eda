// The rules that the two puzzles with jugs share.

/** @import { Goal, Move, Place, Rules, State, Step } from "./types.js" */
import { gcd, sum } from "./arithmetic.js";
import { listed, litres } from "./words.js";

/** @type {(capacities: number[], goal: Goal) => Place[]} */
export const jugsOf = (capacities, goal) =>
  capacities.map((capacity, slot) => {
    const wanted = typeof goal === "number" ? goal : "total" in goal ? null : goal[slot];
    const target = wanted !== null && wanted <= capacity ? wanted : null;
    return { shape: "jug", name: "ABC"[slot], slot, capacity, target };
  });

/**
 * @param {Pick<Rules, "places" | "moves" | "start" | "prompt">} setting
 * @param {Goal} goal
 * @returns {Rules}
 */
export function waterRules(setting, goal) {
  return {
    ...setting,
    amountMoved,
    whyNotFrom,
    whyNot,
    describe,
    unit: "\u00a0L",
    goalText: goalText(goal),
  };
}

/**
 * Why a goal does not fit the jugs. Null if it does.
 * @param {number[]} sizes
 * @param {Goal} goal
 * @param {number} [full] The jug that starts with all the water, if there is no tap.
 */
export function misfitOf(sizes, goal, full) {
  const water = full === undefined ? undefined : sizes[full];
  const withFull = full === undefined ? "" : `with ${"ABC"[full]} full `;
  /** @type {(cause: string, most: number) => string} */
  const because = (cause, most) => `The goal does not fit, as ${cause} ${litres(most)}.`;
  if (typeof goal === "number") {
    const most = water ?? Math.max(...sizes);
    return goal > most ? because(`${withFull}no jug ever holds more than`, most) : null;
  }
  if ("total" in goal) {
    return goal.total > sum(sizes) ? because("together the jugs hold at most", sum(sizes)) : null;
  }
  const small = goal.findIndex((wanted, slot) => wanted !== null && wanted > sizes[slot]);
  if (small >= 0) return because(`${"ABC"[small]} holds at most`, sizes[small]);
  const least = sum(goal.map((wanted) => wanted ?? 0));
  const most = sum(goal.map((wanted, slot) => wanted ?? sizes[slot]));
  if (water === undefined || (least <= water && water <= most)) return null;
  const [bound, nearest] = water < least ? ["at least ", least] : ["at most ", most];
  const total = `${least === most ? "" : bound}${litres(nearest)}`;
  return `The goal adds up to ${total}, but ${withFull}the jugs always hold ${litres(water)} in all.`;
}

/**
 * Null if a common factor rules out no amount.
 * @type {(sizes: number[], amounts: (number | null)[]) => string | null}
 */
export function whyNotMultiples(sizes, amounts) {
  const factor = gcd(sizes);
  const odd = amounts.find((amount) => amount !== null && amount % factor !== 0);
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
  if ("total" in goal) return `${litres(goal.total)} in both jugs together`;
  const parts = goal.flatMap((wanted, slot) =>
    wanted === null ? [] : `${litres(wanted)} in ${"ABC"[slot]}`,
  );
  return listed(parts) || "any amounts at all";
}
