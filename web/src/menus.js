// The ways to another puzzle: the three kinds, the examples and the levels.

/** @import { View } from "./address.js" */
/** @import { Entries, Kind } from "./types.js" */
import { toHash } from "./address.js";
import { byId, find, make } from "./dom.js";
import { areSame, entriesOf } from "./question.js";
import { recall, remember } from "./storage.js";
import { tableOf } from "./tables.js";

const level = find("#level", HTMLSelectElement);
level.selectedIndex = recall("level") ?? level.selectedIndex;
level.addEventListener("change", () => remember("level", level.selectedIndex));

/**
 * Each kind's numbers, kept for when the user comes back to it.
 * @type {Map<Kind, Entries>}
 */
const lastEntries = new Map();

/**
 * Where each link leads.
 * @type {WeakMap<Element, View>}
 */
const destinations = new WeakMap();

/**
 * The page follows its own links, as in a frame with `srcdoc` they would load the page around it.
 * @param {(view: View) => void} onFollow
 */
export function listenToLinks(onFollow) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const view = link && destinations.get(link);
    if (!view || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onFollow(view);
  });
}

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
  const targets = {
    kinds: kinds.map((each) => ({ kind: each, entries: startingEntries(each) })),
    examples: examplesOf(kind).map((example) => ({ kind, entries: entriesOf(kind, example) })),
  };
  for (const [id, puzzles] of Object.entries(targets)) {
    for (const [index, link] of byId(id).querySelectorAll("a").entries()) {
      const view = { ...puzzles[index], amount: "", isTrying };
      destinations.set(link, view);
      link.href = toHash(view);
      link.ariaCurrent = `${view.kind === kind && areSame(view.entries, entries)}`;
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
