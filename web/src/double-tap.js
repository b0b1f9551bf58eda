// Keeps the second tap of a double one off whatever the first has moved under the finger.

const DOUBLE_TAP_MILLISECONDS = 500;

export function guardAgainstDoubleTaps() {
  /** @type {{control: Element, box: DOMRect, time: number} | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const { target, detail, clientX: x, clientY: y, timeStamp: time } = event;
    const isByKey = detail === 0;
    if (isByKey || !(target instanceof Element)) return;
    const control = target.closest("a, button");
    if (first && first.control !== control && time - first.time < DOUBLE_TAP_MILLISECONDS) {
      const { left, right, top, bottom } = first.box;
      if (left < x && x < right && top < y && y < bottom) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    first = control ? { control, box: control.getBoundingClientRect(), time } : undefined;
  };
  document.addEventListener("click", guard, { capture: true });
}
