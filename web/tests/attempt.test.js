// Trying a puzzle.

import assert from "node:assert/strict";
import {
  back,
  button,
  captionOf,
  entriesOf,
  hold,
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

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

pageTest(
  "a finger makes moves, by taps or by a drag that starts upwards and shows its load",
  TAP,
  async (page) => {
    for (const name of ["Tap", "A", "Tap", "B", "A", "Drain"]) await place(page, name).tap();
    assert.deepEqual(await stateOf(page), [0, 5]);

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [from, to] = [await centreOf(place(page, "B")), await centreOf(place(page, "A"))];
    const scrolled = await page.evaluate(() => scrollY);
    await touch("touchStart", from);
    for (const up of [20, 40, 60]) await touch("touchMove", { x: from.x, y: from.y - up });
    await page.getByText("Water from B").waitFor();
    await touch("touchMove", { x: to.x, y: to.y - 60 });
    await page.getByText("3 L to A").waitFor();
    await touch("touchEnd");
    await page.getByText("Solved").waitFor();
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    assert.ok(await page.isHidden("#load"));
  },
  PHONE,
);

pageTest(
  "touches that are no drag pour nothing",
  JUGS,
  async (page) => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [b, c] = [await centreOf(place(page, "B")), await centreOf(place(page, "C"))];
    for (const [first, second] of [
      [b, c],
      [c, b],
    ]) {
      await touch("touchStart", { ...first, id: 0 });
      await touch("touchStart", { ...first, id: 0 }, { ...second, id: 1 });
      await touch("touchEnd");
    }
    const edge = { x: (await place(page, "C").boundingBox()).x + 2, y: c.y };
    for (const slip of [6, 14]) {
      await press(page, "Escape");
      await touch("touchStart", edge);
      await touch("touchMove", { ...edge, x: edge.x - slip });
      await touch("touchEnd");
    }
    assert.deepEqual(await stateOf(page), [0, 0, 8]);
  },
  PHONE,
);

pageTest("Esc cancels a drag", JUGS, async (page) => {
  await place(page, "C").hover();
  await page.mouse.down();
  await place(page, "B").hover();
  await page.getByText("5 L to B").waitFor();
  await press(page, "Escape");
  await page.mouse.up();
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  assert.ok(await page.isHidden("#load"));
});

pageTest("a new puzzle starts fresh, and repeats only when none is left", "#tap", async (page) => {
  await page.getByLabel("Difficulty").selectOption({ index: 0 });
  await page.reload();
  assert.match(await page.getByLabel("Difficulty").inputValue(), /^Easy/);
  const rows = run("pourtable-gen", "export", "tap", "--max", 9).trim().split("\n");
  const easy = rows.map((row) => row.split(",").map(Number));
  const count = easy.filter(([a, b, , , moves]) => a <= b && [2, 4].includes(moves)).length;
  const seen = await page.evaluate((times) => {
    return Array.from({ length: times }, () => {
      document.querySelector("#new-puzzle").click();
      const progress = document.querySelector("#progress").textContent;
      for (const key of "TA") document.querySelector(`[aria-keyshortcuts=${key}]`).click();
      return { hash: location.hash, progress };
    });
  }, count + 3);
  assert.equal(new Set(seen.slice(0, count).map(({ hash }) => hash)).size, count);
  for (const { progress } of seen) assert.match(progress, /^0 moves made/);
});

pageTest("new stones are not old ones in another order", "#stones", async (page) => {
  await page.getByLabel("Difficulty").selectOption({ index: 0 });
  const seen = new Set();
  for (let count = 1; count <= 12; count++) {
    await button(page, "New puzzle").click();
    assert.equal(seen.add(String((await entriesOf(page)).sort())).size, count);
  }
});

pageTest("N gives the next puzzle, of the same goal", `${TAP}&in=total`, async (page) => {
  await hold(page, "n", 3);
  assert.match(page.url(), /in=total&mode=try$/);
  assert.notDeepEqual(await entriesOf(page), ["3", "5", "2"]);
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "2"]);
});

pageTest("a held key acts once", JUGS, async (page) => {
  await press(page, "c a a b c a");
  await hold(page, "u", 5);
  assert.equal((await stepsOf(page)).length, 2);
  await button(page, "Undo").focus();
  await hold(page, "Enter", 5);
  assert.equal((await stepsOf(page)).length, 1);
  await hold(page, "a", 1);
  assert.match(await captionOf(page), /^From A/);
});

pageTest("a double click makes one new puzzle, and undoes two moves", JUGS, async (page) => {
  await press(page, "c a a b c a");
  await button(page, "Undo").dblclick();
  assert.equal((await stepsOf(page)).length, 1);
  await button(page, "New puzzle").dblclick();
  await press(page, "Space");
  await back(page);
  assert.deepEqual(await entriesOf(page), ["3", "5", "8", "2"]);
});

