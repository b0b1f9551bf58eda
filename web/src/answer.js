// The answer in words, and the list of amounts.

/** @import { Entries, Offer, Puzzle, Way } from "./types.js" */
import { byId, find, keepInView, make, setText } from "./dom.js";
import { LongList } from "./long-list.js";
import { counted, litres } from "./words.js";

const AMOUNTS_PER_FRAME = 36;

const amounts = byId("amounts");
const list = new LongList(amounts, AMOUNTS_PER_FRAME, choiceOf);

/** @param {(amount: string) => void} onPick */
export function listenToAmounts(onPick) {
  amounts.addEventListener("change", () =>
    onPick(find(":checked", HTMLInputElement, amounts).value),
  );
}

/** @param {Puzzle | Way[] | null} posed */
export function showAnswer(posed) {
  const [headline, detail] = wordsFor(posed);
  setText(byId("headline"), headline);
  setText(byId("detail"), detail);
  byId("answer").classList.toggle("missing", posed === null);
  amounts.hidden = !Array.isArray(posed);
  list.show(Array.isArray(posed) ? posed : []);
}

/**
 * Shows those that have a solution.
 * @type {(offers: Offer[], onTake: (entries: Entries) => void) => void}
 */
export function showOffers(offers, onTake) {
  const solvable = offers.filter(({ posed }) => Array.isArray(posed) || posed.fewest !== null);
  const buttons = solvable.map(({ text, entries, posed }) => {
    const words = `${text}: ${wordsFor(posed)[0]}`;
    const button = make("button", { type: "button", class: "primary" }, words);
    button.addEventListener("click", () => onTake(entries));
    return button;
  });
  byId("offers").replaceChildren(...buttons);
}

/** @param {number} index */
export function markAmount(index) {
  list.reach(index);
  const input = find("input", HTMLInputElement, amounts.children[index]);
  if (input.checked) return;
  input.checked = true;
  keepInView(amounts, input);
}

/** @param {Puzzle | Way[] | null} posed */
function wordsFor(posed) {
  if (posed === null) return ["No answer yet", "Check the marked fields."];
  if (Array.isArray(posed)) {
    const detail = "C can hold these while A is empty. Pick one to see how.";
    return [counted(posed.length, "amount"), detail];
  }
  const { fewest, noun } = posed;
  if (fewest === null) return ["No solution", posed.misfit ?? posed.whyUnsolvable()];
  const detail = fewest === 0 ? "The start is already the goal." : "No way to the goal is shorter.";
  return [counted(fewest, noun), detail];
}

/** @param {Way} way */
function choiceOf({ amount, puzzle }) {
  return make(
    "label",
    {},
    make("input", { type: "radio", name: "amount", value: String(amount), autocomplete: "off" }),
    make("b", {}, litres(amount)),
    ` ${counted(Number(puzzle.fewest), puzzle.noun)}`,
  );
}
