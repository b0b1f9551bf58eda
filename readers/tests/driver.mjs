// Answers compare.py's commands with the JavaScript reader.

import { readFileSync } from "node:fs";
import { load, TableError } from "../js/pourtable.mjs";

function refusal(error) {
  if (error instanceof TableError) return `error 1: ${error.message}`;
  if (error instanceof RangeError) return `error 2: ${error.message}`;
  throw error;
}

function parseGoal(text) {
  const cells = text.split(",").map((cell) => (cell === "_" ? null : Number(cell)));
  return cells.length === 1 ? cells[0] : cells;
}

function answer(table, question, words) {
  const row = words.slice(-3).map(Number);
  try {
    if (question === "jugs") return table.amounts(...row).join(" ");
    if (question === "pours") return table.pours(...row, parseGoal(words[0]), { full: "c" }) ?? "-";
    return (question === "tap" ? table.tap(...row) : table.moves(...row)) ?? "-";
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
    answers.push(loadError ?? answer(table, command, argument.split(" ")));
  }
}
console.log(answers.join("\n"));
