// Layout, accessibility and motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  clickLink,
  isInView,
  PHONE,
  PROJECTOR,
  pageTest,
  press,
  visit,
  withPage,
} from "./browser.js";
import { countSheets, findOffScreen, findSpills } from "./measures.js";

/** Between them these show every part of the page, with its widest numbers. */
const SCENES = {
  "#jugs?a=199&b=200&c=200&goal=199": "ArrowRight",
  "#jugs?a=99&b=101&c=200&mode=try": "c a h",
  "#tap?a=199&b=200&goal=100&mode=try": "t a t b a",
  "#stones?a=1&b=300&c=467&mode=try": "a",
  "#jugs?a=199&b=2&c=199&amount=198": "ArrowRight",
  "#jugs?a=100&b=101&c=200&goal=100,100,0": "ArrowRight ArrowRight",
  "#jugs?a=100&b=101&c=200&goal=100": "ArrowRight",
  "#jugs?a=8&b=5&c=3&goal=4,4,0&ful=a": "Tab",
  "#jugs?a=x&b=&c=2.5&goal=1,2": "Tab",
};

function findSmallTargets() {
  const targets = document.querySelectorAll("a, button, input, select, #moves tbody tr");
  const small = [...targets].filter((target) => {
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
  });
  return small.map((target) => target.outerHTML);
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
          if (screen.hasTouch) assert.deepEqual(await page.evaluate(findSmallTargets), [], hash);
          const { violations } = await page.evaluate(() => window.axe.run());
          const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          assert.deepEqual(faults, [], hash);
        }
      }));
  }
}

const SIZES = "1366x650 1280x520 1280x720 1180x700 1024x768 390x720 844x340 667x320 568x320";

for (const size of SIZES.split(" ")) {
  const [width, height] = size.split("x").map(Number);
  pageTest(
    `at ${size}, the board, its caption and its controls show together`,
    "",
    async (page) => {
      const scenes = Object.entries({ ...SCENES, "#jugs?a=8&b=9&c=10": "PageDown" });
      for (const [hash, keys] of scenes.filter(([hash]) => !/ful=|=x/.test(hash))) {
        await visit(page, hash);
        await press(page, keys);
        const scrolled = await page.evaluate(() => scrollY);
        await press(page, "ArrowRight");
        assert.equal(await page.evaluate(() => scrollY), scrolled, hash);
        assert.deepEqual(await page.evaluate(findOffScreen), [], hash);
        assert.deepEqual(await page.evaluate(findSpills), [], hash);
      }
    },
    { viewport: { width, height }, hasTouch: width < 1000, reducedMotion: "reduce" },
  );
}

for (const size of ["320x568", "360x640", "390x664", "667x320"]) {
  const [width, height] = size.split("x").map(Number);
  pageTest(
    `at ${size}, each example shows its answer`,
    "",
    async (page) => {
      for (const kind of ["Stones", "Jugs", "Tap"]) {
        await clickLink(page, kind);
        for (const example of await page.locator("#examples a").all()) {
          await example.press("Enter");
          assert.ok(await isInView(page, "#answer"), page.url());
        }
      }
    },
    { ...PHONE, viewport: { width, height } },
  );
}

pageTest(
  "on a phone, all fits with larger text",
  "",
  async (page) => {
    const browser = await page.context().newCDPSession(page);
    // Some browsers enlarge the text alone, and others zoom the page.
    for (const [text, width] of [
      [1.3, 320],
      [1.3, 390],
      [1.5, 390],
      [1, 277],
    ]) {
      await browser.send("Page.setFontSizes", { fontSizes: { standard: Math.ceil(16 * text) } });
      await page.setViewportSize({ width, height: 640 });
      for (const [hash, keys] of Object.entries(SCENES)) {
        await visit(page, hash);
        await press(page, keys);
        assert.deepEqual(await page.evaluate(findSpills), [], `${hash} at ${text} in ${width}`);
      }
    }
  },
  PHONE,
);

pageTest(
  "a projector of 1024x768 is mostly the board",
  "#stones?a=1&b=1&c=382",
  async (page) => {
    assert.ok((await page.locator("#stage").boundingBox()).width > 0.6 * 1024);
    const stone = await page.$eval(".resting", (it) => 0.88 * it.getScreenCTM().a);
    assert.ok(stone >= 10, `${stone} px`);
    for (const part of ["#answer", "#scene"]) assert.ok(await isInView(page, part), part);
  },
  { viewport: { width: 1024, height: 768 } },
);

