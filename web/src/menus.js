// The ways to another puzzle: the three kinds, the examples and the levels.

/** @import { View } from "./address.js" */
/** @import { Entries, Kind } from "./types.js" */
import { toHash } from "./address.js";
import { byId, find, make } from "./dom.js";
import { entriesOf } from "./question.js";
import { tableOf } from "./tables.js";

const level = find("#level", HTMLSelectElement);

/**
 * Each kind's numbers, kept for when the user comes back to it.
 * @type {Map<Kind, Entries>}
 */
const lastEntries = new Map();

/** @param {Kind} kind */
export const startingEntries = (kind) =>
  lastEntries.get(kind) ?? entriesOf(kind, examplesOf(kind)[0] ?? kind.examples[0]);

/** @param {Kind} kind */
export const chosenLevel = (kind) => kind.levels[level.selectedIndex];

/** @param {Kind} kind */
export function setUpMenus(kind) {
  const links = examplesOf(kind).map(({ title, sizes, goal }) => {
    const numbers = `${sizes.join(", ")}${goal ? ` → ${goal}` : ""}`;
    return make("a", {}, make("b", {}, title), " ", make("span", {}, numbers));
  });
  byId("examples").replaceChildren(...links);
  for (const [index, { name, least, most }] of kind.levels.entries()) {
    level.options[index].text = `${name}: ${least}–${most} moves`;
  }
}

/**
 * Points the links at puzzles in the mode of this view.
 * @type {(view: View, kinds: Kind[]) => void}
 */
export function updateMenus({ kind, entries, isTrying }, kinds) {
  lastEntries.set(kind, entries);
  /** @type {(kind: Kind, entries: Entries) => string} */
  const hashOf = (kind, entries) => toHash({ kind, entries, amount: "", isTrying });
  const hashes = {
    kinds: kinds.map((each) => hashOf(each, startingEntries(each))),
    examples: examplesOf(kind).map((example) => hashOf(kind, entriesOf(kind, example))),
  };
  for (const [id, targets] of Object.entries(hashes)) {
    for (const [index, link] of byId(id).querySelectorAll("a").entries()) {
      link.href = targets[index];
      link.ariaCurrent = `${targets[index] === hashOf(kind, entries)}`;
    }
  }
}

/**
 * A page built with small tables cannot answer every example.
 * @param {Kind} kind
 */
function examplesOf(kind) {
  return kind.examples.filter(({ sizes }) => Math.max(...sizes) <= tableOf(kind).max);
}
