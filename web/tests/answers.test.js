// The page's answers and solutions, beside the program's.

import assert from "node:assert/strict";
import {
  button,
  clickLink,
  entriesOf,
  listsFilled,
  pageTest,
  seeded,
  stepsOf,
  textOf,
  visit,
} from "./browser.js";
import { run } from "./programs.js";

/** `choice` is the name and the value of a flag, which a link has too. */
function askProgram(kind, [a, b, c, goal], choice = []) {
  const flags = [
    ...(goal ? ["--goal", goal] : []),
    ...(choice[0] ? [`--${choice.join("=")}`] : kind === "jugs" ? ["--full=c"] : []),
  ];
  return JSON.parse(run("pourtable", kind, a, b, c, ...flags, "--json", "--steps"));
}

function hashOf(kind, entries, choice) {
  const names = kind === "tap" ? ["a", "b", "goal"] : ["a", "b", "c", "goal"];
  const parts = entries.map((text, index) => [names[index], text]);
  return `#${kind}?${new URLSearchParams(choice ? [...parts, choice] : parts)}`;
}

/** Returns whether the puzzle has a solution. */
async function compareShown(page, kind, entries, choice) {
  const { moves, steps } = askProgram(kind, entries, choice);
  const headline = moves === null ? /^No solution$/ : new RegExp(`^${moves} (move|pour)s?$`);
  assert.match(await textOf(page, "#headline"), headline, page.url());
  assert.deepEqual(await stepsOf(page), steps ?? [], page.url());
  return moves !== null;
}

/** The rows take the choices in turn. */
async function compareAll(page, kind, rows, choices = [undefined]) {
  const outcomes = new Set();
  const distinct = new Map(rows.map((row) => [String(row), row]));
  for (const [index, entries] of [...distinct.values()].entries()) {
    const choice = choices[index % choices.length];
    await visit(page, hashOf(kind, entries, choice));
    outcomes.add(await compareShown(page, kind, entries, choice));
  }
  assert.equal(outcomes.size, 2, "some puzzles must have a solution, and some none");
}

/** Small and large bounds in turn. */
const draw = (count, bounds, one) =>
  Array.from({ length: count }, (_, index) => one(bounds[index % bounds.length], index));

pageTest("stones have the program's answers and solutions", "", async (page) => {
  const random = seeded(1);
  const anyPiles = draw(15, [9, 500], (max) => [random(max), random(max), random(max)]);
  // Few random piles have a solution, but any with one of these sums do.
  const solvable = draw(35, [12, 48, 96, 192, 384, 768], (sum) => {
    const [a, b] = [1, 2].map(() => Math.floor(sum / 2) - random(Math.min(sum / 2 - 1, 250)));
    return [a, b, sum - a - b];
  });
  const edges = [1, 500].flatMap((size) => [1, 382, 500].map((c) => [size, size, c]));
  await compareAll(page, "stones", [...anyPiles, ...solvable, ...edges]);
});

pageTest("jugs have the program's answers and solutions", "#tap", async (page) => {
  const random = seeded(2);
  const rows = draw(60, [9, 30, 200], (max, index) => {
    const [a, b, c] = [random(max), random(max), random(max)];
    const amount = random(c + 1) - 1;
    const goals = [amount, `${amount},_,_`, `_,${amount},_`, `0,${amount},${c - amount}`];
    return [a, b, c, String(goals[index % goals.length])];
  });
  await compareAll(page, "jugs", [...rows, [99, 101, 200, "100"], [1, 1, 1, "_,_,_"]]);
  const choices = [..."aaabb"].map((jug) => ["full", jug]);
  const fullFirst = rows.slice(0, 30).map(([a, b, c, goal]) => [c, Math.max(a, b), b, goal]);
  await compareAll(page, "jugs", [[8, 5, 3, "4,4,0"], ...fullFirst], choices);
});

pageTest("the tap has the program's answers and solutions", "", async (page) => {
  const random = seeded(3);
  const rows = draw(50, [9, 30, 200], (max) => [random(max), random(max), random(max) - 1]);
  await compareAll(page, "tap", [...rows, [199, 200, 100], [7, 7, 7], [3, 5, 2 ** 32 - 1]]);
  const choices = ["total", "total", "a", "b"].map((where) => ["in", where]);
  await compareAll(page, "tap", [[3, 5, 8], [3, 5, 9], ...rows.slice(0, 30)], choices);
});

