// Answers compare.py's commands with the JavaScript reader.

import { readFileSync } from "node:fs";
import { load, TableError } from "../js/pourtable.mjs";

function refusal(error) {
  if (error instanceof TableError) return `error 1: ${error.message}`;
  if (error instanceof RangeError) return `error 2: ${error.message}`;
  throw error;
}

function answer(table, puzzle, row) {
  try {
    return puzzle === "jugs" ? table.amounts(...row).join(" ") : (table.moves(...row) ?? "-");
  } catch (error) {
    return refusal(error);
  }
}

const answers = [];
let table;
let loadError;
for (const [, command, argument] of readFileSync(0, "utf8").matchAll(/^(\w+) (.*)$/gm)) {
  if (command === "load") {
    try {
      table = load(readFileSync(argument));
      loadError = null;
    } catch (error) {
      loadError = refusal(error);
    }
  } else {
    answers.push(loadError ?? answer(table, command, argument.split(" ").map(Number)));
  }
}
console.log(answers.join("\n"));
