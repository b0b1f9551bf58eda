// Keeps the address, the fields and all that is shown in step.

/** @import { View } from "./address.js" */
/** @import { Puzzle, Way } from "./types.js" */
import { fromHash, toHash } from "./address.js";
import { listenToAmounts, markAmount, showAnswer } from "./answer.js";
import { listenToBoard, showBoard, showBoardSoon } from "./board.js";
import { byId } from "./dom.js";
import { listenToForm, setUpForm, showEntries } from "./form.js";
import { invent } from "./invent.js";
import { jugs } from "./jugs.js";
import { chosenLevel, setUpMenus, startingEntries, updateMenus } from "./menus.js";
import { ask } from "./question.js";
import { copyLink } from "./share.js";
import { stones } from "./stones.js";
import { tableOf } from "./tables.js";
import { tap } from "./tap.js";

const KINDS = [stones, jugs, tap];
/** @type {View} */
const HOME = { kind: jugs, entries: startingEntries(jugs), amount: "", isTrying: false };

/** @type {View} */
let view;
/** @type {Puzzle | Way[] | null} */
let posed = null;
/** All the keystrokes in one field make one entry in the history. */
let isEditing = false;

/** @type {(next: View, isTyped: boolean) => void} */
function show(next, isTyped) {
  // Drawing takes most of the time, so a typed puzzle's answer gets a frame to itself.
  const draw = isTyped ? showBoardSoon : showBoard;
  const { kind, entries, amount, isTrying } = next;
  const isNewKind = kind !== view?.kind;
  if (isNewKind) {
    setUpForm(kind, tableOf(kind).max);
    setUpMenus(kind);
  }
  if (isNewKind || JSON.stringify(entries) !== JSON.stringify(view.entries)) answer(next);
  if (Array.isArray(posed)) {
    const index = posed.findIndex((way) => String(way.amount) === amount);
    const picked = Math.max(index, 0);
    markAmount(picked);
    draw(posed[picked].puzzle, isTrying);
  } else {
    draw(posed, isTrying);
  }
  updateMenus(next, KINDS);
  byId("note").textContent = "";
  byId("notice").hidden = true;
  view = next;
}

/** @param {View} next */
function answer({ kind, entries }) {
  const asked = ask(kind, tableOf(kind), entries);
  posed = asked.posed;
  showEntries(entries, asked.errors);
  showAnswer(posed);
  const numbers = Object.keys(kind.sizeLabels).map((name) => entries[name]);
  document.title = `${kind.title} ${posed ? numbers.join(", ") : ""} · pourtable`;
}

/** @type {(changes: Partial<View>, method: "pushState" | "replaceState", isTyped?: boolean) => void} */
function change(changes, method, isTyped = false) {
  show({ ...view, ...changes }, isTyped);
  history[method](null, "", toHash(view));
}

function followAddress() {
  isEditing = false;
  const linked = fromHash(location.hash, KINDS, startingEntries);
  const isBroken = !linked && location.hash !== "";
  change(linked ?? HOME, "replaceState");
  byId("notice").hidden = !isBroken;
}

function showNewPuzzle() {
  const { kind } = view;
  const entries = invent(kind, tableOf(kind), chosenLevel(kind), view.entries);
  if (!entries) {
    byId("note").textContent = "This page’s tables are too small for a new puzzle that hard.";
    return;
  }
  // Watching would give the solution away.
  change({ entries, amount: "", isTrying: true }, "pushState");
  revealAnswer();
}

/** On a phone, the menus are below the board. */
function revealAnswer() {
  byId("answer").scrollIntoView({ block: "nearest" });
}

listenToForm(
  (entries) => {
    change({ entries, amount: "" }, isEditing ? "replaceState" : "pushState", true);
    isEditing = true;
  },
  () => {
    isEditing = false;
  },
);
listenToAmounts((amount) => change({ amount }, "pushState"));
listenToBoard((isTrying) => change({ isTrying }, "replaceState"));
byId("examples").addEventListener("click", revealAnswer);
byId("new-puzzle").addEventListener("click", showNewPuzzle);
byId("next-puzzle").addEventListener("click", showNewPuzzle);
byId("copy-link").addEventListener("click", copyLink);
addEventListener("hashchange", followAddress);
followAddress();
document.body.classList.remove("loading");
