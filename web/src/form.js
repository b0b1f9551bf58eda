// The fields, and the messages beside them.

/** @import { Entries, Kind } from "./types.js" */
import { byId, find, make, setText } from "./dom.js";
import { threeNumbers } from "./numbers.js";
import { fieldNames } from "./question.js";

const form = find("#fields", HTMLFormElement);
const inputs = [...form.querySelectorAll("input")];
const choice = find("#choice", HTMLSelectElement);
const inUse = () => inputs.filter((input) => !input.disabled);

/**
 * @param {(entries: Entries) => void} onEdit
 * @param {(isByEnter: boolean) => void} onDone Called when the user leaves the form, or presses Enter.
 */
export function listenToForm(onEdit, onDone) {
  const edit = () => {
    const fields = [...inputs, choice].filter((field) => !field.disabled);
    onEdit(Object.fromEntries(fields.map(({ name, value }) => [name, value])));
  };
  form.addEventListener("input", edit);
  form.addEventListener("keydown", ({ key }) => key === "Enter" && onDone(true));
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && form.contains(relatedTarget))) onDone(false);
  });
  // Three numbers pasted into the first field are a whole row, as from a judge or a spreadsheet.
  inputs[0].addEventListener("paste", (event) => {
    const cells = threeNumbers(event.clipboardData?.getData("text") ?? "");
    if (!cells) return;
    event.preventDefault();
    for (const [index, cell] of cells.entries()) inUse()[index].value = cell;
    edit();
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
  choice.disabled = !kind.choice;
  choice.name = kind.choice?.name ?? "";
  byId("choice-label").textContent = kind.choice?.label ?? "";
  const options = Object.entries(kind.choice?.options ?? {});
  choice.replaceChildren(...options.map(([value, words]) => make("option", { value }, words)));
}

/** @type {(kind: Kind, entries: Entries, errors: Entries, isMisfit: boolean) => void} */
export function showEntries(kind, entries, errors, isMisfit) {
  /** @type {Entries} */
  const messages = isMisfit ? { goal: "Does not fit these jugs" } : errors;
  choice.value = entries[choice.name];
  setText(byId("goal-help"), kind.goalField?.help(choice.value) ?? "");
  for (const input of inUse()) {
    const { name } = input;
    if (input.value !== entries[name]) input.value = entries[name];
    input.setAttribute("aria-invalid", `${name in errors}`);
    setText(byId(`${name}-error`), messages[name] ?? "");
  }
}
