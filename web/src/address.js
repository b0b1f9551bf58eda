// The part of the address after `#`, such as `#jugs?a=3&b=5&c=8&goal=0,4,4&mode=try`.

/** @import { Entries, Kind } from "./types.js" */
import { withoutInvisibles, withoutLitres } from "./numbers.js";
import { fieldNames } from "./question.js";
import { listed } from "./words.js";

const MAX_FAULTS = 3;
/** The words that a link to any kind of puzzle may have. */
const OWN_WORDS = /^(stones?|jugs?|tap|a|b|c|goal|full|in|amount|mode)$/i;
/** A goal may end in a blank, as `2,_,?` does, or in the bracket that closes it. */
const END_OF_GOAL = /(?<=[,; ])[_?*]|(?<=[([][^)\]]*)[)\]]/;
/** Any other marks at the end of a link belong to the sentence around it. */
const END_OF_SENTENCE = new RegExp(`((?!${END_OF_GOAL.source})[^\\p{L}\\p{N}=])+$`, "u");
/** Except where they could be the rest of a goal, as in `2,-,-` or `2,,`. */
const TWO_MORE_CELLS = /[,; ].*[,; ]/;
/** A sentence's comma after an amount looks like the first of a state. */
const CUT_STATE = /\bgoal=\d+([,;])[^\p{L}\p{N},; ]*\s*$/iu;

/**
 * All that a link holds.
 * @typedef {object} View
 * @property {Kind} kind
 * @property {Entries} entries
 * @property {string} amount The one picked from the list, for jugs with no goal.
 * @property {boolean} isTrying
 */

/** @param {View} view */
export function toHash(view) {
  const query = new URLSearchParams(pairsOf(view)).toString();
  return `#${view.kind.name}?${query.replaceAll("%2C", ",")}`;
}

/** @param {View} view */
function pairsOf({ kind, entries, amount, isTrying }) {
  const all = Object.entries({ ...entries, amount, mode: isTrying ? "try" : "" });
  // Empty sizes stay, as an address with none stands for the first example.
  const kept = all.filter(([name, text]) =>
    name === kind.choice?.name
      ? text !== kind.choice.usual
      : text !== "" || name in kind.sizeLabels,
  );
  // A chat would cut marks off the end of the link, and so would this page.
  if (!/[a-z\d]$/i.test(kept.at(-1)?.[1] ?? "")) kept.push(["mode", "watch"]);
  return kept;
}

/**
 * This page's address with another view.
 * @param {View} view
 */
export function linkTo(view) {
  const url = new URL(toHash(view), location.href);
  if (ownPairs(url.search).length > 0) url.search = "";
  return url.href;
}

/**
 * Reads a puzzle's name after the `#`, and its numbers from wherever they stand.
 * @param {Kind[]} kinds
 * @param {(kind: Kind) => Entries} defaultEntries
 * @returns {{view?: View, faults: string[]}} No view if the address names none of the kinds.
 */
export function readAddress(kinds, defaultEntries) {
  const [, name = "", query = ""] =
    /^#[!/]*([a-z]+\b(?!=))?[/?&]*(.*)$/is.exec(asWritten(location.hash)) ?? [];
  const pairs = [...splitPairs(query), ...ownPairs(location.search)];
  /** @param {string} word */
  const singular = (word) => word.toLowerCase().replace(/s$/, "");
  const kind = kinds.find((each) => singular(each.name) === singular(name));
  if (!kind) {
    const remedy = `After the # must come ${listed(
      kinds.map((each) => each.name),
      "or",
    )}.`;
    const fault = name ? `The link’s “${name}” is no puzzle.` : "The link names no puzzle.";
    return { faults: name || pairs.length > 0 ? [`${fault} ${remedy}`] : [] };
  }
  // After a reload or Back, what was typed needs no guessing, whatever marks it has.
  const { given, faults } = readPairs(history.state?.pairs ?? pairs, kind);
  const [, cut] = CUT_STATE.exec(decoded(query ? location.hash : location.search)) ?? [];
  if (cut && kind.listsAmounts && !history.state?.pairs) {
    faults.push(`The link’s last “${cut}” was left out. If the link was cut off, so was its goal.`);
  }
  const names = fieldNames(kind);
  const typed = Object.fromEntries(names.map((field) => [field, given.get(field) ?? ""]));
  const entries = names.some((field) => given.has(field)) ? typed : { ...defaultEntries(kind) };
  if (kind.choice) {
    const { name, usual } = kind.choice;
    entries[name] = given.get(name) ?? entries[name] ?? usual;
  }
  // What was not understood may have been meant to hide the solution.
  const isTrying = given.has("mode") ? given.get("mode") === "try" : faults.length > 0;
  const amount = withoutLitres(given.get("amount") ?? "");
  return { view: { kind, entries, amount, isTrying }, faults };
}

/**
 * Shows a view in the address bar, if the browser lets it.
 * @type {(view: View, method: "pushState" | "replaceState") => void}
 */
export function writeAddress(view, method) {
  try {
    const link = linkTo(view);
    if (link !== location.href) history[method]({ pairs: pairsOf(view) }, "", link);
  } catch {
    // A frame with `srcdoc` has no address, and Safari refuses many calls in a row.
  }
}

/**
 * Undoes what mail, chat and documents do to a link.
 * @param {string} part
 */
const asWritten = (part) =>
  decoded(part).replace(END_OF_SENTENCE, (marks) =>
    TWO_MORE_CELLS.test(marks.trimEnd()) ? marks : "",
  );

/** @param {string} part */
function decoded(part) {
  // Unlike `decodeURIComponent`, this takes a stray `%` for text.
  /** @param {string} text */
  const decode = (text) => new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? "";
  return withoutInvisibles(decode(decode(part))).replace(/&(amp;|#0*38;)+/gi, "&");
}

/**
 * People also write `;`, a second `?` or a second `#` for `&`.
 * @param {string} query
 */
const splitPairs = (query) => [...new URLSearchParams(query.replace(/#|(?!^)[;?](?=\w+=)/g, "&"))];

/**
 * What stands before the `#` is the website's own, unless it has one of the page's words.
 * @param {string} search
 */
function ownPairs(search) {
  const pairs = splitPairs(asWritten(search));
  return pairs.some(([name]) => OWN_WORDS.test(name)) ? pairs : [];
}

/**
 * The parts that this kind understands, and a sentence on each of the others.
 * @type {(pairs: string[][], kind: Kind) => {given: Map<string, string>, faults: string[]}}
 */
function readPairs(pairs, kind) {
  const choices = new Map([["mode", ["watch", "try"]]]);
  if (kind.choice) choices.set(kind.choice.name, Object.keys(kind.choice.options));
  const names = [...fieldNames(kind), ...choices.keys(), ...(kind.listsAmounts ? ["amount"] : [])];
  const given = new Map();
  const faults = [];
  for (const [written, text] of pairs) {
    const name = written.trim().toLowerCase();
    const values = choices.get(name);
    const value = values ? text.trim().toLowerCase() : text;
    if (!names.includes(name)) {
      faults.push(`The link’s “${written}” was left out: the names are ${listed(names)}.`);
    } else if (values && !values.includes(value)) {
      faults.push(
        `The link’s “${written}=${text}” was left out: the values are ${listed(values)}.`,
      );
    } else if (given.has(name) && given.get(name) !== value) {
      faults.push(`The link’s second “${written}” was left out.`);
    } else {
      given.set(name, value);
    }
  }
  return { given, faults: [...new Set(faults)].slice(0, MAX_FAULTS) };
}
