// Draws one place to scale.

/** @import { Place } from "./types.js" */
import { copyOf, make, setVariables } from "./dom.js";

/**
 * @typedef {object} Drawing
 * @property {Element} element
 * @property {(amount: number, arrived: number, scale: number) => number} fill
 *   Shows an amount, of which some just arrived, where `scale` takes the stage's full height.
 *   Returns the share of that height which the drawing takes.
 */

const FIXTURE_HEIGHTS = { tap: 0.62, drain: 0.14 };
/** About how much taller than wide the largest pile is. */
const ROWS_PER_COLUMN = 2.2;

/**
 * The sizes of those that are jugs.
 * @type {(places: Place[]) => number[]}
 */
export const capacitiesOf = (places) =>
  places.map(({ capacity }) => capacity).filter(Number.isFinite);

/**
 * What follows the amount below a drawing, such as " of 8 L".
 * @type {(place: Place, unit: string) => string}
 */
export const sizeText = ({ shape, capacity }, unit) =>
  shape === "jug" ? ` of ${capacity}${unit}` : "";

/** @type {(place: Place) => Drawing} */
export function drawingOf(place) {
  if (place.shape === "jug") return jug(place);
  if (place.shape === "pile") return pile(place);
  const height = FIXTURE_HEIGHTS[place.shape];
  const element = make("span", { class: "fixture" }, copyOf(`${place.shape}-drawing`));
  setVariables(element, { height });
  return { element, fill: () => height };
}

/** @type {(place: Place) => Drawing} */
function jug({ capacity, target }) {
  const element = make("span", { class: "jug" }, make("span", { class: "water" }));
  if (target !== null) {
    element.append(make("span", { class: "goal-line" }));
    setVariables(element, { target: target / capacity });
  }
  return {
    element,
    fill(amount, _, scale) {
      setVariables(element, { height: capacity / scale, level: amount / capacity });
      return capacity / scale;
    },
  };
}

/** @type {(place: Place) => Drawing} */
function pile({ target }) {
  const element = copyOf("pile-drawing");
  const [wanted, hollow, resting, moved] = element.children;
  let shownAmount = 0;
  return {
    element,
    fill(amount, arrived, scale) {
      const columns = Math.max(2, Math.ceil(Math.sqrt(scale / ROWS_PER_COLUMN)));
      const rows = Math.max(4, Math.ceil(scale / columns));
      // Each stone is a line of no length with round ends.
      /** @type {(path: Element, first: number, end: number) => void} */
      const draw = (path, first, end) => {
        let dots = "";
        for (let stone = first; stone < end; stone++) {
          dots += `M${stone % columns} ${rows - 1 - Math.floor(stone / columns)}h0`;
        }
        path.setAttribute("d", dots);
      };
      element.setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
      draw(resting, 0, amount - arrived);
      draw(moved, amount - arrived, amount);
      for (const path of [wanted, hollow]) draw(path, amount, target ?? 0);
      // Putting it back starts its animation again.
      if (amount !== shownAmount) element.append(moved);
      shownAmount = amount;
      return Math.ceil(Math.max(amount, target ?? 0) / columns) / rows;
    },
  };
}
