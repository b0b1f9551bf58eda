// Reads numbers and goals as people type them.

/** @import { Goal } from "./types.js" */

/** What is wrong with a field's text, in words that fit beside it. */
export class BadEntry extends Error {}

const DECIMAL = /^([+\-\u2212]?)(?=[.,]?\d)(\d*)[.,]?(\d*)(?:e([+-]?\d+))?$/i;
const IN_THOUSANDS = /^[1-9]\d{0,2}([, ]\d{3})+$/;
const BETWEEN_CELLS = /\s*[,;]\s*|\s+/;
const BLANKS = ["_", "?", "*"];

/**
 * Drops what takes no room, such as the zero-width spaces and direction marks that come with a paste.
 * @param {string} text
 */
export const withoutInvisibles = (text) => text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");

/**
 * Full-width characters and no-break spaces become plain ones. Others, such as `³`, stay.
 * @param {string} text
 */
function tidy(text) {
  // Of three cells from a spreadsheet, the empty ones must not be trimmed away.
  const row = text.split("\t").length === 3 ? text.replaceAll("\t", ";") : text;
  return withoutInvisibles(row)
    .replace(/[\s\uff01-\uff5e]/g, (char) => char.normalize("NFKC"))
    .trim();
}

/**
 * Drops the unit from `6 L` or `6 litres`.
 * @param {string} text
 */
export const withoutLitres = (text) => tidy(text).replace(/(?<=\d) ?(l|litres?|liters?)\b/gi, "");

/**
 * Reads `8`, `8.0` or `1e1`, of any sign and size.
 * @param {string} text
 */
function readWhole(text) {
  const typed = tidy(text);
  if (typed === "") throw new BadEntry("Enter a number");
  const parts = DECIMAL.exec(IN_THOUSANDS.test(typed) ? typed.replace(/\D/g, "") : typed);
  if (!parts) throw new BadEntry("Not a number");
  const [, sign, units, decimals, exponent = "0"] = parts;
  // Going by the digits, as a float would round a long fraction to a whole number.
  const fraction = (units + decimals).slice(Math.max(0, units.length + Number(exponent)));
  if (/[1-9]/.test(fraction)) throw new BadEntry("Use a whole number");
  const size = Number(`0${units}.${decimals}e${exponent}`);
  return size > 0 && sign !== "" && sign !== "+" ? -size : size;
}

/**
 * Reads the size of a pile or a jug.
 * @type {(text: string, max: number) => number}
 */
export function readSize(text, max) {
  const size = readWhole(text);
  if (size < 1 || size > max) throw new BadEntry(`Use 1 to ${max}`);
  if (tidy(text).endsWith(".000") && size * 1000 <= max) {
    throw new BadEntry(`Write ${size} or ${size * 1000}`);
  }
  return size;
}

/**
 * Reads an amount to get. One that no jug holds is no error.
 * @param {string} text
 */
function readAmount(text) {
  const amount = readWhole(text);
  if (amount < 0) throw new BadEntry("Use 0 or more");
  if (!Number.isSafeInteger(amount)) throw new BadEntry("Use a smaller number");
  return amount;
}

/**
 * Splits `3,5,8`, `(3; 5; 8)` or `3 5 8`, but not `1,000,000`.
 * @param {string} text
 */
function splitCells(text) {
  // Nobody starts an amount with 0.
  if (IN_THOUSANDS.test(tidy(text)) && /[, ]0/.test(tidy(text))) return [text];
  const bare = tidy(text).replace(/^[([]\s*(.*?)\s*[)\]]$/, "$1");
  return bare.split(BETWEEN_CELLS);
}

/**
 * The cells, if the text is a whole row.
 * @param {string} text
 */
export function threeNumbers(text) {
  const cells = splitCells(withoutLitres(text));
  return cells.length === 3 && cells.every((cell) => DECIMAL.test(cell)) ? cells : null;
}

/**
 * Reads a goal that can only be an amount. `4,0` could be meant for two jugs, so it is not 4.
 * @param {string} text
 */
export function readSingleGoal(text) {
  if (BETWEEN_CELLS.test(tidy(text))) throw new BadEntry("Give one amount, with no comma or space");
  return readAmount(text);
}

/**
 * Reads `4`, `0,4,4` or `2,_,_`, or nothing.
 * @type {(text: string) => Goal | null}
 */
export function readGoal(text) {
  if (tidy(text) === "") return null;
  const cells = splitCells(text);
  /** @param {string} cell */
  const isAmount = (cell) => DECIMAL.test(cell) || IN_THOUSANDS.test(tidy(cell));
  if (cells.length === 1 && isAmount(cells[0])) return readAmount(cells[0]);
  if (cells.length !== 3 || !cells.every((cell) => BLANKS.includes(cell) || isAmount(cell))) {
    throw new BadEntry("Give one amount, or one for each of the three jugs, as in 0,4,4");
  }
  return cells.map((cell) => (BLANKS.includes(cell) ? null : readAmount(cell)));
}