pageTest("jugs with no goal list each amount, its count and its solution", "", async (page) => {
  const random = seeded(4);
  for (const sizes of draw(12, [12, 200], (max) => [random(max), random(max), random(max)])) {
    await visit(page, hashOf("jugs", sizes));
    const { ways } = askProgram("jugs", sizes);
    await listsFilled(page);
    const choices = await page.locator("#amounts label").allTextContents();
    assert.deepEqual(
      choices.map((text) => text.match(/\d+/g).map(Number)),
      ways.map(({ amount, moves }) => [amount, moves]),
    );
    const picked = random(ways.length) - 1;
    await page.getByRole("radio").nth(picked).check();
    assert.deepEqual(await stepsOf(page), ways[picked].steps, page.url());
  }
});

pageTest("every example is what its title says", "", async (page) => {
  const examples = {
    Stones: {
      "A warm-up": "2 moves: three piles of 20",
      "The matchstick heaps": "3 moves: three piles of 8",
      "Looks possible": "No solution: three piles of 3",
      "The long way round": "14 moves: three piles of 128",
    },
    Jugs: {
      "Share 8 litres": "7 pours: 0 L in A, 4 L in B and 4 L in C",
      "Share the oil": "9 pours: 0 L in A, 5 L in B and 5 L in C",
      "Halve the wine": "7 pours: 0 L in A, 6 L in B and 6 L in C",
      "List the amounts": "5 amounts: 0 L in A and 1 L in C",
    },
    Tap: {
      "The fountain": "6 moves: 4 L in any jug",
      "Six from the river": "8 moves: 6 L in any jug",
      "Odd from even": "No solution: 5 L in any jug",
      "A marathon": "396 moves: 100 L in any jug",
    },
  };
  for (const [kind, answers] of Object.entries(examples)) {
    await clickLink(page, kind);
    assert.deepEqual(await page.locator("#examples b").allTextContents(), Object.keys(answers));
    for (const [title, answer] of Object.entries(answers)) {
      await page.getByRole("link", { name: title }).press("Enter");
      assert.equal(
        `${await textOf(page, "#headline")}: ${await textOf(page, "#goal-text")}`,
        answer,
      );
    }
  }
});

pageTest("every example is a puzzle with the program's answer", "", async (page) => {
  for (const kind of ["Stones", "Jugs", "Tap"]) {
    await clickLink(page, kind);
    const titles = await page.locator("#examples b").allTextContents();
    assert.ok(titles.length >= 3);
    for (const title of titles) {
      await page.getByRole("link", { name: title }).press("Enter");
      const entries = await entriesOf(page);
      if (entries.at(-1) === "") assert.match(await textOf(page, "#headline"), /amounts$/);
      else await compareShown(page, kind.toLowerCase(), entries);
    }
  }
});

pageTest("a new puzzle is another one, as hard as was chosen", "", async (page) => {
  for (const kind of ["Stones", "Jugs", "Tap"]) {
    await clickLink(page, kind);
    for (const label of await page.locator("#level option").allTextContents()) {
      const before = await entriesOf(page);
      await page.getByLabel("Difficulty").selectOption({ label });
      await page.getByRole("button", { name: "New puzzle" }).click();
      const entries = await entriesOf(page);
      const [least, most] = label.match(/\d+/g).map(Number);
      const { moves } = askProgram(kind.toLowerCase(), entries);
      assert.ok(moves >= least && moves <= most, `${page.url()} is not ${label}`);
      assert.notDeepEqual(entries, before);
      assert.deepEqual(await stepsOf(page), [], "the solution must not be given away");
    }
  }
});

pageTest("hard stones take every length of their range", "#stones", async (page) => {
  await page.getByLabel("Difficulty").selectOption({ index: 2 });
  const headlines = await page.evaluate(() => {
    // Only 15 of them take 10 moves, and none may come twice.
    return Array.from({ length: 48 }, () => {
      document.querySelector("#new-puzzle").click();
      return document.querySelector("#headline").textContent;
    });
  });
  for (const moves of [7, 8, 9, 10]) {
    const count = headlines.filter((text) => text === `${moves} moves`).length;
    assert.ok(count >= 7, `${count} of 48 take ${moves} moves`);
  }
});

