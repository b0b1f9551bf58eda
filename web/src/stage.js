// The places side by side, with an arrow for a move.

/** @import { Place, Puzzle, State, Step } from "./types.js" */
import { byId, make, setVariables } from "./dom.js";
import { capacitiesOf, drawingOf, sizeText } from "./drawings.js";

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {Step} [last] The step that led to the state.
 * @property {Step} [hint]
 * @property {Place} [held] Where the user's next move starts.
 * @property {boolean} [isPlayable]
 * @property {number} [speed] Of the animation.
 */

const stage = byId("stage");
const arrow = byId("arrow");

export class Stage {
  #puzzle;
  #columns;
  #scale;

  /**
   * @param {Puzzle} puzzle
   * @param {Step[]} solution Piles are scaled to the largest in it, so that they keep their size.
   */
  constructor(puzzle, solution) {
    this.#puzzle = puzzle;
    this.#columns = puzzle.places.map((place) => columnOf(place, puzzle.unit));
    this.#scale = Math.max(
      ...capacitiesOf(puzzle.places),
      ...puzzle.start,
      ...solution.flatMap(({ state }) => state),
    );
    setVariables(stage, { places: puzzle.places.length });
    stage.replaceChildren(...this.#columns.map(({ button }) => button), arrow);
  }

  /**
   * The place that an element is part of.
   * @param {unknown} element
   */
  placeAt(element) {
    if (!(element instanceof Node)) return undefined;
    return this.#columns.find(({ button }) => button.contains(element))?.place;
  }

  /** @param {Scene} scene */
  show({ state, last, hint, held, isPlayable = false, speed = 1 }) {
    setVariables(stage, { speed });
    const { places, unit } = this.#puzzle;
    const scale = Math.max(this.#scale, ...state);
    const heights = this.#columns.map(({ place, button, drawing, amountText }) => {
      const amount = state[place.slot];
      button.disabled = !isPlayable;
      button.ariaPressed = isPlayable ? `${place === held}` : null;
      button.classList.toggle("on-target", amount === place.target);
      if (place.slot >= 0) amountText.textContent = String(amount);
      return drawing.fill(amount, last?.move.to === place ? last.amount : 0, scale);
    });

    const step = hint ?? (held ? undefined : last);
    arrow.hidden = !step;
    if (!step) return;
    const [from, to] = [places.indexOf(step.move.from), places.indexOf(step.move.to)];
    const [left, right] = [Math.min(from, to), Math.max(from, to)];
    setVariables(arrow, {
      left,
      right,
      "left-height": heights[left],
      "right-height": heights[right],
    });
    arrow.classList.toggle("leftwards", to < from);
    arrow.classList.toggle("hint", step === hint);
    byId("arrow-label").textContent = step === hint ? "Hint" : `${step.amount}${unit}`;
  }
}

/**
 * @param {Place} place
 * @param {string} unit
 */
function columnOf(place, unit) {
  const { name, target } = place;
  const drawing = drawingOf(place);
  const amountText = make("b", { class: "amount" });
  const size = sizeText(place, unit);
  const button = make(
    "button",
    { type: "button", class: "place", "aria-keyshortcuts": name[0] },
    make("span", { class: "drawing", "aria-hidden": "true" }, drawing.element),
    make("span", { class: "name" }, name),
    make("span", { class: "holds" }, " ", amountText, make("span", {}, size), " "),
    make("span", { class: "target" }, target === null ? "" : `goal ${target}`),
  );
  return { place, button, drawing, amountText };
}
