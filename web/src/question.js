// From the text of the fields to a puzzle with its answer.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Entries, Example, Kind, Offer, Puzzle, Way } from "./types.js" */
import { BadEntry, readSize, withoutLitres } from "./numbers.js";

/** @type {(kind: Kind) => string[]} */
export const fieldNames = (kind) => [
  ...Object.keys(kind.sizeLabels),
  ...(kind.goalField ? ["goal"] : []),
];

/** @type {(kind: Kind, example: Omit<Example, "title">, chosen?: string) => Entries} */
export function entriesOf(kind, { sizes, goal = "" }, chosen) {
  const typed = fieldNames(kind).map((name, index) => [name, String(sizes[index] ?? goal)]);
  return Object.fromEntries(
    kind.choice ? [...typed, [kind.choice.name, chosen ?? kind.choice.usual]] : typed,
  );
}

/** @type {(kind: Kind, entries: Entries) => string} */
export const chosenIn = ({ choice }, entries) => (choice ? entries[choice.name] : "");

/** @type {(one: Entries, other: Entries) => boolean} */
export const areSame = (one, other) =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

/**
 * @param {Kind} kind
 * @param {Table} table
 * @param {Entries} entries
 * @returns {{errors: Entries, posed: Puzzle | Way[] | null}} A message for each bad field.
 */
export function ask(kind, table, entries) {
  /** @type {Entries} */
  const errors = {};
  /** @type {<T>(name: string, read: (text: string) => T) => T | null} */
  const readField = (name, read) => {
    try {
      return read(kind.table === "jugs" ? withoutLitres(entries[name]) : entries[name]);
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      errors[name] = error.message;
      return null;
    }
  };
  const sizes = Object.keys(kind.sizeLabels).flatMap(
    (name) => readField(name, (text) => readSize(text, table.max)) ?? [],
  );
  const [{ goalField }, chosen] = [kind, chosenIn(kind, entries)];
  const goal = goalField ? readField("goal", (text) => goalField.read(text, chosen)) : null;
  const isWhole = Object.keys(errors).length === 0;
  return { errors, posed: isWhole ? kind.pose(table, sizes, goal, chosen) : null };
}

/**
 * The same sizes with each option of the kind's choice, and with no goal.
 * @type {(kind: Kind, table: Table, entries: Entries) => Offer[]}
 */
export function nearbyQuestions(kind, table, entries) {
  if (!kind.choice) return [];
  const { name, label, options } = kind.choice;
  const questions = Object.entries(options).map(([value, words]) => ({
    text: `${label} ${words}`,
    entries: { ...entries, [name]: value },
  }));
  if (kind.listsAmounts) {
    questions.push({ text: "List what C can hold", entries: { ...entries, goal: "" } });
  }
  return questions.flatMap((question) => {
    const { posed } = ask(kind, table, question.entries);
    return posed ? { ...question, posed } : [];
  });
}
