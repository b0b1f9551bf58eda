// Puzzles on paper: two sheets for the pupils, and the answer key.

/** @import { Invention } from "./invent.js" */
/** @import { Entries, Kind, Level, Puzzle } from "./types.js" */
import { byId, make } from "./dom.js";
import { capacitiesOf, drawingOf, sizeText } from "./drawings.js";
import { tableOfMoves } from "./move-list.js";
import { solveFrom } from "./moves.js";
import { ask } from "./question.js";
import { tell } from "./scroll.js";
import { recall, remember } from "./storage.js";
import { tableOf } from "./tables.js";
import { counted, listed } from "./words.js";

export const PUZZLES_ON_A_WORKSHEET = 8;
const PUZZLES_ON_A_SHEET = 4;
/** The same for every puzzle, so that it tells nothing about the solution. */
const LINES_TO_WRITE_ON = 20;

const worksheet = byId("worksheet");
const again = byId("print-again");

/** @param {Kind[]} kinds */
export function setUpWorksheet(kinds) {
  // A print shows the worksheet until the page is next used. On phones `afterprint` comes too soon.
  document.addEventListener("click", putAway, { capture: true });
  document.addEventListener("keydown", (event) => isForBrowser(event) || putAway(), {
    capture: true,
  });
  addEventListener("popstate", putAway);
  again.hidden = !lastWorksheet(kinds);
  again.addEventListener("click", () => {
    const last = lastWorksheet(kinds);
    if (last) printWorksheet(last.kind, last.level, last.puzzles);
  });
}

/**
 * Prints these puzzles, and keeps them until the next worksheet is made.
 * @type {(kind: Kind, level: Level, found: Invention[]) => void}
 */
export function makeWorksheet(kind, level, found) {
  remember("worksheet", { name: kind.name, level, all: found.map(({ entries }) => entries) });
  again.hidden = false;
  printWorksheet(
    kind,
    level,
    found.map(({ puzzle }) => puzzle),
  );
}

/**
 * Null if there is none, or if it comes from a page with larger tables.
 * @param {Kind[]} kinds
 */
function lastWorksheet(kinds) {
  /** @type {{name: string, level: Level, all: Entries[]} | null} */
  const kept = recall("worksheet");
  const kind = kinds.find(({ name }) => name === kept?.name);
  if (!kept || !kind) return null;
  const posed = kept.all.map((entries) => ask(kind, tableOf(kind), entries).posed);
  const puzzles = posed.flatMap((each) => (each && !Array.isArray(each) ? each : []));
  return puzzles.length === PUZZLES_ON_A_WORKSHEET ? { kind, level: kept.level, puzzles } : null;
}

/**
 * Such as the keys of Ctrl+P, which is to print the worksheet.
 * @param {KeyboardEvent} event
 */
const isForBrowser = ({ key, ctrlKey, metaKey, altKey }) =>
  ctrlKey || metaKey || altKey || key === "Shift";

function putAway() {
  if (!worksheet.hasChildNodes()) return;
  worksheet.replaceChildren();
  tell("note", "");
}

/** @type {(kind: Kind, level: Level, puzzles: Puzzle[]) => void} */
function printWorksheet(kind, level, puzzles) {
  const title = `${kind.title} worksheet (${level.name.toLowerCase()})`;
  const [tasks, answers] = [puzzles.map(taskOf), puzzles.map(answerOf)];
  const task = `Find a short way. Write each ${puzzles[0].noun}, and the amounts after it.`;
  const remark = "Each is a shortest solution. Others may be just as short.";
  worksheet.replaceChildren(
    sheetOf("tasks", [title, "Name:"], [kind.rules, task], tasks.slice(0, PUZZLES_ON_A_SHEET)),
    sheetOf("tasks", [`${title}, continued`, "Name:"], [], tasks.slice(PUZZLES_ON_A_SHEET)),
    sheetOf("answers", [`Answer key: ${title}`], [remark], answers),
  );
  tell("note", "If no print window opens, choose Print in the browser’s menu.");
  // The browser prints the page's title on each sheet, and names a PDF after it.
  const pageTitle = document.title;
  document.title = title;
  print();
  document.title = pageTitle;
}

/** @type {(type: string, head: string[], sentences: string[], items: Element[]) => Element} */
function sheetOf(type, [title, ...blanks], sentences, items) {
  const fields = blanks.map((name) => make("span", { class: "blank" }, name));
  return make(
    "section",
    {},
    make("div", { class: "sheet-head" }, make("h2", {}, title), ...fields),
    make("p", {}, sentences.join(" ")),
    make("div", { class: type }, ...items),
  );
}

/** @type {(puzzle: Puzzle, index: number) => Element} */
function taskOf({ places, start, unit, goalText }, index) {
  const scale = Math.max(...start, ...capacitiesOf(places));
  const figures = places.map((place) => {
    const { name, slot } = place;
    const drawing = drawingOf({ ...place, target: null });
    drawing.fill(start[slot], 0, scale);
    const amount = slot < 0 ? "" : `: ${start[slot]}`;
    const caption = make("figcaption", {}, make("b", {}, name), amount, sizeText(place, unit));
    return make("figure", {}, make("div", {}, drawing.element), caption);
  });
  const lines = Array.from({ length: LINES_TO_WRITE_ON }, () => make("div", {}));
  return make(
    "article",
    {},
    make("h3", {}, `${index + 1}. Goal: ${goalText}`),
    make("div", { class: "figures" }, ...figures),
    make("div", { class: "lines" }, ...lines),
  );
}

/** @type {(puzzle: Puzzle, index: number) => Element} */
function answerOf(puzzle, index) {
  const { places, start, unit, goalText, noun } = puzzle;
  const steps = solveFrom(puzzle, start) ?? [];
  const sizes = capacitiesOf(places);
  const jugs = sizes.length > 0 ? `Jugs of ${listed(sizes.map(String))}${unit}` : "";
  return make(
    "article",
    {},
    make("h3", {}, `Puzzle ${index + 1}: ${counted(steps.length, noun)}`),
    make("p", {}, jugs),
    make("p", {}, `Goal: ${goalText}`),
    tableOfMoves(puzzle, steps),
  );
}
