// The table of moves, with the state after each.

/** @import { Move, Puzzle, Step } from "./types.js" */
import { byId, find, keepInView, make, setVariables } from "./dom.js";
import { LongList } from "./long-list.js";
import { nameOf } from "./moves.js";

const ROWS_PER_FRAME = 20;

const body = find("#moves tbody", HTMLTableSectionElement);
const list = new LongList(body, ROWS_PER_FRAME, rowOf);

/** @param {(position: number) => void} onPick */
export function listenToMoves(onPick) {
  body.addEventListener("click", ({ target }) => {
    const row = target instanceof Element ? target.closest("tr") : null;
    if (row) onPick(row.sectionRowIndex);
  });
}

/** @type {(puzzle: Puzzle, steps: Step[]) => void} */
export function showMoves(puzzle, steps) {
  const { start } = puzzle;
  byId("move-titles").replaceChildren(...titlesOf(puzzle));
  const largest = steps.reduce((most, { state }) => Math.max(most, ...state), Math.max(...start));
  setVariables(byId("move-list"), { digits: Math.max(2, `${largest}`.length) });
  list.show(cellsOf(puzzle, steps));
}

/**
 * The same table, to stand elsewhere.
 * @type {(puzzle: Puzzle, steps: Step[]) => HTMLTableElement}
 */
export function tableOfMoves(puzzle, steps) {
  const head = make("thead", {}, make("tr", {}, ...titlesOf(puzzle)));
  return make("table", {}, head, make("tbody", {}, ...cellsOf(puzzle, steps).map(rowOf)));
}

/** @param {number} position How many moves have been made. */
export function markMove(position) {
  list.reach(position);
  body.querySelector("[aria-current]")?.removeAttribute("aria-current");
  body.rows[position].ariaCurrent = "step";
  keepInView(byId("move-list"), body.rows[position]);
}

/** @param {Puzzle} puzzle */
function titlesOf({ places }) {
  const names = places.filter(({ slot }) => slot >= 0).map(({ name }) => name);
  return ["#", "Move", ...names].map((title) => make("th", { scope: "col" }, title));
}

/** @type {(puzzle: Puzzle, steps: Step[]) => (string | number)[][]} */
const cellsOf = ({ start }, steps) => [
  ["", "Start", ...start],
  ...steps.map(({ move, state }, index) => [index + 1, labelOf(move), ...state]),
];

/** @param {(string | number)[]} cells */
function rowOf(cells) {
  const row = document.createElement("tr");
  for (const cell of cells) row.insertCell().textContent = String(cell);
  return row;
}

/** @param {Move} move */
function labelOf(move) {
  const name = nameOf(move).replace("->", " → ");
  return name[0].toUpperCase() + name.slice(1);
}
