// Watching a solution.

import assert from "node:assert/strict";
import {
  back,
  button,
  captionOf,
  hold,
  pageTest,
  press,
  stateOf,
  stepsOf,
  visit,
} from "./browser.js";

/** From here on, time passes only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

pageTest("buttons, keys and the list all step", "#jugs", async (page) => {
  await button(page, "Step forward").click();
  assert.equal(await captionOf(page), "Pour 5 L from C into B. Step 1 of 7");
  await press(page, "ArrowRight ArrowRight");
  await button(page, "Step back").click();
  assert.deepEqual(await stateOf(page), [3, 2, 3]);
  await press(page, "ArrowLeft ArrowLeft ArrowLeft");
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
  await page.getByRole("row").last().click();
  assert.deepEqual(await stateOf(page), [0, 4, 4]);
  assert.ok(await button(page, "Step forward").isDisabled());
});

pageTest("keys go to the control that has the focus", "#jugs?a=8&b=9&c=10", async (page) => {
  await stopClock(page);
  await page.getByRole("radio").first().focus();
  await press(page, "ArrowRight ArrowRight p");
  assert.equal(await page.getByRole("radio", { checked: true }).inputValue(), "8");
  await page.getByLabel("Speed").press("ArrowDown");
  await page.getByLabel("Jug A").press("ArrowRight");
  assert.equal(await page.getByLabel("Speed").inputValue(), "3");
  assert.match(await captionOf(page), /^This is the start/);
  await press(page, "PageDown");
  await button(page, "Step forward").press("Space");
  assert.match(await captionOf(page), /Step 2 of 3/);
  await button(page, "Try it yourself").click();
  await page.getByLabel("Difficulty").press("h");
  assert.match(await page.getByLabel("Difficulty").inputValue(), /^Hard/);
  assert.doesNotMatch(await captionOf(page), /Hint/);
});

pageTest("after a click or Enter, keys go to the board", "#jugs", async (page) => {
  await stopClock(page);
  await page.getByLabel("Goal").fill("4");
  await press(page, "Enter");
  await page.clock.runFor(100);
  await press(page, "ArrowRight ArrowRight");
  await button(page, "Step back").click();
  await press(page, "Space");
  assert.match(await captionOf(page), /Step 2 of 6/);
  assert.ok(await button(page, "Pause").isVisible());
});

pageTest("a pick by pointer hands the keys to the board", "#jugs?a=8&b=9&c=10", async (page) => {
  await stopClock(page);
  const settings = () => page.$$eval(":checked", (all) => all.map(({ value }) => value));
  const picks = {
    amount: () => page.getByRole("radio").nth(2).click(),
    "a menu's label": () => page.getByText("Start with").click(),
    "the same amount": () => page.getByRole("radio").nth(2).click(),
  };
  for (const label of ["Speed", "Difficulty"]) {
    // The open menu takes these keys, and the page does not see them.
    for (const keys of ["ArrowUp Enter", "Enter"]) {
      picks[`${label}, ${keys}`] = async () => {
        await page.getByLabel(label).click();
        await press(page, keys);
      };
    }
  }
  for (const [name, pick] of Object.entries(picks)) {
    await pick();
    const picked = await settings();
    await press(page, "ArrowRight PageDown h");
    assert.match(await captionOf(page), /Step 2 of 3/, name);
    await press(page, "ArrowLeft PageUp");
    assert.deepEqual(await settings(), picked, name);
  }
  assert.equal(await page.getByLabel("Speed").inputValue(), "0.5");
});

pageTest("a held Space plays on, and a held arrow steps on", "#jugs", async (page) => {
  await stopClock(page);
  await hold(page, "Space", 4);
  assert.match(await captionOf(page), /Step 1 of 7/);
  assert.ok(await button(page, "Pause").isVisible());
  await hold(page, "ArrowRight", 2);
  assert.match(await captionOf(page), /Step 4 of 7/);
});

pageTest("a new speed holds at once", "#jugs", async (page) => {
  await stopClock(page);
  await page.getByLabel("Speed").selectOption("0.5");
  await button(page, "Play").click();
  await page.getByLabel("Speed").selectOption("20");
  await page.clock.runFor(130);
  assert.match(await captionOf(page), /Step 3 of 7/);
});

pageTest("after Back, the slider agrees with the board", "#jugs", async (page) => {
  await page.getByRole("slider").fill("4");
  await visit(page, "#tap");
  await back(page);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.match(await captionOf(page), /^This is the start/);
  assert.equal(await page.getByRole("slider").inputValue(), "0");
});

pageTest("playing pauses, ends at the goal, and starts again", "#jugs", async (page) => {
  await stopClock(page);
  await button(page, "Play").click();
  await page.clock.runFor(1500);
  await button(page, "Pause").click();
  await page.clock.runFor(60_000);
  assert.match(await captionOf(page), /Step 2 of 7$/);
  await press(page, "p");
  await page.clock.runFor(60_000);
  assert.match(await captionOf(page), /Step 7 of 7: that is the goal/);
  await button(page, "Replay").click();
  assert.deepEqual(await stateOf(page), [0, 0, 8]);
});

pageTest("another puzzle or mode stops the playing", "#jugs", async (page) => {
  await stopClock(page);
  await button(page, "Play").click();
  await page.getByLabel("Jug C").fill("9");
  await page.getByLabel("Goal").fill("2");
  await page.clock.runFor(60_000);
  assert.match(await captionOf(page), /^This is the start/);
  await button(page, "Play").click();
  await button(page, "Try it yourself").click();
  await page.clock.runFor(60_000);
  assert.deepEqual(await stateOf(page), [0, 0, 9]);
});

pageTest("a long solution can be crossed quickly", "#tap?a=199&b=200&goal=100", async (page) => {
  await page.getByRole("slider").fill("300");
  const steps = await stepsOf(page);
  assert.deepEqual(await stateOf(page), steps[299].state);
  await page.waitForFunction(() => {
    const row = document.querySelector("#moves [aria-current]");
    const { x, y, width, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  await stopClock(page);
  await page.getByLabel("Speed").selectOption("20");
  await button(page, "Play").click();
  await page.clock.runFor(6000);
  assert.deepEqual(await stateOf(page), steps.at(-1).state);
});

pageTest(
  "jugs, water and piles are to scale",
  "#jugs",
  async (page) => {
    await press(page, "ArrowRight ArrowRight");
    const heights = await page.$$eval(".jug, .water", (all) => all.map((it) => it.clientHeight));
    const litres = heights.map((height) => Math.round((80 * height) / heights[4]) / 10);
    assert.deepEqual(litres, [3, 3, 5, 2, 8, 3]);

    await visit(page, "#stones?a=10&b=15&c=35");
    await press(page, "ArrowRight");
    const drawn = await page.$$eval(".resting, .moved", (paths) =>
      paths.map((path) => path.getAttribute("d").split("M").length - 1),
    );
    assert.deepEqual(drawn, [10, 0, 15, 15, 20, 0]);
  },
  { reducedMotion: "reduce" },
);

pageTest("a menu that the pointer opened takes no key later on", "#tap", async (page) => {
  const settings = () => page.$$eval("select", (all) => all.map(({ value }) => value));
  const before = await settings();
  const leaveAsItIs = async (label) => {
    await page.getByLabel(label).click();
    await press(page, "Escape");
  };
  for (const modifier of ["Shift", "Control"]) {
    await leaveAsItIs("Speed");
    await press(page, `${modifier} ArrowRight`);
  }
  assert.match(await captionOf(page), /Step 2 of 6/);
  await button(page, "Try it yourself").click();
  await press(page, "t b");
  for (const key of ["PageDown", "ArrowDown", "End", "i"]) {
    await leaveAsItIs("Measure it");
    await press(page, key);
  }
  assert.deepEqual([await settings(), await stateOf(page)], [before, [0, 5]]);
  // Once the keyboard has reached it, it is the keyboard's.
  await leaveAsItIs("Measure it");
  await press(page, "Shift+Tab Tab ArrowDown");
  assert.equal(await page.getByLabel("Measure it").inputValue(), "a");
});
