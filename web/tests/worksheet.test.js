// The worksheet and its answer key.

import assert from "node:assert/strict";
import { back, button, PHONE, pageTest, press, visit } from "./browser.js";
import { countSheets, MARGINS } from "./measures.js";
import { run } from "./programs.js";

/** Presses the button, and returns the text of each sheet as `print` finds it. */
async function printWorksheet(page, name = "Print a worksheet") {
  await page.emulateMedia({ media: null });
  await page.evaluate(() => {
    window.print = () => {
      window.sheetsPrinted = document.querySelectorAll("#worksheet section").length;
    };
    window.sheetsPrinted = 0;
  });
  await button(page, name).click();
  assert.equal(await page.evaluate(() => window.sheetsPrinted), 3);
  assert.ok(await page.isHidden("#worksheet"), "the class must not see the key");
  await page.emulateMedia({ media: "print" });
  return page.locator("#worksheet section").allInnerTexts();
}

/** The program's arguments for each puzzle, from what a pupil can read. */
async function puzzlesOf(page, kind) {
  const texts = await page.locator(".tasks article").allInnerTexts();
  return texts.map((text) => {
    const numbers = (pattern) => [...text.matchAll(pattern)].map(([, digits]) => Number(digits));
    const [amounts, sizes, [goal]] = [/[ABC]: (\d+)/g, /\d of (\d+)/g, /Goal: (\d+)/g].map(numbers);
    if (kind === "stones") return amounts;
    if (kind === "tap")
      return [...sizes, goal, `--in=${/together/.test(text) ? "total" : "either"}`];
    return [...sizes, `--goal=${goal}`, `--full=${"abc"[amounts.findIndex(Boolean)]}`];
  });
}

const findOverflows = (boxes) =>
  boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent);

for (const hash of ["#stones", "#jugs", "#jugs?full=a", "#tap", "#tap?in=total"]) {
  const [kind] = hash.match(/\w+/);
  pageTest(`a worksheet of ${hash} has eight puzzles and their solutions`, hash, async (page) => {
    for (const label of await page.locator("#level option").allTextContents()) {
      await page.emulateMedia({ media: null });
      await page.getByLabel("Difficulty").selectOption({ label });
      const sheets = await printWorksheet(page);
      const pupils = sheets.slice(0, 2).join();
      assert.equal(pupils.split(await page.textContent("#rules")).length, 2);
      assert.doesNotMatch(pupils, /\d\s(moves?|pours?)|→/);
      assert.equal(await page.innerText("body"), await page.innerText("#worksheet"));

      const puzzles = await puzzlesOf(page, kind);
      const alike = (puzzle) => String(kind === "stones" ? puzzle.toSorted() : puzzle);
      assert.equal(new Set(puzzles.map(alike)).size, 8);
      const [least, most] = label.match(/\d+/g).map(Number);
      const answers = await page.locator(".answers article").all();
      for (const [index, puzzle] of puzzles.entries()) {
        const { moves, steps } = JSON.parse(run("pourtable", kind, ...puzzle, "--json", "--steps"));
        assert.ok(least <= moves && moves <= most, `${puzzle} is not ${label}`);
        assert.match(
          await answers[index].innerText(),
          new RegExp(`^Puzzle ${index + 1}: ${moves} `),
        );
        const rows = await answers[index].locator("tbody tr").allInnerTexts();
        assert.deepEqual(
          rows.slice(1).map((row) => row.split("\t").slice(2).map(Number)),
          steps.map(({ state }) => state),
        );
      }
      for (const format of ["A4", "Letter"]) {
        assert.equal(countSheets(await page.pdf({ format, margin: MARGINS })), 3, label);
      }
      // A4 is the narrower paper, and has this width between the margins.
      await page.setViewportSize({ width: 601, height: 900 });
      assert.deepEqual(
        await page.$$eval("#worksheet :is(figure, article)", findOverflows),
        [],
        label,
      );
    }
  });
}

pageTest(
  "a worksheet has no colour, also from a phone with a dark theme",
  "",
  async (page) => {
    for (const hash of ["#stones", "#tap", "#jugs"]) {
      await visit(page, hash);
      await printWorksheet(page);
      const colours = await page.$$eval("#worksheet *", (all) =>
        all.flatMap((it) => {
          const { color, background, borderColor, fill, stroke } = getComputedStyle(it);
          return [color, background, borderColor, fill, stroke].join().match(/\(\d+, \d+, \d+/g);
        }),
      );
      const hues = colours.filter((colour) => new Set(colour.match(/\d+/g)).size > 1);
      assert.deepEqual([...new Set(hues)], []);
      assert.equal(countSheets(await page.pdf({ format: "Letter", margin: MARGINS })), 3);
    }
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest("the next worksheet has other puzzles", "#jugs", async (page) => {
  const puzzles = [];
  for (const _ of "12") {
    await printWorksheet(page);
    puzzles.push(...(await puzzlesOf(page, "jugs")).map(String));
  }
  assert.equal(new Set(puzzles).size, 16);
});

pageTest("a double click prints one worksheet", "#jugs", async (page) => {
  await page.evaluate(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  await button(page, "Print a worksheet").dblclick();
  assert.equal(await page.evaluate(() => window.prints), 1);
  assert.equal(countSheets(await page.pdf()), 3);
});

pageTest("once the page is used again, it prints its puzzle", "#tap", async (page) => {
  await visit(page, "#jugs");
  const uses = [() => press(page, "ArrowRight"), () => page.click("h1"), () => back(page)];
  for (const use of uses) {
    await printWorksheet(page);
    await page.emulateMedia({ media: null });
    await use();
    assert.equal(countSheets(await page.pdf()), 1);
  }
});

pageTest(
  "the last worksheet can be printed again, until the next is made",
  "#tap",
  async (page) => {
    const AGAIN = "Print the last one again";
    assert.ok(await button(page, AGAIN).isHidden());
    const first = await printWorksheet(page);
    await press(page, "Control+p");
    assert.equal(countSheets(await page.pdf()), 3);
    await page.emulateMedia({ media: null });
    await visit(page, "#stones");
    await page.reload();
    assert.deepEqual(await printWorksheet(page, AGAIN), first);
    const second = await printWorksheet(page);
    assert.notDeepEqual(second, first);
    assert.deepEqual(await printWorksheet(page, AGAIN), second);
  },
);

pageTest("no two puzzles of a sheet have the same solution", "#tap", async (page) => {
  for (let sheet = 0; sheet < 12; sheet++) {
    await printWorksheet(page);
    const solutions = await page.$$eval(".answers tbody", (tables) =>
      tables.map(({ rows }) => String([...rows].map(({ cells }) => cells[1].textContent))),
    );
    assert.equal(new Set(solutions).size, 8);
  }
});
