// Tests what only the JavaScript reader has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "../js/pourtable.mjs";

const bytes = readFileSync("data/stones.ptb");
const stones = load(bytes);

test("a table gives its puzzle and max", () => {
  const jugs = load(readFileSync("data/jugs.ptb"));
  assert.deepEqual(
    [stones.puzzle, stones.max, jugs.puzzle, jugs.max],
    ["stones", 500, "jugs", 200],
  );
});

test("unsolvable piles give null", () => {
  assert.equal(stones.moves(1, 1, 2), null);
});

test("load takes an ArrayBuffer, a view at an offset, and a buffer of another realm", () => {
  const padded = new Uint8Array(bytes.length + 8);
  padded.set(bytes, 3);
  const foreign = runInNewContext(`new ArrayBuffer(${bytes.length})`);
  new Uint8Array(foreign).set(bytes);
  for (const source of [new Uint8Array(bytes).buffer, padded.subarray(3, -5), foreign]) {
    assert.equal(load(source).moves(10, 15, 35), 2);
  }
});

test("load refuses what is not bytes", () => {
  for (const source of ["data/stones.ptb", 100, null, undefined, Promise.resolve(bytes)]) {
    assert.throws(() => load(source), /^TypeError: .*Uint8Array/);
  }
});

test("the other puzzle's question is refused", () => {
  assert.throws(() => stones.amounts(1, 2, 3), /^TableError: a stones table, not a jugs table/);
});

test("a range error names the value and the range", () => {
  assert.throws(() => stones.moves(1, 0, 1), /^RangeError: 0 .* 1 to 500$/);
  assert.throws(() => stones.moves(1, 1, 501), /^RangeError: 501 .* 1 to 500.*build stones/);
});

test("inputs are integers", () => {
  for (const value of [1.5, NaN, Infinity, "2", 2n, null, undefined, true]) {
    assert.throws(() => stones.moves(1, value, 3), new RegExp(`^TypeError: ${value} .* 1 to 500$`));
  }
});
