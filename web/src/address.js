// The part of the address after `#`, such as `#jugs?a=3&b=5&c=8&goal=0,4,4&mode=try`.

/** @import { Entries, Kind } from "./types.js" */
import { fieldNames } from "./question.js";

/**
 * All that a link holds.
 * @typedef {object} View
 * @property {Kind} kind
 * @property {Entries} entries
 * @property {string} amount The one picked from the list, for jugs with no goal.
 * @property {boolean} isTrying
 */

/** @param {View} view */
export function toHash({ kind, entries, amount, isTrying }) {
  const all = Object.entries({ ...entries, amount, mode: isTrying ? "try" : "" });
  // Empty sizes stay, as an address with none stands for the first example.
  const kept = all.filter(([name, text]) => text !== "" || name in kind.sizeLabels);
  return `#${kind.name}?${new URLSearchParams(kept).toString().replaceAll("%2C", ",")}`;
}

/**
 * @param {string} hash
 * @param {Kind[]} kinds
 * @param {(kind: Kind) => Entries} defaultEntries
 * @returns {View | null} Null if it names none of the kinds.
 */
export function fromHash(hash, kinds, defaultEntries) {
  const [name] = hash.slice(1).split("?", 1);
  const kind = kinds.find((each) => each.name === name.toLowerCase());
  if (!kind) return null;
  const query = new URLSearchParams(hash.slice(1 + name.length));
  const names = fieldNames(kind);
  const entries = names.some((field) => query.has(field))
    ? Object.fromEntries(names.map((field) => [field, query.get(field) ?? ""]))
    : defaultEntries(kind);
  return {
    kind,
    entries,
    amount: query.get("amount") ?? "",
    isTrying: query.get("mode") === "try",
  };
}