pageTest("the book's puzzle is one click from its solution", "", async (page) => {
  const typed = { "Jug A": "8", "Jug B": "5", "Jug C": "3", Goal: "4,4,0" };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  assert.equal(await textOf(page, "#offers :first-child"), "Start with A full: 7 pours");
  await button(page, "Start with A full: 7 pours").click();
  assert.equal(await textOf(page, "#headline"), "7 pours");
  assert.ok(page.url().endsWith("#jugs?a=8&b=5&c=3&goal=4,4,0&full=a"));
  assert.ok(await page.isHidden("#offers"));
  await page.getByLabel("Goal").fill("");
  assert.equal(await textOf(page, "#goal-error"), "Enter a goal, or start with C full");
});

pageTest("the tap's amount can be wanted in total", "#tap?a=3&b=5&goal=7", async (page) => {
  assert.equal(await textOf(page, "#offers"), "Measure it in both together: 5 moves");
  await page.getByLabel("Measure it").selectOption("total");
  assert.equal(await textOf(page, "#headline"), "5 moves");
});

pageTest("a goal left over from an example is marked", "#jugs", async (page) => {
  await page.getByLabel("Jug C").fill("9");
  assert.equal(await textOf(page, "#goal-error"), "Does not fit these jugs");
  await page.getByLabel("Goal").fill("0,5,4");
  assert.equal(await textOf(page, "#goal-error"), "");
});

pageTest("jugs typed over an example are one click from their amounts", "", async (page) => {
  const typed = { "Jug A": "8", "Jug B": "9", "Jug C": "10" };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await button(page, "List what C can hold: 5 amounts").click();
  assert.deepEqual(await entriesOf(page), ["8", "9", "10", ""]);
  assert.equal(await textOf(page, "#headline"), "5 amounts");
});

pageTest("a new puzzle keeps the choice, at every level", "", async (page) => {
  const choices = { tap: ["in=total", "in=a", "in=b"], jugs: ["full=a", "full=b"] };
  for (const [kind, choice] of Object.entries(choices).flatMap(([k, all]) =>
    all.map((c) => [k, c]),
  )) {
    await visit(page, `#${kind}?${choice}`);
    for (const label of await page.locator("#level option").allTextContents()) {
      await page.getByLabel("Difficulty").selectOption({ label });
      await button(page, "New puzzle").click();
      assert.ok(page.url().endsWith(`&${choice}&mode=try`), page.url());
      const [least, most] = label.match(/\d+/g).map(Number);
      const { moves } = askProgram(kind, await entriesOf(page), choice.split("="));
      assert.ok(moves >= least && moves <= most, `${page.url()} is not ${label}`);
    }
  }
});

pageTest("a puzzle with no solution says why", "", async (page) => {
  const reasons = {
    "#stones?a=1&b=1&c=2": /^4 stones cannot be shared evenly/,
    "#stones?a=2&b=2&c=14": /18 ÷ 2 = 9/,
    "#jugs?a=3&b=5&c=8&goal=9": /does not fit, as with C full no jug ever holds more than 8 L/,
    "#jugs?a=3&b=5&c=8&goal=4,_,_": /does not fit, as A holds at most 3 L/,
    "#jugs?a=3&b=5&c=8&goal=_,5,5":
      /adds up to at least 10 L, but with C full the jugs always hold 8 L/,
    "#jugs?a=3&b=5&c=8&goal=_,1,1": /adds up to at most 5 L/,
    "#jugs?a=8&b=5&c=3&goal=4,4,1&full=a":
      /adds up to 9 L, but with A full the jugs always hold 8 L/,
    "#jugs?a=3&b=5&c=8&goal=2,1,5": /leaves a jug empty or full/,
    "#jugs?a=2&b=99&c=8&goal=3": /multiples of 2 L here, and 3 is not/,
    "#jugs?a=1&b=1&c=9&goal=4": /only 4 ways, and none has 4 L in any jug/,
    "#tap?a=2&b=3&goal=4": /more than 3 L/,
    "#tap?a=2&b=3&goal=3&in=a": /A holds at most 2 L/,
    "#tap?a=2&b=3&goal=6&in=total": /together the jugs hold at most 5 L/,
    "#tap?a=6&b=9&goal=4": /multiples of 3 L/,
  };
  for (const [hash, reason] of Object.entries(reasons)) {
    await visit(page, hash);
    assert.match(await textOf(page, "#detail"), reason);
  }
});
