// Puzzles on paper: two sheets for the pupils, and the answer key.

/** @import { Kind, Level, Puzzle } from "./types.js" */
import { byId, make } from "./dom.js";
import { capacitiesOf, drawingOf } from "./drawings.js";
import { tableOfMoves } from "./move-list.js";
import { solveFrom } from "./moves.js";
import { tell } from "./scroll.js";
import { counted, listed } from "./words.js";

export const PUZZLES_ON_A_WORKSHEET = 8;
const PUZZLES_ON_A_SHEET = 4;
/** The same for every puzzle, so that it tells nothing about the solution. */
const LINES_TO_WRITE_ON = 20;

const worksheet = byId("worksheet");

// A print shows the worksheet until the page is next used. On phones `afterprint` comes too soon.
document.addEventListener("click", dropWorksheet, { capture: true });
document.addEventListener("keydown", dropWorksheet, { capture: true });
addEventListener("popstate", dropWorksheet);

function dropWorksheet() {
  if (!worksheet.hasChildNodes()) return;
  worksheet.replaceChildren();
  tell("note", "");
}

/** @type {(kind: Kind, level: Level, puzzles: Puzzle[]) => void} */
export function printWorksheet(kind, level, puzzles) {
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
    const { name, shape, slot, capacity } = place;
    const drawing = drawingOf({ ...place, target: null });
    drawing.fill(start[slot], 0, scale);
    const amount = slot < 0 ? "" : `: ${start[slot]}`;
    const size = shape === "jug" ? ` of ${capacity}${unit}` : "";
    const caption = make("figcaption", {}, make("b", {}, name), amount, size);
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
    make("h3", {}, `${index + 1}. ${counted(steps.length, noun)}`),
    make("p", {}, jugs),
    make("p", {}, `Goal: ${goalText}`),
    tableOfMoves(puzzle, steps),
  );
}