test("a touch device prints as many sheets as any other", async () => {
  const sheets = [];
  for (const screen of [PHONE, PROJECTOR]) {
    await withPage("#tap?a=99&b=100&goal=50", screen, async (page) => {
      sheets.push(countSheets(await page.pdf()));
    });
  }
  assert.equal(sheets[0], sheets[1]);
});

pageTest("text grows with a projector, and with the zoom", "", async (page) => {
  // Zoom makes the window smaller in CSS pixels, and each of those larger.
  const textSize = async (zoom) => {
    await page.setViewportSize({ width: 1920 / zoom, height: 1080 / zoom });
    return zoom * (await page.$eval("body", (it) => parseFloat(getComputedStyle(it).fontSize)));
  };
  const plain = await textSize(1);
  assert.ok(plain >= 22, `${plain}`);
  assert.ok((await textSize(1.5)) >= 1.25 * plain);
  assert.ok((await textSize(2)) >= 1.55 * plain);
});

pageTest(
  "numbers of three digits stand apart in the list",
  "#stones?a=1&b=300&c=467",
  async (page) => {
    for (const width of [320, 844, 1024, 1920]) {
      await page.setViewportSize({ width, height: 720 });
      await press(page, "ArrowRight");
      const gaps = await page.$$eval("#moves td:nth-child(n + 3)", (cells) =>
        cells.map((cell) => {
          const text = new Range();
          text.selectNodeContents(cell);
          return cell.getBoundingClientRect().width - text.getBoundingClientRect().width;
        }),
      );
      assert.ok(Math.min(...gaps) >= 6, `${Math.min(...gaps)} px at ${width}`);
    }
  },
);

pageTest("the stones that moved stand out most, in either theme", "#stones", async (page) => {
  const brightness = (selector, property) =>
    page.$eval(
      selector,
      (it, name) =>
        getComputedStyle(it)
          [name].match(/\d+/g)
          .reduce((sum, part) => sum + +part, 0),
      property,
    );
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const card = await brightness("#result", "backgroundColor");
    const contrast = async (selector) => Math.abs((await brightness(selector, "stroke")) - card);
    assert.ok((await contrast(".moved")) > (await contrast(".resting")), colorScheme);
  }
});

pageTest("a print has the whole list", "#tap?a=199&b=200&goal=100", async (page) => {
  await page.emulateMedia({ media: "print" });
  const list = await page.$eval("#move-list", (it) => {
    dispatchEvent(new Event("beforeprint"));
    return { rows: it.querySelectorAll("tbody tr").length, cut: it.scrollHeight - it.clientHeight };
  });
  assert.deepEqual(list, { rows: 397, cut: 0 });
});

pageTest(
  "a short solution prints whole, on one sheet",
  "#jugs?a=8&b=9&c=10&amount=8",
  async (page) => {
    await press(page, "ArrowRight");
    for (const format of ["A4", "Letter"]) assert.equal(countSheets(await page.pdf({ format })), 1);
    await page.emulateMedia({ media: "print" });
    const style = (selector, name) =>
      page.$eval(selector, (it, name) => getComputedStyle(it)[name], name);
    for (const painted of ["#arrow i", "#arrow-label", "#amounts label"]) {
      assert.equal(await style(painted, "printColorAdjust"), "exact");
    }
    assert.equal(await style("#moves thead", "display"), "table-header-group");
  },
);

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

for (const [size, hashes] of Object.entries({
  "844x390": [
    "#jugs?a=3&b=5&c=8&goal=0,4,4",
    "#tap?a=3&b=5&goal=4",
    "#stones",
    "#jugs?a=8&b=9&c=10",
  ],
  "1024x768": [""],
})) {
  const [width, height] = size.split("x").map(Number);
  test(`at ${size}, the page opens with the whole board in view`, async () => {
    for (const hash of hashes) {
      await withPage(hash, { viewport: { width, height } }, async (page) => {
        for (const part of ["#board-top", "#scene"])
          assert.ok(await isInView(page, part), hash + part);
      });
    }
  });
}
