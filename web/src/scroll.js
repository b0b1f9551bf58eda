// Keeps in view what the user needs next. `scrollIntoView` would also move a page around this one.

import { byId } from "./dom.js";

const MARGIN = 6;
/** Where there is such a field, it stands for the answer and the board. */
const WRONG_FIELD = ".field:has([aria-invalid=true]:enabled)";

/**
 * Scrolls as little as shows all these parts. If they do not fit together, the last ones win.
 * @param {string[]} selectors
 */
function reveal(...selectors) {
  let distance = 0;
  const parts = selectors.flatMap((selector) => document.querySelector(selector) ?? []);
  for (const part of parts.filter((each) => each.checkVisibility())) {
    const { top, bottom } = part.getBoundingClientRect();
    distance = Math.max(Math.min(distance, top - MARGIN), bottom + MARGIN - innerHeight);
    // Of a part that is higher than the window, the top shows.
    distance = Math.min(distance, top);
  }
  scrollBy(0, distance);
}

/** Shows what a link gets wrong, with the first field that it makes wrong. */
export const revealNotice = () => reveal(WRONG_FIELD, "#notice");

/** Shows the stage, its caption and its controls, with as much of the answer as fits. */
export const revealBoard = () => reveal("#answer", "#board-top", "#scene", WRONG_FIELD);

/** Shows the answer, with as much of the board as fits. */
export const revealAnswer = () => reveal("#scene", "#answer", WRONG_FIELD);

/**
 * Puts a message where it can be seen, or takes it away.
 * @type {(id: "notice" | "note", text: string) => void}
 */
export function tell(id, text) {
  byId(id).textContent = text;
  if (text !== "") reveal(`#${id}`);
}
