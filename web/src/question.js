// From the text of the fields to a puzzle with its answer.

/** @import { Table } from "../../readers/js/pourtable.mjs" */
/** @import { Entries, Example, Kind, Puzzle, Way } from "./types.js" */
import { BadEntry, readSize } from "./numbers.js";

/** @type {(kind: Kind) => string[]} */
export const fieldNames = (kind) => [
  ...Object.keys(kind.sizeLabels),
  ...(kind.goalField ? ["goal"] : []),
];

/** @type {(kind: Kind, example: Omit<Example, "title">) => Entries} */
export const entriesOf = (kind, { sizes, goal = "" }) =>
  Object.fromEntries(fieldNames(kind).map((name, index) => [name, String(sizes[index] ?? goal)]));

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
      return read(entries[name]);
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      errors[name] = error.message;
      return null;
    }
  };
  const sizes = Object.keys(kind.sizeLabels).flatMap(
    (name) => readField(name, (text) => readSize(text, table.max)) ?? [],
  );
  const goal = kind.goalField ? readField("goal", kind.goalField.read) : null;
  return { errors, posed: Object.keys(errors).length > 0 ? null : kind.pose(table, sizes, goal) };
}
