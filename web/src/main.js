// Keeps the address, the fields and all that is shown in step.

/** @import { View } from "./address.js" */
/** @import { Entries, Puzzle, Way } from "./types.js" */
import { readAddress, writeAddress } from "./address.js";
import { listenToAmounts, markAmount, showAnswer, showOffers } from "./answer.js";
import { listenToBoard, showBoard, showBoardSoon } from "./board.js";
import { byId } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { listenToForm, setUpForm, showEntries } from "./form.js";
import { invent } from "./invent.js";
import { jugs } from "./jugs.js";
import { focusBoard } from "./keys.js";
import { chosenLevel, listenToLinks, setUpMenus, startingEntries, updateMenus } from "./menus.js";
import { areSame, ask, nearbyQuestions } from "./question.js";
import { revealAnswer, revealBoard, revealNotice, tell } from "./scroll.js";
import { copyLink } from "./share.js";
import { stones } from "./stones.js";
import { tableOf } from "./tables.js";
import { tap } from "./tap.js";
import { makeWorksheet, PUZZLES_ON_A_WORKSHEET, setUpWorksheet } from "./worksheet.js";

const ROOMY = "(width >= 48rem) and (height >= 28rem)";
const KINDS = [stones, jugs, tap];
/** @type {View} */
const HOME = { kind: jugs, entries: startingEntries(jugs), amount: "", isTrying: false };

/** @type {View} */
let view;
/** @type {Puzzle | Way[] | null} */
let posed = null;
/** All that is typed in one go, in however many fields, makes one entry in the history. */
let isEditing = false;

/** @param {View} next */
const isNewPuzzle = (next) => next.kind !== view?.kind || !areSame(next.entries, view.entries);

/** @type {(next: View, isTyped?: boolean) => void} */
function show(next, isTyped = false) {
  // Drawing takes most of the time, so a typed puzzle's answer gets a frame to itself.
  const draw = isTyped ? showBoardSoon : showBoard;
  const { kind, amount, isTrying } = next;
  if (kind !== view?.kind) {
    setUpForm(kind, tableOf(kind).max);
    setUpMenus(kind);
  }
  if (isNewPuzzle(next)) answer(next);
  if (Array.isArray(posed)) {
    const picked = Math.max(indexOfAmount(amount), 0);
    markAmount(picked);
    draw(posed[picked].puzzle, isTrying);
  } else {
    draw(posed, isTrying);
  }
  updateMenus(next, KINDS);
  tell("note", "");
  tell("notice", "");
  view = next;
}

/** @param {View} next */
function answer({ kind, entries }) {
  const asked = ask(kind, tableOf(kind), entries);
  posed = asked.posed;
  const puzzle = Array.isArray(posed) ? null : posed;
  const others = puzzle?.fewest === null ? nearbyQuestions(kind, tableOf(kind), entries) : [];
  // If the goal fits with another choice, then that is the cause, and the goal is not.
  const isMisfit =
    Boolean(puzzle?.misfit) && others.every(({ posed }) => Array.isArray(posed) || posed.misfit);
  showEntries(kind, entries, asked.errors, isMisfit);
  showAnswer(posed);
  showOffers(others, open);
  const sizes = Object.keys(kind.sizeLabels).map((name) => entries[name]);
  const numbers = `${sizes.join(", ")}${entries.goal ? ` → ${entries.goal}` : ""}`;
  document.title = `${kind.title} ${posed ? numbers : ""} · pourtable`;
}

/** @param {string} amount */
function indexOfAmount(amount) {
  if (!Array.isArray(posed) || amount.trim() === "") return -1;
  return posed.findIndex((way) => way.amount === Number(amount));
}

/** @type {(changes: Partial<View>, isTyped?: boolean) => void} */
function change(changes, isTyped = false) {
  const next = { ...view, ...changes };
  // The address goes first, or the entry that is left would get the new title.
  const isNewEntry = isNewPuzzle(next) && !(isTyped && isEditing);
  writeAddress(next, isNewEntry ? "pushState" : "replaceState");
  isEditing = isTyped && (isEditing || isNewEntry);
  show(next, isTyped);
}

/** @param {Entries} entries */
function open(entries) {
  change({ entries, amount: "" });
  revealAnswer();
}

function followAddress() {
  isEditing = false;
  const { view: linked = HOME, faults } = readAddress(KINDS, startingEntries);
  show(linked);
  if (posed && linked.amount !== "" && indexOfAmount(linked.amount) < 0) {
    const cause = Array.isArray(posed)
      ? "it is not one of the amounts below"
      : "it needs a, b and c, and no goal";
    faults.push(`The link’s “amount=${linked.amount}” was left out: ${cause}.`);
    show({ ...linked, amount: "" });
  }
  tell("notice", faults.join(" "));
  // Whoever wrote the link needs it as it is, to correct it.
  if (faults.length > 0) return revealNotice();
  // With no solution, the reason matters most. With no link, a small screen starts at the top.
  const isUnsolvable = !Array.isArray(posed) && posed?.fewest === null;
  if (isUnsolvable && !view.isTrying) revealAnswer();
  else if (location.hash || matchMedia(ROOMY).matches) revealBoard();
  writeAddress(view, "replaceState");
}

/** @param {number} count */
function newPuzzles(count) {
  const found = invent(view.kind, chosenLevel(view.kind), view.entries, count);
  if (!found) tell("note", "This page’s tables are too small for new puzzles that hard.");
  return found;
}

function showNewPuzzle() {
  const [found] = newPuzzles(1) ?? [];
  if (!found) return;
  // Watching would give the solution away.
  change({ entries: found.entries, amount: "", isTrying: true });
  revealBoard();
}

function showWorksheet() {
  const found = newPuzzles(PUZZLES_ON_A_WORKSHEET);
  if (found) makeWorksheet(view.kind, chosenLevel(view.kind), found);
}

listenToForm(
  (entries) => change({ entries, amount: "" }, true),
  (isByEnter) => {
    isEditing = false;
    if (!isByEnter) return;
    focusBoard();
    revealAnswer();
  },
);
listenToAmounts((amount) => change({ amount }));
listenToBoard((isTrying) => change({ isTrying }));
listenToLinks((linked) => {
  if (linked.kind === view.kind) open(linked.entries);
  else change(linked);
});
guardAgainstDoubleTaps();
setUpWorksheet(KINDS);
byId("new-puzzle").addEventListener("click", showNewPuzzle);
byId("next-puzzle").addEventListener("click", showNewPuzzle);
byId("print-worksheet").addEventListener("click", showWorksheet);
for (const [id, isTrying] of Object.entries({ "copy-try": true, "copy-watch": false })) {
  byId(id).addEventListener("click", () => {
    if (posed) copyLink({ ...view, isTrying });
    else tell("note", "No link was copied. Correct the marked fields first.");
  });
}
// Unlike `hashchange`, this also comes if the address has changed before its `#`.
addEventListener("popstate", followAddress);
// The browser would scroll away from what `followAddress` has put in view.
history.scrollRestoration = "manual";
document.body.classList.remove("loading");
followAddress();
