// Hands the stage to the player or to the attempt, and sends them clicks, drags and keys.

/** @import { Puzzle } from "./types.js" */
import { Attempt } from "./attempt.js";
import { byId, find, setVariables } from "./dom.js";
import { listenToPointer } from "./drag.js";
import { listenToMoves } from "./move-list.js";
import { solveFrom } from "./moves.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

const MARGIN = 6;

const board = byId("board");

/** @type {{puzzle: Puzzle, stage: Stage, player: Player, attempt: Attempt} | null} */
let shown = null;

/** @type {(() => void) | null} */
let pending = null;

const player = () => (board.dataset.mode === "watch" ? shown?.player : undefined);
const attempt = () => (board.dataset.mode === "try" ? shown?.attempt : undefined);

/**
 * Keeps the user's place in the solution while the puzzle stays.
 * @type {(puzzle: Puzzle | null, isTrying: boolean) => void}
 */
export function showBoard(puzzle, isTrying) {
  pending = null;
  board.ariaBusy = "false";
  shown?.player.pause();
  if (puzzle !== shown?.puzzle) shown = puzzle && prepare(puzzle);
  board.hidden = !puzzle;
  board.dataset.mode = isTrying ? "try" : "watch";
  byId("mode-watch").ariaPressed = `${!isTrying}`;
  byId("mode-try").ariaPressed = `${isTrying}`;
  byId("goal-text").textContent = puzzle?.goalText ?? "";
  byId("place-keys").textContent = puzzle?.places.map(({ name }) => name[0]).join(" ") ?? "";
  (attempt() ?? player())?.open();
}

/**
 * Draws after the next frame, unless something newer has come by then.
 * @type {(puzzle: Puzzle | null, isTrying: boolean) => void}
 */
export function showBoardSoon(puzzle, isTrying) {
  const draw = () => showBoard(puzzle, isTrying);
  if (!puzzle || !shown) return draw();
  pending = draw;
  board.ariaBusy = "true";
  requestAnimationFrame(() => setTimeout(() => pending === draw && draw()));
}

/**
 * Scrolls to the stage, its caption and its controls, with as much of the answer as fits.
 * `scrollIntoView` would also move a page that has this one in a frame.
 */
export function revealBoard() {
  if (board.hidden) return;
  const [result, scene] = ["result", "scene"].map((id) => byId(id).getBoundingClientRect());
  scrollBy(0, Math.max(scene.bottom + MARGIN - innerHeight, Math.min(result.top, 0)));
}

/** Gives the keys to the board. */
export const focusBoard = () => board.focus({ preventScroll: true });

/** Does so if the control that had the focus has gone. */
function rescueFocus() {
  const focused = document.activeElement;
  if (focused === document.body || !focused?.checkVisibility()) focusBoard();
}

/** @param {(isTrying: boolean) => void} onMode */
export function listenToBoard(onMode) {
  for (const [id, isTrying] of Object.entries({ "mode-watch": false, "mode-try": true })) {
    byId(id).addEventListener("click", () => {
      onMode(isTrying);
      revealBoard();
    });
  }
  const slider = find("#position", HTMLInputElement);
  slider.addEventListener("input", () => player()?.goTo(slider.valueAsNumber));
  listenToMoves((position) => player()?.goTo(position));
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  listenToPointer((element) => shown?.stage.placeAt(element), attempt);
  document.addEventListener("keydown", onKey);
  // A button keeps the focus, and so Space, only for someone who pressed it with the keyboard.
  addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element && target.closest("a, button, #stage"))) return;
    if (detail > 0) focusBoard();
    else rescueFocus();
  });
  byId("speed").addEventListener("change", () => player()?.followSpeed());
  // The answer's card may stick to the window only as far as leaves its controls in reach.
  const result = byId("result");
  new ResizeObserver(() => setVariables(result, { "card-height": result.offsetHeight })).observe(
    result,
  );
}

/** @param {Puzzle} puzzle */
function prepare(puzzle) {
  const solution = solveFrom(puzzle, puzzle.start) ?? [];
  const stage = new Stage(puzzle, solution);
  return {
    puzzle,
    stage,
    player: new Player(puzzle, solution, stage),
    attempt: new Attempt(puzzle, stage),
  };
}

const BUTTONS = {
  back: () => player()?.stepBy(-1),
  play: () => player()?.playOrPause(),
  forward: () => player()?.stepBy(1),
  undo: () => attempt()?.undo(),
  restart: () => attempt()?.restart(),
  hint: () => attempt()?.hint(),
};

/** @type {Record<string, (() => void) | undefined>} */
const WATCH_KEYS = {
  arrowleft: BUTTONS.back,
  arrowright: BUTTONS.forward,
  pageup: BUTTONS.back,
  pagedown: BUTTONS.forward,
  p: BUTTONS.play,
  " ": BUTTONS.play,
};

/** @type {Record<string, (() => void) | undefined>} */
const TRY_KEYS = {
  u: BUTTONS.undo,
  r: BUTTONS.restart,
  h: BUTTONS.hint,
  escape: () => attempt()?.letGo(),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, ctrlKey, metaKey, altKey } = event;
  if (!shown || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  const key = event.key.toLowerCase();
  if (key === "enter" && target.matches("[type=radio]")) focusBoard();
  if (takesKey(target, key)) return;
  const place = shown.puzzle.places.find(({ name }) => name[0].toLowerCase() === key);
  const pick = place && (() => attempt()?.pick(place));
  const action = attempt() ? (TRY_KEYS[key] ?? pick) : WATCH_KEYS[key];
  if (!action) return;
  event.preventDefault();
  action();
  rescueFocus();
  const { top, bottom } = byId("scene").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) revealBoard();
}

/**
 * Whether a key is for the control that has the focus. All others are for the board.
 * @type {(control: Element, key: string) => boolean}
 */
function takesKey(control, key) {
  // A presenter's clicker sends PageUp and PageDown, and they type nothing.
  if (control.matches("[type=text]")) return !key.startsWith("page");
  return control.matches("select, [type=radio]") || (control.matches("button") && key === " ");
}
