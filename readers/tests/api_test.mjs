// Tests what only the JavaScript reader has.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as entry from "../js/index.mjs";
import * as lone from "../js/pourtable.mjs";

const { load } = lone;
const bytes = readFileSync("data/stones.ptb");
const stones = load(bytes);
const jugs = load(readFileSync("data/pours.ptb"));

test("a table gives its puzzle and max", () => {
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

test("an error does not print a whole column", () => {
  const column = Array(1000).fill(1);
  assert.throws(() => stones.moves(column, 2, 3), /^TypeError: an array of 1000 is not an/);
  assert.throws(() => stones.moves(Int32Array.from(column), 2, 3), /^TypeError: an object is not/);
  assert.throws(() => jugs.tap(3, 5, column), /^TypeError: an array of 1000 is not a goal/);
});

test("a goal is an amount, or three amounts and nulls", () => {
  for (const goal of [
    undefined,
    null,
    "4,4",
    "1,000,000",
    "[4]",
    "",
    1.5,
    [],
    [2, null],
    [2, undefined, 1],
    [0, 0, 0, 0],
  ]) {
    assert.throws(() => jugs.pours(3, 5, 8, goal), /^TypeError: .*\[2, null, null\]$/);
  }
  assert.throws(() => jugs.tap(3, 5, [2, null, null]), TypeError);
});

test("a surplus argument is refused", () => {
  assert.throws(() => jugs.pours(3, 5, 8, 0, 4, 4), TypeError);
  assert.throws(() => jugs.tap(3, 5, 8, 4), TypeError);
  assert.throws(() => jugs.tap(3, 5, 4, { place: "total" }), TypeError);
  assert.throws(() => jugs.amounts(8, 9, 10, 2), /^TypeError: too many .*amounts\(a, b, c\)$/);
  assert.throws(() => stones.moves(1, 2, 3, 4), TypeError);
});

test("an option has one of its flag's values, and goes with the goal", () => {
  assert.equal(jugs.pours(8, 5, 3, "[4, 4, 0]", { full: "A" }), 7);
  for (const ask of [
    () => jugs.pours(3, 5, 8, 4, { full: "d" }),
    () => jugs.pours(3, 5, 8, 4, { in: "a" }),
    () => jugs.pours(3, 5, 8, 4, "a"),
    () => jugs.tap(3, 5, "4,_", { in: "b" }),
    () => jugs.tapSteps(3, 5, "total 4", { in: "a" }),
    () => jugs.steps(3, 5, 8),
    () => jugs.steps(3, 5, 8, 4, { from: [0, 8] }),
    () => stones.steps(1, 2, 3, 2),
    () => stones.steps(1, 2, 3, undefined, { full: "a" }),
  ]) {
    assert.throws(ask, TypeError);
  }
  assert.throws(() => jugs.steps(3, 5, 8, 4, { from: [4, 4, 0] }), RangeError);
  assert.throws(() => stones.steps(1, 2, 3, undefined, { from: [1, 2, 6] }), RangeError);
});

test("the book puzzle needs the option full", () => {
  for (const [a, b, full] of [
    [8, 5, "a"],
    [5, 8, "b"],
  ]) {
    const refusal = new RegExp(`^RangeError: say which jug .*full: "${full}".*full: "c"`);
    for (const ask of [jugs.pours, jugs.steps]) {
      assert.throws(() => ask(a, b, 3, 4), refusal);
      assert.throws(() => ask(a, b, 3, [4, 4, 0], {}), refusal);
      assert.equal(ask(a, b, 3, 4, { full: "c" }), null);
    }
    assert.equal(jugs.pours(a, b, 3, 4, { full }), 6);
  }
  assert.throws(() => jugs.steps(8, 5, 3, 4, { from: [3, 5, 0] }), /^RangeError: say which jug/);
});

test("a table keeps its answers when its bytes are used for something else", () => {
  const buffer = new Uint8Array(bytes);
  const table = load(buffer);
  buffer.fill(1);
  assert.equal(table.moves(10, 15, 35), 2);
});

test("version 1 has no pours, and says which file has", () => {
  const old = load(readFileSync("tests/v1/jugs.ptb"));
  assert.throws(() => old.pours(3, 5, 8, 4), /^TableError: .*pours\.ptb/);
  assert.throws(() => old.tap(3, 5, 4), /^TableError: .*pours\.ptb/);
});

test("a lone copy finds a table beside it, even after it has failed to", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "pourtable-"));
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync("readers/js/pourtable.mjs", join(folder, "pourtable.mjs"));
  const copy = await import(pathToFileURL(join(folder, "pourtable.mjs")));
  await assert.rejects(copy.jugs(), /pours\.ptb/);
  copyFileSync("data/pours.ptb", join(folder, "pours.ptb"));
  assert.equal((await copy.jugs()).tap(3, 5, 4), 6);
  assert.equal(await copy.jugs(), await copy.jugs());
});

test("the package's entry has the lone file's exports, and decodes a table once", async () => {
  assert.deepEqual(Object.keys(entry), Object.keys(lone));
  const [first, second] = await Promise.all([entry.jugs(), entry.jugs()]);
  assert.equal(first, second);
  assert.throws(() => first.moves(1, 2, 3), entry.TableError);
});
