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
/**
 * The menu that the pointer opened, for as long as it has the focus. No event tells that the pointer has
 * closed a menu and left its choice as it was.
 * @type {EventTarget | null}
 */
let pointedMenu = null;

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
    pointedMenu = pointed instanceof Element ? pointed.closest("select") : null;
  });
  addEventListener("focusin", ({ target }) => {
    if (target !== pointedMenu) pointedMenu = null;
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
  const key = keyOf(event);
  // Such a menu gets no key, even if the board has no use for it.
  const isTaken = target === pointedMenu && !/^(tab|shift|f\d+)$/.test(key);
  const action = takesKey(target, key) ? undefined : actionOf(key);
  if (isTaken || (key === "enter" && target.matches("[type=radio]"))) focusBoard();
  // A held Enter would press its button again and again.
  if (action || isTaken || (key === "enter" && repeat)) event.preventDefault();
  if (!action || (repeat && !STEP_KEYS.includes(key))) return;
  action();
  rescueFocus();
}

/**
 * On a layout with no Latin letters, a key stands for the letter that it has in English.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isForeign = /^(Process|Unidentified|[^\p{ASCII}\p{Script=Latin}]+)$/u.test(key);
  return (isForeign ? (/^Key(.)$/.exec(code)?.[1] ?? key) : key).toLowerCase();
}

/**
 * Whether a key is for the control that has the focus.
 * @type {(control: Element, key: string) => boolean}
 */
function takesKey(control, key) {
  if (PAGE_KEYS.includes(key)) return false;
  if (control.matches("select")) return control !== pointedMenu;
  return control.matches("[type=text], [type=radio]") || (control.matches("button") && key === " ");
}
