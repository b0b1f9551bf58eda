// Decides who gets each key: the control that has the focus, or the board.

import { byId } from "./dom.js";

/** A presenter's clicker sends these, and they type nothing. */
const PAGE_KEYS = ["pageup", "pagedown"];
/** Only these act again and again while they are held. */
const STEP_KEYS = ["arrowleft", "arrowright", ...PAGE_KEYS];

/**
 * What the pointer last pressed. Null if a key has been pressed since.
 * @type {EventTarget | null}
 */
let pointed = null;

/** Gives the keys to the board. */
export const focusBoard = () => byId("board").focus({ preventScroll: true });

/** Does so if the control that had the focus has gone. */
function rescueFocus() {
  const focused = document.activeElement;
  if (focused === document.body || !focused?.checkVisibility()) focusBoard();
}

/** @param {(key: string) => (() => void) | undefined} actionOf What the board does for a key. */
export function listenToKeys(actionOf) {
  addEventListener("pointerdown", ({ target }) => {
    pointed = (target instanceof Element && target.closest("label")?.control) || target;
  });
  // A control keeps the keys only for someone who used it with the keyboard.
  const controls = { click: "a, button, [type=radio], #stage", change: "select" };
  for (const [type, selector] of Object.entries(controls)) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Element && target.closest(selector))) return;
      if (pointed) focusBoard();
      else rescueFocus();
    });
  }
  addEventListener("keydown", (event) => {
    onKey(event, actionOf);
    pointed = null;
  });
}

/** @type {(event: KeyboardEvent, actionOf: Parameters<typeof listenToKeys>[0]) => void} */
function onKey(event, actionOf) {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  const key = event.key.toLowerCase();
  const action = takesKey(target, key) ? undefined : actionOf(key);
  if (key === "enter" && target.matches("[type=radio]")) focusBoard();
  // A held Enter would press its button again and again.
  if (action || (key === "enter" && repeat)) event.preventDefault();
  if (!action || (repeat && !STEP_KEYS.includes(key))) return;
  action();
  if (target === pointed && target.matches("select")) focusBoard();
  else rescueFocus();
}

/**
 * Whether a key is for the control that has the focus.
 * @type {(control: Element, key: string) => boolean}
 */
function takesKey(control, key) {
  if (PAGE_KEYS.includes(key)) return false;
  // No event tells that the pointer has closed a menu and left its choice as it was.
  if (control.matches("select")) return control !== pointed;
  return control.matches("[type=text], [type=radio]") || (control.matches("button") && key === " ");
}
