import assert from "node:assert/strict";
import { test } from "node:test";
import { readGoal, readSize, threeNumbers } from "../src/numbers.js";

test("a size is read as people type it", () => {
  for (const text of ["80", " 80\u00a0", "+80", "080", "80.", "80.0", "80,0", "8e1", "８０"]) {
    assert.equal(readSize(text, 200), 80, text);
  }
  assert.equal(readSize("1,000", 1000), 1000);
});

test("invisible characters in a number are dropped", () => {
  for (const mark of "\u00ad\u200b\u200e\u202a\u202c\u2060\u2069\ufe0f\ufeff") {
    assert.equal(readSize(`${mark}8${mark}0${mark}`, 200), 80);
    assert.deepEqual(readGoal(`${mark}2,${mark}_,0${mark}`), [2, null, 0]);
    assert.deepEqual(threeNumbers(`${mark}3\t5${mark}\t8`), ["3", "5", "8"]);
  }
});

test("a bad size is refused with its cause", () => {
  const refusals = {
    "Enter a number": ["", "  "],
    "Not a number": ["x", "8 9", "0x10", ".", "-", "1e", "Infinity", "1.2.3", "2³", "①", "½"],
    "Use a whole number": ["2.5", "2,5", ".5", "1e-1", "8.00000000000000000001"],
    "Use 1 to 200": ["0", "-3", "\u22123", "201", "1,000", "1 000", "1e999"],
  };
  for (const [message, texts] of Object.entries(refusals)) {
    for (const text of texts) assert.throws(() => readSize(text, 200), { message }, text);
  }
  assert.throws(() => readSize("1.000", 1000), { message: "Write 1 or 1000" });
});

test("a goal is an amount, a state or nothing", () => {
  assert.equal(readGoal(" "), null);
  assert.equal(readGoal("4.0"), 4);
  assert.equal(readGoal("-0"), 0);
  assert.deepEqual(["1,000,000", "1 000", "1,050"].map(readGoal), [1e6, 1000, 1050]);
  assert.deepEqual(readGoal("100,100,100"), [100, 100, 100]);
  for (const text of ["2,_,0", "2, _, 0", "2 _ 0", "(2; ?; 0)", "[ 2,*,0 ]"]) {
    assert.deepEqual(readGoal(text), [2, null, 0], text);
  }
});

test("a bad goal is refused with its cause", () => {
  for (const text of ["1,2", "1,2,", "1,,2", "1,2,3,4", "4\t\t", "\t\t4", "\t4\t"]) {
    assert.throws(() => readGoal(text), /one amount, or one for each/, text);
  }
  assert.throws(() => readGoal("1,-2,3"), /0 or more/);
  assert.throws(() => readGoal("1e99"), /smaller/);
  for (const text of ["6 ml", "_", "6/6/0", "6-6-0", "6.6.0", "6:6:0", "50,100", "1,x,3"]) {
    assert.throws(() => readGoal(text), /as in 0,4,4$/, text);
  }
});
