// Answers compare_steps.py's questions with the JavaScript reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../js/pourtable.mjs";

const [stones, jugs] = ["stones", "pours"].map((name) => load(readFileSync(`data/${name}.ptb`)));

/** The count, and the steps from any state. `text` is the goal as the program's JSON has it. */
function ask(puzzle, [a, b, c], text, option) {
  if (puzzle === "stones") {
    return [stones.moves(a, b, c), (from) => stones.steps(a, b, c, undefined, { from })];
  }
  if (puzzle === "jugs") {
    const count = jugs.pours(a, b, c, text, { full: option });
    return [count, (from) => jugs.steps(a, b, c, text, { full: option, from })];
  }
  const count = jugs.tap(a, b, c, { in: option });
  assert.equal(jugs.tap(a, b, text), count);
  return [count, (from) => jugs.tapSteps(a, b, c, { in: option, from })];
}

for (const [question, state] of JSON.parse(readFileSync(0, "utf8"))) {
  const [count, stepsFrom] = ask(...question);
  const steps = stepsFrom();
  if (count > 0) assert.deepEqual(stepsFrom(steps[0].state), steps.slice(1));
  console.log(JSON.stringify([count, steps, stepsFrom(state)]));
}
