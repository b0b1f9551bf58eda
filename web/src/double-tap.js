// Makes a double tap or click count once, except on the controls that are pressed in quick runs.

import { focusBoard } from "./keys.js";

const DOUBLE_TAP_MILLISECONDS = 500;

export function guardAgainstDoubleTaps() {
  /** @type {{control: Element, box: DOMRect, time: number} | undefined} */
  let first;
  /** @type {(event: MouseEvent, control: Element | null) => boolean} */
  const isSecond = ({ detail, clientX: x, clientY: y, timeStamp }, control) => {
    if (!first) return false;
    if (first.control === control) return detail > 1 && !control.closest("[data-repeats]");
    // The first tap may have moved something else under the finger.
    const { left, right, top, bottom } = first.box;
    const isSoon = timeStamp - first.time < DOUBLE_TAP_MILLISECONDS;
    return isSoon && left < x && x < right && top < y && y < bottom;
  };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const { target, detail, timeStamp: time } = event;
    const isByKey = detail === 0;
    if (isByKey || !(target instanceof Element)) return;
    const control = target.closest("a, button");
    if (isSecond(event, control)) {
      event.preventDefault();
      event.stopPropagation();
      // Its press has already taken the focus.
      focusBoard();
    } else {
      first = control ? { control, box: control.getBoundingClientRect(), time } : undefined;
    }
  };
  addEventListener("click", guard, { capture: true });
}
