// Trying a puzzle.

import assert from "node:assert/strict";
import {
  button,
  captionOf,
  PHONE,
  pageTest,
  place,
  press,
  seeded,
  stateOf,
  stepsOf,
  textOf,
  visit,
} from "./browser.js";
import { run } from "./programs.js";

const JUGS = "#jugs?a=3&b=5&c=8&goal=2&mode=try";
const STONES = "#stones?a=10&b=15&c=35&mode=try";
const TAP = "#tap?a=3&b=5&goal=2&mode=try";

pageTest("a click and a drag each make a move", JUGS, async (page) => {
  await place(page, "C").click();
  await place(page, "B").click();
  assert.equal(await captionOf(page), "Pour 5 L from C into B. 1 pour made, 1 still needed.");
  await place(page, "B").dragTo(place(page, "A"));
  assert.match(await captionOf(page), /^Solved in 2 pours, the fewest possible/);
  await button(page, "Next").click();
  assert.match(await captionOf(page), /0 pours made/);
});

pageTest(
  "a finger makes moves, by taps or a drag",
  TAP,
  async (page) => {
    for (const name of ["Tap", "A", "Tap", "B", "A", "Drain"]) await place(page, name).tap();
    assert.deepEqual(await stateOf(page), [0, 5]);

    const screen = await page.context().newCDPSession(page);
    for (const [type, name] of Object.entries({ touchStart: "B", touchMove: "A" })) {
      const { x, y, width, height } = await place(page, name).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByText("Solved").waitFor();
  },
  PHONE,
);

pageTest("a longer way is compared with the fewest", TAP, async (page) => {
  await press(page, "t a a d t b");
  await place(page, "B").press("Enter");
  await place(page, "A").press("Space");
  assert.match(await captionOf(page), /^Solved in 4 moves, 2 more than the fewest, 2\./);
  await press(page, "a d");
  assert.deepEqual(await stateOf(page), [3, 2], "the attempt is over");
});

pageTest("moves can be dropped, undone and restarted", JUGS, async (page) => {
  await press(page, "c Escape c c c a a b");
  await button(page, "Watch").click();
  await button(page, "Try it yourself").click();
  assert.deepEqual(await stateOf(page), [0, 3, 5]);
  await button(page, "Undo").click();
  assert.deepEqual(await stepsOf(page), [{ move: "C->A", state: [3, 0, 5] }]);
  await button(page, "Restart").click();
  await press(page, "u");
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  assert.ok(await button(page, "Undo").isDisabled());
});

pageTest("a move that is not allowed is explained, and not made", "", async (page) => {
  const refusals = [
    [JUGS, 0, "a", /^A is empty/],
    [STONES, 0, "a", /^No pile is smaller than A/],
    [TAP, 0, "d", /out of the drain/],
    [JUGS, 1, "c a c a", /^A is already full/],
    [TAP, 0, "t d", /only fills jugs/],
    [STONES, 0, "b c", /^B has 15 stones and C has 35/],
    [TAP, 1, "t a a t", /back up the tap/],
  ];
  for (const [hash, movesMade, keys, reason] of refusals) {
    await visit(page, hash);
    await press(page, keys);
    assert.match(await captionOf(page), reason);
    assert.equal((await stepsOf(page)).length, movesMade);
  }
});

pageTest("the moves still needed are the program's count", "", async (page) => {
  const random = seeded(5);
  await visit(page, "#stones?a=1&b=1&c=382&mode=try");
  for (let made = 1; made <= 10; made++) {
    const piles = await stateOf(page);
    const from = piles.indexOf(Math.max(...piles));
    const smaller = [0, 1, 2].filter((pile) => piles[pile] < piles[from]);
    await press(page, `${"abc"[from]} ${"abc"[smaller[random(smaller.length) - 1]]}`);
    const needed = run("pourtable", "stones", ...(await stateOf(page)), "--moves").trim();
    assert.match(await captionOf(page), new RegExp(`${made} moves? made, ${needed} still needed`));
  }
});

pageTest("hints lead from a detour to the goal, in the moves promised", "", async (page) => {
  const detours = {
    "#jugs?a=3&b=7&c=10&goal=0,5,5": "c a c b",
    "#tap?a=4&b=9&goal=6": "t a a b",
    // This takes a pile past the table's bound.
    "#stones?a=1&b=300&c=467": "c b",
  };
  for (const [hash, keys] of Object.entries(detours)) {
    await visit(page, `${hash}&mode=try`);
    await press(page, keys);
    const needed = Number((await captionOf(page)).match(/(\d+) still needed/)[1]);
    for (let move = 0; move < needed; move++) {
      await press(page, "h");
      const hint = await textOf(page, "#message");
      const named = hint.match(/\b([ABC]|tap|drain)\b/g).map((name) => name[0]);
      await press(page, (/Double|Fill/.test(hint) ? named.reverse() : named).join(" "));
    }
    assert.match(await captionOf(page), /^Solved/, hash);
  }
});

pageTest("a puzzle with no solution can be explored", "#tap?a=2&b=4&goal=3", async (page) => {
  assert.ok(await button(page, "Play").isDisabled());
  await button(page, "Try it yourself").click();
  await press(page, "t a");
  await button(page, "Hint").click();
  assert.match(await captionOf(page), /No move helps.* 1 move made\. The goal is out of reach/);
});

pageTest("letters typed in a field make no move", JUGS, async (page) => {
  await page.getByLabel("Goal").press("c");
  assert.equal(await textOf(page, "#goal-error"), "Not a number");
});
