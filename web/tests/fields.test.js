// Typing.

import assert from "node:assert/strict";
import { clickLink, entriesOf, pageTest, press, textOf, visit } from "./browser.js";

pageTest("the answer follows each keystroke", "#stones?a=10&b=15&c=", async (page) => {
  await page.getByLabel("Pile C").press("3");
  assert.equal(await textOf(page, "#headline"), "No solution");
  await press(page, "5");
  assert.equal(await textOf(page, "#headline"), "2 moves");
});

pageTest("a bad number gets a message, and no answer stays", "#jugs?a=8&b=9&c=10", async (page) => {
  const field = page.getByLabel("Jug B");
  const messages = { "": "Enter a number", 2.5: "Use a whole number", 201: "Use 1 to 200" };
  for (const [text, message] of Object.entries(messages)) {
    await field.fill(text);
    assert.equal(await textOf(page, "#b-error"), message);
    assert.equal(await field.getAttribute("aria-invalid"), "true");
    assert.equal(await page.innerText("#result"), "No answer yet\n\nCheck the marked fields.");
    await field.fill("9");
    assert.equal(await textOf(page, "#b-error"), "");
    assert.equal(await textOf(page, "#headline"), "5 amounts");
  }
});

pageTest("a row pasted into the first field fills all three", "#tap", async (page) => {
  await page.getByLabel("Jug A").fill("5, 2, 3");
  await press(page, "ControlOrMeta+a ControlOrMeta+x ControlOrMeta+v");
  assert.deepEqual(await entriesOf(page), ["5", "2", "3"]);
  assert.equal(await textOf(page, "#headline"), "2 moves");
});

pageTest("anything else that is pasted stays in its field", "#stones", async (page) => {
  for (const text of ["one two three", "1,000,000"]) {
    await page.getByLabel("Pile A").fill(text);
    await press(page, "ControlOrMeta+a ControlOrMeta+x ControlOrMeta+v");
    assert.deepEqual(await entriesOf(page), [text, "15", "35"]);
  }
});

pageTest("a message names the real cause", "#jugs?a=12&b=8&c=5&goal=6,6,0", async (page) => {
  assert.equal(await textOf(page, "#goal-error"), "");
  assert.match(await textOf(page, "#detail"), /with C full the jugs always hold 5 L/);
  assert.match(await textOf(page, "#goal-help"), /Leave it empty/);
  await page.getByRole("button", { name: "Start with A full: 7 pours" }).click();
  assert.doesNotMatch(await textOf(page, "#goal-help"), /empty/);
  await page.getByLabel("Goal").fill("6 L");
  assert.equal(await textOf(page, "#headline"), "6 pours");
  await page.getByLabel("Goal").fill("13");
  assert.equal(await textOf(page, "#goal-error"), "Does not fit these jugs");
});

pageTest("text from a field or the address stays text", "", async (page) => {
  const text = `"><img src=x onerror=alert(1)>%x`;
  const encoded = encodeURIComponent(text);
  await visit(page, `#jugs?a=${encoded}&b=5&c=8&amount=${encoded}&mode=${encoded}`);
  await page.getByLabel("Goal").fill(text);
  await page.reload();
  assert.deepEqual(await entriesOf(page), [text, "5", "8", text]);
  await visit(page, `#jugs?a=8&b=9&c=10&amount=${encoded}`);
  assert.equal(await textOf(page, "#goal-text"), "0 L in A and 1 L in C");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("the help on a goal stands right under it", "#jugs", async (page) => {
  for (const width of [320, 390, 768, 1024, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    const [field, help] = await Promise.all(
      ["#goal", "#goal-help"].map((id) => page.locator(id).boundingBox()),
    );
    assert.deepEqual([help.x, help.width], [field.x, field.width]);
    assert.ok(Math.abs(help.y - field.y - field.height) < 10, `at ${width}`);
  }
});

pageTest("a tap's goal that may be a state is refused", "#tap", async (page) => {
  for (const text of ["4,0", "0, 4", "4 0", "4,_", "(4;0)", "100,100"]) {
    await page.getByLabel("Goal").fill(text);
    assert.match(await textOf(page, "#goal-error"), /^Give one amount/, text);
  }
  await page.getByLabel("Goal").fill(" 4.0 L");
  assert.equal(await textOf(page, "#headline"), "6 moves");
});

pageTest("each kind keeps its numbers", "#tap?a=4&b=7&goal=2", async (page) => {
  await clickLink(page, "Stones");
  await clickLink(page, "Tap");
  assert.deepEqual(await entriesOf(page), ["4", "7", "2"]);
});

pageTest("a state in another notation is shown how to be written", "#jugs", async (page) => {
  for (const text of ["6/6/0", "6-6-0", "50,100"]) {
    await page.getByLabel("Goal").fill(text);
    assert.match(await textOf(page, "#goal-error"), /0,4,4/, text);
  }
});

pageTest("what is typed wrong is still wrong after a reload", "#jugs", async (page) => {
  for (const text of ["2,", "6!", "6.!", "4#", "4&", "6+", "%36", "4&mode=try"]) {
    await page.getByLabel("Goal").fill(text);
    await page.reload();
    assert.deepEqual(
      [(await entriesOf(page))[3], await textOf(page, "#headline")],
      [text, "No answer yet"],
    );
  }
});
