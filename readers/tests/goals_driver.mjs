// Answers compare_goals.py's questions with the JavaScript reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../js/pourtable.mjs";

const [path, method, sizes, options, goals] = JSON.parse(readFileSync(0, "utf8"));
const table = load(readFileSync(path));

function answer(goal) {
  try {
    return table[method](...sizes, goal, options);
  } catch (error) {
    assert.match(String(error), /^TypeError: .* is not a goal/s);
    return "refused";
  }
}

console.log(JSON.stringify(goals.map(answer)));
