// Moves by clicking or dragging, with a label that says what the pointer carries.

/** @import { Attempt } from "./attempt.js" */
/** @import { Place } from "./types.js" */
import { byId, setVariables } from "./dom.js";

/** A click may slip this far, in pixels, and be no drag. Browsers allow a tap about 15. */
const SLIP = 20;

const label = byId("load");

/** @type {{from: Place, x: number, y: number} | undefined} */
let drag;

/** Drops what the pointer carries, and makes no move. */
export function endDrag() {
  drag = undefined;
  label.hidden = true;
}

/**
 * @param {(element: unknown) => Place | undefined} placeAt
 * @param {() => Attempt | undefined} attempt
 */
export function listenToPointer(placeAt, attempt) {
  /** Whether the latest press has gone too far to be a click. */
  let hasLeft = false;
  /** A finger's events keep the target where it came down. @param {PointerEvent} event */
  const placeUnder = ({ clientX, clientY }) => placeAt(document.elementFromPoint(clientX, clientY));
  addEventListener("pointerdown", ({ target, button, isPrimary, clientX: x, clientY: y }) => {
    // A second finger ends the drag, and starts none.
    endDrag();
    const from = button === 0 && isPrimary && placeAt(target);
    if (from) drag = { from, x, y };
    hasLeft = false;
  });
  addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    if (!drag) return;
    hasLeft ||= Math.hypot(x - drag.x, y - drag.y) >= SLIP;
    if (!hasLeft) return;
    label.textContent = attempt()?.load(drag.from, placeUnder(event)) ?? "";
    label.hidden = label.textContent === "";
    setVariables(label, { x, y });
  });
  addEventListener("pointerup", (event) => {
    const to = placeUnder(event);
    if (drag && hasLeft && to && to !== drag.from) attempt()?.move(drag.from, to);
    endDrag();
  });
  byId("stage").addEventListener("click", ({ target, detail }) => {
    const place = placeAt(target);
    const isByKey = detail === 0;
    if (place && (isByKey || !hasLeft)) attempt()?.pick(place);
  });
  // Otherwise a quick drag counts as a fling, and the next tap only stops that.
  byId("stage").addEventListener(
    "touchmove",
    (event) => {
      if (attempt() && event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointercancel", endDrag);
  addEventListener("keydown", ({ key }) => key === "Escape" && endDrag());
}
