// Layout, accessibility and motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, PROJECTOR, pageTest, press, visit, withPage } from "./browser.js";

/** Between them these show every part of the page, with its widest numbers. */
const SCENES = {
  "#jugs?a=199&b=200&c=200&goal=199": "ArrowRight",
  "#jugs?a=99&b=101&c=200&mode=try": "c a h",
  "#tap?a=199&b=200&goal=100&mode=try": "t a t b a",
  "#stones?a=1&b=300&c=467&mode=try": "a",
  "#jugs?a=x&b=&c=2.5&goal=1,2": "Tab",
};

function findSpills() {
  const boxes = document.querySelectorAll("html, .card, #move-list, #amounts, .place");
  const spilt = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return spilt.map((box) => box.id || box.className || box.tagName);
}

for (const [name, screen] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`on a ${colorScheme} ${name}, all fits and axe finds no fault`, () =>
      withPage("", { ...screen, colorScheme, reducedMotion: "reduce" }, async (page) => {
        await page.evaluate(axe.source);
        for (const [hash, keys] of Object.entries(SCENES)) {
          await visit(page, hash);
          await press(page, keys);
          assert.deepEqual(await page.evaluate(findSpills), [], hash);
          const { violations } = await page.evaluate(() => window.axe.run());
          const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          assert.deepEqual(faults, [], hash);
        }
      }));
  }
}

pageTest("a projector shows the controls without scrolling", "", async (page) => {
  for (const hash of ["#stones", "#tap", "#jugs", "#jugs?a=8&b=9&c=10"]) {
    await visit(page, hash);
    const { y, height } = await page.locator("#scene").boundingBox();
    assert.ok(y + height <= PROJECTOR.viewport.height, hash);
  }
});

pageTest("a move is animated unless motion is to be reduced", "", async (page) => {
  const animationsOfAStep = () => {
    for (const animation of document.getAnimations()) animation.finish();
    document.querySelector("#forward").click();
    return document.getAnimations().length;
  };
  for (const hash of ["#tap", "#stones"]) {
    await visit(page, hash);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.ok((await page.evaluate(animationsOfAStep)) > 0, hash);
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await page.evaluate(animationsOfAStep), 0, hash);
  }
});