pageTest("a drag ends with its puzzle", JUGS, async (page) => {
  await press(page, "c a");
  await visit(page, "#jugs?a=3&b=7&c=10&goal=5&mode=try");
  await place(page, "C").hover();
  await page.mouse.down();
  await place(page, "B").hover();
  await back(page);
  assert.ok(await page.isHidden("#load"));
  await place(page, "B").hover();
  await page.mouse.up();
  assert.deepEqual(await stateOf(page), [3, 0, 5]);
});

pageTest("a hint stays until a move is made", JUGS, async (page) => {
  for (const keys of ["h c", "h", "Escape", "c"]) {
    await press(page, keys);
    assert.match(await captionOf(page), /^Hint: Pour 5 L from C into B/);
    assert.ok(await page.isVisible("#arrow.hint"));
  }
  await press(page, "b");
  assert.deepEqual(await stateOf(page), [0, 5, 3]);
  assert.ok(await page.isHidden("#arrow.hint"));
});

pageTest(
  "a tap counts straight after a quick drag",
  TAP,
  async (page) => {
    const screen = await page.context().newCDPSession(page);
    const [from, to, drain] = await Promise.all(
      ["Tap", "B", "Drain"].map((name) => centreOf(place(page, name))),
    );
    // With times of its own, the drag is as quick on a busy machine.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) => {
      timestamp += 0.01;
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    await touch("touchStart", from);
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
      await touch("touchMove", { x: from.x + share * (to.x - from.x), y: from.y });
    }
    await touch("touchEnd");
    await touch("touchStart", drain);
    await touch("touchEnd");
    await page.getByText("Nothing comes back").waitFor({ timeout: 10_000 });
    assert.deepEqual(await stateOf(page), [0, 5]);
  },
  PHONE,
);

pageTest("when a button goes, the focus goes to the board", JUGS, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.id);
  await button(page, "Hint").focus();
  await press(page, "c b b a");
  assert.equal(await focused(), "board");
  await button(page, "Next").press("Enter");
  assert.equal(await focused(), "board");
});

pageTest("a double click reaches only what was there first", JUGS, async (page) => {
  await press(page, "c b b a");
  await button(page, "Next").dblclick();
  assert.match(await captionOf(page), /^Pick the jug/);
});

pageTest(
  "a double tap on New puzzle does nothing to the new puzzle",
  TAP,
  async (page) => {
    const [control, hint] = [button(page, "New puzzle"), button(page, "Hint")];
    // Puts the button where the board's reveal will put Hint.
    const { y } = await centreOf(hint);
    await page.evaluate((by) => scrollBy(0, by), (await centreOf(control)).y - y);
    const { x, width } = await control.boundingBox();
    await page.touchscreen.tap(x + width - 5, y);
    await page.touchscreen.tap(x + width - 5, y);
    assert.match(await captionOf(page), /^Pick the tap/);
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
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  await press(page, "u");
  assert.deepEqual(await stateOf(page), [3, 0, 5], "Undo takes the restart back");
  await press(page, "u");
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  assert.ok(await button(page, "Undo").isDisabled());
});

pageTest("an attempt outlasts another puzzle and a reload", JUGS, async (page) => {
  await press(page, "c a a b r");
  await visit(page, TAP);
  await press(page, "t a");
  await back(page);
  await page.reload();
  await press(page, "u");
  assert.equal(await captionOf(page), "Pour 3 L from A into B. 2 pours made, 1 still needed.");
  await visit(page, TAP);
  assert.deepEqual(await stateOf(page), [3, 0]);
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
  assert.match(await textOf(page, "#goal-error"), /^Give one amount/);
});

pageTest("a drag that comes back is no click", JUGS, async (page) => {
  await place(page, "C").click();
  await place(page, "B").hover();
  await page.mouse.down();
  for (const name of "AB") await place(page, name).hover();
  await page.mouse.up();
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  await page.keyboard.press("Space");
  assert.equal(await place(page, "C").getAttribute("aria-pressed"), "true");
});

pageTest("the keys pick jugs on a layout with no Latin letters", JUGS, async (page) => {
  const browser = await page.context().newCDPSession(page);
  const type = async (keys) => {
    for (const [code, key] of Object.entries(keys)) {
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    }
    return stateOf(page);
  };
  assert.deepEqual(await type({ KeyC: "с", KeyA: "ф" }), [3, 0, 5]);
  assert.deepEqual(await type({ KeyA: "ㅁ", KeyB: "Process" }), [0, 3, 5]);
  // On a French keyboard, the letter counts and its place does not.
  assert.deepEqual(await type({ KeyA: "q", KeyB: "b", KeyQ: "a" }), [3, 0, 5]);
});
