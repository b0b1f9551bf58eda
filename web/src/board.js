// Hands the stage to the player or to the attempt, and sends them clicks, drags and keys.

/** @import { Place, Puzzle } from "./types.js" */
import { Attempt } from "./attempt.js";
import { byId, find } from "./dom.js";
import { listenToMoves } from "./move-list.js";
import { Player } from "./player.js";
import { search } from "./search.js";
import { Stage } from "./stage.js";

const board = byId("board");

/** @type {{puzzle: Puzzle, stage: Stage, player: Player, attempt: Attempt} | null} */
let shown = null;

/** @type {(() => void) | null} */
let pending = null;

const player = () => (board.dataset.mode === "watch" ? shown?.player : undefined);
const attempt = () => (board.dataset.mode === "try" ? shown?.attempt : undefined);

/**
 * Keeps the user's place in both modes while the puzzle stays.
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

/** @param {(isTrying: boolean) => void} onMode */
export function listenToBoard(onMode) {
  byId("mode-watch").addEventListener("click", () => onMode(false));
  byId("mode-try").addEventListener("click", () => onMode(true));
  const slider = find("#position", HTMLInputElement);
  slider.addEventListener("input", () => player()?.goTo(slider.valueAsNumber));
  listenToMoves((position) => player()?.goTo(position));
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  listenToStage();
  document.addEventListener("keydown", onKey);
}

/** @param {Puzzle} puzzle */
function prepare(puzzle) {
  const solution = puzzle.fewest === null ? null : search(puzzle, puzzle.start).steps;
  const stage = new Stage(puzzle, solution ?? []);
  return {
    puzzle,
    stage,
    player: new Player(puzzle, solution ?? [], stage),
    attempt: new Attempt(puzzle, solution, stage),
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
  p: BUTTONS.play,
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
  if (target.matches("[type=text], select")) return;
  const key = event.key.toLowerCase();
  // The slider and the list of amounts use the arrows themselves.
  if (target.matches("input") && key.startsWith("arrow")) return;
  const place = shown.puzzle.places.find(({ name }) => name[0].toLowerCase() === key);
  const pick = place && (() => attempt()?.pick(place));
  const action = attempt() ? (TRY_KEYS[key] ?? pick) : WATCH_KEYS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

function listenToStage() {
  const stage = byId("stage");
  /** @type {Place | undefined} */
  let pressed;
  stage.addEventListener("click", ({ target }) => {
    const place = shown?.stage.placeAt(target);
    if (place) attempt()?.pick(place);
  });
  document.addEventListener("pointerdown", ({ target, button }) => {
    pressed = button === 0 ? shown?.stage.placeAt(target) : undefined;
  });
  stage.addEventListener("pointerup", ({ clientX, clientY }) => {
    // A finger's events keep the target where it came down.
    const released = shown?.stage.placeAt(document.elementFromPoint(clientX, clientY));
    if (pressed && released && pressed !== released) attempt()?.move(pressed, released);
  });
}
