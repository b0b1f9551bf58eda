// The fields, and the messages beside them.

/** @import { Entries, Kind } from "./types.js" */
import { byId, find, setText } from "./dom.js";
import { splitCells } from "./numbers.js";
import { fieldNames } from "./question.js";

const form = find("#fields", HTMLFormElement);
const inputs = [...form.querySelectorAll("input")];
const inUse = () => inputs.filter((input) => !input.disabled);

/**
 * @param {(entries: Entries) => void} onEdit
 * @param {() => void} onDone Called when the user leaves a field, or presses Enter.
 */
export function listenToForm(onEdit, onDone) {
  const edit = () => onEdit(Object.fromEntries(inUse().map(({ name, value }) => [name, value])));
  form.addEventListener("input", edit);
  form.addEventListener("change", onDone);
  // Three numbers pasted into the first field are a whole row, as from a judge or a spreadsheet.
  inputs[0].addEventListener("paste", (event) => {
    const cells = splitCells(event.clipboardData?.getData("text") ?? "");
    if (cells.length !== 3) return;
    event.preventDefault();
    for (const [index, cell] of cells.entries()) inUse()[index].value = cell;
    edit();
    onDone();
  });
}

/** @type {(kind: Kind, max: number) => void} */
export function setUpForm(kind, max) {
  byId("puzzle-title").textContent = kind.title;
  byId("rules").textContent = kind.rules;
  byId("range").textContent = `${kind.goalField ? "Litres" : "Stones"}, from 1 to ${max}`;
  for (const input of inputs) {
    input.disabled = !fieldNames(kind).includes(input.name);
    const label = kind.sizeLabels[input.name];
    if (label) find(`[for=${input.id}]`, HTMLElement).textContent = label;
  }
  byId("goal").inputMode = kind.goalField?.isNumber ? "numeric" : "text";
  byId("goal-help").textContent = kind.goalField?.help ?? "";
}

/** @type {(entries: Entries, errors: Entries) => void} */
export function showEntries(entries, errors) {
  for (const input of inUse()) {
    const { name } = input;
    if (input.value !== entries[name]) input.value = entries[name];
    input.setAttribute("aria-invalid", `${name in errors}`);
    setText(byId(`${name}-error`), errors[name] ?? "");
  }
}
