// Answers compare_full.py's questions with the JavaScript reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../js/pourtable.mjs";

const jugs = load(readFileSync("data/pours.ptb"));

/** The number of pours, or the words of the refusal. */
function answer(ask, question) {
  try {
    const found = ask(...question);
    return found?.length ?? found;
  } catch (error) {
    assert.ok(error instanceof RangeError, error);
    return error.message;
  }
}

const questions = JSON.parse(readFileSync(0, "utf8"));
const both = (question) => [jugs.pours, jugs.steps].map((ask) => answer(ask, question));
console.log(JSON.stringify(questions.map(both)));
