// Hands the stage to the player or to the attempt, and sends them clicks, drags and keys.

/** @import { Puzzle } from "./types.js" */
import { Attempt } from "./attempt.js";
import { byId, find, setVariables } from "./dom.js";
import { endDrag, listenToPointer } from "./drag.js";
import { listenToKeys } from "./keys.js";
import { listenToMoves } from "./move-list.js";
import { solveFrom } from "./moves.js";
import { Player } from "./player.js";
import { revealBoard } from "./scroll.js";
import { Stage } from "./stage.js";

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
  endDrag();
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
  listenToKeys(actionOf);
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
  n: () => byId("next-puzzle").click(),
  escape: () => attempt()?.letGo(),
};

/** @param {string} key */
function actionOf(key) {
  if (!shown) return undefined;
  const place = shown.puzzle.places.find(({ name }) => name[0].toLowerCase() === key);
  const pick = place && (() => attempt()?.pick(place));
  const action = attempt() ? (TRY_KEYS[key] ?? pick) : WATCH_KEYS[key];
  if (!action) return undefined;
  return () => {
    action();
    const { top, bottom } = byId("scene").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) revealBoard();
  };
}
