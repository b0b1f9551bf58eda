// Keeps in view what the user needs next. `scrollIntoView` would also move a page around this one.

import { byId } from "./dom.js";

const MARGIN = 6;

/**
 * Scrolls as little as shows all these parts. If they do not fit together, the last ones win.
 * @param {string[]} ids
 */
function reveal(...ids) {
  let distance = 0;
  for (const part of ids.map(byId).filter((each) => each.checkVisibility())) {
    const { top, bottom } = part.getBoundingClientRect();
    distance = Math.max(Math.min(distance, top - MARGIN), bottom + MARGIN - innerHeight);
    // Of a part that is higher than the window, the top shows.
    distance = Math.min(distance, top);
  }
  scrollBy(0, distance);
}

/** Shows the stage, its caption and its controls, with as much of the answer as fits. */
export const revealBoard = () => reveal("answer", "board-top", "scene");

/** Shows the answer, with as much of the board as fits. */
export const revealAnswer = () => reveal("scene", "answer");

/**
 * Puts a message where it can be seen, or takes it away.
 * @type {(id: "notice" | "note", text: string) => void}
 */
export function tell(id, text) {
  byId(id).textContent = text;
  if (text !== "") reveal(id);
}
