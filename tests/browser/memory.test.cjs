// The page draws each object's lifetime, and the pointers that outlive it.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { atEveryStep, folder, goTo, open, readArrows, texts } = require("./support.cjs");

const [MEMORY, HISTORY] = ["tests/programs/memory", "exercises/solutions/history.c"];
const boxText = (page, name) => page.textContent(`#objects [data-name=${name}]`);

test("a dangling pointer leads to the object that has gone, and says how it went", async (t) => {
  const page = await open(t, "", { file: `${MEMORY}/lifetimes.c`, hash: "#2" });
  const dangling = () => page.evaluate(readArrows, "#objects .pointer.dangling");

  assert.deepEqual(await page.evaluate(readArrows, "#objects .pointer"), ["Lamp1.bulb Bulb2", "Lamp1.spare Bulb1"]);
  assert.deepEqual(await dangling(), ["Lamp1.spare Bulb1"]);
  assert.match(await page.textContent("#objects"), /freed at line 39/);
  await goTo(page, "#3");
  assert.deepEqual(await dangling(), []);
  await goTo(page, "#4");
  assert.deepEqual(await dangling(), ["Lamp1.spare Bulb3"]);
  assert.match(await page.textContent("#objects"), /out of scope/);
});

test("a message to a member goes to that member", async (t) => {
  const page = await open(t, "", { file: `${MEMORY}/members.c`, hash: "#1" });
  assert.deepEqual(await texts(page, "#object-name, #object-struct"), ["Ship1.sails[2]", "Sail"]);
});

test("a global variable is drawn, and an enum has its name", async (t) => {
  const page = await open(t, "", { file: `${MEMORY}/values.c`, hash: "#1" });
  assert.match(await boxText(page, "market"), /CLOSED/);
  await page.keyboard.press("End");
  assert.match(await boxText(page, "market"), /OPEN/);
});

test("links from the last release reach the same moments, round the steps that are new", async (t) => {
  const page = await open(t, "4", { file: HISTORY });
  for (const [hash, caption] of [
    ["#1+0.1", "Q1.capacity goes from 0 to 4."],
    ["#16+0.2", "Q3.rows goes from NULL to block1."],
    ["#147.1~1", "The text that Q4.name points to is freed."],
    ["#147.2+1", "block1 is freed."],
  ]) {
    await goTo(page, hash);
    assert.equal(await page.textContent("#caption"), caption);
  }
  assert.match(await page.textContent("body"), /goto-message 147\.2 /);
});

test("an array has as many cells as its block has, at each step", async (t) => {
  const page = await open(t, "4", { file: HISTORY });
  const seen = await atEveryStep(page, () =>
    document.querySelector("#objects [data-name=block1]")?.textContent.replace("block1", "").match(/^[\d?]+$/)?.[0].length);
  assert.deepEqual([...new Set(seen.filter(Boolean))], [4, 12]);
});

test("a parent field shows which slots are inherited", async (t) => {
  const page = await open(t, "", { file: "docs/examples/logs.c", hash: "#2" });
  assert.deepEqual((await texts(page, "#slots small")).filter(Boolean), ["inherited", "inherited", "overridden"]);
});

test("a doubly linked list is drawn in its order", async (t) => {
  const file = path.join(folder, "train.c");
  fs.writeFileSync(file, `#include <stdlib.h>
typedef struct Car { struct Car *prev, *next; } Car;
int main(void) {
    struct { Car *tail, *head; } train = {NULL, NULL};
    for (int i = 0; i < 6; i++) {
        Car *car = calloc(1, sizeof *car);
        car->prev = train.tail;
        *(train.tail ? &train.tail->next : &train.head) = car;
        train.tail = car;
    }
}`);
  const page = await open(t, "", { file });
  await page.keyboard.press("End");
  const boxes = await Promise.all([1, 2, 3, 4, 5, 6].map((car) => page.locator(`[data-name=Car${car}]`).boundingBox()));
  assert.ok(boxes.slice(1).every((box, at) => box.x > boxes[at].x && box.y === boxes[at].y));
});

test("a step brings the current message back into view", async (t) => {
  const page = await open(t, "8", { hash: "#2773", viewport: { width: 1280, height: 600 } });
  const scrolled = () => page.evaluate(() => document.getElementById("stack").scrollTop);
  await page.addStyleTag({ content: "#stack { max-height: 3em }" });
  await page.evaluate(() => document.getElementById("stack").scrollTo(0, 1000));
  assert.ok(await scrolled() > 0);
  await page.keyboard.press("ArrowRight");
  assert.equal(await scrolled(), 0);
});
